//! `groundfall simulate`

use std::io::{self, Write};
use std::path::Path;
use std::process::ExitCode;

use groundfall::game::{RunSetup, Seed};
use groundfall::headless;
use groundfall::replay::{self, Mark, Summary};
use groundfall::rules::Mode;
use jiff::Timestamp;
use serde_json::json;

use super::arguments::SimulateArgs;
use super::output::{Fallible, in_parallel, outcome_or, result};

pub fn simulate(args: &SimulateArgs) -> Fallible {
    if args.record.is_some() && args.runs > 1 {
        return Err("--record writes one run; leave out --runs".into());
    }
    args.record.as_deref().map_or(Ok(()), check_replaceable)?;
    let order = args.run.order(Some(args.bot))?;
    let mut first = order.setup(Timestamp::now());
    if order.seed.is_none() && order.mode != Mode::Daily {
        // The same command should print the same lines.
        first.seed = Seed(1);
    }
    let play = |nth: usize| -> Fallible<Summary> {
        let setup = RunSetup { seed: Seed(first.seed.0.wrapping_add(nth as u64)), ..first };
        let recording = headless::play(
            &mut headless::bot_run(order.rules.clone(), setup, args.bot),
            args.max_ticks,
        );
        if let Some(path) = &args.record {
            recording
                .write(path)
                .map_err(|error| format!("cannot write {}: {error}", path.display()))?;
        }
        Ok(recording.summary)
    };
    in_parallel(args.runs as usize, play, |summary| {
        let summary = summary?;
        let (seed, checksum) = (summary.setup.seed.0, summary.checksum.unwrap_or_default());
        let line = if args.json {
            let object = json!({
                "seed": seed, "outcome": outcome_or(&summary, "timeout"), "wave": summary.wave.0,
                "score": summary.score, "ticks": summary.ticks, "checksum": checksum.to_string(),
            });
            object.to_string()
        } else {
            format!("seed {seed}: {}", result(&summary, checksum, "timeout"))
        };
        Ok(writeln!(io::stdout(), "{line}")?)
    })?;
    Ok(ExitCode::SUCCESS)
}

/// Only a bot's recording can be made again, so nothing else is written over.
fn check_replaceable(path: &Path) -> Fallible<()> {
    let holds_something = path.metadata().is_ok_and(|file| file.is_file() && file.len() > 0);
    let is_a_bots = |run: Summary| run.marks.contains(&Mark::Bot) && run.owner.is_none();
    if holds_something && !replay::read_summary(path).is_ok_and(is_a_bots) {
        return Err(format!(
            "{} exists and is not a bot's recording; give --record another name",
            path.display()
        )
        .into());
    }
    Ok(())
}
