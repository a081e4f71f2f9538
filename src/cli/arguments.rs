//! What the command line accepts.

use std::fmt::Display;
use std::path::PathBuf;

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use clap::{Args, Parser, Subcommand};
use groundfall::bot::Skill;
use groundfall::game::{Players, RunSetup, Seed, WaveNumber};
use groundfall::mods;
use groundfall::replay::MAX_TICKS;
use groundfall::rules::{CannonKind, Difficulty, Mode, Threat};
use groundfall::session::RunOrder;
use strum::{EnumMessage, VariantArray};

use super::output::Fallible;

/// An invaders shooter where the lower they fall, the more they pay.
#[derive(Parser)]
#[command(version)]
pub struct Cli {
    /// Keep settings, scores and runs in this folder
    #[arg(long, global = true, value_name = "DIR")]
    pub data_dir: Option<PathBuf>,
    #[command(subcommand)]
    pub command: Option<Command>,
}

#[derive(Subcommand)]
pub enum Command {
    /// Go straight into a run
    Play {
        #[command(flatten)]
        run: RunArgs,
        /// Watch the bot play instead
        #[arg(long, value_name = "SKILL", ignore_case = true, value_parser = skills())]
        bot: Option<Skill>,
    },
    /// Let the bot play without a window
    Simulate(SimulateArgs),
    /// View a replay
    Watch { file: PathBuf },
    /// Play a replay's waves against its ghost
    Race { file: PathBuf },
    /// Verify friends' replays, and add them to the menus
    Import {
        #[arg(required = true)]
        files: Vec<PathBuf>,
    },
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
pub struct RunArgs {
    /// The kind of run
    #[arg(long, default_value = "campaign", ignore_case = true)]
    #[arg(value_parser = one_of(Mode::VARIANTS.iter().filter(|&&mode| mode != Mode::Practice)))]
    pub mode: Mode,
    /// How hard the invaders push
    #[arg(long, default_value = "normal", ignore_case = true, value_parser = one_of(Difficulty::VARIANTS))]
    pub difficulty: Difficulty,
    /// Two is co-op, in the campaign, Endless or Boss rush
    #[arg(long, default_value_t, value_parser = one_of(Players::VARIANTS))]
    pub players: Players,
    /// In co-op, name two with a comma between them
    #[arg(long, default_value = "sentinel", ignore_case = true, value_delimiter = ',', value_parser = one_of(CannonKind::VARIANTS))]
    pub cannon: Vec<CannonKind>,
    /// In the campaign, this many more rules against you
    #[arg(long, value_name = "N", default_value_t = 0)]
    pub threat: u8,
    /// Play this seed, unranked
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    /// Start from this wave with a fitting loadout, unranked
    #[arg(long, value_name = "N", default_value_t = 1)]
    pub wave: u32,
    /// Play with the changes in this rules file, unranked
    #[arg(long, value_name = "FILE")]
    pub rules: Option<PathBuf>,
}

#[derive(Args)]
pub struct SimulateArgs {
    #[command(flatten)]
    pub run: RunArgs,
    /// Who plays
    #[arg(long, value_name = "SKILL", ignore_case = true, value_parser = skills())]
    pub bot: Skill,
    /// How many runs, on seeds N, N+1, ...
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u32).range(1..=1_000_000))]
    pub runs: u32,
    /// Stop a run after this many ticks; there are 60 in a second
    #[arg(long, value_name = "N", default_value_t = 432_000, value_parser = clap::value_parser!(u32).range(..=i64::from(MAX_TICKS)))]
    pub max_ticks: u32,
    /// Write the run's replay to this file
    #[arg(long, value_name = "FILE")]
    pub record: Option<PathBuf>,
    /// Print one JSON object a line
    #[arg(long)]
    pub json: bool,
}

fn skills() -> impl TypedValueParser<Value = Skill> {
    explained(Skill::VARIANTS, Skill::get_documentation)
}

fn one_of<T: Copy + Display + Send + Sync + 'static>(
    values: impl IntoIterator<Item = &'static T>,
) -> impl TypedValueParser<Value = T> {
    explained(values, |_| None)
}

/// Takes each value by its name, in any letter case.
fn explained<T: Copy + Display + Send + Sync + 'static>(
    values: impl IntoIterator<Item = &'static T>,
    help: fn(&T) -> Option<&'static str>,
) -> impl TypedValueParser<Value = T> {
    let named: Vec<_> = values
        .into_iter()
        .map(|&value| (&*value.to_string().to_lowercase().leak(), value))
        .collect();
    let possible = named.iter().map(|(name, value)| PossibleValue::new(name).help(help(value)));
    PossibleValuesParser::new(possible).try_map(move |word| {
        let found = named.iter().find(|(name, _)| name.eq_ignore_ascii_case(&word));
        found.map(|&(_, value)| value).ok_or("it is not one of the possible values")
    })
}

impl RunArgs {
    pub fn order(&self, bot: Option<Skill>) -> Fallible<RunOrder> {
        let rules = self.rules.as_deref().map(mods::load).transpose()?.unwrap_or_default();
        let (mode, threat) = (self.mode, Threat(self.threat));
        if threat > rules.threat.highest() {
            return Err(format!(
                "there is no Threat {}; use --threat 0 to {}",
                threat.0,
                rules.threat.highest().0
            )
            .into());
        }
        if threat.0 > 0 && (!rules.mode(mode).threats || self.difficulty == Difficulty::Easy) {
            return Err("Threat is for the campaign on Normal or Hard; leave out --threat".into());
        }
        let last = rules
            .with_twists(&RunSetup { mode, threat, ..RunSetup::default() }.twists(&rules))?
            .last_start(mode);
        if !(1..=last).contains(&self.wave) {
            return Err(format!("{mode} has no wave {}; use --wave 1 to {last}", self.wave).into());
        }
        if self.players == Players::Two && !rules.mode(mode).co_op {
            return Err(format!(
                "{mode} is for one player; for two, use --mode campaign, endless or rush"
            )
            .into());
        }
        if mode == Mode::Daily && self.difficulty != Difficulty::Normal {
            return Err(
                "Daily is always on Normal; leave out --difficulty, or use --mode endless".into()
            );
        }
        if self.cannon.len() > self.players.count() {
            return Err("--cannon names more cannons than there are players".into());
        }
        let cannons = [self.cannon[0], self.cannon[self.cannon.len() - 1]];
        if cannons != [CannonKind::Sentinel; 2] && !rules.mode(mode).cannons {
            let reason = if rules.mode(mode).draws_cannon {
                "draws its cannon"
            } else {
                "always uses the Sentinel"
            };
            return Err(format!("{mode} {reason}; leave out --cannon").into());
        }
        let (seed, wave) = (self.seed.map(Seed), WaveNumber(self.wave));
        Ok(RunOrder {
            wave_key: None,
            threat,
            mode,
            difficulty: self.difficulty,
            players: self.players,
            seed,
            wave,
            cannons,
            rules,
            bot,
        })
    }
}
