//! The commands that print instead of opening a window.

use std::collections::BTreeMap;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::sync::mpsc;

use groundfall::game::{Mode, RunSetup, Seed};
use groundfall::headless;
use groundfall::replay::{self, Recording, Summary};
use groundfall::storage::{Folders, Store};
use groundfall::text::{clock, grouped, printable};
use indicatif::ProgressBar;
use jiff::Timestamp;
use rayon::iter::{ParallelBridge, ParallelIterator};
use serde_json::json;

use super::{Outcome, SimulateArgs, complain};

pub fn simulate(args: &SimulateArgs) -> Outcome {
    if args.record.is_some() && args.runs > 1 {
        return Err("--record writes one run; leave out --runs".into());
    }
    let order = args.run.order(Some(args.bot))?;
    let mut first = order.setup(Timestamp::now());
    if order.seed.is_none() && order.mode != Mode::Daily {
        // The same command should print the same lines.
        first.seed = Seed(1);
    }
    let play = |nth: usize| -> Outcome<Summary> {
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
    in_order(args.runs as usize, play, |summary| {
        let summary = summary?;
        let Summary { setup, wave, score, ticks, checksum, .. } = summary;
        let (seed, outcome, checksum) =
            (setup.seed.0, summary.outcome_or("timeout"), checksum.to_string());
        Ok(match args.json {
            true => json!({ "seed": seed, "outcome": outcome, "wave": wave.0, "score": score, "ticks": ticks, "checksum": checksum }).to_string(),
            false => format!("seed {seed}: {}", result(&summary, "timeout")),
        })
    })?;
    Ok(ExitCode::SUCCESS)
}

pub fn verify(files: &[PathBuf]) -> Outcome {
    let mut code = ExitCode::SUCCESS;
    let check = |nth: usize| (&files[nth], verify_one(&files[nth]));
    in_order(files.len(), check, |(path, verdict)| {
        let verdict = verdict.unwrap_or_else(|error| {
            code = ExitCode::FAILURE;
            format!("FAILED: {error}")
        });
        Ok(format!("{}: {verdict}", path.display()))
    })?;
    Ok(code)
}

fn verify_one(path: &Path) -> Outcome<String> {
    let recording = Recording::read(path)?;
    let summary = recording.summary.clone();
    let rules = if recording.rules.is_built_in() { "built-in rules" } else { "changed rules" };
    replay::verify(&mut headless::world(), recording).map_err(|mismatch| {
        match summary.is_older() {
            true => format!(
                "{mismatch}; it was recorded by an older simulation, and can still be watched"
            ),
            false => mismatch.to_string(),
        }
    })?;
    let notes = summary.notes().into_iter().map(|note| format!(", {note}")).collect::<String>();
    Ok(format!(
        "ok: {} on {}, {}, {rules}{notes}",
        summary.setup.mode,
        summary.setup.difficulty,
        result(&summary, "unfinished")
    ))
}

fn result(summary: &Summary, unfinished: &str) -> String {
    let Summary { wave, score, ticks, checksum, .. } = summary;
    format!(
        "{} in wave {} after {}, score {score}, checksum {checksum}",
        summary.outcome_or(unfinished),
        wave.0,
        clock(*ticks)
    )
}

pub fn scores(folders: Folders, json: bool) -> Outcome {
    let mut store = Store::new(folders);
    let archive = store.scan();
    store.take_problems().iter().for_each(|problem| complain(problem));
    let (tables, mut out) = (archive.tables(), io::BufWriter::new(io::stdout()));
    if tables.is_empty() && !json {
        writeln!(out, "No scores yet.")?;
    }
    for (table, runs) in tables {
        if !json {
            writeln!(out, "{}", table.title())?;
        }
        for (place, run) in (1..).zip(runs) {
            let (summary, file) = (&run.summary, run.path.display().to_string());
            let Summary { setup, score, wave, .. } = summary;
            if json {
                let line = json!({
                    "mode": setup.mode, "difficulty": setup.difficulty, "players": setup.players.count(),
                    "place": place, "score": score, "wave": wave.0, "date": summary.date().to_string(),
                    "outcome": summary.outcome, "ranked": summary.is_ranked(), "notes": summary.notes(), "replay": file,
                });
                writeln!(out, "{line}")?;
            } else {
                let rest = [summary.notes().join(", "), printable(&file)].join("  ");
                writeln!(
                    out,
                    "{place:4}. {:>11}  wave {:<3} {}  {}",
                    grouped(*score),
                    wave.0,
                    summary.date(),
                    rest.trim_start()
                )?;
            }
        }
    }
    out.flush()?;
    Ok(ExitCode::SUCCESS)
}

/// Does `count` jobs on every core, and prints each one's line as soon as those before it are out.
fn in_order<T: Send>(
    count: usize,
    job: impl Fn(usize) -> T + Sync,
    mut line: impl FnMut(T) -> Outcome<String>,
) -> Outcome<()> {
    let bar = if count > 1 { ProgressBar::new(count as u64) } else { ProgressBar::hidden() };
    let (done, results) = mpsc::channel();
    let printed = std::thread::scope(|scope| {
        // Sending fails once printing has, which stops the work.
        scope.spawn(|| {
            (0..count)
                .par_bridge()
                .try_for_each_with(done, |done, nth| done.send((nth, job(nth))).ok())
        });
        let (mut waiting, mut next) = (BTreeMap::new(), 0);
        for (nth, result) in results {
            bar.inc(1);
            waiting.insert(nth, result);
            while let Some(result) = waiting.remove(&next) {
                let line = printable(&line(result)?);
                bar.suspend(|| writeln!(io::stdout(), "{line}"))?;
                next += 1;
            }
        }
        Ok(())
    });
    bar.finish_and_clear();
    printed
}
