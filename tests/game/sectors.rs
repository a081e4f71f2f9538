//! Waves that are drawn by seed, each sector's rule, and the kinds that answer the pull.

use std::collections::BTreeSet;

use bevy::prelude::*;
use groundfall::game::bomb::Bomb;
use groundfall::game::bullets::Shot;
use groundfall::game::bunkers::Bunker;
use groundfall::game::waves::Plan;
use groundfall::game::{Cue, RunSetup, WaveNumber};
use groundfall::rules::{Band, Mode, Rules, Stats};

use crate::support::*;

const ONE_DRONE: &str = "formations = [{ speed = 1, top = 340, x = 150, rows = ['d'] }]";

fn ordinary_waves(rules: &Rules, seed: u64) -> BTreeSet<String> {
    let plans = (1..=25).map(|number| Plan::new(rules, &campaign(seed, 1), WaveNumber(number)));
    plans.filter(|plan| plan.wave.boss.is_none()).map(|plan| plan.source.key(rules)).collect()
}

#[test]
fn seeds_draw_every_wave_and_two_runs_share_at_most_half() {
    let rules = Rules::default();
    let runs = Vec::from_iter((0..400).map(|seed| ordinary_waves(&rules, seed)));
    assert!(runs.iter().all(|run| run.len() == 20));
    let written = rules.waves.iter().filter(|(_, wave)| wave.boss.is_none()).count();
    assert!(written >= 35);
    assert_eq!(BTreeSet::from_iter(runs.iter().flatten()).len(), written);
    let shared: usize = runs.windows(2).map(|pair| pair[0].intersection(&pair[1]).count()).sum();
    assert!(shared <= 10 * (runs.len() - 1), "{shared}");
}

#[test]
fn endless_brings_every_kind_and_flies_in_along_paths() {
    let (rules, setup) = (Rules::default(), RunSetup { mode: Mode::Endless, ..campaign(1, 1) });
    let plans = Vec::from_iter((1..20).map(|number| Plan::new(&rules, &setup, WaveNumber(number))));
    for kind in ["anchor", "lifter", "burster"] {
        assert!(plans.iter().any(|plan| plan.source.key(&rules) == kind), "{kind}");
    }
    assert!(
        plans
            .iter()
            .flat_map(|plan| plan.wave.formations.iter())
            .all(|formation| formation.enters.is_some())
    );
    assert_eq!(rules.sectors.name(plans[15].sector), "spires");
}

#[test]
fn practice_plays_the_wave_that_was_chosen_and_again_after_a_restart() {
    let key = |game: &TestGame| game.get::<Plan>().source.key(&Rules::default());
    let mut game = TestGame::with_file("progress.toml", "reached = 7");
    game.choose("Practice").choose("9c. The Maze");
    for _ in 0..6 {
        assert_eq!(key(&game), "maze");
        game.run_frames(5).tap(KeyCode::Escape).ask(groundfall::session::Launch::Restart);
    }
}

#[test]
fn overgrowth_mends_a_bunker_and_then_climbs_above_it() {
    let rule = "sectors.harbour.overgrowth = { every = 0.1, shape = ['......##', '......##'] }";
    let mut arena = Arena::new(ONE_DRONE, rule, default());
    let whole = Bunker::all_whole(&arena.rules().bunkers)[0].cells();
    arena
        .world
        .query::<&mut Bunker>()
        .iter_mut(&mut arena.world)
        .for_each(|mut bunker| bunker.rows.fill(0));
    arena.run(STILL, 6 * SECOND);
    assert!(arena.all::<Bunker>().iter().all(|bunker| bunker.cells() == whole + 4));
    assert!(
        arena.bodies::<Bunker>().iter().all(|body| body.bottom() == 63.0 && body.half.y == 11.0)
    );
}

#[test]
fn a_belt_carries_the_bunkers_to_and_fro() {
    let mut arena = Arena::new(
        ONE_DRONE,
        "bunkers.at = [0]\nsectors.harbour.belt = { reach = 30, every = 4 }",
        default(),
    );
    let places = Vec::from_iter(
        (0..4 * SECOND).map(|_| arena.run(STILL, 1).bodies::<Bunker>()[0].at.x.round() as i32),
    );
    assert_eq!((places.iter().min(), places.iter().max()), (Some(&-30), Some(&30)));
}

#[test]
fn wind_bends_shots_and_bombs_alike() {
    let wind = "sectors.harbour.wind = { reach = 60, every = 60 }\nattacks.aimed.fires.bombs.aimed = false";
    let mut arena = Arena::rows(&["g"], wind);
    arena.run(STILL, 5 * SECOND).wait_for(STILL, |cue| matches!(cue, Cue::BombsDropped { .. }));
    arena.run(FIRE, 3);
    let drifts =
        [arena.bodies::<Shot>()[0], arena.bodies::<Bomb>()[0]].map(|body| body.velocity().x);
    assert!(drifts[0] > 0.4 && (drifts[0] - drifts[1]).abs() < 0.01, "{drifts:?}");
}

#[test]
fn an_eclipse_changes_what_a_height_pays() {
    let wave = "formations = [{ speed = 1, top = 150, x = 100, rows = ['dd'] }]";
    let mut arena = Arena::open(wave, "sectors.harbour.eclipse = { reach = 40, every = 20 }");
    let low_line = |arena: &Arena| arena.rules().bands.with(arena.get::<Stats>()).low_below.0;
    for (wanted, line) in [(Band::Low, 170.0), (Band::Middle, 100.0)] {
        arena.run_until(STILL, |arena| low_line(arena) == line);
        let (_, drone) = arena.invaders()[0];
        arena.hit(drone.at);
        arena.run(STILL, 1);
        assert_eq!(
            arena.count(|cue| matches!(*cue, Cue::Scored { band, .. } if band == wanted)),
            1
        );
    }
}

#[test]
fn an_anchor_holds_its_formation_until_it_dies() {
    let mut arena = Arena::rows(&["dAd"], "enemies.anchor.health = 1");
    assert_eq!(arena.run(PULL, SECOND).named("drone")[0].1.at.y.round(), 300.0);
    let (_, anchor) = arena.named("anchor")[0];
    arena.hit(anchor.at);
    assert!(arena.run(PULL, SECOND).named("drone")[0].1.at.y < 230.0);
}

#[test]
fn a_lifter_hauls_its_neighbours_back_but_no_higher_than_they_were() {
    let mut arena = Arena::rows(&["dLdd"], "");
    arena.run(PULL, SECOND).run(STILL, 3 * SECOND);
    let heights = Vec::from_iter(arena.invaders().iter().map(|(_, body)| body.at.y.round()));
    assert_eq!(heights, [300.0, 300.0, 300.0, 220.0]);
}

#[test]
fn a_burster_takes_its_neighbours_with_it_only_when_killed_low() {
    for (top, kills) in [(300, 1), (120, 4)] {
        let mut arena = Arena::open(
            &format!("formations = [{{ speed = 1, top = {top}, rows = ['dBBdd'] }}]"),
            "",
        );
        let (_, burster) = arena.named("burster")[0];
        arena.hit(burster.at);
        assert_eq!(arena.run(STILL, SECOND / 2).kills(), kills, "at {top}");
    }
}

#[test]
fn the_barrage_is_as_steady_from_one_invader_as_from_many_and_stops_in_the_low_band() {
    let salvoes = [(300, "d"), (300, "dddddddd"), (120, "d")].map(|(top, row)| {
        let rules = format!("barrage.from_wave = 1\nattacks.straddle.every = 2\nattacks.spit.every = 3600\ncannon.stats.shield = 1\nwaves.first_contact = {{ grace = 0, formations = [{{ speed = 1, top = {top}, rows = ['{row}'] }}] }}");
        let mut arena = Arena::begin(Rules::with_changes(&rules).unwrap(), default());
        arena.run(STILL, 6 * SECOND).cues.clear();
        arena.run(STILL, 10 * SECOND).count(|cue| matches!(cue, Cue::BombsDropped { .. }))
    });
    assert_eq!(salvoes, [5, 5, 0]);
}
