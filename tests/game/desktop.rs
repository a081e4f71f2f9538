//! Screens of every size, and ones that go away, through what the window library would report.

use bevy::prelude::*;
use bevy::window::{Monitor, OnMonitor, WindowResolution};
use groundfall::art::SCREEN;
use groundfall::desktop::{monitors, opening_size};
use groundfall::framing::Placement;
use groundfall::rules::Count;
use groundfall::settings::Settings;
use groundfall::state::GameState;

use crate::support::*;

fn monitor(size: UVec2, scale_factor: f64) -> Monitor {
    Monitor {
        name: None,
        physical_width: size.x,
        physical_height: size.y,
        physical_position: IVec2::ZERO,
        refresh_rate_millihertz: None,
        scale_factor,
        video_modes: Vec::new(),
    }
}

#[test]
fn the_picture_fills_the_window_unless_whole_scales_are_chosen() {
    for (size, filled, whole) in
        [((1366, 705), 705.0, 360.0), ((1920, 1017), 1017.0, 720.0), ((320, 300), 180.0, 180.0)]
    {
        let window = Window { resolution: WindowResolution::from(size), ..default() };
        let heights = [false, true].map(|whole_scales| {
            let placement = Placement::new(&window, &Settings { whole_scales, ..default() });
            (placement.scale * SCREEN.y as f32).round()
        });
        assert_eq!(heights, [filled, whole]);
    }
}

#[test]
fn the_first_window_fits_the_screen_at_every_scale_and_is_not_small() {
    for screen in [uvec2(1366, 768), uvec2(1920, 1080), uvec2(2560, 1440), uvec2(1080, 1920)] {
        for scale in [1.0, 1.25, 1.5, 2.0] {
            let size = opening_size(&monitor(screen, scale), &default()) * scale as f32;
            let share = (size / screen.as_vec2()).max_element();
            assert!((0.5..0.9).contains(&share), "{size} on {screen} at {scale}");
        }
    }
}

#[test]
fn a_remembered_size_is_used_only_where_it_fits() {
    let settings = Settings { window_size: Some([Count(1500), Count(900)]), ..default() };
    let [large, dense] =
        [1.0, 1.5].map(|scale| opening_size(&monitor(uvec2(1920, 1080), scale), &settings));
    assert!(large == vec2(1500.0, 900.0) && dense.x < 1280.0);
}

#[test]
fn unplugging_the_monitor_pauses_and_leaves_the_window() {
    let mut app = TestGame::without_window();
    app.add_plugins(monitors::plugin);
    let mut game = TestGame::with_files(app, &[]);
    let screen = game.app.world_mut().spawn(monitor(uvec2(1920, 1080), 1.0)).id();
    let window = game.app.world_mut().spawn((Window::default(), OnMonitor(screen))).id();

    game.tap(KeyCode::Enter).app.world_mut().despawn(screen);
    assert_eq!(game.run_frames(1).state(), GameState::Paused);
    assert!(game.app.world().get::<Window>(window).is_some());
}
