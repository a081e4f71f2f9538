//! The bridge to the audio thread.

use std::sync::Mutex;
use std::sync::mpsc::{self, Receiver, SyncSender};
use std::time::Duration;

use bevy::audio::{AddAudioSource, ChannelCount, SampleRate, Source};
use bevy::prelude::*;

use crate::synth::{Mixer, Order, SAMPLE_RATE};

/// With no audio device nothing empties the queue, so it has an end.
const QUEUE: usize = 512;
/// Frames between looks at the queue: about a millisecond and a half.
const POLL_EVERY: u32 = 64;

/// Connects a [`Speaker`] to the sound card.
pub struct SpeakerPlugin;

impl Plugin for SpeakerPlugin {
    fn build(&self, app: &mut App) {
        let (orders, inbox) = mpsc::sync_channel(QUEUE);
        app.insert_resource(Speaker(orders)).add_audio_source::<Soundtrack>();
        let soundtrack: Handle<Soundtrack> =
            app.world_mut().add_asset(Soundtrack(Mutex::new(Some(inbox))));
        app.world_mut().spawn(AudioPlayer(soundtrack));
    }
}

#[derive(Resource)]
pub struct Speaker(pub SyncSender<Order>);

impl Speaker {
    /// Never waits. False if the queue is full.
    pub(super) fn send(&self, order: Order) -> bool {
        self.0.try_send(order).is_ok()
    }
}

#[derive(Asset, TypePath)]
struct Soundtrack(Mutex<Option<Receiver<Order>>>);

struct Stream {
    mixer: Mixer,
    inbox: Option<Receiver<Order>>,
    frames: u32,
    /// The right half of a frame whose left half has gone out.
    right: Option<f32>,
}

impl Decodable for Soundtrack {
    type Decoder = Stream;

    fn decoder(&self) -> Stream {
        Stream {
            mixer: Mixer::new(),
            inbox: self.0.lock().ok().and_then(|mut inbox| inbox.take()),
            frames: 0,
            right: None,
        }
    }
}

impl Iterator for Stream {
    type Item = f32;

    fn next(&mut self) -> Option<f32> {
        self.right.take().or_else(|| {
            if self.frames == 0 {
                self.inbox
                    .iter()
                    .flat_map(Receiver::try_iter)
                    .for_each(|order| self.mixer.obey(order));
            }
            self.frames = (self.frames + 1) % POLL_EVERY;
            let [left, right] = self.mixer.next_frame();
            self.right = Some(right);
            Some(left)
        })
    }
}

impl Source for Stream {
    fn current_span_len(&self) -> Option<usize> {
        None
    }

    fn channels(&self) -> ChannelCount {
        const { ChannelCount::new(2).unwrap() }
    }

    fn sample_rate(&self) -> SampleRate {
        const { SampleRate::new(SAMPLE_RATE).unwrap() }
    }

    fn total_duration(&self) -> Option<Duration> {
        None
    }
}
