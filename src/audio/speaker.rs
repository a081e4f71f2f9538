//! The game's end of the line to the mixer, and the sound card's.

use std::mem::discriminant;
use std::sync::mpsc::{self, Receiver, SyncSender};
use std::time::Duration;

use bevy::platform::time::Instant;
use bevy::prelude::*;

use crate::synth::{Mixer, Order, SampleRate};

const QUEUE: usize = 4096;

#[derive(Resource)]
pub struct Speaker(SyncSender<(Instant, Order)>);

impl Speaker {
    pub fn connected() -> (Self, Feed) {
        let (orders, inbox) = mpsc::sync_channel(QUEUE);
        (Self(orders), Feed { inbox, standing: Vec::new(), mixer: None })
    }

    /// Never waits. False if the queue is full.
    pub fn send(&self, order: Order) -> bool {
        self.send_at(Instant::now(), order)
    }

    pub fn send_at(&self, time: Instant, order: Order) -> bool {
        self.0.try_send((time, order)).is_ok()
    }
}

/// Turns orders into sound, for one device after another.
pub struct Feed {
    inbox: Receiver<(Instant, Order)>,
    /// The latest order of each kind that lasts, for a new mixer.
    standing: Vec<Order>,
    mixer: Option<Mixer>,
}

impl Feed {
    /// The orders that are waiting.
    pub fn orders(&self) -> impl Iterator<Item = Order> {
        self.inbox.try_iter().map(|(_, order)| order)
    }

    /// Drops the effects that no device has played, since they are stale by now.
    pub fn catch_up(&mut self) {
        while let Ok((_, order)) = self.inbox.try_recv() {
            if !matches!(order, Order::Play { .. }) {
                self.apply(order);
            }
        }
    }

    /// At the rate that it already has, the tune keeps its place.
    pub fn tune_to(&mut self, rate: SampleRate) {
        if self.mixer.as_ref().is_none_or(|mixer| mixer.rate() != rate) {
            let mixer = self.mixer.insert(Mixer::new(rate));
            self.standing.iter().for_each(|order| mixer.apply(order.clone()));
        }
    }

    /// Each order takes effect one buffer after it was sent. Were they all to start with the buffer,
    /// held fire would limp.
    pub fn fill(&mut self, frames: &mut [[f32; 2]], now: Instant) {
        let (Some(rate), length) = (self.mixer.as_ref().map(Mixer::rate), frames.len()) else {
            return;
        };
        let in_frames = |age: Duration| (age.as_secs_f32() * rate.hertz()) as usize;
        let mut done = 0;
        while done < length {
            let next = self.inbox.try_recv().ok();
            let age = next
                .as_ref()
                .map_or(0, |&(sent, _)| in_frames(now.saturating_duration_since(sent)));
            let due = length.saturating_sub(age).max(done);
            if let Some(mixer) = &mut self.mixer {
                frames[done..due].fill_with(|| mixer.next_frame());
            }
            next.into_iter().for_each(|(_, order)| self.apply(order));
            done = due;
        }
    }

    fn apply(&mut self, order: Order) {
        if !matches!(order, Order::Play { .. } | Order::Reload) {
            self.standing.retain(|older| discriminant(older) != discriminant(&order));
            self.standing.push(order.clone());
        }
        if let Some(mixer) = &mut self.mixer {
            mixer.apply(order);
        }
    }
}
