//! Turns damage into points, streak, lance charge and extra lives, and keeps the tally.

use bevy::ecs::entity::EntityHashSet;
use bevy::prelude::*;

use super::arsenal::Arsenal;
use super::body::Body;
use super::enemies::{Invader, March, Posture};
use super::messages::{BombShot, CannonLost, Means, Setback, ShotFired, Strike, Wound};
use super::player::{Cannon, Lives};
use super::score::Score;
use super::scrap::{self, Scrap};
use super::streak::Streak;
use super::tick::this_tick;
use super::{AddToChecksum, Cue, Ending, Seat, Tick, TickSystems, stunts, twists};
use crate::rules::{Band, ModeRules, Rules, Stat, Stats};

#[derive(Default)]
pub struct ScoringPlugin;

impl Plugin for ScoringPlugin {
    fn build(&self, app: &mut App) {
        let wounds =
            (award_wounds, scrap::collect, stunts::skewer).chain().run_if(this_tick::<Wound>);
        let scoring =
            (count_shots, wounds, award_bombs, decay_streak, stunts::close_call, award_lives)
                .chain();
        app.add_systems(Tick, scoring.in_set(TickSystems::Score))
            .add_systems(
                Tick,
                (count_losses, stunts::spoil)
                    .run_if(this_tick::<Setback>)
                    .in_set(TickSystems::Mourn),
            )
            .add_systems(
                Tick,
                twists::add_threat_bonus
                    .run_if(resource_exists::<Ending>)
                    .in_set(TickSystems::Conclude),
            )
            .add_to_checksum::<Scrap>("scrap")
            .add_to_checksum::<stunts::CloseCall>("close call")
            .add_to_checksum::<Score>("score")
            .add_to_checksum::<Streak>("streak");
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
    /// Hits on what the pull had moved.
    pub pulled_hits: u32,
    /// From each cannon's own hits.
    pub points_by_seat: [u64; 2],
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
    mut losses: PopulatedMessageReader<Setback>,
    mut tally: ResMut<Tally>,
    mut streak: ResMut<Streak>,
) {
    tally.lives_lost += losses.read().filter(|&loss| *loss == Setback::LifeLost).count() as u32;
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
    arsenal: Res<Arsenal>,
    mode: Res<ModeRules>,
    mut cues: MessageWriter<Cue>,
) {
    for wound in wounds.read() {
        let band = if mode.bands { rules.bands.with(&stats).at(wound.at.y) } else { Band::High };
        tally.kills_by_band[band as usize] += u32::from(wound.fatal);
        tally.pulled_hits += u32::from(wound.dragged > 0.0);
        if !wound.pays || !wound.fatal && wound.part.is_none() {
            continue;
        }
        let (units, kills) =
            (if wound.part.is_some() { wound.damage } else { 1 }, wound.kills(&rules));
        let base = u64::from(rules.enemies[wound.kind].points.0) * u64::from(units);
        let depth = if mode.bands { rules.bands.multiplier(band) } else { 1 };
        let dive = if wound.diving { rules.invaders.dive_bonus.0 } else { 1 };
        let (before, was_fever) = (streak.multiplier(), streak.is_fever());
        let points = base.saturating_mul(u64::from(depth) * u64::from(before) * u64::from(dive));
        let share = &mut tally.points_by_seat[wound.seat as usize];
        *share = share.saturating_add(points);
        score.add(points);
        cues.write(Cue::Scored { at: wound.at, points, band });

        if mode.streak {
            streak.feed(kills, band, &rules, &mode, &stats);
            tally.best_streak = tally.best_streak.max(streak.multiplier());
        }
        if streak.is_fever() && !was_fever {
            cues.write(Cue::FeverBegan);
        } else if streak.multiplier() > before {
            cues.write(Cue::StreakRose);
        }
        // The lance does not charge itself.
        let charges =
            |seat: &Seat| mode.lance && wound.means != Means::Lance && *seat == wound.seat;
        for (&seat, mut cannon) in cannons.iter_mut().filter(|(seat, _)| charges(seat)) {
            let gain = kills
                * depth as f32
                * rules.lance.charge_per_kill.0
                * arsenal[seat][Stat::LanceCharge];
            cannon.charge_lance(gain, &arsenal[seat], &mut cues);
        }
    }
}

fn award_bombs(
    mut shot: PopulatedMessageReader<BombShot>,
    mut score: ResMut<Score>,
    streak: Res<Streak>,
    rules: Res<Rules>,
    mut cues: MessageWriter<Cue>,
) {
    let mut paid = EntityHashSet::new();
    for &BombShot { at, .. } in
        shot.read().filter(|shot| streak.is_fever() && paid.insert(shot.bomb))
    {
        let points = u64::from(rules.fever.bomb_points.0) * u64::from(streak.multiplier());
        score.add(points);
        cues.write(Cue::Scored { at, points, band: Band::Middle });
    }
}

fn decay_streak(
    mut lost: MessageReader<CannonLost>,
    targets: Query<(&Body, &Posture), With<Invader>>,
    formations: Query<&March>,
    mut streak: ResMut<Streak>,
    rules: Res<Rules>,
    stats: Res<Stats>,
    mut cues: MessageWriter<Cue>,
) {
    let (before, was_fever) = (streak.multiplier(), streak.is_fever());
    if lost.read().count() > 0 {
        *streak = Streak::default();
    } else if targets.iter().any(|(body, posture)| body.is_on_screen() && posture.is_vulnerable()) {
        let is_held = rules.streak.held_by_pull && formations.iter().any(|march| march.is_dragged);
        streak.cool(is_held, &rules, &stats);
    }
    if was_fever && !streak.is_fever() {
        cues.write(Cue::FeverEnded);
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
