//! The command line.

mod launch;
mod reports;

use std::error::Error;
use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use clap::{Args, Parser, Subcommand};
use groundfall::bot::Skill;
use groundfall::game::{Mode, Players, Seed, WaveNumber};
use groundfall::replay::{MAX_TICKS, Recording};
use groundfall::rules::{BUILT_IN_TEXT, Difficulty, Rules};
use groundfall::session::{Request, RunOrder};
use groundfall::storage::Folders;
use groundfall::text::printable;

type Outcome<T = ExitCode> = Result<T, Box<dyn Error + Send + Sync>>;

/// An invaders shooter where the lower they fall, the more they pay.
#[derive(Parser)]
#[command(version)]
struct Cli {
    /// Keep settings, scores and runs in this folder
    #[arg(long, global = true, value_name = "DIR")]
    data_dir: Option<PathBuf>,
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    /// Go straight into a run
    Play {
        #[command(flatten)]
        run: RunArgs,
        /// Watch the bot play instead
        #[arg(long, value_name = "SKILL", ignore_case = true)]
        bot: Option<Skill>,
    },
    /// Let the bot play without a window
    Simulate(SimulateArgs),
    /// View a replay
    Watch { file: PathBuf },
    /// Re-run replays without a window, and fail on any mismatch
    Verify {
        #[arg(required = true)]
        files: Vec<PathBuf>,
    },
    /// List the high scores
    Scores {
        /// Print one JSON object a line
        #[arg(long)]
        json: bool,
    },
    /// Print the built-in rules as one editable file
    Rules,
    /// Validate a rules file
    Check { file: PathBuf },
}

#[derive(Args)]
struct RunArgs {
    /// The kind of run
    #[arg(long, value_enum, default_value_t, ignore_case = true)]
    mode: Mode,
    /// How hard the invaders push
    #[arg(long, value_enum, default_value_t, ignore_case = true)]
    difficulty: Difficulty,
    /// Two is co-op, in the campaign or Endless
    #[arg(long, value_enum, default_value_t)]
    players: Players,
    /// Play this seed, unranked
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Start from this wave with a fitting loadout, unranked
    #[arg(long, value_name = "N", default_value_t = 1)]
    wave: u32,
    /// Play with the changes in this rules file, unranked
    #[arg(long, value_name = "FILE")]
    rules: Option<PathBuf>,
}

#[derive(Args)]
struct SimulateArgs {
    #[command(flatten)]
    run: RunArgs,
    /// Who plays
    #[arg(long, value_name = "SKILL", ignore_case = true)]
    bot: Skill,
    /// How many runs, on seeds N, N+1, ...
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u32).range(1..=1_000_000))]
    runs: u32,
    /// Stop a run after this many ticks; there are 60 in a second
    #[arg(long, value_name = "N", default_value_t = 432_000, value_parser = clap::value_parser!(u32).range(..=i64::from(MAX_TICKS)))]
    max_ticks: u32,
    /// Write the run's replay to this file
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,
    /// Print one JSON object a line
    #[arg(long)]
    json: bool,
}

pub fn run() -> ExitCode {
    match obey(Cli::parse()) {
        Ok(code) => code,
        // Whoever was reading has seen enough.
        Err(error)
            if error
                .downcast_ref::<io::Error>()
                .is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe) =>
        {
            ExitCode::SUCCESS
        }
        Err(error) => {
            complain(&error.to_string());
            ExitCode::FAILURE
        }
    }
}

fn complain(message: &str) {
    writeln!(io::stderr(), "groundfall: {}", printable(message)).ok();
}

fn obey(cli: Cli) -> Outcome {
    let folders = || {
        let chosen = cli.data_dir.as_deref().map(Folders::inside);
        chosen
            .or_else(Folders::of_user)
            .ok_or("there is no home folder to store things in; name one with --data-dir")
    };
    match cli.command {
        None => Ok(launch::window(folders()?, None)),
        Some(Command::Play { run, bot }) => {
            Ok(launch::window(folders()?, Some(Request::New(run.order(bot)?))))
        }
        Some(Command::Watch { file }) => {
            let recording =
                Recording::read(&file).map_err(|error| format!("{}: {error}", file.display()))?;
            Ok(launch::window(folders()?, Some(Request::Watch(Box::new(recording)))))
        }
        Some(Command::Simulate(args)) => reports::simulate(&args),
        Some(Command::Verify { files }) => reports::verify(&files),
        Some(Command::Scores { json }) => reports::scores(folders()?, json),
        Some(Command::Rules) => {
            io::stdout().write_all(BUILT_IN_TEXT.as_bytes())?;
            Ok(ExitCode::SUCCESS)
        }
        Some(Command::Check { file }) => {
            Rules::from_file(&file)?;
            writeln!(io::stdout(), "{}: ok", printable(&file.display().to_string()))?;
            Ok(ExitCode::SUCCESS)
        }
    }
}

impl RunArgs {
    fn order(&self, bot: Option<Skill>) -> Outcome<RunOrder> {
        let rules = self.rules.as_deref().map(Rules::from_file).transpose()?.unwrap_or_default();
        let (mode, last) = (self.mode, self.mode.last_start(&rules).0);
        if !(1..=last).contains(&self.wave) {
            return Err(format!("{mode} has no wave {}; use --wave 1 to {last}", self.wave).into());
        }
        if self.players == Players::Two && !mode.allows_co_op() {
            return Err(format!(
                "{mode} is for one player; for two, use --mode campaign or --mode endless"
            )
            .into());
        }
        if mode == Mode::Daily && self.difficulty != Difficulty::Normal {
            return Err(
                "Daily is always on Normal; leave out --difficulty, or use --mode endless".into()
            );
        }
        let (seed, wave) = (self.seed.map(Seed), WaveNumber(self.wave));
        Ok(RunOrder {
            mode,
            difficulty: self.difficulty,
            players: self.players,
            seed,
            wave,
            rules,
            bot,
        })
    }
}
