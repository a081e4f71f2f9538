//! `groundfall simulate`

use std::io::{self, Write};
use std::path::Path;
use std::process::ExitCode;

use groundfall::game::waves::Plan;
use groundfall::game::{RunSetup, Seed, WaveNumber};
use groundfall::headless;
use groundfall::replay::{self, Mark, Recording, Summary};
use groundfall::rules::Mode;
use groundfall::survey::Survey;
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
    let play = |nth: usize| -> Fallible<String> {
        let setup = RunSetup { seed: Seed(first.seed.0.wrapping_add(nth as u64)), ..first }
            .with_drawn_cannon(&order.rules);
        let mut world = headless::bot_run(order.rules.clone(), setup, args.bot);
        if args.json {
            world.init_resource::<Survey>();
        }
        let recording = headless::play(&mut world, args.max_ticks);
        if let Some(path) = &args.record {
            recording
                .write(path)
                .map_err(|error| format!("cannot write {}: {error}", path.display()))?;
        }
        let summary = &recording.summary;
        Ok(match world.get_resource() {
            Some(survey) => object(&recording, survey).to_string(),
            None => format!(
                "seed {}: {}",
                setup.seed.0,
                result(summary, summary.checksum.unwrap_or_default(), "timeout")
            ),
        })
    };
    in_parallel(args.runs as usize, play, |line| Ok(writeln!(io::stdout(), "{}", line?)?))?;
    Ok(ExitCode::SUCCESS)
}

fn object(Recording { summary, rules, .. }: &Recording, survey: &Survey) -> serde_json::Value {
    let setup = &summary.setup;
    let waves = (setup.first_wave.0..=summary.wave.0)
        .map(|number| Plan::new(rules, setup, WaveNumber(number)).source.key(rules));
    json!({
        "seed": setup.seed.0, "outcome": outcome_or(summary, "timeout"), "wave": summary.wave.0,
        "score": summary.score, "ticks": summary.ticks,
        "checksum": summary.checksum.unwrap_or_default().to_string(),
        "cannon": setup.cannons[0], "threat": setup.threat, "danger": survey.danger(),
        "upgrades": Vec::from_iter(survey.upgrades.iter().map(|&id| rules.upgrades.name(id))),
        "waves": Vec::from_iter(waves),
    })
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
