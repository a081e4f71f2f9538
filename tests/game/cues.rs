//! Which picture and which sound each event gives.

use bevy::prelude::*;
use groundfall::art::{self, StockBackdrop, StockSprite};
use groundfall::game::{Cue, Seat};
use groundfall::mods;
use groundfall::rules::Rules;
use groundfall::synth::SoundEffect;
use groundfall::view::{Art, Stamps};
use strum::VariantArray;

use crate::support::*;

const HIGH: Vec2 = vec2(0.0, 300.0);
const LOW: Vec2 = vec2(0.0, 80.0);

fn killed(name: &str, at: Vec2) -> Cue {
    Cue::Killed { at, kind: Rules::default().enemies.id(name), part: false }
}

fn is_drawn(game: &mut TestGame, sprite: StockSprite) -> bool {
    let clip = game.get::<Art>().clip(sprite).clone();
    let frames =
        Vec::from_iter((0..clip.ticks() as u32).map(|age| clip.sprite(age as f32, false).rect));
    game.get::<Stamps>().list.iter().any(|stamp| frames.contains(&stamp.sprite.rect))
}

#[test]
fn every_picture_that_the_code_or_the_built_in_rules_name_exists() {
    assert_eq!(mods::parse("").err(), None);
    for &sprite in StockSprite::VARIANTS {
        assert!(art::sprites().contains_key(<&str>::from(sprite)), "{sprite:?}");
    }
    for &backdrop in StockBackdrop::VARIANTS {
        assert!(art::backdrops().contains_key(<&str>::from(backdrop)), "{backdrop:?}");
    }
}

#[test]
fn each_event_has_its_picture() {
    let pictures = [
        (Cue::Fired { at: LOW, seat: Seat::First }, StockSprite::Muzzle),
        (Cue::Hurt { invader: Entity::PLACEHOLDER, at: HIGH }, StockSprite::Spark),
        (Cue::Deflected { at: HIGH }, StockSprite::Deflect),
        (Cue::BombStopped { at: HIGH }, StockSprite::Spark),
        (killed("drone", HIGH), StockSprite::Pop),
        (killed("drone", LOW), StockSprite::BoomLow),
        (Cue::Blast { at: HIGH, radius: 30.0 }, StockSprite::Boom),
        (Cue::CannonLost { at: LOW, seat: Seat::First }, StockSprite::Boom),
        (Cue::Landed { at: LOW }, StockSprite::Boom),
        (Cue::Scrapped { at: LOW, pieces: 1.0 }, StockSprite::Scrap),
    ];
    for (cue, sprite) in pictures {
        let mut game = TestGame::playing();
        assert!(!is_drawn(game.run_frames(3), sprite));
        assert!(is_drawn(game.send(cue).run_frames(2), sprite), "{cue:?}");
    }
}

#[test]
fn each_event_has_its_sound() {
    let sounds = [
        (Cue::Fired { at: LOW, seat: Seat::First }, SoundEffect::Shot),
        (Cue::LanceReady, SoundEffect::LanceReady),
        (Cue::LanceFired { at: LOW }, SoundEffect::Lance),
        (Cue::Hurt { invader: Entity::PLACEHOLDER, at: HIGH }, SoundEffect::Hit),
        (Cue::Deflected { at: HIGH }, SoundEffect::Deflect),
        (killed("drone", HIGH), SoundEffect::Kill),
        (killed("drone", LOW), SoundEffect::KillLow),
        (killed("splitter", HIGH), SoundEffect::Split),
        (Cue::Warned { at: HIGH, is_grave: true }, SoundEffect::Warning),
        (Cue::Dived { at: HIGH }, SoundEffect::Dive),
        (Cue::BombsDropped { at: HIGH }, SoundEffect::BombDrop),
        (Cue::RayFired { at: HIGH }, SoundEffect::Ray),
        (Cue::ColumnMarked { at: HIGH }, SoundEffect::MeteorMark),
        (Cue::Shielded { at: LOW }, SoundEffect::ShieldBreak),
        (Cue::CannonLost { at: LOW, seat: Seat::First }, SoundEffect::CannonLost),
        (Cue::Landed { at: LOW }, SoundEffect::Landing),
        (Cue::FeverBegan, SoundEffect::FeverBegins),
        (Cue::ScrapFull, SoundEffect::ScrapFull),
        (Cue::Counted, SoundEffect::Count),
        (Cue::CloseCall { points: 1 }, SoundEffect::Stunt),
        (Cue::DomeBroken { at: LOW }, SoundEffect::DomeBreaks),
        (Cue::VolleyWarned { at: HIGH }, SoundEffect::VolleyWarning),
        (Cue::StreakLost, SoundEffect::StreakLost),
        (Cue::ExtraLife, SoundEffect::ExtraLife),
        (Cue::BossArrived, SoundEffect::BossArrives),
        (Cue::WaveCleared, SoundEffect::WaveClear),
    ];
    let mut game = TestGame::playing();
    game.run_frames(3).effects();
    for (cue, sound) in sounds {
        assert_eq!(game.send(cue).run_frames(1).effects(), [sound], "{cue:?}");
    }
}
