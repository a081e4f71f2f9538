//! Bevy's real text and UI layout, with no renderer: nothing is squeezed, cut off or out of reach.

use bevy::app::TerminalCtrlCHandlerPlugin;
use bevy::audio::AudioPlugin;
use bevy::gilrs::GilrsPlugin;
use bevy::input::ButtonState;
use bevy::input::mouse::MouseButtonInput;
use bevy::log::LogPlugin;
use bevy::prelude::*;
use bevy::render::RenderPlugin;
use bevy::render::settings::WgpuSettings;
use bevy::text::TextLayoutInfo;
use bevy::window::WindowResolution;
use bevy::winit::WinitPlugin;
use groundfall::bot::Skill;
use groundfall::game::{Mode, Players, RunPhase, Seed, WaveNumber};
use groundfall::session::{Request, RunOrder};
use groundfall::state::GameState;
use tempfile::TempDir;

use crate::support::*;

fn in_window(resolution: WindowResolution, folder: &TempDir) -> TestGame {
    let no_renderer = WgpuSettings { backends: None, ..default() }.into();
    let plugins = DefaultPlugins
        .set(WindowPlugin { primary_window: Some(Window { resolution, ..default() }), ..default() })
        .set(RenderPlugin { render_creation: no_renderer, ..default() })
        .disable::<WinitPlugin>()
        .disable::<AudioPlugin>()
        .disable::<GilrsPlugin>()
        .disable::<LogPlugin>()
        .disable::<TerminalCtrlCHandlerPlugin>();
    let mut app = App::new();
    app.add_plugins(plugins);
    TestGame::on(app, folder.path())
}

fn area(world: &World, node: Entity) -> Rect {
    let centre = world.get::<UiGlobalTransform>(node).unwrap().translation;
    Rect::from_center_size(centre, world.get::<ComputedNode>(node).unwrap().size)
}

#[track_caller]
fn assert_every_text_fits(game: &mut TestGame) -> &mut TestGame {
    let world = game.run_frames(3).app.world_mut();
    let window = world.query::<&Window>().single(world).unwrap().physical_size().as_vec2();
    let mut texts = world.query::<(Entity, &Text, &TextLayoutInfo, &ComputedNode, &ChildOf)>();
    let mut seen = 0;
    for (entity, text, glyphs, node, parent) in
        texts.iter(world).filter(|text| !text.1.trim().is_empty())
    {
        let (own, pixel) = (area(world, entity), 1.0 / node.inverse_scale_factor);
        let room = area(world, parent.parent())
            .inflate(pixel)
            .intersect(Rect::from_corners(Vec2::ZERO, window).inflate(pixel));
        let whole = !glyphs.glyphs.is_empty()
            && glyphs.glyphs.iter().all(|glyph| glyph.position.cmple(own.size()).all());
        assert!(
            whole && room.contains(own.min) && room.contains(own.max),
            "`{}` at {own:?} in {room:?}",
            text.0
        );
        seen += 1;
    }
    assert!(seen >= 3);
    game
}

#[test]
fn every_screen_fits() {
    let folder = TempDir::new().unwrap();
    put(&folder.path().join("progress.toml"), "reached = 25");
    put(&folder.path().join("rules/a rather long name for a file.toml"), "");
    let mut game = in_window((1280, 720).into(), &folder);
    let (seed, wave) = (Some(Seed(1)), WaveNumber(25));
    let orders = [
        RunOrder {
            players: Players::Two,
            difficulty: groundfall::rules::Difficulty::Hard,
            seed,
            wave,
            ..default()
        },
        RunOrder { mode: Mode::Classic, ..default() },
        RunOrder { mode: Mode::Daily, wave: WaveNumber(99), ..default() },
    ];
    for order in orders {
        assert_every_text_fits(game.ask(Request::New(order)));
        assert_every_text_fits(game.tap(KeyCode::Escape));
        assert_every_text_fits(game.choose("Restart")).tap(KeyCode::Escape).tap(KeyCode::Escape);
        assert_every_text_fits(game.run_to_the_end()).tap(KeyCode::Enter);
    }
    game.choose("Start").run_frames(9).tap(KeyCode::Escape).choose("Main menu");
    assert_every_text_fits(&mut game);
    for page in ["Start", "Co-op", "Practice", "Scores", "Replays", "Settings"] {
        assert_every_text_fits(game.choose(page)).tap(KeyCode::Escape);
    }
    game.choose("Settings").choose("Controls");
    for _ in 0..4 {
        assert_every_text_fits(game.choose("Device"));
    }

    let replay = bot_recording(campaign(1, 24), Skill::Expert, 2 * MINUTE);
    game.tap(KeyCode::Escape).tap(KeyCode::Escape).ask(Request::Watch(Box::new(replay)));
    while !matches!(game.get(), RunPhase::Pick(_)) {
        game.tap(KeyCode::ArrowUp);
    }
    assert_every_text_fits(game.run_frames(1)).assert_shows("Choose an upgrade");
}

#[test]
fn in_any_window_the_title_fits_and_the_mouse_finds_start() {
    let windows = [(1366, 768, 1.0), (1920, 1080, 1.5), (3440, 1440, 2.0), (720, 1280, 1.0)];
    for (width, height, scale) in windows {
        let folder = TempDir::new().unwrap();
        let mut game = in_window(
            WindowResolution::new(width, height).with_scale_factor_override(scale),
            &folder,
        );
        let world = assert_every_text_fits(&mut game).app.world_mut();
        let (start, _) = world
            .query::<(Entity, &Text)>()
            .iter(world)
            .find(|(_, text)| text.0 == "Start")
            .unwrap();
        let at = area(world, start).center();
        let (window, mut pointed) =
            world.query::<(Entity, &mut Window)>().single_mut(world).unwrap();
        pointed.set_physical_cursor_position(Some(at.as_dvec2()));
        world.write_message(MouseButtonInput {
            button: MouseButton::Left,
            state: ButtonState::Pressed,
            window,
        });
        assert_eq!(game.run_frames(1).state(), GameState::Playing, "{width}x{height}");
    }
}
