//! What each of the simulation's cues looks like.

use bevy::prelude::*;

use super::brush::ViewTime;
use super::particles::Emitter;
use super::{Typeface, ViewSystems, band_ink, seat_ink};
use crate::art::StockSprite;
use crate::art::palette::Ink;
use crate::game::{Cue, Ending, Outcome};
use crate::rules::{Band, Rules, field};
use crate::state::{GameState, InRun};
use crate::text::grouped;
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
    words: Res<Words>,
) {
    // Hits on a boss come thick and fast, and their numbers would pile up unread.
    let mut numbered: Vec<Vec2> = Vec::new();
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
                let clip = emit.art.named(&rules.enemies[kind].sprite);
                let (colour, large) = (clip.colour, part && clip.size().x > 20.0);
                emit.burst(if large { StockSprite::Boom } else { StockSprite::Pop }, at);
                emit.debris(at, colour, if large { 24 } else { 10 }, if large { 2.4 } else { 1.5 });
                emit.shake(if large { 3.0 } else { 0.0 });
            }
            Cue::Scored { at, points, band }
                if points > 0 && numbered.iter().all(|other| other.distance(at) > 10.0) =>
            {
                numbered.push(at);
                emit.popup(
                    points.to_string(),
                    at,
                    band_ink(band),
                    if band == Band::Low { Typeface::Heading(1) } else { Typeface::Body },
                );
            }
            Cue::BombStopped { at } => emit.burst(StockSprite::Spark, at),
            Cue::BunkerChipped { at } => emit.debris(at, Ink::TEAL.colour(), 5, 1.0),
            Cue::Collected { at, pickup } => {
                emit.debris(at, Ink::LIME.colour(), 14, 1.8);
                emit.popup(
                    words.pickup(&rules, pickup).to_uppercase(),
                    at + Vec2::Y * 10.0,
                    Ink::LIME,
                    Typeface::Heading(1),
                );
            }
            Cue::ExtraLife => emit.popup(
                fl!(words, "extra-life").to_uppercase(),
                vec2(0.0, 96.0),
                Ink::LIME,
                Typeface::Heading(1),
            ),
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
            Cue::BossDown { at, boss } => {
                let boss = &rules.bosses[boss];
                boss.hull.iter().for_each(|hull| emit.wreck(hull, at, 90.0));
                for blast in 0..(10 + boss.width.0 as u32 / 14) {
                    let delay = (blast * 7 % 75) as f32;
                    let at = at + emit.random_in(vec2(boss.width.0 / 2.0, 30.0))
                        - Vec2::Y * delay * delay * 0.006;
                    emit.burst_after(StockSprite::Boom, at, delay, Color::WHITE);
                }
                emit.debris(at, Ink::ORANGE.colour(), 80, 4.0);
                emit.shake(10.0);
            }
            _ => {}
        }
    }
}

fn show_stakes(mut cues: MessageReader<Cue>, mut emit: Emitter, words: Res<Words>) {
    /// The edge of the field, beside the HUD's meter.
    const SCRAP_METER: Vec2 = vec2(-field::WALL, 206.0);
    let announce = |emit: &mut Emitter, name: String, height: f32, ink| {
        emit.popup(name.to_uppercase(), Vec2::Y * height, ink, Typeface::Heading(2));
    };
    for cue in cues.read() {
        match *cue {
            Cue::Scrapped { at, pieces } => {
                (0..pieces.round().clamp(1.0, 4.0) as u32).for_each(|_| emit.scrap(at, SCRAP_METER))
            }
            Cue::ScrapFull => {
                emit.popup(
                    fl!(words, "upgrade-earned").to_uppercase(),
                    SCRAP_METER + vec2(80.0, -24.0),
                    Ink::LIME,
                    Typeface::Heading(1),
                );
                emit.debris(SCRAP_METER, Ink::LIME.colour(), 24, 2.0);
            }
            Cue::FeverBegan => {
                announce(&mut emit, fl!(words, "fever-begins"), 236.0, Ink::YELLOW);
                emit.shake(4.0);
            }
            Cue::CloseCall { points } => announce(
                &mut emit,
                fl!(words, "close-call", points = grouped(points)),
                264.0,
                Ink::ORANGE,
            ),
            Cue::Skewered { .. } => announce(&mut emit, fl!(words, "skewer"), 292.0, Ink::CYAN),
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
