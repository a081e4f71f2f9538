//! Groundfall's executable. The game itself is the library.

#![windows_subsystem = "windows"]

mod cli;

fn main() -> std::process::ExitCode {
    cli::run()
}
