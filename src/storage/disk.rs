//! The way to the thread that owns the [`Store`].

use std::sync::Arc;
use std::sync::Mutex;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::time::Duration;

use bevy::prelude::*;

use super::store::{Report, Store};

/// How long the game waits for a disk that does not answer.
const PATIENCE: Duration = Duration::from_secs(10);
/// How long after a failed write it tries again.
const RETRY: Duration = Duration::from_secs(1);

type Job = Box<dyn FnOnce(&mut Store) + Send>;

#[derive(Resource, Clone)]
pub struct Disk {
    jobs: Sender<Job>,
    reports: Arc<Mutex<Receiver<Report>>>,
}

impl Disk {
    pub(super) fn new(mut store: Store) -> Self {
        let (jobs, inbox) = mpsc::channel::<Job>();
        let (outbox, reports) = mpsc::channel();
        std::thread::spawn(move || {
            loop {
                match inbox.recv_timeout(RETRY) {
                    Ok(job) => job(&mut store),
                    Err(RecvTimeoutError::Timeout) => _ = store.flush(),
                    Err(RecvTimeoutError::Disconnected) => break,
                }
                // Nobody listens once the game is closing.
                outbox.send(store.take_report()).ok();
            }
        });
        Self { jobs, reports: Arc::new(Mutex::new(reports)) }
    }

    pub fn later(&self, job: impl FnOnce(&mut Store) + Send + 'static) {
        self.jobs.send(Box::new(job)).ok();
    }

    /// Waits for the job, and so for every job before it.
    pub fn now<T: Send + 'static>(
        &self,
        job: impl FnOnce(&mut Store) -> T + Send + 'static,
    ) -> Option<T> {
        let (reply, answer) = mpsc::channel();
        self.later(move |store| _ = reply.send(job(store)));
        answer.recv_timeout(PATIENCE).ok()
    }

    /// Waits for every job so far.
    pub fn wait(&self) {
        self.now(|_| ());
    }

    pub(super) fn reports(&self) -> Vec<Report> {
        self.reports.lock().map(|reports| reports.try_iter().collect()).unwrap_or_default()
    }
}
