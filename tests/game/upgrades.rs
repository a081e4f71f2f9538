//! What each upgrade and pickup does. Each test measures the same play with it and without.

use bevy::prelude::*;
use groundfall::game::body::{Body, Serial};
use groundfall::game::bullets::Shot;
use groundfall::game::bunkers::Bunker;
use groundfall::game::loadout::Loadout;
use groundfall::game::pickups::Capsule;
use groundfall::game::player::Cannon;
use groundfall::game::streak::Streak;
use groundfall::game::{Cue, Intent, RunPhase, WaveNumber};

use crate::support::*;

fn upgrade(arena: &mut Arena, name: &str) {
    let id = arena.rules().upgrades.id(name);
    arena.world.resource_mut::<Loadout>().raise(id);
}

/// Drops a capsule onto the cannon.
fn collect(arena: &mut Arena, name: &str) {
    let (capsule, cannon) = (Capsule(arena.rules().pickups.id(name)), arena.cannon());
    arena.world.spawn((Serial(u32::MAX), Body::new(cannon.at, Vec2::ONE), capsule));
}

/// The measure without, and with.
fn compare<T>(
    (give, name): (fn(&mut Arena, &str), &str),
    arena: impl Fn() -> Arena,
    measure: impl Fn(&mut Arena) -> T,
) -> (T, T) {
    let (mut bare, mut armed) = (arena(), arena());
    give(&mut armed, name);
    (measure(bare.run(STILL, 1)), measure(armed.run(STILL, 1)))
}

fn block() -> Arena {
    Arena::rows(&["ddddd", "ddddd", "ddddd"], "")
}

fn wall() -> Arena {
    Arena::rows(&["b"], "enemies.bulwark.health = 999")
}

fn gunner() -> Arena {
    Arena::rows(&["g"], "enemies.gunner.health = 999")
}

fn behind_a_bunker() -> Arena {
    Arena::new("formations = [{ speed = 1, rows = ['d.d.d'] }]", "bunkers.at = [0]", default())
}

fn kills_of_a_shot(arena: &mut Arena) -> usize {
    arena.shoot().kills()
}

fn shots_in_five_seconds(arena: &mut Arena) -> usize {
    arena.run(FIRE, 5 * SECOND).count(|cue| matches!(cue, Cue::Fired { .. }))
}

fn shots_in_the_air(arena: &mut Arena) -> usize {
    arena.run(FIRE, 1).bodies::<Shot>().len()
}

fn cells_mended(arena: &mut Arena) -> u32 {
    let mut bunkers = arena.world.query::<&mut Bunker>();
    bunkers.iter_mut(&mut arena.world).for_each(|mut bunker| bunker.rows.fill(0));
    arena.run(STILL, 2 * SECOND).all::<Bunker>()[0].cells()
}

#[test]
fn pierce_flies_on_through_a_kill() {
    assert_eq!(compare((upgrade, "pierce"), block, kills_of_a_shot), (1, 2));
}

#[test]
fn ricochet_bounces_to_the_nearest_invader() {
    let row = || Arena::rows(&["d.d.d"], "");
    assert_eq!(compare((upgrade, "ricochet"), row, kills_of_a_shot), (1, 2));
}

#[test]
fn upgrades_stack_and_combine() {
    let mut arena = block();
    for name in ["pierce", "pierce", "ricochet"] {
        upgrade(&mut arena, name);
    }
    assert_eq!(kills_of_a_shot(arena.run(STILL, 1)), 4);
}

#[test]
fn a_wing_drone_fires_alongside() {
    assert_eq!(compare((upgrade, "wing"), block, shots_in_the_air), (1, 2));
}

#[test]
fn the_wide_lance_burns_more_columns() {
    let burnt = |arena: &mut Arena| arena.charge_lance().run(LANCE, 1).kills();
    assert_eq!(compare((upgrade, "wide_lance"), block, burnt), (3, 9));
}

#[test]
fn the_capacitor_charges_the_lance_faster() {
    let charge = |arena: &mut Arena| arena.shoot().all::<Cannon>()[0].lance;
    let (bare, armed) = compare((upgrade, "capacitor"), block, charge);
    assert!(armed > 1.3 * bare);
}

#[test]
fn the_autoloader_fires_faster() {
    let (bare, armed) = compare((upgrade, "autoloader"), wall, shots_in_five_seconds);
    assert!(armed > bare);
}

#[test]
fn the_railgun_hits_sooner() {
    let flight = |arena: &mut Arena| arena.run_until(FIRE, |arena| arena.kills() > 0);
    let (bare, armed) = compare((upgrade, "rail"), block, flight);
    assert!(armed < bare * 3 / 4);
}

#[test]
fn the_seeker_turns_a_near_miss_into_a_hit() {
    let aside = || Arena::open("formations = [{ speed = 1, x = 20, rows = ['d'] }]", "");
    assert_eq!(compare((upgrade, "seeker"), aside, kills_of_a_shot), (0, 1));
}

#[test]
fn flak_destroys_bombs() {
    let lives = |arena: &mut Arena| arena.run(FIRE, 7 * SECOND).lives();
    let (bare, armed) = compare((upgrade, "flak"), gunner, lives);
    assert!(bare < 3 && armed == 3);
}

#[test]
fn a_blast_shell_takes_the_neighbours_too() {
    let tall = || Arena::rows(&["ddd"; 8], "");
    let six_shots = |arena: &mut Arena| (0..6).map(|_| kills_of_a_shot(arena)).last().unwrap();
    let (bare, armed) = compare((upgrade, "blast"), tall, six_shots);
    assert!(bare == 6 && armed >= 9);
}

#[test]
fn the_barrier_stops_one_hit() {
    let lives = |arena: &mut Arena| {
        arena.wait_for(STILL, |cue| matches!(cue, Cue::CannonLost { .. } | Cue::Shielded { .. }));
        arena.lives()
    };
    let twice = |arena: &mut Arena| [lives(arena), lives(arena)];
    assert_eq!(compare((upgrade, "barrier"), gunner, twice), ([2, 1], [3, 2]));
}

#[test]
fn masonry_mends_bunkers_and_lets_shots_through() {
    assert_eq!(compare((upgrade, "masonry"), behind_a_bunker, kills_of_a_shot), (0, 1));
    let (bare, armed) = compare((upgrade, "masonry"), behind_a_bunker, cells_mended);
    assert!(bare == 0 && armed > 0);
}

#[test]
fn momentum_holds_the_streak_longer_and_higher() {
    let column = || Arena::rows(&["d"; 6], "streak = { kills_per_step = 1, top = 2 }");
    let streak = |arena: &mut Arena| {
        let top = arena.shoot().shoot().shoot().get::<Streak>().multiplier();
        (top, arena.run_until(STILL, |arena| arena.get::<Streak>().multiplier() < top))
    };
    let (bare, armed) = compare((upgrade, "momentum"), column, streak);
    assert!((bare.0, armed.0) == (2, 3) && armed.1 > bare.1);
}

#[test]
fn thrusters_move_the_cannon_faster() {
    let (bare, armed) =
        compare((upgrade, "thrusters"), block, |arena| arena.run(RIGHT, 30).cannon().at.x);
    assert!(armed > 1.2 * bare);
}

#[test]
fn every_fourth_heavy_shell_does_triple_damage() {
    let damage =
        |arena: &mut Arena| 999 - arena.shoot().shoot().shoot().shoot().invaders()[0].0.health;
    assert_eq!(compare((upgrade, "heavy"), wall, damage), (4, 6));
}

#[test]
fn spread_fans_the_shots_out() {
    assert_eq!(compare((collect, "spread"), block, shots_in_the_air), (1, 3));
}

#[test]
fn rapid_fires_faster() {
    let (bare, armed) = compare((collect, "rapid"), wall, shots_in_five_seconds);
    assert!(armed > bare * 3 / 2);
}

#[test]
fn a_shield_stops_every_hit_while_it_lasts() {
    let (bare, armed) =
        compare((collect, "shield"), gunner, |arena| arena.run(STILL, 9 * SECOND).lives());
    assert!(bare < 3 && armed == 3);
}

#[test]
fn slow_slows_the_invaders() {
    let speed = |arena: &mut Arena| arena.run(STILL, 1).invaders()[0].1.velocity().x;
    let (bare, armed) = compare((collect, "slow"), block, speed);
    assert!(0.0 < armed && armed < 0.7 * bare);
}

#[test]
fn repair_mends_the_bunkers() {
    let (bare, armed) = compare((collect, "repair"), behind_a_bunker, cells_mended);
    assert!(bare == 0 && armed > 40);
}

#[test]
fn without_scrap_an_upgrade_at_its_top_level_is_offered_as_repair_and_points() {
    let mut arena = Arena::new(
        "formations = [{ speed = 1, rows = ['d'] }]",
        "modes.campaign.scrap = false",
        default(),
    );
    arena.run_until(FIRE, |arena| arena.is_picking());
    let RunPhase::Pick(pick) = arena.get::<RunPhase>().clone() else { unreachable!() };
    assert_eq!(*arena.get::<WaveNumber>(), WaveNumber(2));

    let top = vec![(pick.offers[0], arena.rules().upgrades[pick.offers[0]].levels.0)];
    arena.world.resource_mut::<Loadout>().upgrades = top.clone();
    let (score, _) = (arena.score(), cells_mended(&mut arena));
    arena.run(Intent { pick: Some(0), ..STILL }, 1);
    assert_eq!((arena.score() - score, &arena.get::<Loadout>().upgrades), (5000, &top));
    assert!(arena.all::<Bunker>().iter().all(|bunker| bunker.cells() > 100));
}
