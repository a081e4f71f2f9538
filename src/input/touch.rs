//! One thumb: it steers by dragging, fires while it is down, pulls by going down and lances by going up.

use bevy::input::touch::TouchPhase;
use bevy::prelude::*;

use super::Device;
use crate::framing::{Canvas, Placement};
use crate::game::Steer;
use crate::settings::Action;

/// All in canvas pixels. A thumb that strays further than this is not tapping.
const TAP_SLACK: f32 = 10.0;
const PULL_DEPTH: f32 = 34.0;
/// At the foot of the screen, the line stays this far from both the edge and the thumb.
const LEAST_PULL_DEPTH: f32 = 10.0;
/// A pull holds until the thumb is this far back over its line.
const PULL_SLACK: f32 = 6.0;
const LANCE_HEIGHT: f32 = 40.0;
/// The cannon goes further than the thumb, which cannot reach across the screen.
const GEARING: f32 = 1.4;
/// A thumb sweeps in an arc, so its level follows it by this much for each pixel across.
const ARC: f32 = 0.45;

/// What a finger did in this frame, on the canvas.
#[derive(Message, Clone, Copy, Debug, PartialEq)]
pub enum Gesture {
    Down(Vec2),
    Drag(Vec2),
    Tap(Vec2),
}

#[derive(Resource, Default)]
pub struct Thumb {
    contact: Option<Contact>,
    /// How far the cannon has yet to go.
    owed: f32,
    /// Until a tick has seen it.
    flicked: bool,
}

struct Contact {
    id: u64,
    start: Vec2,
    at: Vec2,
    has_strayed: bool,
    /// The height from which a pull and a flick are measured.
    level: f32,
    /// Of the canvas.
    foot: f32,
    pulls: bool,
}

impl Contact {
    fn pull_line(&self) -> f32 {
        self.level + (self.foot - LEAST_PULL_DEPTH - self.level).clamp(LEAST_PULL_DEPTH, PULL_DEPTH)
    }
}

impl Thumb {
    /// How far down the canvas a pull begins.
    pub fn pull_line(&self) -> Option<f32> {
        self.contact.as_ref().map(Contact::pull_line)
    }

    pub fn holds(&self, action: Action) -> bool {
        self.contact.as_ref().is_some_and(|contact| match action {
            Action::Fire => true,
            Action::Pull => contact.pulls,
            _ => false,
        })
    }

    pub(super) fn take_flick(&mut self) -> bool {
        std::mem::take(&mut self.flicked)
    }

    /// For one tick of a cannon that goes `stride`, and has `room` to its left and right.
    pub(super) fn steer(&mut self, stride: f32, room: (f32, f32)) -> Steer {
        self.owed = self.owed.clamp(-room.0.max(0.0), room.1.max(0.0));
        let steer = match self.owed {
            owed if owed < -stride / 2.0 => Steer::Left,
            owed if owed > stride / 2.0 => Steer::Right,
            _ => Steer::Still,
        };
        self.owed -= steer.sign() * stride;
        steer
    }

    /// What it did on a menu or among the cards was not meant for the cannon.
    pub(super) fn forget(&mut self) {
        (self.owed, self.flicked) = (0.0, false);
    }

    fn move_to(&mut self, at: Vec2) -> Option<Gesture> {
        let contact = self.contact.as_mut()?;
        let by = at - std::mem::replace(&mut contact.at, at);
        self.owed += by.x * GEARING;
        let give = if contact.pulls { 0.0 } else { by.x.abs() * ARC };
        contact.level += (at.y - contact.level).clamp(-give, give);
        let depth = at.y - contact.level;
        contact.pulls = at.y > contact.pull_line() - if contact.pulls { PULL_SLACK } else { 0.0 };
        // The level stays, so that coming back down is no pull.
        self.flicked |= depth < -LANCE_HEIGHT && depth - by.y >= -LANCE_HEIGHT;
        contact.has_strayed |= at.distance(contact.start) > TAP_SLACK;
        contact.has_strayed.then_some(Gesture::Drag(by))
    }
}

/// The first finger down is the thumb. Any other can only tap, which it does as it lands.
pub(super) fn listen(
    mut touches: MessageReader<TouchInput>,
    canvas: Res<Canvas>,
    placement: Res<Placement>,
    mut thumb: ResMut<Thumb>,
    mut device: ResMut<Device>,
    mut gestures: ResMut<Messages<Gesture>>,
) {
    gestures.clear();
    for &TouchInput { phase, position, id, .. } in touches.read() {
        let at = placement.on_canvas(position);
        let is_thumb = thumb.contact.as_ref().map(|contact| contact.id == id);
        let gesture = match (phase, is_thumb) {
            (TouchPhase::Started, Some(false)) => Some(Gesture::Tap(at)),
            (TouchPhase::Started, _) => {
                let (has_strayed, pulls) = (false, false);
                thumb.contact = Some(Contact {
                    id,
                    start: at,
                    at,
                    has_strayed,
                    level: at.y,
                    foot: canvas.size.y,
                    pulls,
                });
                Some(Gesture::Down(at))
            }
            (TouchPhase::Moved, Some(true)) => thumb.move_to(at),
            (TouchPhase::Ended | TouchPhase::Canceled, Some(true)) => {
                let lifted = thumb.contact.take().filter(|_| phase == TouchPhase::Ended);
                lifted
                    .filter(|contact| !contact.has_strayed)
                    .map(|contact| Gesture::Tap(contact.start))
            }
            _ => None,
        };
        // Not as it lands, or rows would grow and move from under it.
        if matches!(gesture, Some(Gesture::Tap(_) | Gesture::Drag(_))) {
            device.set_if_neq(Device::Touch);
        }
        gestures.write_batch(gesture);
    }
}
