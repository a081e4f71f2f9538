//! What the page tells the game between frames, and what the game asks of it.

use std::cell::{Cell, OnceCell, RefCell};

use bevy::prelude::*;
use wasm_bindgen::prelude::*;

use crate::notice::Notice;
use crate::session::{CopyText, LastResort, PickFiles, Request};
use crate::settings::Settings;
use crate::state::{FrameSystems, RunSource};
use crate::storage::{Disk, Store};

#[wasm_bindgen(raw_module = "./transfers.js")]
extern "C" {
    fn pick();
    fn copy(text: &str);
}

#[wasm_bindgen(raw_module = "./stage.js")]
extern "C" {
    #[wasm_bindgen(js_name = fillScreen)]
    fn fill_screen(is_wanted: bool);
}

type News = Box<dyn FnOnce(&mut World)>;

thread_local! {
    static NEWS: RefCell<Vec<News>> = default();
    static IS_STALE: Cell<bool> = default();
    static LAST_RESORT: OnceCell<LastResort> = default();
}

pub(super) fn plugin(app: &mut App) {
    LAST_RESORT.with(|kept| kept.set(app.world().resource::<LastResort>().clone()).ok());
    // A page may fill the screen only in answer to a key or a tap.
    app.world_mut().resource_mut::<Settings>().full_screen = false;
    app.add_systems(PreUpdate, take_news.before(FrameSystems::Listen)).add_systems(
        Update,
        (
            (|| pick()).run_if(on_message::<PickFiles>),
            copy_text,
            follow_settings.run_if(resource_changed::<Settings>),
        ),
    );
}

fn announce(news: impl FnOnce(&mut World) + 'static) {
    NEWS.with_borrow_mut(|waiting| waiting.push(Box::new(news)));
}

fn tell(message: impl Message) {
    announce(|world| _ = world.write_message(message));
}

fn take_news(world: &mut World) {
    NEWS.take().into_iter().for_each(|news| news(world));
}

fn copy_text(mut wishes: MessageReader<CopyText>) {
    wishes.read().for_each(|CopyText(text)| copy(text));
}

fn follow_settings(settings: Res<Settings>) {
    fill_screen(settings.full_screen);
}

pub(super) fn save_the_run() {
    LAST_RESORT.with(|kept| kept.get().map(LastResort::save));
}

/// A hidden tab gets no more frames, and may be closed without one.
#[wasm_bindgen(js_name = pageHidden)]
pub fn page_hidden() {
    save_the_run();
    announce(|world| {
        if *world.resource::<State<RunSource>>() != RunSource::Demo {
            world.write_message(Request::Pause);
        }
    });
}

#[wasm_bindgen(js_name = fileArrived)]
pub fn file_arrived(path: &str) {
    tell(FileDragAndDrop::DroppedFile { window: Entity::PLACEHOLDER, path_buf: path.into() });
}

/// By another tab, which may do so thousands of times while this one is hidden.
#[wasm_bindgen(js_name = filesChanged)]
pub fn files_changed() {
    if !IS_STALE.replace(true) {
        announce(|world| {
            IS_STALE.set(false);
            world.resource::<Disk>().later(Store::refresh);
        });
    }
}

#[wasm_bindgen(js_name = storageBlocked)]
pub fn storage_blocked() {
    tell(Notice::StorageBlocked);
}

#[wasm_bindgen(js_name = storageFailed)]
pub fn storage_failed(error: String) {
    tell(Notice::StorageFailed(error));
}

#[wasm_bindgen(js_name = textCopied)]
pub fn text_copied(error: Option<String>) {
    tell(error.map_or(Notice::Copied, Notice::CannotCopy));
}

#[wasm_bindgen(js_name = screenFilled)]
pub fn screen_filled(is_filled: bool) {
    announce(move |world| {
        let settings = world.resource_mut::<Settings>();
        settings.map_unchanged(|settings| &mut settings.full_screen).set_if_neq(is_filled);
    });
}
