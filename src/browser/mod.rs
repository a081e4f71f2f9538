//! The game in a web page. `web/src` is the page's side of everything here.

mod glance;
mod page;
mod sound;

use std::panic;

use bevy::prelude::*;
use wasm_bindgen::prelude::*;

use crate::host::Host;
use crate::input::Device;
use crate::notice::Notice;
use crate::replay::{self, Recording};
use crate::session::{Launch, Request};
use crate::storage::Folders;
use crate::{headless, link, windowed};

#[wasm_bindgen(raw_module = "./curtain.js")]
extern "C" {
    fn lift();
    fn stop(cause: &str);
}

/// `query` is the part of the page's address after the question mark.
#[wasm_bindgen]
pub fn play(query: &str, is_touched: bool) {
    panic::set_hook(Box::new(|panic| {
        page::save_the_run();
        stop(&panic.to_string());
    }));
    let window = Window {
        title: "Groundfall".into(),
        canvas: Some("#game".into()),
        fit_canvas_to_parent: true,
        // The page lets the browser's own shortcuts through.
        prevent_default_event_handling: false,
        ..default()
    };
    let mut app = App::new();
    app.insert_resource(Folders::new("config".into(), "data".into(), "".into()))
        .insert_resource(Host::Browser)
        .insert_resource(if is_touched { Device::Touch } else { Device::Keyboard });
    windowed::add_game(&mut app, window)
        .add_plugins((glance::plugin, page::plugin, sound::plugin))
        .add_systems(Last, (|| lift()).run_if(run_once));
    let world = app.world_mut();
    match link::order(query) {
        Ok(order) => _ = world.write_message_batch(order.map(Launch::New).map(Request::Launch)),
        Err(part) => _ = world.write_message(Notice::BadLink(part)),
    }
    app.run();
}

/// As `groundfall verify` does. Returns the checksum at its end.
#[wasm_bindgen]
pub fn verify(replay: &[u8]) -> Result<String, JsError> {
    let mut world = headless::world();
    replay::verify(&mut world, Recording::from_bytes(replay)?)?;
    Ok(crate::game::checksum(&mut world).to_string())
}
