//! `groundfall import`

use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use groundfall::import;
use groundfall::storage::{Folders, Store};
use groundfall::text::printable;
use groundfall::words::Words;

use super::output::{Fallible, complain, in_parallel};

pub fn import(folders: Folders, files: &[PathBuf]) -> Fallible {
    let (mut store, words, mut code) = (Store::new(folders), Words::default(), ExitCode::SUCCESS);
    let examine = |nth: usize| (&files[nth], import::examine(&files[nth]));
    in_parallel(files.len(), examine, |(file, examined)| {
        let notice = import::keep(file, examined, &mut store);
        if notice.is_good_news() {
            // The rest are imported whether or not anyone still reads the lines.
            writeln!(io::stdout(), "{}", printable(&notice.text(&words))).ok();
        } else {
            complain(&notice.text(&words));
            code = ExitCode::FAILURE;
        }
        Ok(())
    })?;
    Ok(code)
}
