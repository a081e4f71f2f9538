//! What the game tells the mixer, and what then comes out.

use std::time::{Duration, Instant};

use bevy::prelude::*;
use groundfall::audio::Speaker;
use groundfall::bot::Skill;
use groundfall::game::{Players, Seed, WaveNumber};
use groundfall::session::RunOrder;
use groundfall::synth::{Mixer, Order, SampleRate, SoundEffect};

use crate::support::*;

const RATE: SampleRate = SampleRate(48_000);

fn tunes(game: &TestGame) -> Vec<String> {
    game.sound
        .orders()
        .filter_map(|order| if let Order::Music(tune) = order { tune } else { None })
        .collect()
}

/// The loudest sample of the next frames.
fn peak(game: &mut TestGame, mixer: &mut Mixer, frames: u32) -> f32 {
    let samples = (0..frames).flat_map(|_| {
        game.run_frames(1).sound.orders().for_each(|order| mixer.apply(order));
        (0..RATE.0 / SECOND).flat_map(|_| mixer.next_frame()).collect::<Vec<_>>()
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
    let (mut game, mut mixer) = (TestGame::new(), Mixer::new(RATE));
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
    let mut mixer = Mixer::new(RATE);
    assert!((0.1..1.0).contains(&peak(&mut game, &mut mixer, 12 * SECOND)));
    peak(game.tap(KeyCode::Escape), &mut mixer, SECOND / 2);
    assert_eq!(peak(&mut game, &mut mixer, SECOND), 0.0);
    assert!(peak(game.tap(KeyCode::Escape), &mut mixer, SECOND) > 0.05);
}

/// The frames at which sound begins after a silence.
fn onsets(frames: &[[f32; 2]]) -> Vec<usize> {
    let heard = Vec::from_iter((0..frames.len()).filter(|&at| frames[at] != [0.0; 2]));
    let later = heard.windows(2).filter(|pair| pair[1] - pair[0] > 500).map(|pair| pair[1]);
    heard.first().copied().into_iter().chain(later).collect()
}

#[test]
fn effects_keep_their_spacing_however_the_buffers_fall() {
    const BUFFER: usize = 1024;
    const GAP: usize = 24_100;
    let ((speaker, mut feed), start) = (Speaker::connected(), Instant::now());
    let time_of = |frame: usize| start + Duration::from_secs_f32(frame as f32 / RATE.hertz());
    let mut frames = vec![[0.0; 2]; 8 * GAP];
    feed.tune_to(RATE);
    for (nth, buffer) in frames.as_chunks_mut::<BUFFER>().0.iter_mut().enumerate() {
        for sent in (nth * BUFFER..(nth + 1) * BUFFER).filter(|frame| frame % GAP == 0) {
            speaker.send_at(
                time_of(sent),
                Order::Play { effect: SoundEffect::Shot, pan: 0.0, semitones: 0.0 },
            );
        }
        feed.fill(buffer, time_of((nth + 1) * BUFFER));
    }
    let onsets = onsets(&frames);
    assert_eq!(onsets.len(), 8);
    assert!(onsets.windows(2).all(|pair| (pair[1] - pair[0]).abs_diff(GAP) < 96), "{onsets:?}");
}

#[test]
fn a_device_that_comes_late_gets_the_tune_and_no_stale_effect() {
    let loudest = |game: &mut TestGame| {
        let mut frames = vec![[0.0; 2]; 22_050];
        game.sound.catch_up();
        game.sound.tune_to(SampleRate(44_100));
        game.sound.fill(&mut frames, Instant::now());
        frames.into_flattened().into_iter().fold(0.0, f32::max)
    };
    assert!(loudest(TestGame::new().run_frames(SECOND)) > 0.02);
    let mut no_music = TestGame::with_file("settings.toml", "music_volume = 0");
    assert!(loudest(no_music.tap(KeyCode::Enter).tap(KeyCode::Space)) < 0.02);
}

#[test]
fn pitch_and_length_are_the_same_at_any_rate() {
    let [usual, others @ ..] = [48_000, 22_050, 44_100, 96_000].map(|rate| {
        let mut mixer = Mixer::new(SampleRate(rate));
        mixer.apply(Order::Play { effect: SoundEffect::ExtraLife, pan: 0.0, semitones: -24.0 });
        let left = Vec::from_iter((0..3 * rate).map(|_| mixer.next_frame()[0]));
        let mut swings = Vec::from_iter(
            left.iter().filter(|sample| sample.abs() > 0.02).map(|sample| *sample > 0.0),
        );
        swings.dedup();
        let length = left.iter().rposition(|sample| sample.abs() > 0.002).unwrap();
        vec2(swings.len() as f32, length as f32 / rate as f32)
    });
    assert!(
        others.iter().all(|&other| (other / usual).abs_diff_eq(Vec2::ONE, 0.03)),
        "{usual} {others:?}"
    );
}
