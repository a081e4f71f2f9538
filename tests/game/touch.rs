//! One thumb on a phone, and what else differs in a browser. `web/tests` has the real one.

use bevy::input::touch::TouchPhase::{Ended, Moved, Started};
use bevy::prelude::*;
use groundfall::framing::{Canvas, Placement};
use groundfall::game::player::Cannon;
use groundfall::game::scrap::Scrap;
use groundfall::game::{Intent, RunPhase, Seat, Seed};
use groundfall::host::Host;
use groundfall::input::Device;
use groundfall::link;
use groundfall::rules::{CannonKind, Mode, field};
use groundfall::state::GameState;
use groundfall::storage::PlayerName;

use crate::support::*;

/// Below the field.
const DECK: Vec2 = vec2(150.0, 620.0);

fn phone() -> TestGame {
    let mut app = TestGame::without_renderer((1170, 2280).into());
    app.insert_resource(Device::Touch).insert_resource(Host::Browser);
    TestGame::with_files(app, &[])
}

fn fighting() -> TestGame {
    let mut game = phone();
    game.touch_text("Start").run_until(|game| *game.get::<RunPhase>() == RunPhase::Fight);
    game
}

fn intent(game: &mut TestGame) -> Intent {
    let world = game.app.world_mut();
    *world.query::<&Intent>().single(world).unwrap()
}

fn cannon(game: &mut TestGame) -> Mut<'_, Cannon> {
    let world = game.app.world_mut();
    world.query::<&mut Cannon>().single_mut(world).unwrap()
}

#[test]
fn upright_the_field_fills_the_width_and_turning_the_phone_pauses() {
    let mut game = fighting();
    assert_eq!(game.get::<Placement>().scale * field::WIDTH, 1170.0);
    game.window().resolution.set_physical_resolution(2280, 1170);
    game.run_frames(2).assert_shows("Lives");
    assert_eq!((*game.get::<Canvas>(), game.state()), (default(), GameState::Paused));
}

#[test]
fn a_drag_moves_the_cannon_so_far_and_no_further_and_it_fires_until_the_thumb_lifts() {
    let mut game = fighting();
    game.touch(Started, DECK).touch(Moved, DECK + Vec2::X * 50.0).run_frames(SECOND);
    let x = game.cannon_x(Seat::First);
    assert!((x - 70.0).abs() < 2.0 && game.shots() > 1, "{x}");
    assert_eq!(game.run_frames(1).cannon_x(Seat::First), x);
    let shots = game.touch(Ended, DECK).shots();
    assert_eq!(game.run_frames(SECOND).shots(), shots);
}

#[test]
fn after_dragging_past_a_wall_the_cannon_turns_back_at_once() {
    let mut game = fighting();
    let far = DECK + Vec2::X * 220.0;
    let wall =
        game.touch(Started, DECK).touch(Moved, far).run_frames(2 * SECOND).cannon_x(Seat::First);
    assert!(
        game.touch(Moved, far - Vec2::X * 20.0).run_frames(30).cannon_x(Seat::First) < wall - 24.0
    );
}

#[test]
fn down_pulls_and_up_lances_but_a_thumbs_arc_does_neither() {
    let mut game = fighting();
    cannon(&mut game).lance = 1.0;
    game.touch(Started, DECK);
    for step in (0..=20).chain((0..20).rev()).map(|step| step as f32) {
        let intent = intent(game.touch(Moved, DECK + vec2(step * 9.0, step * step / 7.0)));
        assert!(!intent.pull && !intent.lance);
    }
    assert!(intent(game.touch(Moved, DECK + Vec2::Y * 50.0).run_frames(9)).pull);
    assert!(!intent(game.touch(Moved, DECK)).pull && cannon(&mut game).lance >= 1.0);
    assert!(cannon(game.touch(Moved, DECK - Vec2::Y * 50.0).run_frames(2)).lance < 1.0);
    assert!(!intent(game.touch(Moved, DECK)).pull);
}

#[test]
fn a_run_is_paused_resumed_and_signed_by_touch_alone() {
    let mut game = phone();
    let corner = vec2(field::WIDTH - 12.0, game.get::<Canvas>().headroom + 12.0);
    game.touch_text("Classic").run_frames(SECOND).touch(Started, corner).touch(Ended, corner);
    assert_eq!(game.state(), GameState::Paused);
    game.touch_text("Resume").run_to_the_end().touch_text("Add your name");
    for key in ["A", "D", "X", "←", "A", "Keep it"] {
        game.touch_text(key);
    }
    assert_eq!((game.get::<PlayerName>().0.as_str(), game.state()), ("ADA", GameState::GameOver));
    assert_eq!(game.touch_text("Main menu").state(), GameState::MainMenu);
}

#[test]
fn a_thumb_that_is_still_tapping_takes_no_card() {
    let mut game = fighting();
    game.app.world_mut().resource_mut::<Scrap>().picks = 1;
    let middle = vec2(192.0, game.get::<Canvas>().headroom + 180.0);
    let is_picking = |game: &mut TestGame| matches!(game.get(), RunPhase::Pick(_));
    game.run_until(|game| is_picking(game.touch(Started, middle).touch(Ended, middle)));
    for _ in 0..20 {
        game.touch(Started, middle).run_frames(4).touch(Ended, middle).run_frames(8);
    }
    assert!(is_picking(game.run_frames(SECOND).assert_shows("Tap a card")));
    assert!(!is_picking(game.touch(Started, middle).touch(Ended, middle).run_frames(3)));
}

#[test]
fn dragging_scrolls_a_long_list_and_chooses_nothing() {
    let mut game = phone();
    game.touch_text("Field manual").touch_text("Feats");
    assert!(!game.text().contains("Unbowed"));
    let top = DECK.with_y(100.0);
    game.touch(Started, DECK).touch(Moved, top).touch(Ended, top).assert_shows("Unbowed");
    assert_eq!(game.touch_text("Back").page(), "Manual");
    assert_eq!(game.touch_text("←").page(), "Title");
}

#[test]
fn in_a_browser_nothing_offers_to_quit_and_q_does_nothing() {
    let mut game = phone();
    for key in [KeyCode::Enter, KeyCode::Escape, KeyCode::Escape] {
        assert!(!game.tap(KeyCode::KeyQ).run_frames(2).text().to_lowercase().contains("quit"));
        assert!(!game.has_quit());
        game.tap(key).tap(KeyCode::KeyA);
    }
    assert_eq!(game.tap(KeyCode::KeyQ).state(), GameState::Playing);
}

#[test]
fn a_dropped_rules_file_is_checked_and_listed_and_replaces_none() {
    let mut game = TestGame::new();
    game.drop_named("slow.toml", b"[classic]\nsped = 1").assert_shows("line 2");
    game.drop_named("slow.toml", b"[classic]\nspeed = 0.5").assert_shows("Added the rules slow");
    game.drop_named("again.TOML", b"[classic]\nspeed = 0.5").assert_shows("is here already");
    game.drop_named("slow.toml", b"[classic]\nspeed = 0.4");
    let listed = [(); 3].map(|()| game.choose("Rules").focused_row());
    assert_eq!(listed, ["Rules 2-slow", "Rules slow", "Rules Built-in"]);
}

#[test]
fn a_link_names_a_run_or_says_what_it_got_wrong() {
    let order = link::order("v=17&Mode=ENDLESS&seed=7&cannon=prism").unwrap().unwrap();
    assert_eq!(
        (order.mode, order.seed, order.cannons[0]),
        (Mode::Endless, Some(Seed(7)), CannonKind::Prism)
    );
    assert!(["", "v=17"].map(link::order).iter().all(|order| matches!(order, Ok(None))));
    for part in ["seed=-1", "cannon=trebuchet", "mode=practice", "mode"] {
        assert_eq!(link::order(&format!("seed=1&{part}")).unwrap_err(), part);
    }
}

#[test]
fn a_scrolled_page_holds_still_when_a_dial_on_it_is_turned() {
    let mut game = phone();
    game.window().resolution.set_physical_resolution(2280, 1170);
    let (foot, top) = (vec2(320.0, 300.0), vec2(320.0, 20.0));
    game.touch(Started, foot).touch(Moved, top).touch(Ended, top).touch_text("Settings");
    game.touch(Started, foot).touch(Moved, top).touch(Ended, top).touch_text("Pad rumble");
    game.run_frames(2).assert_shows("Your name");
}

#[test]
fn a_tap_ends_a_rebinding() {
    let mut game = phone();
    game.touch_text("Settings")
        .touch_text("Controls")
        .touch_text("Fire")
        .assert_shows("Press a key");
    game.touch_text("Back").tap(KeyCode::KeyZ).run_frames(2);
    assert_eq!(game.get::<groundfall::settings::Settings>().bindings, default());
}

#[test]
fn a_thumb_at_the_foot_of_the_screen_can_still_pull() {
    let mut game = fighting();
    let foot = DECK.with_y(game.get::<Canvas>().size.y - 2.0);
    assert!(!intent(game.touch(Started, foot - Vec2::Y * 20.0)).pull);
    assert!(intent(game.touch(Moved, foot)).pull);
}
