//! Listens to the mixer, and checks the built-in data.

use strum::IntoEnumIterator;

use super::block::{BLOCK_FRAMES, Frame, SampleRate};
use super::library::{INSTRUMENTS, LIBRARY};
use super::tune::Tune;
use super::{Mixer, Order, SoundEffect, tune_names};

const RATE: SampleRate = SampleRate(44_100);

const JINGLES: [&str; 2] = ["defeat", "victory"];

fn mixer(orders: impl IntoIterator<Item = Order>) -> Mixer {
    let mut mixer = Mixer::new(RATE);
    for order in orders {
        mixer.apply(order);
    }
    mixer
}

fn music(name: &str) -> Order {
    Order::Music(Some(name.to_owned()))
}

fn drive(tempo: f32, danger: f32) -> Order {
    Order::Drive { tempo, danger }
}

fn play(effect: SoundEffect) -> Order {
    Order::Play { effect, pan: 0.0, semitones: 0.0 }
}

/// Whole blocks only, so that two recordings can be compared sample by sample.
fn record(mixer: &mut Mixer, seconds: f32) -> Vec<Frame> {
    let frames = (seconds * RATE.hertz()) as usize / BLOCK_FRAMES * BLOCK_FRAMES;
    (0..frames).map(|_| mixer.next_frame()).collect()
}

fn peak(frames: &[Frame]) -> f32 {
    let sizes = frames.as_flattened().iter().map(|sample| sample.abs());
    sizes.max_by(f32::total_cmp).unwrap()
}

fn energy(frames: &[Frame]) -> f32 {
    frames.as_flattened().iter().map(|s| s * s).sum()
}

fn falls_silent(mixer: &mut Mixer, within_seconds: u32) -> bool {
    (0..=within_seconds).any(|_| peak(&record(mixer, 1.0)) == 0.0)
}

#[test]
fn a_mixer_can_move_to_the_audio_thread() {
    let mut mixer = Mixer::new(RATE);
    let frame = std::thread::spawn(move || mixer.next_frame()).join();
    assert_eq!(frame.unwrap(), [0.0; 2]);
}

#[test]
fn every_tune_parses_and_all_but_the_jingles_loop_after_24_bars_or_more() {
    for name in tune_names() {
        let tune = &LIBRARY.get().tunes[&*name];
        assert_eq!(tune.loop_start.is_none(), JINGLES.contains(&&*name));
        if let Some(start) = tune.loop_start {
            let looped = tune.form[start..].iter();
            let steps: u32 = looped.map(|&index| tune.sections[index].steps).sum();
            assert!(steps >= 24 * 16, "{name}");
        }
    }
}

#[test]
fn every_track_must_fill_its_section() {
    let parse = |lead: &str| {
        let text = format!(
            "bpm = 120\nbeats = 1\nsteps_per_beat = 1\nonce = ['a']\n\
             tracks.lead.instrument = 'horn'\n\
             sections.a = {{ chords = 'C | F | G | C', lead = '{lead}' }}"
        );
        Tune::parse(&text, INSTRUMENTS.get()).map(|tune| tune.sections[0].notes.len())
    };
    assert_eq!(parse("C4 | D4").unwrap(), 4);
    assert_eq!(
        parse("C4 | D4 | E4").unwrap_err().to_string(),
        "a: lead: 3 steps do not repeat to fill the 4 of the chords"
    );
}

#[test]
fn every_effect_is_audible_and_ends() {
    for effect in SoundEffect::iter() {
        let mut mixer = mixer([play(effect)]);
        assert!(peak(&record(&mut mixer, 0.3)) > 0.04, "{effect:?}");
        assert!(falls_silent(&mut mixer, 4), "{effect:?}");
    }
}

#[test]
fn every_tune_is_audible() {
    for name in tune_names() {
        let opening = record(&mut mixer([music(&name)]), 1.0);
        assert!(peak(&opening) > 0.1, "{name}");
    }
}

#[test]
fn the_busiest_mix_does_not_clip() {
    let mut mixer = mixer([music("last_boss"), drive(1.5, 1.0)]);
    for _ in 0..100 {
        SoundEffect::iter().for_each(|effect| mixer.apply(play(effect)));
        assert!(peak(&record(&mut mixer, 0.03)) <= 0.9);
    }
}

#[test]
fn wild_numbers_do_no_harm() {
    for wild in [f32::NAN, f32::INFINITY, f32::NEG_INFINITY] {
        let shot = Order::Play { effect: SoundEffect::Shot, pan: wild, semitones: wild };
        let mut mixer = mixer([music("boss"), drive(wild, wild), shot]);
        assert!((0.1..=0.9).contains(&peak(&record(&mut mixer, 0.5))));
    }
}

#[test]
fn a_hush_is_exact_silence_but_for_the_menu() {
    let mut mixer = mixer([music("title"), play(SoundEffect::BossDown)]);
    record(&mut mixer, 0.5);
    mixer.apply(Order::Hush(true));
    record(&mut mixer, 0.03);
    mixer.apply(play(SoundEffect::Kill));
    assert_eq!(peak(&record(&mut mixer, 0.5)), 0.0);

    mixer.apply(play(SoundEffect::MenuMove));
    assert!(peak(&record(&mut mixer, 0.1)) > 0.04);
    assert!(falls_silent(&mut mixer, 1));
}

#[test]
fn a_hush_drops_effects() {
    let mut mixer = mixer([play(SoundEffect::BossDown)]);
    record(&mut mixer, 0.1);
    mixer.apply(Order::Hush(true));
    record(&mut mixer, 0.03);
    mixer.apply(Order::Hush(false));
    assert_eq!(peak(&record(&mut mixer, 1.0)), 0.0);
}

#[test]
fn a_hush_holds_the_place_in_the_tune() {
    let resume = |played, paused| {
        let mut mixer = mixer([music("harbour")]);
        record(&mut mixer, played);
        mixer.apply(Order::Hush(true));
        record(&mut mixer, paused);
        mixer.apply(Order::Hush(false));
        record(&mut mixer, 0.5)
    };
    assert!(resume(0.7, 0.1) == resume(0.7, 2.0));
    assert!(resume(0.7, 0.1) != resume(0.9, 0.1));
}

#[test]
fn a_tune_stopped_during_a_hush_stays_silent() {
    let mut mixer = mixer([music("harbour")]);
    record(&mut mixer, 0.5);
    mixer.apply(Order::Hush(true));
    record(&mut mixer, 0.1);
    mixer.apply(Order::Music(None));
    mixer.apply(Order::Hush(false));
    assert_eq!(peak(&record(&mut mixer, 0.5)), 0.0);
}

#[test]
fn the_same_name_again_changes_nothing() {
    let (mut once, mut twice) = (mixer([music("boss")]), mixer([music("boss")]));
    record(&mut once, 0.3);
    record(&mut twice, 0.3);
    twice.apply(music("boss"));
    assert!(record(&mut once, 0.5) == record(&mut twice, 0.5));
}

#[test]
fn music_stops_for_no_name_an_unknown_name_or_no_volume() {
    let mute = Order::Volume { music: 0.0, effects: 1.0 };
    for order in [Order::Music(None), music("polka"), mute] {
        let mut mixer = mixer([music("boss")]);
        record(&mut mixer, 0.3);
        mixer.apply(order);
        assert!(falls_silent(&mut mixer, 1));
    }
}

#[test]
fn jingles_end() {
    for name in JINGLES {
        assert!(falls_silent(&mut mixer([music(name)]), 20), "{name}");
    }
}

#[test]
fn the_march_follows_the_tempo() {
    let beat = 4.0 / LIBRARY.get().tunes["foundry"].steps_per_second;
    for tempo in [1.0, 1.25, 1.5] {
        let mut mixer = mixer([music("foundry"), drive(tempo, 0.0)]);
        record(&mut mixer, 1.0);
        // The beat is the lag, in hundredths of a second, at which loudness best matches itself.
        let frames = record(&mut mixer, 5.0);
        let loudness: Vec<f32> = frames.chunks(441).map(energy).collect();
        let likeness = |lag: usize| -> f32 {
            let pairs = loudness.iter().zip(&loudness[lag..]);
            pairs.map(|(now, later)| now * later).sum()
        };
        let lag = (30..60).max_by(|&a, &b| likeness(a).total_cmp(&likeness(b)));
        let heard = lag.unwrap() as f32 / 100.0;
        assert!((heard - beat / tempo).abs() < 0.015, "{tempo}: {heard}");
    }
}

#[test]
fn danger_brings_in_more_tracks() {
    let at = |danger| {
        let mut mixer = mixer([music("harbour"), drive(1.0, danger)]);
        energy(&record(&mut mixer, 4.0))
    };
    assert!(at(1.0) > at(0.0) * 1.02);
}
