//! A formation that is left in the high band charges a volley.

use bevy::prelude::*;

use super::formation::{March, Members};
use super::invader::Invader;
use super::pace::Pace;
use super::weapon::Discharge;
use crate::game::body::{Body, Serial};
use crate::game::{Cue, WaveNumber};
use crate::rules::{Attack, ModeRules, Rules, Stats, VolleyRules};

/// A smaller charge is lost without a sound.
const WORTH_NOTICE: f32 = 0.5;

pub(super) fn charge(
    formations: Query<(&Serial, &mut March, &Body, &Members)>,
    members: Query<(&Serial, &Invader)>,
    rules: Res<Rules>,
    mode: Res<ModeRules>,
    stats: Res<Stats>,
    wave: Res<WaveNumber>,
    pace: Pace,
    mut discharges: MessageWriter<Discharge>,
    mut cues: MessageWriter<Cue>,
) {
    let volleys = &rules.volleys;
    let Some(attack) =
        volleys.attack.as_ref().filter(|_| mode.volleys && wave.0 >= volleys.from_wave.0)
    else {
        return;
    };
    let (attack, line) = (rules.attacks.id(attack), rules.bands.with(&stats).middle_below.0);
    let Attack { every, warning, .. } = rules.attacks[attack];

    for (&by, mut march, body, living) in formations {
        let edge = march.lower_edge(body);
        let is_high = edge.min.y > line - if march.is_dragged { 0.0 } else { volleys.slack.0 };
        if march.is_boss() || march.keel.is_none() || !march.has_arrived() || !is_high {
            break_charge(&mut march, body, &mut cues);
            continue;
        }
        let (was_warned, whole) = (
            march.is_about_to_volley(&rules.attacks[attack]),
            (every.ticks() + warning.ticks()).max(1),
        );
        march.charge += pace.volleys() / whole as f32;
        if march.is_about_to_volley(&rules.attacks[attack]) && !was_warned {
            cues.write(Cue::VolleyWarned { at: edge.center() });
        }
        let first = members.iter_many(living.iter()).matched().min_by_key(|&(serial, ..)| serial);
        if let Some((_, invader)) = first.filter(|_| march.charge >= 1.0) {
            march.charge = 0.0;
            let fire =
                |at| Discharge { by, kind: invader.kind, at, attack, round: 0, heading: 1.0 };
            discharges.write_batch(volley_muzzles(edge, volleys).map(fire));
        }
    }
}

pub(super) fn interrupt(
    In(formation): In<Entity>,
    mut formations: Query<(&mut March, &Body)>,
    mut cues: MessageWriter<Cue>,
) {
    if let Ok((mut march, body)) = formations.get_mut(formation) {
        break_charge(&mut march, body, &mut cues);
    }
}

fn break_charge(march: &mut March, body: &Body, cues: &mut MessageWriter<Cue>) {
    if std::mem::take(&mut march.charge) > WORTH_NOTICE {
        cues.write(Cue::ChargeBroken { at: march.lower_edge(body).center() });
    }
}

/// Evenly along a formation's lower edge, so a thinned one fires less.
pub fn volley_muzzles(edge: Rect, rules: &VolleyRules) -> impl Iterator<Item = Vec2> + use<> {
    let count = (edge.width() / rules.muzzle_gap.0 as f32).ceil().max(1.0);
    (0..count as u32).map(move |nth| edge.min.lerp(edge.max, (nth as f32 + 0.5) / count))
}
