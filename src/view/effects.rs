//! What each of the simulation's cues looks like.

use bevy::prelude::*;

use super::brush::ViewTime;
use super::particles::Emitter;
use super::{ViewSystems, band_ink, seat_ink};
use crate::art::StockSprite;
use crate::art::palette::Ink;
use crate::framing::Canvas;
use crate::game::{Cue, Ending, Outcome};
use crate::rules::{Band, ModeRules, Rules, Stats, field};
use crate::state::{GameState, InRun};
use crate::words::{Words, fl};

pub(super) fn plugin(app: &mut App) {
    let victory = in_state(GameState::GameOver).and_then(|ending: Option<Res<Ending>>| {
        ending.is_some_and(|ending| ending.outcome == Outcome::Victory)
    });
    app.add_systems(
        Update,
        ((show_cues, show_stakes).run_if(in_state(InRun)), fireworks.run_if(victory))
            .in_set(ViewSystems::Prepare),
    );
}

fn show_cues(
    mut cues: MessageReader<Cue>,
    mut emit: Emitter,
    rules: Res<Rules>,
    stats: Res<Stats>,
    mode: Res<ModeRules>,
    words: Res<Words>,
) {
    for cue in cues.read() {
        match *cue {
            Cue::Fired { at, .. } => emit.burst(StockSprite::Muzzle, at + Vec2::Y * 9.0),
            Cue::LanceFired { at } => {
                emit.shake(4.0);
                emit.debris(at + Vec2::Y * 8.0, Ink::CYAN.colour(), 26, 3.0);
            }
            Cue::Hurt { at, .. } => {
                emit.burst(StockSprite::Spark, at);
                emit.debris(at, Ink::YELLOW.colour(), 3, 1.2);
            }
            Cue::Deflected { at } => emit.burst(StockSprite::Deflect, at),
            Cue::Blast { at, radius } => {
                emit.burst(StockSprite::Boom, at);
                emit.ring(at, radius);
            }
            Cue::Killed { at, kind, part } => {
                let enemy = &rules.enemies[kind];
                let band = if mode.bands { rules.bands.with(&stats).at(at.y) } else { Band::High };
                let colour = emit.art.named(&enemy.sprite).colour;
                show_kill(&mut emit, at, colour, band, part && enemy.is_large());
            }
            Cue::Pulled => emit.shake(1.0),
            Cue::BombStopped { at } => emit.burst(StockSprite::Spark, at),
            Cue::BunkerChipped { at } => emit.debris(at, Ink::TEAL.colour(), 5, 1.0),
            Cue::Collected { at, pickup } => {
                emit.debris(at, Ink::LIME.colour(), 14, 1.8);
                emit.popup(words.pickup(&rules, pickup), at + Vec2::Y * 10.0, Ink::LIME, 1);
            }
            Cue::ExtraLife => emit.popup(fl!(words, "extra-life"), vec2(0.0, 170.0), Ink::LIME, 1),
            Cue::Shielded { at } => {
                emit.debris(at + Vec2::Y * 8.0, Ink::CYAN.colour(), 24, 2.2);
                emit.shake(2.0);
            }
            Cue::CannonLost { at, seat } => {
                emit.burst(StockSprite::Boom, at + Vec2::Y * 6.0);
                emit.debris(at, seat_ink(seat).colour(), 40, 3.0);
                emit.shake(6.0);
            }
            Cue::Landed { at } => {
                // A shock wave runs along the ground both ways.
                for step in -12_i8..=12 {
                    let at = vec2(at.x + f32::from(step) * 32.0, field::GROUND + 6.0);
                    emit.burst_after(
                        StockSprite::Boom,
                        at,
                        f32::from(step.abs()) * 3.0 + if step == 0 { 0.0 } else { 4.0 },
                        Color::WHITE,
                    );
                }
                emit.shake(8.0);
            }
            Cue::BossArrived | Cue::BossEnraged => emit.shake(4.0),
            Cue::BossDown { at, .. } => {
                emit.ring(at, 60.0);
                emit.debris(at, Ink::WHITE.colour(), 40, 3.0);
                emit.shake(7.0);
            }
            Cue::Ruptured { at, reach } => {
                for _ in 0..1 + reach as u32 / 60 {
                    let at = at + emit.random_in(vec2(reach.min(field::WALL), 36.0));
                    emit.burst(StockSprite::Boom, at);
                    emit.debris(at, Ink::ORANGE.colour(), 10, 2.4);
                }
                emit.shake(3.0);
            }
            Cue::Detonated { at } => {
                for blast in 0..18_u8 {
                    let at = at + Vec2::from_angle(f32::from(blast) * 2.4) * f32::from(blast) * 5.0;
                    emit.burst_after(StockSprite::BoomLow, at, f32::from(blast), Color::WHITE);
                }
                [70.0, 130.0, 190.0].into_iter().for_each(|radius| emit.ring(at, radius));
                emit.debris(at, Ink::YELLOW.colour(), 120, 5.0);
                emit.shake(12.0);
            }
            _ => {}
        }
    }
}

/// The more that it pays, the larger it is.
fn show_kill(emit: &mut Emitter, at: Vec2, colour: Color, band: Band, is_large: bool) {
    let (sprite, chips, speed, shake) = match band {
        _ if is_large => (StockSprite::Boom, 24, 2.4, 3.0),
        Band::High => (StockSprite::Pop, 6, 1.2, 0.0),
        Band::Middle => (StockSprite::Pop, 12, 1.9, 0.0),
        Band::Low => (StockSprite::BoomLow, 14, 3.0, 2.0),
    };
    emit.burst(sprite, at);
    emit.debris(at, colour, chips, speed);
    emit.debris(at, band_ink(band).colour(), 5 * band as u32, speed);
    emit.shake(shake);
}

fn show_stakes(
    mut cues: MessageReader<Cue>,
    mut emit: Emitter,
    canvas: Res<Canvas>,
    words: Res<Words>,
) {
    // The edge of the field, beside the HUD's meter.
    let meter =
        if canvas.is_upright() { vec2(54.0, field::TOP - 12.0) } else { vec2(-field::WALL, 206.0) };
    let announce = |emit: &mut Emitter, name: String, height: f32, ink| {
        emit.popup(name, Vec2::Y * height, ink, 2);
    };
    for cue in cues.read() {
        match *cue {
            Cue::Scrapped { at, pieces } => {
                (0..pieces.round().clamp(1.0, 4.0) as u32).for_each(|_| emit.scrap(at, meter))
            }
            Cue::ScrapFull => {
                emit.popup(fl!(words, "upgrade-earned"), meter + vec2(80.0, -10.0), Ink::LIME, 1);
                emit.debris(meter, Ink::LIME.colour(), 24, 2.0);
            }
            Cue::FeverBegan => {
                announce(&mut emit, fl!(words, "fever-begins"), 236.0, Ink::YELLOW);
                emit.shake(4.0);
            }
            Cue::CloseCall { points } => announce(
                &mut emit,
                fl!(words, "close-call", points = words.grouped(points)),
                264.0,
                Ink::ORANGE,
            ),
            Cue::Skewered => announce(&mut emit, fl!(words, "skewer"), 292.0, Ink::CYAN),
            Cue::DomeBroken { at } => {
                announce(&mut emit, fl!(words, "dome-broken"), 90.0, Ink::RED);
                for step in -8_i8..=8 {
                    emit.debris(
                        vec2(f32::from(step) * 22.0, at.y.min(field::GROUND + 14.0)),
                        Ink::CYAN.colour(),
                        9,
                        2.6,
                    );
                }
                emit.shake(8.0);
            }
            Cue::ChargeBroken { at } => emit.debris(at, Ink::VIOLET.colour(), 16, 2.0),
            Cue::Torn { at } => emit.debris(at, Ink::MIST.colour(), 12, 2.0),
            Cue::Raised { at } => emit.debris(at, Ink::ORANGE.colour(), 20, 1.6),
            Cue::Arced { from, to } => emit.bolt(from, to),
            _ => {}
        }
    }
}

fn fireworks(mut emit: Emitter, time: Res<ViewTime>) {
    const EVERY: f32 = 22.0;
    if time.now % EVERY < time.delta {
        let ink = [Ink::YELLOW, Ink::CYAN, Ink::LIME, Ink::ORANGE, Ink::VIOLET]
            [(time.now / EVERY) as usize % 5];
        // To the sides of the result panel.
        let scatter = emit.random_in(vec2(34.0, 100.0));
        let at =
            vec2(if time.now % (2.0 * EVERY) < EVERY { -152.0 } else { 152.0 }, 235.0) + scatter;
        emit.burst_after(StockSprite::Firework, at, 0.0, ink.colour());
        emit.debris(at, ink.colour(), 22, 1.7);
    }
}
