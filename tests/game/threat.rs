//! Threat levels, Daily's twists, Boss rush and the sixth boss.

use std::collections::BTreeSet;

use bevy::prelude::*;
use groundfall::bot::Skill;
use groundfall::game::bunkers::Bunker;
use groundfall::game::enemies::{Boss, March};
use groundfall::game::waves::Plan;
use groundfall::game::{Cue, Outcome, RunSetup, Seed, WaveNumber};
use groundfall::replay::{self, Recording};
use groundfall::rules::{Mode, Rules, Threat};
use groundfall::session::RunOrder;
use groundfall::{headless, mods};

use crate::support::*;

fn at(level: u8) -> RunSetup {
    RunSetup { threat: Threat(level), ..campaign(1, 1) }
}

#[test]
fn every_level_and_every_pair_of_daily_twists_changes_the_rules_and_fits_them() {
    let rules = Rules::default();
    let levels = (0..=10).map(|level| at(level).twists(&rules));
    let daily = Vec::from_iter(rules.daily.twists.iter().map(|name| rules.twists.id(name)));
    let pairs = (0..daily.len()).flat_map(|first| (0..first).map(move |second| (first, second)));
    let mut seen = BTreeSet::new();
    // Threat 2 is the first two of Daily's.
    for twists in
        levels.chain(pairs.skip(1).map(|(first, second)| vec![daily[first], daily[second]]))
    {
        assert!(seen.insert(format!("{:?}", *rules.with_twists(&twists).unwrap())), "{twists:?}");
    }
}

#[test]
fn a_run_at_a_threat_is_stored_with_it_and_verifies_on_the_built_in_rules() {
    let stored =
        Recording::from_bytes(&bot_recording(at(3), Skill::Daring, MINUTE).to_bytes()).unwrap();
    assert!(stored.rules.is_built_in() && stored.waves[0].bunkers.len() == 1);
    assert_eq!(replay::verify(&mut headless::world(), stored.clone()), Ok(()));
    let mut boast = bot_recording(at(0), Skill::Daring, MINUTE);
    boast.summary.setup.threat = Threat(2);
    assert!(Recording::from_bytes(&boast.to_bytes()).is_err());
}

#[test]
fn threat_multiplies_only_the_final_score_and_buys_no_life() {
    let mut arena = Arena::new(
        "singles = [{ enemy = 'meteor', after = 0, count = 3, every = 1, columns = [0, 150, 150] }]",
        "lives.extra_at = [30]",
        at(4),
    );
    arena.wait_for(FIRE, |cue| matches!(cue, Cue::Killed { .. }));
    let before = arena.score();
    assert_eq!((before, arena.all::<Bunker>().len()), (25, 1));
    arena.run_until(STILL, |arena| arena.outcome().is_some() || arena.score() != before);
    assert_eq!(arena.count(|cue| *cue == Cue::ExtraLife), 0);
    assert_eq!((arena.outcome(), arena.score()), (Some(Outcome::Landed), 40));
}

#[test]
fn from_threat_five_a_sixth_boss_waits_and_endless_never_gives_it_away() {
    let last = |level| at(level).twisted(&Rules::default()).last_start(Mode::Campaign);
    assert_eq!((last(4), last(5)), (25, 26));
    let endless = RunSetup { mode: Mode::Endless, ..at(0) };
    assert!(
        (1..=12).all(|nth| Plan::new(&Rules::default(), &endless, WaveNumber(5 * nth))
            .wave
            .boss
            .unwrap()
            != "zenith")
    );
}

#[test]
fn the_zenith_is_hurt_only_once_it_is_pulled_down_and_each_hit_knocks_it_up() {
    let mut arena = Arena::open("boss = 'zenith'", "cannon.stats.shield = 1");
    arena.run_until(SKIP, |arena| arena.all::<March>()[0].gathering == 0);
    let strike = |arena: &mut Arena| {
        let (_, vane) = arena.run(STILL, 2).named("zenith_vane")[0];
        arena.hit(vane.at);
        arena.run(STILL, 1).all::<Boss>()[0].health
    };
    assert_eq!(strike(&mut arena), 1.0);
    assert!(strike(arena.run(PULL, 3 * SECOND / 2)) < 1.0);
    assert!(arena.all::<March>()[0].dropping < 0.0);
}

#[test]
fn boss_rush_is_every_boss_in_a_row_with_picks_between() {
    let setup = RunSetup { mode: Mode::Rush, ..at(0) };
    let rules = Rules::with_changes("lives.start = 99").unwrap();
    let run =
        headless::play(&mut headless::bot_run(rules.clone(), setup, Skill::Daring), 20 * MINUTE);
    let bosses = Vec::from_iter(
        run.waves.iter().map(|start| Plan::new(&rules, &setup, start.wave).source.key(&rules)),
    );
    assert_eq!(bosses, ["carrier", "serpent", "twins", "bastion", "groundfall", "zenith"]);
    assert!(run.waves[1].loadout.upgrades.iter().map(|&(_, level)| level).sum::<u32>() >= 2);
    assert_eq!(run.summary.outcome, Some(Outcome::Victory));
}

#[test]
fn daily_draws_its_cannon_and_two_twists_from_the_date_alone() {
    let days = Vec::from_iter((1..=28).map(|day| {
        let order = RunOrder { mode: Mode::Daily, seed: Some(Seed(20_270_200 + day)), ..default() };
        let setup = order.setup(jiff::Timestamp::now());
        let other = RunOrder { cannons: [groundfall::rules::CannonKind::Mason; 2], ..order };
        assert_eq!(other.setup(jiff::Timestamp::now()), setup);
        (
            setup.cannons[0],
            BTreeSet::from_iter(setup.twists(&Rules::default()).iter().map(|twist| twist.place())),
        )
    }));
    assert!(days.iter().all(|(_, twists)| twists.len() == 2));
    assert_eq!(BTreeSet::from_iter(days.iter().map(|&(cannon, _)| cannon)).len(), 5);
    assert!(BTreeSet::from_iter(days).len() > 20);
    assert!(TestGame::new().choose("Daily").recording().summary.is_ranked());
}

#[test]
fn a_mistake_in_a_twist_is_named() {
    let mistake =
        mods::parse("twists.rubble.changes.bunkers.crater = 'wide'").unwrap_err().to_string();
    assert!(
        mistake.contains("twists.rubble.changes") && mistake.contains("bunkers.crater"),
        "{mistake}"
    );
}
