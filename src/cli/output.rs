//! How commands print, and fail.

use std::collections::BTreeMap;
use std::error::Error;
use std::io::{self, Write};
use std::process::ExitCode;
use std::sync::mpsc;

use groundfall::game::Checksum;
use groundfall::replay::Summary;
use groundfall::text::{clock, printable};
use indicatif::ProgressBar;
use rayon::iter::{ParallelBridge, ParallelIterator};

pub type Fallible<T = ExitCode> = Result<T, Box<dyn Error + Send + Sync>>;

pub fn complain(message: &str) {
    writeln!(io::stderr(), "groundfall: {}", printable(message)).ok();
}

/// Whoever was reading has seen enough.
pub fn is_closed_pipe(error: &(dyn Error + 'static)) -> bool {
    error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe)
}

/// The outcome, or what to call a run that has none.
pub fn outcome_or(summary: &Summary, unfinished: &str) -> String {
    summary.outcome.map_or(unfinished.to_owned(), |outcome| outcome.to_string())
}

pub fn result(summary: &Summary, checksum: Checksum, unfinished: &str) -> String {
    let Summary { wave, score, ticks, .. } = summary;
    let (outcome, time) = (outcome_or(summary, unfinished), clock(*ticks));
    format!("{outcome} in wave {} after {time}, score {score}, checksum {checksum}", wave.0)
}

/// Why a run is unranked.
pub fn notes(summary: &Summary) -> Vec<String> {
    summary.marks.iter().map(|mark| mark.to_string().replace('_', " ")).collect()
}

/// Does `count` jobs on every core, and hands each result to `print` as soon as those before it are out.
pub fn in_parallel<T: Send>(
    count: usize,
    job: impl Fn(usize) -> T + Sync,
    mut print: impl FnMut(T) -> Fallible<()>,
) -> Fallible<()> {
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
                bar.suspend(|| print(result))?;
                next += 1;
            }
        }
        Ok(())
    });
    bar.finish_and_clear();
    printed
}
