//! The way to the worker that owns the [`Store`].

use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use bevy::prelude::*;

use super::store::{Report, Store};
use crate::platform::Worker;

/// How long the game waits for a disk that does not answer.
const PATIENCE: Duration = Duration::from_secs(10);

#[derive(Resource, Clone)]
pub struct Disk {
    worker: Arc<Worker<Clerk>>,
    reports: Arc<Mutex<Receiver<Report>>>,
}

struct Clerk {
    store: Store,
    outbox: Sender<Report>,
}

impl Clerk {
    fn perform<T>(&mut self, job: impl FnOnce(&mut Store) -> T) -> T {
        let result = job(&mut self.store);
        // Nobody listens once the game is closing.
        self.outbox.send(self.store.take_report()).ok();
        result
    }
}

impl Disk {
    pub(super) fn new(store: Store) -> Self {
        let (outbox, reports) = mpsc::channel();
        let retry = |clerk: &mut Clerk| _ = clerk.perform(Store::flush);
        let worker = Worker::new(Clerk { store, outbox }, retry);
        Self { worker: Arc::new(worker), reports: Arc::new(Mutex::new(reports)) }
    }

    pub fn later(&self, job: impl FnOnce(&mut Store) + Send + 'static) {
        self.worker.send(|clerk| clerk.perform(job));
    }

    /// Waits for the job, and so for every job before it.
    pub fn now<T: Send + 'static>(
        &self,
        job: impl FnOnce(&mut Store) -> T + Send + 'static,
    ) -> Option<T> {
        self.worker.ask(PATIENCE, |clerk| clerk.perform(job))
    }

    /// Waits for every job so far.
    pub fn wait(&self) {
        self.now(|_| ());
    }

    pub(super) fn reports(&self) -> Vec<Report> {
        self.reports.lock().map(|reports| reports.try_iter().collect()).unwrap_or_default()
    }
}
