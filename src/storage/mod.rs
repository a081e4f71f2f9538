//! Everything on disk. A worker does the reading and writing, so neither costs a frame.

mod archive;
mod disk;
mod earned;
mod folders;
mod profile;
mod runs;
mod settings_file;
mod store;
mod text_file;
mod troubles;

use bevy::prelude::*;

pub use archive::{Archive, ScoreTable, StoredRun};
pub use disk::Disk;
pub use earned::Earned;
pub use folders::{Folders, free_place, has_extension};
pub use profile::{PlayerName, Progress};
pub use store::Store;

use crate::notice::Notice;
use crate::settings::Settings;
use crate::state::FrameSystems;

/// Needs the [`Folders`] resource.
#[derive(Default)]
pub struct StoragePlugin;

impl Plugin for StoragePlugin {
    fn build(&self, app: &mut App) {
        let mut store = Store::new(app.world().resource::<Folders>().clone());
        app.insert_resource(store.load_settings())
            .insert_resource(store.load_progress())
            .insert_resource(store.list_saves())
            .insert_resource(store.earned().clone())
            .insert_resource(store.load_name())
            .insert_resource(Disk::new(store))
            .add_message::<Notice>()
            .add_systems(PreUpdate, take_reports.before(FrameSystems::Listen))
            .add_systems(PostUpdate, save_settings.run_if(resource_changed::<Settings>))
            .add_systems(PostUpdate, save_earned.run_if(resource_changed::<Earned>));
        // The title needs only the saves. However many other runs there are, it does not wait for them.
        app.world().resource::<Disk>().later(Store::refresh);
    }
}

pub fn take_reports(
    disk: Res<Disk>,
    mut archive: ResMut<Archive>,
    mut notices: MessageWriter<Notice>,
) {
    for report in disk.reports() {
        if let Some(fresh) = report.archive {
            archive.set_if_neq(fresh);
        }
        notices.write_batch(report.notices);
    }
}

impl Progress {
    pub fn save(&self, disk: &Disk) {
        let progress = self.clone();
        disk.later(move |store| store.save_progress(progress));
    }
}

fn save_settings(settings: Res<Settings>, disk: Res<Disk>) {
    let settings = settings.clone();
    disk.later(move |store| store.save_settings(settings));
}

fn save_earned(earned: Res<Earned>, disk: Res<Disk>) {
    let earned = earned.clone();
    disk.later(move |store| store.earn(earned));
}
