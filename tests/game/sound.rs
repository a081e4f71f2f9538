//! What the game tells the mixer, and what then comes out.

use bevy::prelude::*;
use groundfall::bot::Skill;
use groundfall::game::{Players, Seed, WaveNumber};
use groundfall::session::RunOrder;
use groundfall::synth::{Mixer, Order, SAMPLE_RATE};

use crate::support::*;

fn tunes(game: &TestGame) -> Vec<String> {
    game.sound
        .try_iter()
        .filter_map(|order| if let Order::Music(tune) = order { tune } else { None })
        .collect()
}

/// The loudest sample of the next frames.
fn peak(game: &mut TestGame, mixer: &mut Mixer, frames: u32) -> f32 {
    let samples = (0..frames).flat_map(|_| {
        game.run_frames(1).sound.try_iter().for_each(|order| mixer.obey(order));
        (0..SAMPLE_RATE / SECOND).flat_map(|_| mixer.next_frame()).collect::<Vec<_>>()
    });
    samples.map(f32::abs).fold(0.0, f32::max)
}

#[test]
fn the_title_a_sector_a_boss_and_defeat_each_have_their_tune() {
    let mut game = TestGame::playing();
    game.run_to_the_end();
    assert_eq!(tunes(&game), ["title", "harbour", "defeat"]);
    assert_eq!(
        tunes(&TestGame::ordered(RunOrder { wave: WaveNumber(10), ..default() })),
        ["title", "boss"]
    );
}

#[test]
fn the_title_is_silent_behind_another_window() {
    let (mut game, mut mixer) = (TestGame::new(), Mixer::new());
    assert!(peak(&mut game, &mut mixer, SECOND) > 0.05);
    game.app.world_mut().spawn(Window { focused: false, ..default() });
    peak(&mut game, &mut mixer, SECOND / 2);
    assert_eq!(peak(&mut game, &mut mixer, SECOND), 0.0);
}

#[test]
fn the_busiest_scene_does_not_clip_and_a_pause_is_silent() {
    let (seed, wave, bot) = (Some(Seed(1)), WaveNumber(25), Some(Skill::Daring));
    let mut game =
        TestGame::ordered(RunOrder { players: Players::Two, seed, wave, bot, ..default() });
    let mut mixer = Mixer::new();
    assert!((0.1..1.0).contains(&peak(&mut game, &mut mixer, 12 * SECOND)));
    peak(game.tap(KeyCode::Escape), &mut mixer, SECOND / 2);
    assert_eq!(peak(&mut game, &mut mixer, SECOND), 0.0);
    assert!(peak(game.tap(KeyCode::Escape), &mut mixer, SECOND) > 0.05);
}
