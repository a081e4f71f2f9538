//! Scrap, Fever, volleys, the countdown, the dome and the first wave's grace.

use bevy::prelude::*;
use groundfall::game::bomb::Bomb;
use groundfall::game::bunkers::Bunker;
use groundfall::game::enemies::March;
use groundfall::game::scrap::Scrap;
use groundfall::game::streak::Streak;
use groundfall::game::waves::{Dome, WaveStart};
use groundfall::game::{Cue, Intent, Outcome, RunSetup, WaveNumber};
use groundfall::rules::{Difficulty, Rules, Stat, Stats};

use crate::support::*;

const CALM: &str = "attacks.spit.every = 3600";
/// Each kill is a step, so seven reach the top.
const EAGER: &str =
    "attacks.spit.every = 3600\nstreak.kills_per_step = 1\ncannon.stats.streak_hold = 60";

fn column_at(top: u32, count: usize, changes: &str) -> Arena {
    let rows = vec!["d"; count];
    Arena::open(
        &format!("formations = [{{ speed = 1, top = {top}, spacing = [26, 8], rows = {rows:?} }}]"),
        changes,
    )
}

fn lowest(arena: &mut Arena) -> f32 {
    arena.invaders().iter().map(|(_, body)| body.bottom()).fold(f32::MAX, f32::min)
}

fn pull_to_the_floor(arena: &mut Arena) -> &mut Arena {
    arena.run_until(PULL, |arena| lowest(arena) < 38.1);
    arena
}

fn is_dome_broken(cue: &Cue) -> bool {
    matches!(cue, Cue::DomeBroken { .. })
}

fn is_volley(cue: &Cue) -> bool {
    matches!(cue, Cue::BombsDropped { .. })
}

#[test]
fn a_pulled_kill_gives_more_scrap_than_one_that_sank_and_that_more_than_a_high_one() {
    let [high, sunk, pulled] = [(300, 0), (100, 0), (300, 150)].map(|(top, pull)| {
        column_at(top, 2, CALM).run(PULL, pull).shoot().get::<Scrap>().from_this_wave
    });
    assert!(0.0 < high && high < sunk && 2.0 * sunk < pulled, "{high} {sunk} {pulled}");
}

#[test]
fn each_full_meter_is_one_pick_at_the_end_of_the_wave_and_none_is_none() {
    for (full, picks) in [(100, 0), (2, 2)] {
        let mut arena =
            column_at(300, 5, &format!("scrap = {{ start = 0, full = {full}, full_gain = 0 }}"));
        arena.wait_for(Intent { pick: Some(0), ..FIRE }, |cue| *cue == Cue::WaveBegan);
        assert_eq!(arena.count(|cue| matches!(cue, Cue::Upgraded { .. })), picks);
    }
}

#[test]
fn what_a_boss_releases_beyond_its_ration_gives_no_scrap() {
    let changes = "bosses.carrier.paid_releases = 0\ncannon.stats = { shield = 1, lance_width = 400 }\nlance.damage = 1\nenemies.bay.health = 999\nstreak.boss_hit = 0";
    let mut arena = Arena::open("boss = 'carrier'", changes);
    arena.run_until(STILL, |arena| arena.named("escort").len() > 1);
    assert!(arena.charge_lance().run(LANCE, 5).kills() > 1);
    assert_eq!(arena.get::<Scrap>().from_this_wave, 0.0);
}

#[test]
fn high_kills_take_the_streak_only_to_four_and_only_a_low_kill_starts_fever() {
    let [high, middle, low] = [(340, 12), (226, 11), (130, 10)].map(|(top, count)| {
        let mut arena = column_at(top, count, EAGER);
        arena.run_until(FIRE, |arena| arena.kills() == 8);
        let streak = arena.get::<Streak>();
        (streak.multiplier(), streak.is_fever())
    });
    assert_eq!([high, middle, low], [(4, false), (8, false), (8, true)]);
}

#[test]
fn no_upgrade_delays_fever() {
    let mut arena = column_at(130, 10, &format!("{EAGER}\ncannon.stats.streak_top = 5"));
    arena.wait_for(FIRE, |cue| *cue == Cue::FeverBegan);
    assert_eq!(arena.kills(), 7);
}

#[test]
fn fever_runs_the_gun_wild_waits_across_waves_and_leaves_a_streak_of_four() {
    let mut arena = column_at(130, 7, &format!("{EAGER}\npacing.intro = 20\nscrap.full = 1000"));
    let usual = arena.get::<Stats>()[Stat::FireRate];
    arena.wait_for(FIRE, |cue| *cue == Cue::FeverBegan);
    assert!(arena.run(STILL, 19 * SECOND).get::<Stats>()[Stat::FireRate] > 2.0 * usual);

    arena.run_until(STILL, |arena| arena.invaders().iter().any(|(_, body)| body.is_on_screen()));
    assert!(arena.wait_for(STILL, |cue| *cue == Cue::FeverEnded).abs_diff(6 * SECOND) < 5);
    assert_eq!(
        (arena.get::<Streak>().multiplier(), arena.run(STILL, 1).get::<Stats>()[Stat::FireRate]),
        (4, usual)
    );
}

#[test]
fn fever_calls_the_next_formation_and_pays_for_shot_bombs() {
    let wave = "formations = [{ speed = 1, top = 130, spacing = [26, 8], rows = ['d', 'd', 'd', 'd', 'd', 'd', 'd', 'd'] }, { speed = 1, after = 900, rows = ['g'] }]";
    let mut arena = Arena::open(wave, &format!("{EAGER}\nenemies.gunner.health = 9999"));
    arena.wait_for(FIRE, |cue| *cue == Cue::FeverBegan);
    assert_eq!(arena.run(STILL, 2).named("gunner").len(), 1);

    arena.run_until(FIRE, |arena| arena.named("drone").is_empty());
    let before = arena.score();
    arena.wait_for(FIRE, |cue| matches!(cue, Cue::BombStopped { .. }));
    assert_eq!(arena.score() - before, 8 * 20);
}

#[test]
fn a_formation_left_high_fires_a_well_warned_volley_from_the_second_sector_on() {
    assert_eq!(column_at(300, 1, "").run(STILL, 20 * SECOND).count(is_volley), 0);
    let mut arena = column_at(300, 1, "volleys.from_wave = 1");
    arena.wait_for(STILL, |cue| matches!(cue, Cue::VolleyWarned { .. }));
    assert!(arena.wait_for(STILL, is_volley) >= SECOND && arena.bodies::<Bomb>().len() >= 3);
}

#[test]
fn a_pull_breaks_the_charge_unless_it_stops_just_under_the_line() {
    for (height, fires) in [(224.0, true), (190.0, false)] {
        let mut arena = column_at(260, 1, "volleys.from_wave = 1");
        arena.run_until(STILL, |arena| arena.all::<March>()[0].charge > 0.6);
        arena.run_until(PULL, |arena| lowest(arena) < height);
        assert_eq!(arena.run(STILL, 1).count(|cue| matches!(cue, Cue::ChargeBroken { .. })), 1);
        assert_eq!(arena.run(STILL, 10 * SECOND).count(is_volley) > 0, fires);
    }
}

#[test]
fn a_formation_on_the_floor_lands_after_three_counted_seconds_pulled_or_not() {
    for intent in [STILL, PULL] {
        let mut arena = Arena::open("formations = [{ speed = 200, rows = ['d'] }]", CALM);
        let ticks = pull_to_the_floor(&mut arena).wait_for(intent, is_dome_broken);
        assert!(ticks.abs_diff(3 * SECOND) <= 2, "{ticks}");
        assert_eq!((arena.count(|cue| *cue == Cue::Counted), arena.lives()), (3, 3));
    }
}

#[test]
fn the_first_landing_breaks_the_dome_and_ends_the_streak_and_the_next_ends_the_run() {
    let mut arena = column_at(300, 4, EAGER);
    pull_to_the_floor(arena.shoot()).wait_for(STILL, is_dome_broken);
    assert!(lowest(arena.run(STILL, SECOND)) > 150.0);
    assert_eq!((arena.get::<Streak>().multiplier(), arena.lives(), arena.outcome()), (1, 3, None));
    arena.run_until(PULL, |arena| arena.outcome() == Some(Outcome::Landed));
}

#[test]
fn the_dome_is_whole_again_in_each_sector_except_on_hard() {
    for (difficulty, is_broken) in [(Difficulty::Normal, false), (Difficulty::Hard, true)] {
        let setup = RunSetup { difficulty, ..campaign(1, 3) };
        let mut arena = Arena::new("formations = [{ speed = 1, rows = ['d'] }]", CALM, setup);
        arena.wait_for(PULL, is_dome_broken);
        arena.wait_for(FIRE, |cue| *cue == Cue::WaveBegan);
        assert_eq!(*arena.get::<Dome>(), Dome { is_broken });
    }
}

#[test]
fn a_close_call_takes_five_kills_within_the_count_and_pays_once_a_wave() {
    for (row, calls) in [("dddd", 0), ("ddddd", 1)] {
        let mut arena = Arena::rows(&[row; 3], CALM);
        for _ in 0..2 {
            pull_to_the_floor(&mut arena).run(STILL, 2);
            let on_the_floor =
                arena.invaders().into_iter().filter(|(_, body)| body.bottom() < 39.0);
            on_the_floor.for_each(|(_, body)| arena.hit(body.at + Vec2::NEG_Y * 4.0));
            arena.run(STILL, 5);
        }
        assert_eq!(arena.count(|cue| matches!(cue, Cue::CloseCall { .. })), calls);
    }
}

#[test]
fn a_lance_that_takes_six_is_named() {
    for (count, named) in [(5, 0), (7, 1)] {
        let mut arena = column_at(300, count, "");
        assert_eq!(
            arena.charge_lance().run(LANCE, 2).count(|cue| matches!(cue, Cue::Skewered)),
            named
        );
    }
}

#[test]
fn no_key_costs_anything_in_the_first_forty_seconds_and_then_an_idle_cannon_loses() {
    for intent in [PULL, Intent { pull: true, ..LEFT }, STILL] {
        let mut arena = Arena::begin(Rules::default(), default());
        arena.run(intent, 41 * SECOND);
        assert_eq!(
            (arena.lives(), arena.get::<Dome>().is_broken, arena.count(is_volley)),
            (3, false, 0)
        );
        arena.run_until(STILL, |arena| arena.outcome().is_some());
        assert_eq!(*arena.get::<WaveNumber>(), WaveNumber(1));
    }
}

#[test]
fn the_first_waves_scrap_is_capped_and_its_bunkers_come_back() {
    let mut arena = Arena::begin(
        Rules::with_changes(
            "scrap = { start = 0, full = 10 }\ncannon.stats.lance_width = 400\nwaves.first_contact.most_scrap = 0.5",
        )
        .unwrap(),
        default(),
    );
    let whole = arena.all::<Bunker>().into_iter().cloned().collect::<Vec<_>>();
    arena.run(PULL, 10 * SECOND).charge_lance().wait_for(LANCE, |cue| *cue == Cue::WaveBegan);
    assert!(
        (arena.get::<Scrap>().meter - 0.5).abs() < 0.01
            && arena.get::<WaveStart>().bunkers == whole
    );
}

#[test]
fn the_volley_lesson_does_not_name_the_pull_while_an_anchor_defies_it() {
    let changes = "volleys.from_wave = 1\nwaves.first_contact = { grace = 0, formations = [{ speed = 1, rows = ['dAd'] }] }";
    let mut game = TestGame::with_file("progress.toml", "learned = ['move', 'fire']");
    let rules = groundfall::rules::Rules::with_changes(changes).unwrap();
    game.ask(groundfall::session::Launch::New(groundfall::session::RunOrder {
        rules,
        ..default()
    }));
    game.run_frames(4 * SECOND).assert_shows("Shoot the Anchor first");
}
