//! Bands, streak, lance charge and extra lives.

use bevy::utils::default;
use groundfall::game::player::Cannon;
use groundfall::game::streak::Streak;
use groundfall::game::{Cue, Players, RunSetup};

use crate::support::*;

const COLUMN: [&str; 9] = ["d"; 9];

fn multiplier(arena: &Arena) -> u32 {
    arena.get::<Streak>().multiplier()
}

fn one_kill_at(height: u32) -> Arena {
    let wave = format!("formations = [{{ speed = 1, top = {height}, rows = ['d.d.d'] }}]");
    let mut arena = Arena::open(&wave, "attacks.spit.every = 3600");
    arena.shoot();
    arena
}

#[test]
fn a_lower_kill_scores_more_and_charges_the_lance_faster() {
    let mut arenas = [300, 200, 100].map(one_kill_at);
    assert_eq!(arenas.each_ref().map(Arena::score), [10, 20, 40]);
    let [high, middle, low] = arenas.each_mut().map(|arena| arena.all::<Cannon>()[0].lance);
    assert!(0.0 < high && high < middle && middle < low);
}

#[test]
fn quick_kills_raise_the_streak_to_its_top_and_it_multiplies_the_score() {
    let changes = "streak = { kills_per_step = 1, top = 3 }\nbands.multipliers = [1, 1, 1]";
    let mut arena = Arena::rows(&COLUMN, changes);
    arena.run_until(FIRE, |arena| arena.kills() == 5);
    assert_eq!((multiplier(&arena), arena.score()), (3, 10 + 20 + 30 + 30 + 30));
}

#[test]
fn a_lull_lets_the_streak_decay() {
    let mut arena = Arena::rows(&COLUMN, "streak.kills_per_step = 1");
    arena.run_until(FIRE, |arena| arena.kills() == 4);
    assert_eq!(multiplier(arena.run(STILL, 6 * SECOND)), 1);
}

#[test]
fn the_streak_holds_while_there_is_nothing_to_shoot() {
    let mut arena = Arena::rows(&["d", "d"], "streak.kills_per_step = 1\npacing.intro = 10");
    arena.wait_for(FIRE, |cue| *cue == Cue::WaveBegan);
    assert_eq!(multiplier(arena.run(STILL, 9 * SECOND)), 3);
}

#[test]
fn being_hit_ends_the_streak() {
    let changes = "streak.kills_per_step = 1\ncannon.stats.streak_hold = 60";
    let mut arena = Arena::rows(&["g.d.."], changes);
    assert_eq!(multiplier(arena.shoot()), 2);
    arena.wait_for(STILL, |cue| matches!(cue, Cue::CannonLost { .. }));
    assert_eq!(multiplier(&arena), 1);
}

#[test]
fn each_extra_life_is_given_once() {
    let mut arena = Arena::rows(&COLUMN, "lives.extra_at = [30]");
    arena.run_until(FIRE, |arena| arena.kills() == 8);
    assert_eq!((arena.lives(), arena.count(|cue| *cue == Cue::ExtraLife)), (4, 1));
}

#[test]
fn shots_are_capped_so_close_range_raises_the_rate_of_fire() {
    let shots_at = |height: u32| {
        let wave = format!("formations = [{{ speed = 1, top = {height}, rows = ['b'] }}]");
        let changes = "enemies.bulwark.health = 999\ncannon.stats.fire_rate = 20";
        let mut arena = Arena::open(&wave, changes);
        arena.run(FIRE, 5 * SECOND).count(|cue| matches!(cue, Cue::Fired { .. }))
    };
    assert!(shots_at(150) > 2 * shots_at(330));
}

#[test]
fn an_extra_life_takes_none_from_a_start_above_the_usual_most() {
    let mut arena = Arena::rows(&COLUMN, "lives = { start = 20, extra_at = [10] }");
    arena.wait_for(FIRE, |cue| *cue == Cue::ExtraLife);
    assert_eq!(arena.lives(), 20);
}

#[test]
fn in_co_op_an_extra_life_brings_a_lost_cannon_back() {
    let wave = "formations = [{ speed = 1, x = 90, rows = ['d', 'd'] }]\n\
                singles = [{ enemy = 'faller', after = 0, columns = [-90] }]";
    let two = RunSetup { players: Players::Two, ..default() };
    let mut arena =
        Arena::new(wave, "lives = { start = 1, extra_at = [10] }\nbunkers.at = []", two);
    arena.wait_for(STILL, |cue| matches!(cue, Cue::CannonLost { .. }));
    assert_eq!(arena.all::<Cannon>().iter().filter(|cannon| cannon.out).count(), 1);
    arena.wait_for(FIRE, |cue| *cue == Cue::ExtraLife);
    assert!(arena.all::<Cannon>().iter().all(|cannon| !cannon.out) && arena.lives() == 1);
}

#[test]
fn the_streak_holds_while_a_formation_is_pulled() {
    let mut arena = Arena::rows(&["d"; 4], "streak.kills_per_step = 1\nbands.pull_speed = 10");
    assert_eq!(multiplier(arena.shoot().run(PULL, 6 * SECOND)), 2);
}
