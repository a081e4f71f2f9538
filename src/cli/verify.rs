//! `groundfall verify`

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use groundfall::game::checksum;
use groundfall::headless;
use groundfall::replay::{self, Recording};
use groundfall::text::printable;

use super::output::{Fallible, in_parallel, is_closed_pipe, notes, result};

pub fn verify(files: &[PathBuf]) -> Fallible {
    let mut code = ExitCode::SUCCESS;
    let check = |nth: usize| (&files[nth], verify_one(&files[nth]));
    in_parallel(files.len(), check, |(path, verdict)| {
        let verdict = verdict.unwrap_or_else(|error| {
            code = ExitCode::FAILURE;
            format!("FAILED: {error}")
        });
        match writeln!(io::stdout(), "{}", printable(&format!("{}: {verdict}", path.display()))) {
            // The exit status speaks for every file, whether or not anyone still reads the lines.
            Err(error) if !is_closed_pipe(&error) => Err(error.into()),
            _ => Ok(()),
        }
    })?;
    Ok(code)
}

fn verify_one(path: &Path) -> Fallible<String> {
    let (recording, mut world) = (Recording::read(path)?, headless::world());
    let summary = recording.summary.clone();
    let rules = if recording.rules.is_official() { "built-in rules" } else { "changed rules" };
    replay::verify(&mut world, recording)?;
    let notes: String = notes(&summary).into_iter().map(|note| format!(", {note}")).collect();
    let result = result(&summary, checksum(&mut world), "unfinished");
    Ok(format!(
        "ok: {} on {}, {result}, {rules}{notes}",
        summary.setup.mode, summary.setup.difficulty
    ))
}
