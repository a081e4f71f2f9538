//! The mixer runs in an `AudioWorklet`, where no stall of the page can starve it. That is a second
//! instance of this same module with nothing to import, so its half speaks in numbers alone.

use std::cell::RefCell;

use bevy::platform::cell::SyncCell;
use bevy::prelude::*;
use wasm_bindgen::prelude::*;

use crate::audio::Speaker;
use crate::synth::{Mixer, Order, SampleRate};

#[wasm_bindgen(raw_module = "./sound.js")]
extern "C" {
    fn send(order: Vec<u8>, lasts: bool);
}

pub(super) fn plugin(app: &mut App) {
    let (speaker, feed) = Speaker::connected();
    let mut feed = SyncCell::new(feed);
    app.insert_resource(speaker).add_systems(Last, move || {
        for order in feed.get().orders() {
            let bytes = postcard::to_vec(&order).expect("an order is plain data");
            send(bytes, !matches!(order, Order::Play { .. }));
        }
    });
}

struct Worklet {
    mixer: Mixer,
    order: Vec<u8>,
    frames: Vec<[f32; 2]>,
}

thread_local! {
    static WORKLET: RefCell<Option<Worklet>> = default();
}

fn in_worklet<T>(job: impl FnOnce(&mut Worklet) -> T) -> T {
    WORKLET.with_borrow_mut(|worklet| job(worklet.as_mut().expect("the mixer is opened first")))
}

#[wasm_bindgen(js_name = openMixer)]
pub fn open_mixer(rate: u32) {
    let mixer = Mixer::new(SampleRate(rate));
    WORKLET.set(Some(Worklet { mixer, order: Vec::new(), frames: Vec::new() }));
}

/// Where to put the next order's bytes.
#[wasm_bindgen(js_name = roomForOrder)]
pub fn room_for_order(length: usize) -> *mut u8 {
    in_worklet(|worklet| {
        worklet.order.resize(length, 0);
        worklet.order.as_mut_ptr()
    })
}

#[wasm_bindgen(js_name = obeyOrder)]
pub fn obey_order() {
    in_worklet(|Worklet { mixer, order, .. }| {
        mixer.apply(postcard::from_bytes(order).expect("this same module wrote it"));
    });
}

/// Where the next frames are, left and right by turns.
#[wasm_bindgen]
pub fn mix(count: usize) -> *const f32 {
    in_worklet(|Worklet { mixer, frames, .. }| {
        frames.clear();
        frames.resize_with(count, || mixer.next_frame());
        frames.as_flattened().as_ptr()
    })
}
