//! Each boss's idea, and its phases.

use std::collections::BTreeSet;

use bevy::prelude::*;
use groundfall::bot::{Bot, Skill};
use groundfall::game::bomb::Bomb;
use groundfall::game::enemies::{Boss, March, Posture, Segment};
use groundfall::game::{Cue, Outcome, RunSetup};
use groundfall::rules::Rules;

use crate::support::*;

/// A cannon that nothing hurts, with a lance that kills whatever it can hurt.
const TITAN: &str = "cannon.stats.shield = 1\nlance.damage = 1000";

fn facing(boss: &str, changes: &str) -> Arena {
    let mut arena = Arena::open(&format!("boss = '{boss}'"), changes);
    arena.run_until(STILL, |arena| arena.all::<March>()[0].gathering == 0);
    arena
}

fn boss_names() -> Vec<String> {
    Rules::default().bosses.named().map(|(name, _)| name.to_owned()).collect()
}

fn height_of(arena: &mut Arena, part: &str) -> f32 {
    arena.named(part)[0].1.at.y
}

fn lance_under(arena: &mut Arena, part: &str) {
    let x = arena.named(part)[0].1.at.x;
    arena.drive_to(x).charge_lance().run(LANCE, 1);
}

#[test]
fn every_boss_goes_through_each_of_its_phases_in_order_and_attacks_in_each() {
    for name in boss_names() {
        let mut arena = facing(&name, "cannon.stats = { shield = 1, fire_rate = 6, shot_cap = 5 }");
        arena.world.insert_resource(Bot::new(Skill::Expert, &RunSetup::default()));
        let (mut phases, mut attacked_in) = (Vec::new(), BTreeSet::new());
        arena.run_until(STILL, |arena| {
            let Some(phase) = arena.all::<Boss>().first().and_then(|boss| boss.phase) else {
                return true;
            };
            phases.push(phase);
            if arena.cues.last().is_some_and(|cue| matches!(cue, Cue::Warned { .. })) {
                attacked_in.insert(phase);
            }
            false
        });
        phases.dedup();
        let expected: Vec<usize> = (0..arena.rules().bosses[&name].phases.len()).collect();
        assert!(expected.len() >= 2);
        assert_eq!((&phases, Vec::from_iter(attacked_in)), (&expected, expected.clone()), "{name}");
        assert_eq!(arena.count(|cue| *cue == Cue::BossEnraged), expected.len() - 1);
        assert_eq!(arena.count(|cue| matches!(cue, Cue::BossDown { .. })), 1);
    }
}

#[test]
fn a_phase_changes_the_attack() {
    let mut arena = facing("groundfall", TITAN);
    let rays = |arena: &Arena| arena.count(|cue| matches!(cue, Cue::RayFired { .. }));
    arena.run_until(STILL, |arena| rays(arena) > 0);
    for engine in ["engine_ray", "engine_fan", "engine_gun", "engine_bay"] {
        lance_under(&mut arena, engine);
        arena.run(STILL, SECOND);
    }
    let before = rays(arena.run(STILL, 5 * SECOND));
    arena.run_until(STILL, |arena| arena.bodies::<Bomb>().len() >= 15);
    assert_eq!((rays(&arena), arena.all::<Boss>()[0].phase), (before, Some(2)));
}

#[test]
fn every_boss_comes_down_and_lands_if_it_is_left_alone() {
    for name in boss_names() {
        let mut arena = facing(
            &name,
            "cannon.stats.shield = 1\nattacks.launch.every = 3600\nmodes.campaign.dome = false",
        );
        arena.run_until(LEFT, |arena| arena.outcome() == Some(Outcome::Landed));
    }
}

#[test]
fn every_boss_can_be_pulled_into_a_richer_band() {
    for name in boss_names() {
        let mut arena = facing(&name, TITAN);
        arena.run(STILL, 3 * SECOND).run(PULL, 5 * SECOND);
        assert!(arena.invaders().iter().any(|(_, body)| body.at.y < 132.0), "{name}");
    }
}

#[test]
fn the_carriers_bays_can_be_shot_only_while_open_and_its_core_only_after_them() {
    let shut = "enemies.bay.hatch = { open = 0, shut = 3600 }\ncannon.stats.lance_width = 400";
    let mut arena = facing("carrier", &format!("{TITAN}\n{shut}"));
    assert_eq!(arena.charge_lance().run(LANCE, SECOND).run(FIRE, 5 * SECOND).score(), 0);

    let mut arena = facing("carrier", &format!("{TITAN}\nenemies.bay.hatch.shut = 0"));
    while !arena.named("bay").is_empty() {
        assert!(arena.all::<Posture>().iter().any(|posture| posture.guarded));
        lance_under(&mut arena, "bay");
    }
    assert!(arena.all::<Posture>().iter().all(|posture| !posture.guarded));
}

#[test]
fn the_carriers_drones_stop_paying() {
    let changes = "bosses.carrier.paid_releases = 2\nattacks.launch.every = 0.2";
    let mut arena = facing("carrier", changes);
    arena.run_until(STILL, |arena| arena.named("escort").len() >= 5);
    assert_eq!(arena.named("escort").iter().filter(|(escort, _)| escort.pays).count(), 2);
}

#[test]
fn a_cut_makes_two_serpents() {
    let mut arena = facing("serpent", TITAN);
    let heads = |arena: &mut Arena| {
        arena.all::<Segment>().iter().filter(|segment| segment.leader.is_none()).count()
    };
    arena.run_until(STILL, |arena| arena.invaders()[0].1.at.x > 60.0);
    assert_eq!(heads(&mut arena), 1);
    arena.charge_lance().run(LANCE, 1).run(STILL, 1);
    assert_eq!(heads(&mut arena), 2);
}

#[test]
fn shooting_off_its_heads_does_not_drive_the_serpent_down() {
    let mut arena = facing("serpent", "cannon.stats.shield = 1\nenemies.serpent.health = 1");
    arena.run_until(STILL, |arena| arena.invaders()[0].1.at.x > -20.0);
    let height = height_of(&mut arena, "serpent");
    for _ in 0..6 {
        let head = arena.invaders()[0].1.at;
        arena.hit(head);
        arena.run(STILL, 20);
    }
    assert!(arena.kills() == 6 && height_of(&mut arena, "serpent") > height - 5.0);
}

#[test]
fn hits_drive_one_twin_up_and_the_other_down() {
    let mut arena = facing("twins", "cannon.stats.shield = 1\nlance.damage = 10");
    let level = height_of(&mut arena, "twin_sun");
    lance_under(&mut arena, "twin_sun");
    arena.run(STILL, SECOND);
    assert!(height_of(&mut arena, "twin_sun") > level + 15.0);
    assert!(height_of(&mut arena, "twin_moon") < level - 15.0);
}

#[test]
fn the_bastions_rings_turn_and_throw_shots_back() {
    let changes = "cannon.stats.shield = 1\nattacks.broadside.every = 3600";
    let mut arena = facing("bastion", changes);
    let angle =
        |arena: &mut Arena| arena.named("plate")[0].1.at - arena.named("bastion_core")[0].1.at;
    let before = angle(&mut arena);
    arena.run_until(FIRE, |arena| !arena.bodies::<Bomb>().is_empty());
    assert!(before.angle_to(angle(&mut arena)).abs() > 0.1);
    assert_eq!(arena.all::<Bomb>()[0].from, Rules::default().enemies.id("plate"));
}

#[test]
fn each_engine_destroyed_lifts_groundfall() {
    let mut arena = facing("groundfall", TITAN);
    arena.run(PULL, 2 * SECOND);
    for engine in ["engine_fan", "engine_gun"] {
        lance_under(&mut arena, engine);
        let before = height_of(&mut arena, "groundfall_core");
        assert!(height_of(arena.run(STILL, SECOND), "groundfall_core") > before + 15.0);
    }
}
