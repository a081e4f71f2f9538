//! Replays go out to a file. They and rules files come in by being dropped on the window.

use std::sync::Arc;

use bevy::prelude::*;
use bevy::window::FileDragAndDrop;

use crate::replay::Recording;
use crate::storage::Disk;
use crate::{import, platform};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<FileDragAndDrop>()
        .add_message::<Export>()
        .add_message::<CopyText>()
        .add_message::<PickFiles>()
        .add_systems(Update, (export, take_drops));
}

#[derive(Message, Clone)]
pub struct Export(pub Arc<Recording>);

/// For the clipboard, which the desktop or the page has.
#[derive(Message, Clone)]
pub struct CopyText(pub String);

/// For a browser's picker. What is picked arrives as if it had been dropped.
#[derive(Message, Clone)]
pub struct PickFiles;

fn export(mut wishes: MessageReader<Export>, disk: Res<Disk>) {
    for Export(recording) in wishes.read().cloned() {
        disk.later(move |store| store.export(Arc::unwrap_or_clone(recording)));
    }
}

/// Verifying a long run takes seconds, which neither a frame nor a save can wait for.
fn take_drops(mut drops: MessageReader<FileDragAndDrop>, disk: Res<Disk>) {
    let files = drops.read().filter_map(|drop| match drop {
        FileDragAndDrop::DroppedFile { path_buf, .. } => Some(path_buf.clone()),
        _ => None,
    });
    let files = Vec::from_iter(files);
    let Some(last) = files.len().checked_sub(1) else { return };
    let jobs = files.into_iter().enumerate().map(|(nth, file)| {
        let disk = disk.clone();
        move || {
            let examined = import::examine(&file);
            disk.later(move |store| {
                let notice = import::keep(&file, examined, store);
                store.tell(notice);
                if nth == last {
                    store.refresh();
                }
            });
        }
    });
    platform::in_background(jobs.collect());
}
