//! What a hit feels like: the stop, the rumble, the numbers, the warning and the note.

use bevy::input::gamepad::GamepadRumbleRequest;
use bevy::math::FloatPow;
use bevy::prelude::*;
use groundfall::bot::Skill;
use groundfall::game::{Cue, Seed, WaveNumber};
use groundfall::rules::{Band, Mode};
use groundfall::session::RunOrder;
use groundfall::synth::{Mixer, Order, SampleRate, SoundEffect};

use crate::support::*;

const RATE: SampleRate = SampleRate(24_000);

fn playing_with(settings: &str) -> TestGame {
    let mut game = TestGame::with_file("settings.toml", settings);
    game.tap(KeyCode::Enter).run_frames(5);
    game
}

#[test]
fn a_big_moment_stops_the_run_for_a_few_frames_unless_shake_is_off() {
    for (settings, ticks) in [("", 15), ("screen_shake = 0", 20)] {
        let mut game = playing_with(settings);
        let before = game.tick();
        assert_eq!(game.send(Cue::FeverBegan).run_frames(20).tick() - before, ticks);
    }
}

#[test]
fn only_the_pad_in_hand_rumbles_and_only_if_the_setting_allows() {
    for (settings, is_in_hand, rumbles) in [("", true, 1), ("", false, 0), ("rumble = 0", true, 0)]
    {
        let mut game = playing_with(settings);
        let pad = game.plug_in_pad();
        if is_in_hand {
            game.tap_button(pad, GamepadButton::South);
        }
        game.send(Cue::DomeBroken { at: Vec2::ZERO }).run_frames(1);
        let mut requests = game.app.world_mut().resource_mut::<Messages<GamepadRumbleRequest>>();
        assert_eq!(requests.drain().filter(|request| request.gamepad() == pad).count(), rumbles);
    }
}

#[test]
fn low_kills_add_up_to_one_number_above_the_band() {
    let mut game = playing_with("");
    for x in [-150.0, 0.0, 150.0] {
        game.send(Cue::Scored { at: vec2(x, 70.0), points: 400, band: Band::Low }).run_frames(5);
    }
    let world = game.app.world_mut();
    let (text, place) =
        world.query_filtered::<(&Text2d, &Transform), Without<ChildOf>>().single(world).unwrap();
    assert_eq!(text.0, "1,200");
    assert!(place.translation.y > 132.0);
}

#[test]
fn a_plain_bomb_sounds_no_warning_and_grave_ones_do_not_chatter() {
    let mut game = playing_with("");
    for (is_grave, warnings) in [(false, 0), (true, 1)] {
        for _ in 0..10 {
            game.send(Cue::Warned { at: Vec2::ZERO, is_grave }).run_frames(5);
        }
        assert_eq!(
            game.effects().iter().filter(|&&effect| effect == SoundEffect::Warning).count(),
            warnings
        );
    }
}

#[test]
fn a_kill_is_moved_up_to_a_note_of_the_chord() {
    let kill = |tune: Option<&str>, semitones| {
        let mut mixer = Mixer::new(RATE);
        mixer.apply(Order::Volume { music: 0.0, effects: 1.0 });
        mixer.apply(Order::Music(tune.map(str::to_owned)));
        (0..1000).for_each(|_| _ = mixer.next_frame());
        mixer.apply(Order::Play { effect: SoundEffect::Kill, pan: 0.0, semitones });
        Vec::from_iter((0..2000).map(|_| mixer.next_frame()))
    };
    // The Harbour opens on G major, so C becomes D, and E becomes G.
    assert!(
        kill(Some("harbour"), 0.0) == kill(None, 2.0)
            && kill(Some("harbour"), 4.0) == kill(None, 7.0)
    );
    assert!(kill(None, 0.0) != kill(None, 2.0));
}

#[test]
fn the_music_is_about_as_loud_as_a_fight() {
    let (seed, wave, bot) = (Some(Seed(1)), WaveNumber(13), Some(Skill::Daring));
    let mut game = TestGame::ordered(RunOrder { seed, wave, bot, ..default() });
    let mut apart = [(); 2].map(|()| (Mixer::new(RATE), 0.0));
    for _ in 0..15 * SECOND {
        let orders = Vec::from_iter(game.run_frames(1).sound.orders());
        for ((mixer, energy), music_share) in apart.iter_mut().zip([1.0, 0.0]) {
            orders.iter().for_each(|order| {
                mixer.apply(match *order {
                    Order::Volume { music, effects } => Order::Volume {
                        music: music * music_share,
                        effects: effects * (1.0 - music_share),
                    },
                    _ => order.clone(),
                })
            });
            *energy += (0..RATE.0 / SECOND).map(|_| mixer.next_frame()[0].squared()).sum::<f32>();
        }
    }
    let decibels = 10.0 * ops::log10(apart[0].1 / apart[1].1);
    assert!((-2.0..4.0).contains(&decibels), "{decibels}");
}

#[test]
fn classic_has_its_own_tune_which_quickens_with_the_rain() {
    let mut game =
        TestGame::ordered(RunOrder { mode: Mode::Classic, bot: Some(Skill::Expert), ..default() });
    let orders = Vec::from_iter(game.frames_last(0.1).run_frames(450).sound.orders());
    assert!(orders.contains(&Order::Music(Some("classic".into()))));
    let tempos = Vec::from_iter(orders.iter().filter_map(|order| {
        if let Order::Drive { tempo, .. } = *order { Some(tempo) } else { None }
    }));
    assert!(tempos.is_sorted() && tempos.last() > Some(&1.1), "{tempos:?}");
}
