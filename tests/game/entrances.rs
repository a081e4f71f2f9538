//! Flights in along paths, and the patterns of each boss's last phase.

use bevy::prelude::*;
use groundfall::game::bomb::Bomb;
use groundfall::game::enemies::{Boss, March, Posture};
use groundfall::game::{Cue, RunPhase};
use groundfall::mods;
use groundfall::rules::{Fires, Rules, field};

use crate::support::*;

fn opening(changes: &str, wave: u32) -> Arena {
    let mut arena = Arena::begin(Rules::with_changes(changes).unwrap(), campaign(1, wave));
    arena.run_until(STILL, |arena| !arena.invaders().is_empty());
    arena
}

fn has_arrived(arena: &mut Arena) -> bool {
    arena.all::<March>().iter().all(|march| march.gathering == 0)
}

#[test]
fn a_formation_dips_along_its_path_and_ends_in_its_slots() {
    let (mut arena, mut lowest) = (opening("", 1), f32::MAX);
    arena.run_until(STILL, |arena| {
        lowest = arena.invaders().iter().fold(lowest, |lowest, (_, body)| lowest.min(body.at.y));
        has_arrived(arena)
    });
    assert!(lowest < 150.0, "{lowest}");
    let heights = Vec::from_iter(arena.run(STILL, 1).invaders().chunks(9).map(|row| row[8].1.at.y));
    assert_eq!(heights, [326.0, 306.0, 286.0, 266.0]);
}

#[test]
fn flyers_can_be_shot_on_the_way() {
    let mut arena = opening("", 1);
    arena.wait_for(FIRE, |cue| matches!(cue, Cue::Killed { .. }));
    assert!(!has_arrived(&mut arena));
}

#[test]
fn a_path_through_the_ground_lands_nothing() {
    let mut arena = opening(
        "paths.swoop.points = [[0, 400], [0, -200]]\nwaves.first_contact.grace = 0\nwaves.first_contact.most_scrap = 1",
        1,
    );
    arena.run_until(STILL, has_arrived);
    assert_eq!(arena.count(|cue| matches!(cue, Cue::DomeBroken { .. } | Cue::Landed { .. })), 0);
}

#[test]
fn a_path_that_starts_in_view_or_is_misspelt_is_refused() {
    let refusal = |text| mods::parse(text).unwrap_err().to_string();
    assert!(refusal("paths.swoop.points = [[0, 200]]").contains("start outside the field"));
    assert!(refusal("bosses.twins.enters = 'plung'").contains("did you mean `plunge`"));
    assert!(refusal("attacks.carpet.then = 'nothing_at_all'").contains("no attack named"));
    assert!(refusal("sectors.harbour.waves = [[]]").contains("a list of 1 to 100 names"));
}

#[test]
fn a_boss_neither_attacks_nor_is_hurt_during_its_entrance_which_can_be_skipped() {
    for wave in [5, 10, 15, 20, 25] {
        let mut arena = opening("", wave);
        arena.charge_lance().run(FIRE, SECOND).run(LANCE, 1);
        assert!(arena.run_until(FIRE, has_arrived) > SECOND, "wave {wave}");
        assert_eq!(
            arena.count(|cue| matches!(cue, Cue::Hurt { .. } | Cue::Warned { .. })),
            0,
            "wave {wave}"
        );

        let mut hurried = opening("", wave);
        assert!(hurried.run_until(SKIP, has_arrived) <= 2);
        assert!(hurried.run(STILL, SECOND).invaders().iter().any(|(_, body)| body.is_on_screen()));
    }
}

#[test]
fn a_new_phase_shields_the_boss_until_it_has_opened_fire() {
    let mut arena = opening("cannon.stats.shield = 1", 20);
    arena.run_until(SKIP, has_arrived);
    while arena.all::<Boss>()[0].phase != Some(2) {
        let (_, core) = arena.named("bastion_core")[0];
        arena.hit(core.at);
        arena.run(STILL, 1);
    }
    arena.wait_for(STILL, |cue| matches!(cue, Cue::BombsDropped { .. }));
    assert!(arena.all::<Posture>().iter().any(|posture| posture.rallying));
    arena.wait_for(STILL, |cue| matches!(cue, Cue::CurtainFell { .. }));
    assert!(arena.run(STILL, 4 * SECOND).all::<Posture>().iter().all(|posture| !posture.rallying));
}

#[test]
fn every_curtain_leaves_a_gap_that_the_cannon_can_reach_from_anywhere() {
    let rules = Rules::default();
    let curtains =
        rules.attacks.named().filter(|(_, attack)| matches!(attack.fires, Fires::Curtain(_)));
    for ((name, _), x) in curtains.flat_map(|curtain| [-170.0, 0.0, 110.0].map(|x| (curtain, x))) {
        let changes = format!(
            "enemies.gunner.attack = '{name}'\nattacks.{name}.every = 20\ndifficulty.normal.pressure.bomb_speed = 1.6"
        );
        let mut arena = Arena::rows(&["g"], &changes);
        arena.drive_to(x).wait_for(STILL, |cue| matches!(cue, Cue::CurtainFell { .. }));
        arena.run_until(STILL, |arena| arena.all::<Bomb>().iter().all(|bomb| bomb.spreading == 0));
        let mut columns = Vec::from_iter(
            arena.bodies::<Bomb>().iter().map(|bomb| bomb.at.x).chain([-field::WALL, field::WALL]),
        );
        columns.sort_by(f32::total_cmp);
        let gaps = Vec::from_iter(columns.windows(2).filter(|pair| pair[1] - pair[0] > 16.0));
        assert_eq!(gaps.len(), 1, "{name}");
        // A slow reaction, and then straight there.
        arena.run(STILL, SECOND / 3).drive_to(gaps[0][0].midpoint(gaps[0][1]));
        arena.run_until(STILL, |arena| arena.all::<Bomb>().is_empty());
        assert_eq!(
            (arena.lives(), arena.get::<RunPhase>()),
            (3, &RunPhase::Fight),
            "{name} from {x}"
        );
    }
}
