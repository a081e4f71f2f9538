//! The march, the pull and the ground.

use bevy::prelude::*;
use groundfall::game::body::Body;
use groundfall::game::bomb::Bomb;
use groundfall::game::enemies::{March, Peril};
use groundfall::game::player::REACH;
use groundfall::game::{Cue, Outcome, RunSetup};
use groundfall::rules::{Difficulty, Rules, field};

use crate::support::*;

const HARMLESS: &str = "attacks.spit.every = 3600";

fn run_to_the_next_turn(arena: &mut Arena) {
    let heading = arena.all::<March>()[0].heading;
    arena.run_until(STILL, |arena| arena.all::<March>()[0].heading != heading);
}

fn leader(arena: &mut Arena) -> Body {
    arena.invaders().last().unwrap().1
}

#[test]
fn a_formation_turns_at_its_living_edge_and_drops_once_a_turn() {
    let mut arena = Arena::open("formations = [{ speed = 20, x = -64, rows = ['ddddd'] }]", "");
    assert_eq!(arena.shoot().kills(), 1);
    let survivor = leader(&mut arena).at.x - arena.invaders()[0].1.at.x;
    assert!((survivor - 3.0 * 26.0).abs() < 0.1, "the shot should take the rightmost");

    let (height, drop) = (leader(&mut arena).at.y, arena.rules().bands.drop.0);
    run_to_the_next_turn(&mut arena);
    assert!((leader(&mut arena).at.x - REACH).abs() < 0.1);
    for turns in 1..4_u8 {
        assert!(
            (leader(arena.run(STILL, SECOND)).at.y - (height - drop * f32::from(turns))).abs()
                < 0.1
        );
        run_to_the_next_turn(&mut arena);
    }
}

#[test]
fn a_formation_quickens_as_it_thins() {
    let mut arena = Arena::rows(&["d", "d", "d", "d"], "");
    let at_first = leader(arena.run(STILL, 1)).velocity().x;
    assert!(leader(arena.shoot().shoot().shoot()).velocity().x > 1.5 * at_first);
}

#[test]
fn an_invader_against_either_wall_can_be_hit() {
    for (x, way) in [(-400, LEFT), (400, RIGHT)] {
        let wave = format!("formations = [{{ speed = 1, x = {x}, rows = ['d'] }}]");
        let mut arena = Arena::open(&wave, "enemies.drone.size = [2, 12]");
        assert_eq!(arena.run(way, 70).shoot().kills(), 1, "at {x}");
    }
}

#[test]
fn the_pull_stops_one_drop_above_the_ground() {
    let mut arena =
        Arena::open("formations = [{ speed = 1, x = 90, rows = ['d', 'd'] }]", HARMLESS);
    let lowest = leader(arena.run(PULL, 10 * SECOND)).bottom();
    assert!((lowest - field::GROUND - arena.rules().bands.drop.0).abs() < 0.1);
    assert_eq!(arena.outcome(), None);
}

#[test]
fn pulling_while_formations_come_in_keeps_them_apart() {
    let changes = "waves.first_contact.formations = [{ speed = 1, rows = ['d'] }, { speed = 1, top = 240, rows = ['d'] }]";
    let mut arena = Arena::begin(Rules::with_changes(changes).unwrap(), default());
    let invaders = arena.run(PULL, 3 * SECOND).invaders();
    assert!((invaders[0].1.at.y - invaders[1].1.at.y - 86.0).abs() < 0.1);
}

#[test]
fn an_invader_attacks_only_once_it_is_low_and_warns_first() {
    let mut arena = Arena::rows(&["d"], "");
    assert_eq!(arena.run(STILL, 10 * SECOND).count(|cue| matches!(cue, Cue::Warned { .. })), 0);
    arena.run_until(PULL, |arena| leader(arena).at.y < 120.0);
    arena.wait_for(STILL, |cue| matches!(cue, Cue::Warned { .. }));
    assert!(arena.run_until(STILL, |arena| !arena.bodies::<Bomb>().is_empty()) >= SECOND / 2);
}

#[test]
fn the_alarm_goes_well_before_a_landing_ends_the_run() {
    let waves = [
        "formations = [{ speed = 60, top = 124, rows = ['dd'] }]",
        "singles = [{ enemy = 'meteor', after = 0, columns = [90] }]",
    ];
    for wave in waves {
        let mut arena = Arena::open(wave, "cannon.stats.shield = 1\ncannon.hitbox = [1, 1]");
        let alarm = |peril: Peril| peril.about_to_land().next().is_some();
        arena.run_until(STILL, |arena| arena.world.run_system_cached(alarm).unwrap());
        assert!(arena.run_until(STILL, |arena| arena.outcome().is_some()) >= 3 * SECOND / 2);
        assert_eq!(arena.outcome(), Some(Outcome::Landed));
    }
}

#[test]
fn on_easy_a_landing_with_no_dome_costs_a_life_and_throws_the_wave_back() {
    let wave = "singles = [{ enemy = 'meteor', after = 0, columns = [90] }]";
    let mut arena = Arena::new(
        wave,
        "modes.campaign.dome = false",
        RunSetup { difficulty: Difficulty::Easy, ..default() },
    );
    arena.wait_for(STILL, |cue| matches!(cue, Cue::Landed { .. }));
    assert!(leader(&mut arena).at.y > 150.0);
    assert_eq!((arena.lives(), arena.outcome()), (2, None));
    arena.run_until(STILL, |arena| arena.outcome() == Some(Outcome::Landed));
    assert_eq!(arena.lives(), 0);
}

/// The last invader of the campaign, put where the next tick both lands it and brings a shot to it.
#[test]
fn a_kill_in_the_tick_of_a_landing_comes_first() {
    for (intent, outcome) in [(LANCE, None), (STILL, Some(Outcome::Landed))] {
        let wave = "singles = [{ enemy = 'faller', after = 0, columns = [30] }]";
        let mut arena =
            Arena::open(wave, "cannon.stats.lance_width = 60\nmodes.campaign.dome = false");
        arena.run_until(STILL, |arena| {
            leader(arena).bottom() + leader(arena).velocity().y <= field::GROUND
        });
        assert_eq!(arena.charge_lance().run(intent, 1).outcome(), outcome);
    }
}

#[test]
fn losing_the_last_life_in_the_tick_of_the_last_kill_is_a_defeat() {
    // The ram kills both.
    let wave = "singles = [{ enemy = 'faller', after = 0, columns = [0] }]";
    let mut arena = Arena::open(wave, "lives.start = 1");
    arena.run_until(STILL, |arena| arena.kills() == 1);
    assert_eq!(arena.outcome(), Some(Outcome::Destroyed));
    assert_eq!(arena.count(|cue| matches!(cue, Cue::WaveCleared)), 0);
}

#[test]
fn losing_a_life_clears_the_bombs_and_gives_a_moment_of_safety() {
    let changes = "attacks.aimed = { every = 0.1, warning = 0 }";
    let mut arena = Arena::rows(&["ggg"], changes);
    let is_loss = |cue: &Cue| matches!(cue, Cue::CannonLost { .. });
    arena.wait_for(STILL, is_loss);
    assert!(arena.bodies::<Bomb>().is_empty());
    assert!(arena.wait_for(STILL, is_loss) >= 2 * SECOND);
    arena.wait_for(STILL, is_loss);
    assert_eq!(arena.outcome(), Some(Outcome::Destroyed));
}
