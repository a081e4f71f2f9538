//! The cards that are dealt, and what the upgrades beyond the plain ones do.

use bevy::prelude::*;
use groundfall::game::bullets::Shot;
use groundfall::game::bunkers::Bunker;
use groundfall::game::loadout::Loadout;
use groundfall::game::offers::Dealer;
use groundfall::game::player::Cannon;
use groundfall::game::scoring::Tally;
use groundfall::game::scrap::Scrap;
use groundfall::game::streak::Streak;
use groundfall::game::{Cue, Intent, RunPhase, RunSetup};
use groundfall::rules::{CannonKind, Rules, Upgrade};

use crate::support::*;

const CALM: &str = "attacks.spit.every = 3600";

fn holding(names: &[&str]) -> Loadout {
    Loadout {
        upgrades: names.iter().map(|name| (Rules::default().upgrades.id(name), 1)).collect(),
        ..default()
    }
}

/// How often each upgrade is offered in 300 hands.
fn dealt(loadout: &Loadout, cannon: CannonKind, is_prize: bool) -> impl Fn(&str) -> usize + use<> {
    let (rules, setup) = (Rules::default(), RunSetup { cannons: [cannon; 2], ..default() });
    let dealer = Dealer { rules: &rules, setup: &setup, loadout };
    let cards = Vec::from_iter((0..300).flat_map(|nth| dealer.hand(nth, is_prize, &[])));
    move |name| cards.iter().filter(|&&card| card == rules.upgrades.id(name)).count()
}

/// The same play without the upgrade, and with it.
fn compare<T>(
    name: &str,
    formation: &str,
    changes: &str,
    measure: impl Fn(&mut Arena) -> T,
) -> [T; 2] {
    [&[][..], &[name]].map(|names| {
        let wave = format!("formations = [{{ speed = 1, {formation} }}]");
        let mut arena = Arena::open(&wave, &format!("{CALM}\n{changes}"));
        *arena.world.resource_mut::<Loadout>() = holding(names);
        measure(arena.run(STILL, 1))
    })
}

#[test]
fn the_pool_has_every_kind_and_each_shows_on_the_cannon() {
    let rules = Rules::default();
    let count = |is_kind: fn(&Upgrade) -> bool| {
        rules.upgrades.iter().filter(|(_, upgrade)| is_kind(upgrade)).count()
    };
    assert!(
        count(|upgrade| upgrade.fuses.is_some()) >= 8
            && count(|upgrade| !upgrade.price.is_empty()) >= 5
    );
    assert!(count(|_| true) >= 36 && count(|upgrade| upgrade.fitting.is_none()) == 0);
}

#[test]
fn offers_favour_partners_and_only_a_prize_holds_an_evolution() {
    let one_half = dealt(&holding(&["wing"]), default(), true);
    assert!(one_half("seeker") > 2 * one_half("flak") && one_half("hornet_nest") == 0);
    let offered = [false, true]
        .map(|is_prize| dealt(&holding(&["wing", "seeker"]), default(), is_prize)("hornet_nest"));
    assert_eq!(offered, [0, 300]);
}

#[test]
fn a_card_that_can_do_nothing_is_never_offered() {
    let (usual, mason) =
        (dealt(&holding(&[]), default(), false), dealt(&holding(&[]), CannonKind::Mason, false));
    let stripped = dealt(&holding(&["strip_mine"]), default(), false);
    assert!(["wide_lance", "masonry", "strip_mine"].iter().all(|name| usual(name) > 0));
    assert_eq!([mason("wide_lance"), stripped("masonry"), stripped("strip_mine")], [0; 3]);
}

#[test]
fn a_boss_gives_a_prize_and_a_sector_one_reroll() {
    let mut arena = Arena::open(
        "boss = 'twins'",
        "cannon.stats.lance_width = 400\nlance.damage = 999\nscrap.full = 9999",
    );
    arena.charge_lance().run_until(LANCE, |arena| arena.is_picking());
    let mut offers_after =
        |reroll| match arena.run(STILL, SECOND).run(Intent { reroll, ..STILL }, 1).get() {
            RunPhase::Pick(pick) if pick.is_prize => pick.offers.clone(),
            other => panic!("{other:?}"),
        };
    let [first, second, third] = [false, true, true].map(&mut offers_after);
    assert!(first.iter().all(|card| !second.contains(card)) && second == third);
}

#[test]
fn low_kills_burst_and_arc_and_high_ones_only_once_evolved() {
    for (name, top, more) in [
        ("geyser", 110, true),
        ("geyser", 300, false),
        ("volcano", 300, true),
        ("arc", 110, true),
        ("arc", 300, false),
        ("thunderhead", 300, true),
    ] {
        let [bare, armed] =
            compare(name, &format!("top = {top}, rows = ['ddd', 'ddd', 'ddd']"), "", |arena| {
                arena.shoot().kills()
            });
        assert_eq!((bare, armed > 1), (1, more), "{name} at {top}");
    }
}

#[test]
fn letting_go_of_a_long_pull_sends_a_shock_wave_and_a_tap_does_not() {
    for (top, pull, hits) in [(190, 100, true), (70, 5, false)] {
        let kills = compare("shockwave", &format!("top = {top}, rows = ['ddd']"), "", |arena| {
            arena.run(PULL, pull).run(STILL, SECOND).kills()
        });
        assert_eq!(kills, [0, if hits { 3 } else { 0 }]);
    }
    assert_eq!(
        compare("maelstrom", "top = 60, rows = ['d']", "", |arena| arena
            .run(STILL, 5 * SECOND)
            .kills()),
        [0, 1]
    );
}

#[test]
fn the_undertow_drags_an_aimed_bomb_aside() {
    let lives = compare("undertow", "rows = ['g']", "bands.pull_speed = 1", |arena| {
        arena.run(PULL, 8 * SECOND).lives()
    });
    assert!(lives[0] < 3 && lives[1] == 3);
}

#[test]
fn the_rest_change_what_their_cards_say() {
    const WALL: &str = "top = 120, rows = ['b']";
    fn damage(arena: &mut Arena) -> f32 {
        999.0 - arena.shoot().invaders()[0].0.health as f32
    }
    fn in_fever(arena: &mut Arena) -> f32 {
        arena.world.resource_mut::<Streak>().fever = 600;
        arena.run(STILL, 1).run(FIRE, 1).bodies::<Shot>().len() as f32
    }
    let measures: [(&str, fn(&mut Arena) -> f32); 18] = [
        ("winch", |arena| -arena.run(PULL, 9).invaders()[0].1.at.y),
        ("dynamo", |arena| arena.run(PULL, 30).all::<Cannon>()[0].lance),
        ("overdrive", |arena| {
            arena.run(Intent { pull: true, ..FIRE }, SECOND).get::<Tally>().shots as f32
        }),
        ("hair_trigger", |arena| arena.run(FIRE, SECOND).get::<Tally>().shots as f32),
        ("hair_trigger", |arena| -arena.run(RIGHT, 30).cannon().at.x),
        ("point_blank", damage),
        ("glass_cannon", damage),
        ("starpiercer", damage),
        ("glass_cannon", |arena| arena.run(STILL, 1).cannon().half.x),
        ("high_tide", |arena| arena.run(STILL, 1).invaders()[0].1.velocity().x),
        ("high_tide", |arena| arena.rules().bands.with(arena.get()).low_below.0),
        ("afterburn", |arena| Streak::fever_ticks(&arena.rules(), arena.get()) as f32),
        ("escort", in_fever),
        ("wildfire", in_fever),
        ("hailstorm", in_fever),
        ("hornet_nest", in_fever),
        ("sunspear", |arena| arena.run(STILL, 30 * SECOND).all::<Cannon>()[0].lance),
        ("supernova", |arena| {
            arena.run(FIRE, 2 * SECOND).count(|cue| matches!(cue, Cue::Blast { .. })) as f32
        }),
    ];
    for (name, measure) in measures {
        let [bare, armed] = compare(name, WALL, "enemies.bulwark.health = 999", measure);
        assert!(armed > bare, "{name}: {bare} and {armed}");
    }
    let [bare, armed] =
        compare("red_line", "rows = ['d', 'd']", "", |arena| arena.shoot().get::<Streak>().steps);
    assert!(armed > 1.9 * bare);
}

#[test]
fn the_strip_mine_trades_the_bunkers_for_scrap_and_the_rampart_arms_them() {
    let [bare, stripped, armed] = [&[][..], &["strip_mine"], &["rampart"]].map(|names| {
        let mut arena = Arena::new(
            "formations = [{ speed = 1, spacing = [45, 20], rows = ['ddd', 'ddd'] }]",
            "",
            default(),
        );
        *arena.world.resource_mut::<Loadout>() = holding(names);
        let cells = arena.run(STILL, 2).shoot().run(STILL, SECOND).all::<Bunker>()[0].cells();
        (cells, arena.kills(), arena.get::<Scrap>().from_this_wave)
    });
    assert!(bare.0 > 0 && stripped == (0, 1, 2.0 * bare.2) && armed.1 >= 3);
}
