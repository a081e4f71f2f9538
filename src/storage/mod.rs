//! Everything on disk. One background thread does the writing, so that saving never costs a frame.

mod archive;
mod folders;
mod preferences;
mod store;

use std::sync::Mutex;
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::Duration;

use bevy::prelude::*;

pub use archive::{Archive, Slot, StoredRun, Table};
pub use folders::Folders;
pub use store::{Replaces, Store};

use crate::game::WaveNumber;
use crate::settings::Settings;
use crate::state::{FrameSystems, Notice};

/// How long leaving waits for a disk that does not answer.
const PATIENCE: Duration = Duration::from_secs(10);

/// Needs the [`Folders`] resource.
#[derive(Default)]
pub struct StoragePlugin;

impl Plugin for StoragePlugin {
    fn build(&self, app: &mut App) {
        let mut store = Store::new(app.world().resource::<Folders>().clone());
        app.insert_resource(store.load_settings())
            .insert_resource(Reached(store.load_progress()))
            .init_resource::<Archive>();
        // The runs are listed while the window opens, and the first frame waits for them.
        let disk = Disk::new(store);
        disk.later(Store::refresh);
        app.insert_resource(disk)
            .add_systems(Startup, |disk: Res<Disk>| disk.wait())
            .add_systems(PreUpdate, take_reports.before(FrameSystems::Listen))
            .add_systems(PostUpdate, save_settings);
    }
}

/// The furthest campaign wave that the player has reached.
#[derive(Resource, Clone, Copy, Debug, PartialEq)]
pub struct Reached(pub WaveNumber);

type Job = Box<dyn FnOnce(&mut Store) + Send>;

struct Report {
    archive: Option<Archive>,
    problems: Vec<String>,
}

/// The way to the thread that owns the [`Store`].
#[derive(Resource)]
pub struct Disk {
    jobs: Sender<Job>,
    reports: Mutex<Receiver<Report>>,
}

impl Disk {
    fn new(mut store: Store) -> Self {
        let (jobs, inbox) = mpsc::channel::<Job>();
        let (outbox, reports) = mpsc::channel();
        std::thread::spawn(move || {
            for job in inbox {
                job(&mut store);
                let report =
                    Report { archive: store.take_fresh_archive(), problems: store.take_problems() };
                // Nobody listens once the game is closing.
                outbox.send(report).ok();
            }
        });
        Self { jobs, reports: Mutex::new(reports) }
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
        self.later(move |store| {
            reply.send(job(store)).ok();
        });
        answer.recv_timeout(PATIENCE).ok()
    }

    /// Waits for every job so far.
    pub fn wait(&self) {
        self.now(|_| ());
    }

    /// Waits until everything is written, and returns what went wrong.
    pub fn finish(&mut self) -> Vec<String> {
        self.wait();
        self.reports().flat_map(|report| report.problems).collect()
    }

    fn reports(&mut self) -> impl Iterator<Item = Report> {
        self.reports.get_mut().into_iter().flat_map(|reports| reports.try_iter())
    }
}

fn take_reports(
    mut disk: ResMut<Disk>,
    mut archive: ResMut<Archive>,
    mut notices: MessageWriter<Notice>,
) {
    for report in disk.reports() {
        if let Some(fresh) = report.archive {
            archive.set_if_neq(fresh);
        }
        notices.write_batch(report.problems.into_iter().map(Notice));
    }
}

fn save_settings(settings: Res<Settings>, disk: Res<Disk>) {
    if settings.is_changed() && !settings.is_added() {
        let settings = settings.clone();
        disk.later(move |store| store.save_settings(&settings));
    }
}
