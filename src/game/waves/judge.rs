//! Decides when a life, a wave or the run is over.
//!
//! Within one tick, kills come first, so a dead invader never lands. Then a landing counts before
//! a lost cannon, and both count before a cleared wave.

use bevy::prelude::*;

use super::timeline::Timeline;
use super::{Plan, WaveStart, rain};
use crate::game::body::{Body, Serial, in_order};
use crate::game::bomb::Bomb;
use crate::game::bunkers::Bunker;
use crate::game::enemies::{self, Invader};
use crate::game::loadout::{self, Loadout};
use crate::game::messages::{CannonLost, LifeLost};
use crate::game::pickups::Capsule;
use crate::game::player::{Cannon, Lives};
use crate::game::scoring::Score;
use crate::game::{Cue, Culprit, Ending, Outcome, Pick, RunPhase, RunSetup, WaveNumber};
use crate::rules::{Course, ModeRules, Rules, TICKS_PER_SECOND, field};

pub(super) fn losses(
    mut commands: Commands,
    mut lost: MessageReader<CannonLost>,
    invaders: Query<(&Serial, &Invader, &Body)>,
    cannons: Query<&Cannon>,
    bombs: Query<Entity, With<Bomb>>,
    mut phase: ResMut<RunPhase>,
    mut lives: ResMut<Lives>,
    mut lives_lost: MessageWriter<LifeLost>,
    mode: Res<ModeRules>,
    rules: Res<Rules>,
    setup: Res<RunSetup>,
    mut cues: MessageWriter<Cue>,
) {
    if *phase != RunPhase::Fight {
        return;
    }
    let lost: Vec<Culprit> = lost.read().map(|&CannonLost(culprit)| culprit).collect();
    let landers = invaders
        .iter()
        .filter(|(_, invader, body)| body.bottom() <= field::GROUND && invader.lands);
    let lander = landers
        .min_by_key(|&(serial, ..)| serial)
        .map(|(_, invader, body)| Culprit { kind: invader.kind, at: body.at });
    if lost.is_empty() && lander.is_none() {
        return;
    }
    lives_lost.write_batch(lost.iter().map(|_| LifeLost));
    if let Some(lander) = lander {
        cues.write(Cue::Landed { at: lander.at });
        let forgiven = rules.difficulty.get(setup.difficulty).forgives_landing && mode.lives;
        if forgiven && lost.is_empty() {
            lives.0 = lives.0.saturating_sub(1);
            lives_lost.write(LifeLost);
        }
        if !forgiven || lives.0 == 0 {
            return commands
                .insert_resource(Ending { outcome: Outcome::Landed, culprit: Some(lander) });
        }
        commands.run_system_cached(enemies::throw_back);
    }
    if cannons.iter().all(|cannon| cannon.out) {
        return commands.insert_resource(Ending {
            outcome: Outcome::Destroyed,
            culprit: lost.last().copied(),
        });
    }
    bombs.iter().for_each(|bomb| commands.entity(bomb).despawn());
    *phase = RunPhase::LifeLost { left: rules.pacing.life_lost.ticks() };
}

pub(super) fn progress(
    mut commands: Commands,
    mut phase: ResMut<RunPhase>,
    invaders: Query<(), With<Invader>>,
    timeline: Res<Timeline>,
    ending: Option<Res<Ending>>,
    rules: Res<Rules>,
    mode: Res<ModeRules>,
) {
    match &mut *phase {
        _ if ending.is_some() => {}
        RunPhase::Intro { left: left @ 1.. } | RunPhase::LifeLost { left: left @ 1.. } => {
            *left -= 1
        }
        RunPhase::Intro { .. } | RunPhase::LifeLost { .. } => *phase = RunPhase::Fight,
        RunPhase::Fight if mode.course == Course::Rain => {
            if timeline.fought >= rain::WAVE_TICKS {
                commands.queue(begin_next_wave);
            }
        }
        RunPhase::Fight if invaders.is_empty() && timeline.next_threat(&rules).is_none() => {
            commands.run_system_cached(clear_wave);
        }
        RunPhase::Fight | RunPhase::Pick(_) => {}
    }
}

fn clear_wave(
    mut commands: Commands,
    leftovers: Query<(Entity, &Serial, &Body, Option<&Capsule>)>,
    mut phase: ResMut<RunPhase>,
    mut score: ResMut<Score>,
    mut loadout: ResMut<Loadout>,
    timeline: Res<Timeline>,
    number: Res<WaveNumber>,
    plan: Res<Plan>,
    mode: Res<ModeRules>,
    rules: Res<Rules>,
    setup: Res<RunSetup>,
    mut cues: MessageWriter<Cue>,
) {
    for (entity, _, body, capsule) in in_order(leftovers, |&(_, &serial, ..)| serial) {
        // A capsule that was still falling has been earned.
        if let Some(&Capsule(pickup)) = capsule {
            loadout.boost(&rules, pickup);
            cues.write(Cue::Collected { at: body.at, pickup });
        }
        commands.entity(entity).despawn();
    }

    let spare = plan.wave.par.ticks().saturating_sub(timeline.fought) / TICKS_PER_SECOND;
    let bonus = u64::from(spare) * u64::from(rules.pacing.bonus_per_second.0);
    score.add(bonus);
    cues.write(Cue::WaveCleared { bonus });

    let every = rules.pacing.pick_every.0;
    if plan.is_last {
        commands.insert_resource(Ending { outcome: Outcome::Victory, culprit: None });
    } else if mode.upgrades && number.0.is_multiple_of(every) {
        let (offers, seats) = (loadout::offers(&rules, setup.seed, *number), setup.players.seats());
        let chooser = seats[(number.0 / every - 1) as usize % seats.len()];
        *phase = RunPhase::Pick(Pick {
            cursor: offers.len() / 2,
            offers,
            chooser,
            guard: rules.pacing.pick_guard.ticks(),
        });
    } else {
        commands.queue(begin_next_wave);
    }
}

pub(super) fn begin_next_wave(world: &mut World) {
    let mut start = WaveStart::capture(world);
    let (rules, setup) = (world.resource::<Rules>(), world.resource::<RunSetup>());
    start.wave = start.wave.next();
    for returning in &mut start.cannons {
        returning.cannon.out = false;
    }
    if rules.mode(setup.mode).bunkers && Plan::new(rules, setup, start.wave).place == 0 {
        start.bunkers = Bunker::all_whole(&rules.bunkers);
    }
    start.begin(world);
}
