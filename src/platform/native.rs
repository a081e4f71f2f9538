//! Real files, real threads, and the system's time zone.

use std::fs::File;
pub use std::fs::{create_dir_all, remove_file, rename};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::thread;
use std::time::Duration;

use atomic_write_file::AtomicWriteFile;
use jiff::Timestamp;
use jiff::civil::DateTime;
use jiff::tz::TimeZone;

/// How long a [`Worker`] has had no job when it turns to its chore.
const IDLE: Duration = Duration::from_secs(1);

pub fn local_time(time: Timestamp) -> DateTime {
    TimeZone::system().to_datetime(time)
}

pub fn open(path: &Path) -> io::Result<impl Read> {
    File::open(path)
}

pub fn exists(path: &Path) -> bool {
    path.exists()
}

pub fn list(folder: &Path) -> io::Result<Vec<PathBuf>> {
    Ok(folder.read_dir()?.flatten().map(|entry| entry.path()).collect())
}

/// Whatever happens midway, `path` holds either all of the old bytes or all of the new.
pub fn write_atomically(path: &Path, bytes: &[u8]) -> io::Result<()> {
    // The rename would otherwise put a plain file in the place of a link or a device.
    let path = path.canonicalize().unwrap_or_else(|_| path.into());
    if path.exists() && !path.is_file() {
        return Err(io::Error::other("it is not a plain file"));
    }
    let mut file = AtomicWriteFile::open(path)?;
    file.write_all(bytes)?;
    file.commit()
}

/// Puts a file where the player can send it on.
pub fn hand_over(path: &Path, bytes: &[u8]) -> io::Result<()> {
    path.parent().map_or(Ok(()), create_dir_all)?;
    write_atomically(path, bytes)
}

/// Keeps other copies of the game waiting until it is dropped.
pub fn lock(path: &Path) -> io::Result<impl Sized + use<>> {
    let file = File::options().create(true).append(true).read(true).open(path)?;
    file.lock()?;
    Ok(file)
}

/// Does the jobs in order, with no frame waiting for them.
pub fn in_background(jobs: Vec<impl FnOnce() + Send + 'static>) {
    thread::spawn(|| jobs.into_iter().for_each(|job| job()));
}

/// A thread that owns a `T`, and does jobs on it in order.
pub struct Worker<T>(Sender<Box<dyn FnOnce(&mut T) + Send>>);

impl<T: Send + 'static> Worker<T> {
    pub fn new(mut owned: T, chore: impl Fn(&mut T) + Send + 'static) -> Self {
        let (jobs, inbox) = mpsc::channel();
        let worker = Self(jobs);
        thread::spawn(move || {
            loop {
                match inbox.recv_timeout(IDLE) {
                    Ok(job) => job(&mut owned),
                    Err(RecvTimeoutError::Timeout) => chore(&mut owned),
                    Err(RecvTimeoutError::Disconnected) => break,
                }
            }
        });
        worker
    }

    pub fn send(&self, job: impl FnOnce(&mut T) + Send + 'static) {
        self.0.send(Box::new(job)).ok();
    }

    /// Waits this long at most for the job, and so for every job before it.
    pub fn ask<A: Send + 'static>(
        &self,
        patience: Duration,
        job: impl FnOnce(&mut T) -> A + Send + 'static,
    ) -> Option<A> {
        let (reply, answer) = mpsc::channel();
        self.send(move |owned| _ = reply.send(job(owned)));
        answer.recv_timeout(patience).ok()
    }
}
