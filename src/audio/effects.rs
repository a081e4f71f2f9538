//! What each event sounds like.

use std::time::Duration;

use bevy::prelude::*;

use super::Speaker;
use crate::game::enemies::{Flight, Peril};
use crate::game::streak::Streak;
use crate::game::{Cue, RunPhase, RunSetup, Scene};
use crate::rules::{Band, CannonKind, Course, ModeRules, Rules, Stats, field};
use crate::session::{RunResult, Transport};
use crate::state::GameState;
use crate::synth::{Order, SoundEffect};
use crate::ui::MenuCue;

/// However many attacks wind up at once, the warning sounds no more often than this.
const WARNING_GAP: Duration = Duration::from_millis(1200);
const SEMITONES_A_STREAK_STEP: f32 = 2.0;

impl Speaker {
    fn play(&self, effect: SoundEffect, at: Vec2, semitones: f32) {
        self.send(Order::Play { effect, pan: 0.6 * at.x / field::WALL, semitones });
    }
}

pub(super) fn play_cues(
    mut cues: MessageReader<Cue>,
    speaker: Res<Speaker>,
    rules: Res<Rules>,
    streak: Option<Res<Streak>>,
    mode: Option<Res<ModeRules>>,
    setup: Option<Res<RunSetup>>,
    stats: Option<Res<Stats>>,
    time: Res<Time<Real>>,
    mut next_warning: Local<Duration>,
) {
    let middle = Vec2::ZERO;
    let bands = stats.map_or(rules.bands, |stats| rules.bands.with(&stats));
    let unbroken = mode.is_some_and(|mode| mode.course == Course::Rain);
    for cue in cues.read() {
        let (effect, at) = match *cue {
            Cue::WaveBegan if unbroken => continue,
            Cue::WaveBegan => (SoundEffect::WaveStart, middle),
            Cue::WaveCleared => (SoundEffect::WaveClear, middle),
            Cue::Fired { at, seat } => {
                (gun(setup.as_ref().map_or_else(default, |setup| setup.cannons[seat as usize])), at)
            }
            Cue::ScrapFull => (SoundEffect::ScrapFull, middle),
            Cue::FeverBegan => (SoundEffect::FeverBegins, middle),
            Cue::FeverEnded => (SoundEffect::FeverEnds, middle),
            Cue::VolleyWarned { at } => (SoundEffect::VolleyWarning, at),
            Cue::ChargeBroken { at } => (SoundEffect::ChargeBroken, at),
            Cue::Counted => (SoundEffect::Count, middle),
            Cue::CloseCall { .. } | Cue::Skewered => (SoundEffect::Stunt, middle),
            Cue::DomeBroken { at } => (SoundEffect::DomeBreaks, at),
            Cue::Torn { at } => (SoundEffect::Tear, at),
            Cue::Raised { at } => (SoundEffect::Raise, at),
            Cue::Arced { to, .. } => (SoundEffect::Arc, to),
            Cue::Shocked { at } => (SoundEffect::Shock, at),
            Cue::LanceReady => (SoundEffect::LanceReady, middle),
            Cue::LanceFired { at } => (SoundEffect::Lance, at),
            Cue::Hurt { at, .. } => (SoundEffect::Hit, at),
            Cue::Deflected { at } => (SoundEffect::Deflect, at),
            Cue::Blast { at, .. } | Cue::Killed { at, part: true, .. } => {
                (SoundEffect::PartLost, at)
            }
            Cue::Killed { at, kind, .. } if !rules.enemies[kind].splits_into.is_empty() => {
                (SoundEffect::Split, at)
            }
            Cue::Killed { at, .. } if bands.at(at.y) == Band::Low => (SoundEffect::KillLow, at),
            Cue::Killed { at, .. } => (SoundEffect::Kill, at),
            Cue::StreakRose => (SoundEffect::StreakUp, middle),
            Cue::StreakLost => (SoundEffect::StreakLost, middle),
            Cue::ExtraLife => (SoundEffect::ExtraLife, middle),
            Cue::Warned { at, is_grave: true } if time.elapsed() >= *next_warning => {
                *next_warning = time.elapsed() + WARNING_GAP;
                (SoundEffect::Warning, at)
            }
            Cue::CurtainFell { at } => (SoundEffect::Curtain, at),
            Cue::Ruptured { at, .. } => (SoundEffect::Rupture, at),
            Cue::Detonated { at } => (SoundEffect::Detonation, at),
            Cue::SceneBegan(Scene::Journey) => (SoundEffect::Journey, middle),
            Cue::Dived { at } => (SoundEffect::Dive, at),
            Cue::BombsDropped { at } => (SoundEffect::BombDrop, at),
            Cue::BombStopped { at } => (SoundEffect::BombStopped, at),
            Cue::RayFired { at } => (SoundEffect::Ray, at),
            Cue::Released { at } => (SoundEffect::Release, at),
            Cue::ColumnMarked { at } => (SoundEffect::MeteorMark, at),
            Cue::BunkerChipped { at } => (SoundEffect::BunkerHit, at),
            Cue::Collected { at, .. } => (SoundEffect::Pickup, at),
            Cue::Shielded { at } => (SoundEffect::ShieldBreak, at),
            Cue::CannonLost { at, .. } => (SoundEffect::CannonLost, at),
            Cue::Landed { at } => (SoundEffect::Landing, at),
            Cue::BossArrived => (SoundEffect::BossArrives, middle),
            Cue::BossEnraged => (SoundEffect::BossPhase, middle),
            Cue::BossDown { at, .. } => (SoundEffect::BossDown, at),

            Cue::Upgraded { .. } => (SoundEffect::Upgrade, middle),
            // The focus, which follows the offer, has its own sound.
            Cue::Scored { .. }
            | Cue::Warned { .. }
            | Cue::SceneBegan(_)
            | Cue::Scrapped { .. }
            | Cue::Pulled
            | Cue::OfferChanged
            | Cue::Rerolled => continue,
        };
        // Kills climb the scale with the streak.
        let climbs =
            matches!(effect, SoundEffect::Kill | SoundEffect::KillLow | SoundEffect::StreakUp);
        let steps =
            streak.as_ref().filter(|_| climbs).map_or(0.0, |streak| streak.steps.floor().min(9.0));
        speaker.play(effect, at, steps * SEMITONES_A_STREAK_STEP);
    }
}

fn gun(cannon: CannonKind) -> SoundEffect {
    match cannon {
        CannonKind::Sentinel => SoundEffect::Shot,
        CannonKind::Scatter => SoundEffect::ShotScatter,
        CannonKind::Harpoon => SoundEffect::ShotHarpoon,
        CannonKind::Prism => SoundEffect::ShotPrism,
        CannonKind::Mason => SoundEffect::ShotMason,
    }
}

pub(super) fn play_menus(mut cues: MessageReader<MenuCue>, speaker: Res<Speaker>) {
    let effects = cues.read().map(|cue| match cue {
        MenuCue::Moved => SoundEffect::MenuMove,
        MenuCue::Accepted => SoundEffect::MenuAccept,
        MenuCue::WentBack => SoundEffect::MenuBack,
    });
    effects.for_each(|effect| speaker.play(effect, Vec2::ZERO, 0.0));
}

pub(super) fn hail_a_record(result: Res<RunResult>, speaker: Res<Speaker>) {
    if result.is_record {
        speaker.play(SoundEffect::Record, Vec2::ZERO, 0.0);
    }
}

/// The pull, the alarm and the saucer sound again and again for as long as they last.
pub(super) fn repeat_while_lasting(
    mut cues: MessageReader<Cue>,
    peril: Peril,
    flyers: Query<&Flight>,
    state: Res<State<GameState>>,
    phase: Option<Res<RunPhase>>,
    transport: Option<Res<Transport>>,
    speaker: Res<Speaker>,
    time: Res<Time<Real>>,
    mut waits: Local<[f32; 3]>,
) {
    let fighting = *state == GameState::Playing
        && phase.is_some_and(|phase| *phase == RunPhase::Fight)
        && !Transport::is_held(transport);
    let lasting = [
        (SoundEffect::Pull, 0.2, cues.read().filter(|cue| **cue == Cue::Pulled).count() > 0),
        (
            SoundEffect::Alarm,
            0.5,
            peril.about_to_land().next().is_some() && peril.ticks_to_land().is_none(),
        ),
        (SoundEffect::Saucer, 0.7, flyers.iter().any(Flight::is_passing)),
    ];
    for ((effect, every, lasts), wait) in lasting.into_iter().zip(waits.iter_mut()) {
        *wait -= time.delta_secs();
        if fighting && lasts && *wait <= 0.0 {
            *wait = every;
            speaker.play(effect, Vec2::ZERO, 0.0);
        }
    }
}
