//! Turns damage into points, streak, lance charge and extra lives, and keeps the tally.

use bevy::prelude::*;
use serde::Serialize;

use super::body::Body;
use super::enemies::{Invader, Posture};
use super::messages::{CannonLost, LifeLost, Means, ShotFired, Strike, Wound};
use super::player::{Cannon, Lives};
use super::{AddToChecksum, Cue, Seat, Tick, TickSystems};
use crate::rules::{Band, ModeRules, Rules, Stat, Stats, StreakRules, TICK};

#[derive(Default)]
pub struct ScoringPlugin;

impl Plugin for ScoringPlugin {
    fn build(&self, app: &mut App) {
        let scoring = (count_shots, award_wounds, decay_streak, award_lives).chain();
        app.add_systems(Tick, scoring.in_set(TickSystems::Score))
            .add_systems(Tick, count_losses.in_set(TickSystems::Mourn))
            .add_to_checksum::<Score>("score")
            .add_to_checksum::<Streak>("streak");
    }
}

#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Serialize)]
pub struct Score {
    pub points: u64,
    /// How many of the rules' extra lives have been given.
    pub extra_lives: usize,
}

impl Score {
    pub fn add(&mut self, points: u64) {
        self.points = self.points.saturating_add(points);
    }
}

#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Serialize)]
pub struct Streak {
    /// Steps above x1. The fraction is the progress toward the next.
    pub steps: f32,
    /// Seconds since the last kill or the last step lost.
    pub lull: f32,
}

impl Streak {
    pub fn multiplier(&self) -> u32 {
        (self.steps as u32).saturating_add(1)
    }

    fn feed(&mut self, kills: f32, rules: &StreakRules, stats: &Stats) {
        // Without the nudge, rounding can leave a full step a hair short.
        let gain = kills / rules.kills_per_step.0 as f32 + 1e-4;
        self.steps =
            (self.steps + gain).min((rules.top.0 - 1 + stats.count(Stat::StreakTop)) as f32);
        self.lull = 0.0;
    }
}

/// Statistics for the result screen. They decide nothing, so no checksum covers them.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq)]
pub struct Tally {
    pub shots: u32,
    pub hits: u32,
    pub kills_by_band: [u32; 3],
    pub best_streak: u32,
    pub lives_lost: u32,
}

impl Tally {
    pub fn kills(&self) -> u32 {
        self.kills_by_band.iter().sum()
    }

    pub fn accuracy_percent(&self) -> u64 {
        u64::from(self.hits) * 100 / u64::from(self.shots.max(1))
    }
}

fn count_shots(
    mut fired: MessageReader<ShotFired>,
    mut strikes: MessageReader<Strike>,
    mut tally: ResMut<Tally>,
) {
    let hits = strikes.read().filter(|strike| strike.means == Means::Shot { aimed: true });
    tally.hits += hits.count() as u32;
    tally.shots += fired.read().count() as u32;
}

fn count_losses(
    mut losses: PopulatedMessageReader<LifeLost>,
    mut tally: ResMut<Tally>,
    mut streak: ResMut<Streak>,
) {
    tally.lives_lost += losses.read().count() as u32;
    *streak = Streak::default();
}

fn award_wounds(
    mut wounds: MessageReader<Wound>,
    mut cannons: Query<(&Seat, &mut Cannon)>,
    mut score: ResMut<Score>,
    mut streak: ResMut<Streak>,
    mut tally: ResMut<Tally>,
    rules: Res<Rules>,
    stats: Res<Stats>,
    mode: Res<ModeRules>,
    mut cues: MessageWriter<Cue>,
) {
    for wound in wounds.read() {
        let band = if mode.bands { rules.bands.at(wound.at.y) } else { Band::High };
        tally.kills_by_band[band as usize] += u32::from(wound.fatal);
        // A boss pays for each point of damage, anything else for its death.
        let (units, kills) = match wound.part.is_some() {
            _ if !wound.pays => continue,
            true => (wound.damage, wound.damage as f32 * rules.streak.boss_hit.0),
            false if wound.fatal => (1, 1.0),
            false => continue,
        };
        let base = u64::from(rules.enemies[wound.kind].points.0) * u64::from(units);
        let depth = if mode.bands { rules.bands.multiplier(band) } else { 1 };
        let dive = if wound.diving { rules.invaders.dive_bonus.0 } else { 1 };
        let before = streak.multiplier();
        let points = base.saturating_mul(u64::from(depth) * u64::from(before) * u64::from(dive));
        score.add(points);
        cues.write(Cue::Scored { at: wound.at, points, band });

        if mode.streak {
            streak.feed(kills, &rules.streak, &stats);
            tally.best_streak = tally.best_streak.max(streak.multiplier());
        }
        if streak.multiplier() > before {
            cues.write(Cue::StreakRose { multiplier: streak.multiplier() });
        }
        let charges = wound.charges.filter(|_| mode.lance);
        for (_, mut cannon) in cannons.iter_mut().filter(|(seat, _)| Some(**seat) == charges) {
            let charged = cannon.lance
                + kills * depth as f32 * rules.lance.charge_per_kill.0 * stats[Stat::LanceCharge];
            if cannon.lance < 1.0 && charged >= 1.0 {
                cues.write(Cue::LanceReady);
            }
            cannon.lance = charged.min(1.0);
        }
    }
}

fn decay_streak(
    mut lost: MessageReader<CannonLost>,
    targets: Query<(&Body, &Posture), With<Invader>>,
    mut streak: ResMut<Streak>,
    rules: Res<Rules>,
    stats: Res<Stats>,
    mut cues: MessageWriter<Cue>,
) {
    let before = streak.multiplier();
    if lost.read().count() > 0 {
        *streak = Streak::default();
    } else if targets.iter().any(|(body, posture)| body.is_on_screen() && posture.is_vulnerable()) {
        streak.lull += TICK;
        if streak.lull > stats[Stat::StreakHold] {
            let hold = stats[Stat::StreakHold];
            *streak = Streak {
                steps: (streak.steps.floor() - 1.0).max(0.0),
                lull: hold - hold / rules.streak.decay.0,
            };
        }
    }
    if before > 1 && streak.multiplier() == 1 {
        cues.write(Cue::StreakLost);
    }
}

fn award_lives(
    mut score: ResMut<Score>,
    mut lives: ResMut<Lives>,
    mut cannons: Query<&mut Cannon>,
    rules: Res<Rules>,
    mode: Res<ModeRules>,
    mut cues: MessageWriter<Cue>,
) {
    let earned = rules
        .lives
        .extra_at
        .get(score.extra_lives)
        .is_some_and(|at| score.points >= u64::from(at.0));
    if !earned || !mode.lives || cannons.iter().all(|cannon| cannon.out) {
        return;
    }
    let rules = &rules.lives;
    let most = if rules.keeps_start { rules.most.0.max(rules.start.0) } else { rules.most.0 };
    lives.0 = match cannons.iter_mut().find(|cannon| cannon.out) {
        _ if !rules.revives => lives.0 + 1,
        Some(mut lost) => {
            (lost.out, lost.safety) = (false, rules.safety.ticks());
            1
        }
        // A cannon that came back for a new wave plays on a life that was never counted.
        None => lives.0.max(1) + 1,
    }
    .min(most);
    score.extra_lives += 1;
    cues.write(Cue::ExtraLife);
}
