//! Each cannon's idea, and how one is chosen.

use bevy::prelude::*;
use groundfall::bot::Skill;
use groundfall::game::bunkers::Bunker;
use groundfall::game::player::Cannon;
use groundfall::game::{Cue, Players, RunSetup};
use groundfall::replay::Recording;
use groundfall::rules::CannonKind;
use strum::VariantArray;

use crate::support::*;

fn with(cannon: CannonKind, formation: &str, changes: &str) -> Arena {
    let setup = RunSetup { cannons: [cannon; 2], ..default() };
    let changes = format!("bunkers.at = []\nattacks.spit.every = 3600\n{changes}");
    Arena::new(&format!("formations = [{{ speed = 1, {formation} }}]"), &changes, setup)
}

#[test]
fn every_cannon_can_hurt_an_invader_at_the_top() {
    for &cannon in CannonKind::VARIANTS {
        let mut arena = with(cannon, "top = 345, rows = ['d.d.d']", "");
        arena
            .shoot()
            .run_until(STILL, |arena| arena.bodies::<groundfall::game::bullets::Shot>().is_empty());
        assert_eq!(arena.kills(), 1, "{cannon}");
    }
}

#[test]
fn the_scatters_fan_reaches_only_what_is_close() {
    let kills = [140, 300].map(|top| {
        with(
            CannonKind::Scatter,
            &format!("top = {top}, spacing = [17, 20], rows = ['ddddddd']"),
            "",
        )
        .shoot()
        .run(STILL, 20)
        .kills()
    });
    assert_eq!(kills, [3, 1]);
}

#[test]
fn the_harpoon_tears_out_only_the_columns_above_it_and_they_can_land() {
    let mut arena =
        with(CannonKind::Harpoon, "top = 300, spacing = [40, 20], rows = ['ddddd', 'ddddd']", "");
    let low = arena.run(PULL, SECOND).invaders().into_iter().filter(|(_, body)| body.at.y < 132.0);
    assert_eq!(Vec::from_iter(low.map(|(_, body)| body.at.x.abs() < 5.0)), [true; 2]);
    arena.wait_for(STILL, |cue| matches!(cue, Cue::DomeBroken { .. }));
}

#[test]
fn the_prism_gathers_three_charges_by_itself_and_fires_them_in_turn() {
    let mut arena = with(CannonKind::Prism, "rows = ['b']", "enemies.bulwark.health = 999");
    assert_eq!(arena.run(STILL, 30 * SECOND).all::<Cannon>()[0].lance, 3.0);
    let fired = |arena: &mut Arena| arena.count(|cue| matches!(cue, Cue::LanceFired { .. }));
    assert_eq!((fired(arena.run(LANCE, 5)), fired(arena.run(LANCE, SECOND))), (1, 3));
}

#[test]
fn the_mason_raises_a_bunker_where_it_stands_and_pulled_invaders_use_it_up() {
    let mut arena = with(CannonKind::Mason, "x = 60, rows = ['d', 'd', 'd', 'd']", "");
    arena.drive_to(60.0).charge_lance().run(LANCE, 2);
    let whole = arena.all::<Bunker>()[0].cells();
    assert!((arena.bodies::<Bunker>()[0].at.x - 60.0).abs() < 3.0 && arena.kills() == 0);
    arena.run_until(PULL, |arena| arena.kills() == 3);
    assert!(arena.all::<Bunker>()[0].cells() < whole - 15 && arena.score() >= 3 * 40);
}

#[test]
fn a_run_of_each_cannon_beside_another_is_stored_and_verifies() {
    for (&first, &second) in
        CannonKind::VARIANTS.iter().zip(CannonKind::VARIANTS.iter().cycle().skip(1))
    {
        let setup = RunSetup { cannons: [first, second], players: Players::Two, ..campaign(3, 7) };
        let stored =
            Recording::from_bytes(&bot_recording(setup, Skill::Daring, 2 * MINUTE).to_bytes())
                .unwrap();
        assert!(stored.summary.setup == setup && stored.waves.len() > 1);
        assert_eq!(groundfall::replay::verify(&mut groundfall::headless::world(), stored), Ok(()));
    }
}

#[test]
fn each_player_chooses_a_cannon_and_classic_keeps_the_sentinel() {
    use CannonKind::{Mason, Scatter, Sentinel};
    let mut game = TestGame::with_file("settings.toml", "open_everything = true");
    game.choose("Cannon")
        .choose("Co-op")
        .focus("Player 2")
        .tap(KeyCode::ArrowLeft)
        .wait_for_the_disk();
    for (route, cannons) in [
        (&["Start"][..], [Scatter, Sentinel]),
        (&["Co-op", "Endless"], [Scatter, Mason]),
        (&["Classic"], [Sentinel; 2]),
    ] {
        let mut later = game.launch_again();
        route.iter().for_each(|label| _ = later.choose(label));
        assert_eq!(later.get::<RunSetup>().cannons, cannons);
    }
}

#[test]
fn a_haul_of_the_harpoon_breaks_a_volleys_charge() {
    let formation = "top = 300, spacing = [40, 20], rows = ['ddddd']";
    let mut arena = with(CannonKind::Harpoon, formation, "volleys.from_wave = 1");
    arena.wait_for(STILL, |cue| matches!(cue, Cue::VolleyWarned { .. }));
    arena.run(PULL, 2).run(STILL, 2 * SECOND);
    assert_eq!(arena.count(|cue| matches!(cue, Cue::ChargeBroken { .. })), 1);
    assert_eq!(arena.count(|cue| matches!(cue, Cue::BombsDropped { .. })), 0);
}
