//! Replays go out to a file, and come in by being dropped on the window.

use std::sync::Arc;

use bevy::prelude::*;
use bevy::window::FileDragAndDrop;

use crate::import;
use crate::replay::Recording;
use crate::storage::Disk;

pub(super) fn plugin(app: &mut App) {
    app.add_message::<FileDragAndDrop>()
        .add_message::<Export>()
        .add_message::<CopyText>()
        .add_systems(Update, (export, take_drops));
}

#[derive(Message, Clone)]
pub struct Export(pub Arc<Recording>);

/// For the clipboard, which the desktop has.
#[derive(Message, Clone)]
pub struct CopyText(pub String);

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
    if files.is_empty() {
        return;
    }
    let disk = disk.clone();
    std::thread::spawn(move || {
        let mut left = files.len();
        for file in files {
            left -= 1;
            let examined = import::examine(&file);
            disk.later(move |store| {
                let notice = import::keep(&file, examined, store);
                store.tell(notice);
                if left == 0 {
                    store.refresh();
                }
            });
        }
    });
}
