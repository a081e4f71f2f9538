//! The command line.

mod arguments;
#[cfg(windows)]
mod console;
mod import;
mod launch;
#[cfg(target_os = "linux")]
mod libraries;
mod output;
mod scores;
mod simulate;
mod verify;

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::sync::Arc;

use arguments::{Cli, Command};
use clap::Parser;
use directories::{ProjectDirs, UserDirs};
use groundfall::replay::Recording;
use groundfall::session::Launch;
use groundfall::storage::Folders;
use groundfall::text::printable;
use groundfall::{mods, rules};
use output::{Fallible, complain, is_closed_pipe};

pub fn run() -> ExitCode {
    #[cfg(windows)]
    console::attach();
    match execute(Cli::parse()) {
        Ok(code) => code,
        Err(error) if is_closed_pipe(&*error) => ExitCode::SUCCESS,
        Err(error) => {
            complain(&error.to_string());
            ExitCode::FAILURE
        }
    }
}

fn execute(cli: Cli) -> Fallible {
    let folders = || folders(cli.data_dir.as_deref());
    match cli.command {
        None => Ok(launch::window(folders()?, None)),
        Some(Command::Play { run, bot }) => {
            Ok(launch::window(folders()?, Some(Launch::New(run.order(bot)?))))
        }
        Some(Command::Watch { file }) => {
            Ok(launch::window(folders()?, Some(Launch::Watch(read(&file)?))))
        }
        Some(Command::Race { file }) => {
            Ok(launch::window(folders()?, Some(Launch::Race(read(&file)?))))
        }
        Some(Command::Import { files }) => import::import(folders()?, &files),
        Some(Command::Simulate(args)) => simulate::simulate(&args),
        Some(Command::Verify { files }) => verify::verify(&files),
        Some(Command::Scores { json }) => scores::scores(folders()?, json),
        Some(Command::Rules) => {
            io::stdout().write_all(rules::built_in_text().as_bytes())?;
            Ok(ExitCode::SUCCESS)
        }
        Some(Command::Check { file }) => {
            mods::load(&file)?;
            writeln!(io::stdout(), "{}: ok", printable(&file.display().to_string()))?;
            Ok(ExitCode::SUCCESS)
        }
    }
}

fn read(file: &Path) -> Fallible<Arc<Recording>> {
    Ok(Arc::new(Recording::read(file).map_err(|error| format!("{}: {error}", file.display()))?))
}

fn folders(chosen: Option<&Path>) -> Fallible<Folders> {
    let Some(chosen) = chosen else {
        return Ok(users_folders()
            .ok_or("there is no home folder to store things in; name one with --data-dir")?);
    };
    match chosen.ancestors().find(|place| place.exists()) {
        Some(file) if !file.is_dir() => {
            Err(format!("{} is a file; --data-dir needs a folder", file.display()).into())
        }
        _ => Ok(Folders::inside(chosen)),
    }
}

/// None if there is no home to put them in.
fn users_folders() -> Option<Folders> {
    let folders = ProjectDirs::from("", "", "Groundfall")?;
    let downloads = UserDirs::new().and_then(|user| user.download_dir().map(PathBuf::from));
    let exports = downloads.unwrap_or_else(|| folders.data_dir().join("exports"));
    Some(Folders::new(folders.config_dir().into(), folders.data_dir().into(), exports))
}
