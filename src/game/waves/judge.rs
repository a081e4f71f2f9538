//! Decides when a life, a wave or the run is over.
//!
//! Within one tick, kills come first, so a dead invader never lands. Then a landing counts before
//! a lost cannon, and both count before a cleared wave.

use bevy::prelude::*;

use super::dome::Dome;
use super::timeline::Timeline;
use super::{Plan, WaveStart, rain, scenes};
use crate::game::body::{Body, Serial, in_order, least};
use crate::game::bomb::Bomb;
use crate::game::enemies::{self, Invader, March, MemberOf};
use crate::game::loadout::Loadout;
use crate::game::messages::{CannonLost, Setback};

use crate::game::pickups::Capsule;
use crate::game::player::{Cannon, Lives};
use crate::game::score::Score;
use crate::game::wreck::Wreck;
use crate::game::{Clock, Cue, Culprit, Ending, Outcome, RunPhase, RunSetup, Scene};
use crate::rules::{Course, ModeRules, Rules, field};

pub(super) fn losses(
    mut commands: Commands,
    mut lost: MessageReader<CannonLost>,
    invaders: Query<(&Serial, &Invader, &Body, Option<&MemberOf>)>,
    carriers: Query<&March>,
    cannons: Query<&Cannon>,
    bombs: Query<Entity, With<Bomb>>,
    mut phase: ResMut<RunPhase>,
    mut lives: ResMut<Lives>,
    mut dome: ResMut<Dome>,
    mut setbacks: MessageWriter<Setback>,
    mode: Res<ModeRules>,
    rules: Res<Rules>,
    setup: Res<RunSetup>,
    mut cues: MessageWriter<Cue>,
) {
    if *phase != RunPhase::Fight {
        return;
    }
    let lost: Vec<Culprit> = lost.read().map(|&CannonLost(culprit)| culprit).collect();
    let is_counted_out = |march: &March| march.ticks_to_land(&rules) == Some(0);
    let any_counted_out = carriers.iter().any(is_counted_out);
    let landers = invaders.iter().filter_map(|(serial, invader, body, carrier)| {
        let counted_out = any_counted_out
            && carrier.is_some_and(|of| carriers.get(of.0).is_ok_and(is_counted_out));
        let height = if counted_out {
            body.bottom()
        } else {
            (body.bottom() <= field::GROUND).then_some(0.0)?
        };
        invader.lands.then_some((height, serial, Culprit { kind: invader.kind, at: body.at }))
    });
    let lander = least(landers);
    if lost.is_empty() && lander.is_none() {
        return;
    }
    setbacks.write_batch(lost.iter().map(|_| Setback::LifeLost));
    if let Some(Culprit { at, .. }) = lander.filter(|_| dome.stands(&mode)) {
        dome.is_broken = true;
        setbacks.write(Setback::DomeBroken);
        cues.write(Cue::DomeBroken { at });
        commands.run_system_cached(enemies::throw_back);
    } else if let Some(lander) = lander {
        cues.write(Cue::Landed { at: lander.at });
        let forgiven = rules.difficulty.get(setup.difficulty).forgives_landing && mode.lives;
        if forgiven && lost.is_empty() {
            lives.0 = lives.0.saturating_sub(1);
            setbacks.write(Setback::LifeLost);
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
    start: Res<WaveStart>,
    clock: Res<Clock>,
    timeline: Res<Timeline>,
    wrecks: Query<(), With<Wreck>>,
    ending: Option<Res<Ending>>,
    rules: Res<Rules>,
    mode: Res<ModeRules>,
) {
    match &mut *phase {
        // A wave that a scene has just led to must stand as it would when it is loaded.
        _ if ending.is_some() || start.tick == clock.tick => {}
        RunPhase::Intro { left: left @ 1.. } | RunPhase::LifeLost { left: left @ 1.. } => {
            *left -= 1
        }
        RunPhase::Intro { .. } | RunPhase::LifeLost { .. } => *phase = RunPhase::Fight,
        RunPhase::Fight if mode.course == Course::Rain => {
            if timeline.fought >= rain::WAVE_TICKS {
                commands.queue(WaveStart::begin_next);
            }
        }
        RunPhase::Fight if !wrecks.is_empty() => commands.queue(scenes::show(Scene::Death)),
        RunPhase::Fight if invaders.is_empty() && timeline.next_threat(&rules).is_none() => {
            commands.run_system_cached(clear_wave);
        }
        RunPhase::Fight | RunPhase::Pick(_) | RunPhase::Scene(_) => {}
    }
}

fn clear_wave(
    mut commands: Commands,
    leftovers: Query<(Entity, &Serial, &Body, Option<&Capsule>)>,
    mut score: ResMut<Score>,
    mut loadout: ResMut<Loadout>,
    timeline: Res<Timeline>,
    plan: Res<Plan>,
    rules: Res<Rules>,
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

    let bonus = plan.speed_bonus(timeline.fought, &rules);
    score.add(bonus);
    cues.write(Cue::WaveCleared);

    commands.queue(scenes::show(if plan.is_finale { Scene::Dawn } else { Scene::Tally }));
}
