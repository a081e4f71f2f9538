//! Groundfall's executable. The game itself is the library.

mod cli;

fn main() -> std::process::ExitCode {
    cli::run()
}
