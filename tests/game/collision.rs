//! What a shot hits.

use bevy::prelude::*;
use groundfall::game::body::Body;
use groundfall::game::bullets::Shot;
use groundfall::game::bunkers::Bunker;
use groundfall::game::grid::TargetGrid;
use groundfall::game::sweep::{Hit, first_touch};
use groundfall::game::{Cue, Players, RunSetup};
use proptest::prelude::*;

use crate::support::*;

fn bunker_cells(arena: &mut Arena) -> u32 {
    arena.all::<Bunker>().iter().map(|bunker| bunker.cells()).sum()
}

#[test]
fn one_shot_destroys_the_first_invader_on_its_path_however_fast_it_flies() {
    for speed in [520, 3000] {
        let changes = format!("cannon.stats.shot_speed = {speed}\nenemies.drone.size = [16, 1]");
        let mut arena = Arena::rows(&["d", "d", "d"], &changes);
        let heights: Vec<f32> =
            arena.shoot().invaders().iter().map(|(_, body)| body.at.y.round()).collect();
        assert_eq!(heights, [300.0, 280.0], "at {speed}");
        assert!(arena.bodies::<Shot>().is_empty());
    }
}

#[test]
fn two_shots_on_one_invader_score_once() {
    let wave = "formations = [{ speed = 1, rows = ['d...d'], x = -52 }]";
    let setup = RunSetup { players: Players::Two, ..default() };
    let mut arena = Arena::new(wave, "bunkers.at = []", setup);
    let mut cannons = arena.world.query_filtered::<&mut Body, With<groundfall::game::Seat>>();
    cannons.iter_mut(&mut arena.world).for_each(|mut body| body.at.x = 0.0);
    arena.shoot();
    assert_eq!(arena.count(|cue| matches!(cue, Cue::Fired { .. })), 2);
    assert_eq!((arena.kills(), arena.score()), (1, 10));
}

#[test]
fn a_bunker_stops_shots_and_erodes_until_one_gets_through() {
    let wave = "formations = [{ speed = 1, rows = ['ddd'] }]";
    let mut arena = Arena::new(wave, "bunkers.at = [0]", default());
    let whole = bunker_cells(&mut arena);
    assert!(bunker_cells(arena.shoot()) < whole && arena.kills() == 0);
    arena.run_until(FIRE, |arena| arena.kills() > 0);
}

#[test]
fn a_bunker_stops_a_bomb_and_erodes_from_above() {
    let wave = "formations = [{ speed = 1, rows = ['g'] }]";
    let mut arena = Arena::new(wave, "bunkers.at = [0]", default());
    let whole = bunker_cells(&mut arena);
    arena.wait_for(STILL, |cue| matches!(cue, Cue::BunkerChipped { .. }));
    assert!(bunker_cells(arena.run(STILL, SECOND)) < whole && arena.lives() == 3);
}

#[test]
fn an_invader_grinds_away_a_bunker_that_it_touches() {
    let wave = "singles = [{ enemy = 'faller', after = 0, columns = [45] }]";
    let mut arena = Arena::new(wave, "bunkers.at = [45]", default());
    let whole = bunker_cells(&mut arena);
    arena.run_until(STILL, |arena| arena.outcome().is_some());
    assert!(bunker_cells(&mut arena) < whole * 2 / 3);
}

#[test]
fn an_invader_that_touches_the_cannon_dies_scores_nothing_and_costs_a_life() {
    let wave = "singles = [{ enemy = 'faller', after = 0, columns = [0] }]";
    let mut arena = Arena::open(wave, "");
    arena.wait_for(STILL, |cue| matches!(cue, Cue::CannonLost { .. }));
    assert_eq!((arena.kills(), arena.score(), arena.lives(), arena.outcome()), (1, 0, 2, None));
}

#[test]
fn the_lance_clears_its_column_through_bunkers_and_spares_them() {
    let wave = "formations = [{ speed = 1, rows = ['ddd', 'dbd', 'dgd'] }]";
    let mut arena = Arena::new(wave, "bunkers.at = [0]", default());
    let whole = bunker_cells(&mut arena);
    assert_eq!(arena.run(LANCE, 5).kills(), 0, "it fired with no charge");
    arena.wait_for(STILL, |cue| matches!(cue, Cue::BombsDropped { .. }));
    arena.charge_lance().run(LANCE, 1).run(STILL, 3 * SECOND);
    assert_eq!((arena.kills(), bunker_cells(&mut arena)), (3, whole));
    assert_eq!(arena.count(|cue| matches!(cue, Cue::BombStopped { .. })), 1);
}

/// On whole pixels, so that exact ties and touching edges are common.
fn bodies(most_speed: i16, most_half: i16, most: usize) -> impl Strategy<Value = Vec<Body>> {
    let pair =
        |low: i16, high: i16| (low..=high, low..=high).prop_map(|(x, y)| vec2(x.into(), y.into()));
    let body = (pair(-200, 200), pair(-most_speed, most_speed), pair(0, most_half))
        .prop_map(|(was, way, half)| Body { was, at: was + way, half });
    prop::collection::vec(body, 0..most)
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn the_grid_agrees_with_a_plain_nested_loop(
        bullets in bodies(60, 8, 60),
        targets in bodies(6, 30, 150),
    ) {
        let (grid, counts) = (TargetGrid::new(&targets, bullets.len()), |index: usize| !index.is_multiple_of(5));
        for bullet in &bullets {
            let hits = targets.iter().enumerate().filter(|&(index, _)| counts(index));
            let hits = hits.filter_map(|(index, target)| Some(Hit { index, along: first_touch(bullet, target)? }));
            prop_assert_eq!(grid.first_hit(bullet, counts), hits.min_by(|a, b| a.along.total_cmp(&b.along)));
        }
    }

    #[test]
    fn a_seeker_finds_what_a_plain_loop_finds(shots in bodies(0, 0, 30), targets in bodies(0, 0, 300)) {
    let (grid, sight) = (TargetGrid::new(&targets, shots.len()), vec2(36.0, 140.0));
    for shot in &shots {
    let ways = targets.iter().map(|target| target.at - shot.at).filter(|way| way.y > 0.0 && way.abs().cmplt(sight).all());
    let cost = |way: &Vec2| 2.0 * way.x.abs() + way.y;
    prop_assert_eq!(grid.least_detour(shot.at, sight), ways.min_by(|a, b| cost(a).total_cmp(&cost(b))));
    }
    }

    #[test]
    fn the_sweep_finds_every_overlap_that_small_steps_find(pair in bodies(200, 90, 8)) {
        for (a, b) in pair.iter().zip(pair.iter().skip(1)) {
            let gap = |along: f32| (a.was.lerp(a.at, along) - b.was.lerp(b.at, along)).abs() - a.half - b.half;
            let stepped = (0..=200).map(|step| step as f32 / 200.0).find(|&along| gap(along).max_element() < -0.01);
            match first_touch(a, b) {
                Some(along) => prop_assert!(gap(along).max_element() < 0.01 && stepped.is_none_or(|late| along <= late)),
                None => prop_assert_eq!(stepped, None),
            }
        }
    }
}
