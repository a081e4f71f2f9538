//! What each event sounds like.

use bevy::prelude::*;

use super::Speaker;
use crate::game::enemies::{Flight, Peril};
use crate::game::scoring::Streak;
use crate::game::{Cue, RunPhase, RunSetup};
use crate::rules::{Band, Rules, field};
use crate::session::{RunResult, Transport};
use crate::state::GameState;
use crate::synth::{Effect, Order};
use crate::ui::MenuCue;

impl Speaker {
    fn play(&self, effect: Effect, at: Vec2, semitones: f32) {
        self.send(Order::Play { effect, pan: 0.6 * at.x / field::WALL, semitones });
    }
}

pub(super) fn play_cues(
    mut cues: MessageReader<Cue>,
    speaker: Res<Speaker>,
    rules: Res<Rules>,
    (streak, setup): (Option<Res<Streak>>, Option<Res<RunSetup>>),
) {
    let middle = Vec2::ZERO;
    let classic = setup.is_some_and(|setup| setup.mode.is_classic());
    for cue in cues.read() {
        let (effect, at) = match *cue {
            Cue::WaveBegan if classic => continue,
            Cue::WaveBegan => (Effect::WaveStart, middle),
            Cue::WaveCleared { .. } => (Effect::WaveClear, middle),
            Cue::Fired { at } => (Effect::Shot, at),
            Cue::LanceReady => (Effect::LanceReady, middle),
            Cue::LanceFired { at } => (Effect::Lance, at),
            Cue::Hurt { at, .. } => (Effect::Hit, at),
            Cue::Deflected { at } => (Effect::Deflect, at),
            Cue::Blast { at } | Cue::Killed { at, part: true, .. } => (Effect::PartLost, at),
            Cue::Killed { at, kind, .. } if !rules.enemies[kind].splits_into.is_empty() => {
                (Effect::Split, at)
            }
            Cue::Killed { at, .. } if rules.bands.at(at.y) == Band::Low => (Effect::KillLow, at),
            Cue::Killed { at, .. } => (Effect::Kill, at),
            Cue::StreakRose { .. } => (Effect::StreakUp, middle),
            Cue::StreakLost => (Effect::StreakLost, middle),
            Cue::ExtraLife => (Effect::ExtraLife, middle),
            Cue::Warned { at } => (Effect::Warning, at),
            Cue::Dived { at } => (Effect::Dive, at),
            Cue::BombsDropped { at } => (Effect::BombDrop, at),
            Cue::BombStopped { at } => (Effect::BombStopped, at),
            Cue::RayFired { at } => (Effect::Ray, at),
            Cue::Released { at } => (Effect::Release, at),
            Cue::ColumnMarked { at } => (Effect::MeteorMark, at),
            Cue::BunkerChipped { at } => (Effect::BunkerHit, at),
            Cue::Collected { at, .. } => (Effect::Pickup, at),
            Cue::Shielded { at } => (Effect::ShieldBreak, at),
            Cue::CannonLost { at, .. } => (Effect::CannonLost, at),
            Cue::Landed { at } => (Effect::Landing, at),
            Cue::BossArrived => (Effect::BossArrives, middle),
            Cue::BossEnraged => (Effect::BossPhase, middle),
            Cue::BossDown { at, .. } => (Effect::BossDown, at),
            Cue::OfferChanged => (Effect::MenuMove, middle),
            Cue::Upgraded { .. } => (Effect::Upgrade, middle),
            Cue::Scored { .. } | Cue::Pulled => continue,
        };
        // Kills climb the scale with the streak.
        let climbs = matches!(effect, Effect::Kill | Effect::KillLow | Effect::StreakUp);
        let steps =
            streak.as_ref().filter(|_| climbs).map_or(0.0, |streak| streak.steps.floor().min(12.0));
        speaker.play(effect, at, steps);
    }
}

pub(super) fn play_menus(
    mut cues: MessageReader<MenuCue>,
    result: Option<Res<RunResult>>,
    speaker: Res<Speaker>,
) {
    let effects = cues.read().map(|cue| match cue {
        MenuCue::Moved => Effect::MenuMove,
        MenuCue::Accepted => Effect::MenuAccept,
        MenuCue::WentBack => Effect::MenuBack,
    });
    let record =
        result.filter(|result| result.is_changed() && result.is_record).map(|_| Effect::Record);
    effects.chain(record).for_each(|effect| speaker.play(effect, Vec2::ZERO, 0.0));
}

/// The pull, the alarm and the saucer sound again and again for as long as they last.
pub(super) fn repeat_while_lasting(
    mut cues: MessageReader<Cue>,
    (peril, flyers): (Peril, Query<&Flight>),
    (state, phase, transport): (Res<State<GameState>>, Option<Res<RunPhase>>, Res<Transport>),
    (speaker, time): (Res<Speaker>, Res<Time<Real>>),
    mut waits: Local<[f32; 3]>,
) {
    let fighting = *state == GameState::Playing
        && phase.is_some_and(|phase| *phase == RunPhase::Fight)
        && !transport.held;
    let lasting = [
        (Effect::Pull, 0.2, cues.read().filter(|cue| **cue == Cue::Pulled).count() > 0),
        (Effect::Alarm, 0.5, peril.about_to_land().next().is_some()),
        (Effect::Saucer, 0.7, flyers.iter().any(Flight::is_passing)),
    ];
    for ((effect, every, lasts), wait) in lasting.into_iter().zip(waits.iter_mut()) {
        *wait -= time.delta_secs();
        if fighting && lasts && *wait <= 0.0 {
            *wait = every;
            speaker.play(effect, Vec2::ZERO, 0.0);
        }
    }
}
