//! Short-lived decorations: debris, explosions, names that pop up and screen shake.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy::sprite::Anchor;
use bevy::text::TextLayoutInfo;
use rand::{RngExt, SeedableRng};

use super::brush::{Brush, Stamps, ViewTime};
use super::layers::Layer;
use super::sheet::Clip;
use super::{Art, Typeface, ViewSystems};
use crate::art::StockSprite;
use crate::art::palette::Ink;
use crate::game::random::Generator;
use crate::rules::field;
use crate::settings::{Settings, share};
use crate::state::InRun;

const MAX_PARTICLES: usize = 600;

const POPUP_TICKS: f32 = 42.0;
const GRAVITY: f32 = 0.06;

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Decoration { dice: Generator::seed_from_u64(0), shake: 0.0 })
        .add_systems(OnExit(InRun), |mut decoration: ResMut<Decoration>| decoration.shake = 0.0)
        .add_systems(Update, (age, shake).in_set(ViewSystems::Prepare))
        .add_systems(Update, draw.in_set(ViewSystems::Draw));
}

/// Decoration has a random stream of its own, so it cannot disturb a run.
#[derive(Resource)]
pub(super) struct Decoration {
    dice: Generator,
    /// In pixels.
    shake: f32,
}

#[derive(Component)]
#[require(Name::new("Particle"), DespawnOnExit::<InRun>(InRun))]
pub(super) struct Particle {
    at: Vec2,
    velocity: Vec2,
    gravity: f32,
    /// In ticks. It is not drawn until this reaches 0.
    age: f32,
    life: f32,
    shape: Shape,
}

enum Shape {
    Chip {
        side: f32,
        colour: Color,
    },
    Clip {
        clip: Clip,
        colour: Color,
    },
    /// A crooked line to this place.
    Bolt {
        to: Vec2,
    },
    /// A piece of scrap, which swings over to this place.
    Piece {
        to: Vec2,
    },
    /// The edge of a blast.
    Ring {
        radius: f32,
    },
    Text,
}

#[derive(SystemParam)]
pub(super) struct Emitter<'w, 's> {
    commands: Commands<'w, 's>,
    decoration: ResMut<'w, Decoration>,
    particles: Query<'w, 's, (), With<Particle>>,
    popups: Query<'w, 's, (Entity, &'static Particle), With<Text2d>>,
    pub art: Res<'w, Art>,
}

impl Emitter<'_, '_> {
    pub fn random_in(&mut self, half: Vec2) -> Vec2 {
        let dice = &mut self.decoration.dice;
        half * vec2(dice.random_range(-1.0..1.0), dice.random_range(-1.0..1.0))
    }

    pub fn shake(&mut self, pixels: f32) {
        self.decoration.shake = self.decoration.shake.max(pixels);
    }

    pub fn debris(&mut self, at: Vec2, colour: Color, count: u32, speed: f32) {
        for chip in 0..count {
            let velocity = self.random_in(Vec2::splat(speed)) + Vec2::Y * speed * 0.3;
            let life = self.decoration.dice.random_range(16.0..38.0);
            let shape = Shape::Chip { side: if chip % 3 == 0 { 2.0 } else { 1.0 }, colour };
            self.emit(Particle { at, velocity, gravity: GRAVITY, age: 0.0, life, shape });
        }
    }

    pub fn bolt(&mut self, at: Vec2, to: Vec2) {
        let velocity = Vec2::ZERO;
        self.emit(Particle {
            at,
            velocity,
            gravity: 0.0,
            age: 0.0,
            life: 14.0,
            shape: Shape::Bolt { to },
        });
    }

    pub fn ring(&mut self, at: Vec2, radius: f32) {
        self.emit(Particle {
            at,
            velocity: Vec2::ZERO,
            gravity: 0.0,
            age: 0.0,
            life: 14.0,
            shape: Shape::Ring { radius },
        });
    }

    pub fn scrap(&mut self, at: Vec2, to: Vec2) {
        let (velocity, life) = (
            self.random_in(Vec2::splat(1.2)) + Vec2::Y,
            self.decoration.dice.random_range(26.0..40.0),
        );
        self.emit(Particle {
            at,
            velocity,
            gravity: 0.0,
            age: 0.0,
            life,
            shape: Shape::Piece { to },
        });
    }

    /// Plays a sprite's frames once.
    pub fn burst(&mut self, sprite: StockSprite, at: Vec2) {
        self.burst_after(sprite, at, 0.0, Color::WHITE);
    }

    pub fn burst_after(&mut self, sprite: StockSprite, at: Vec2, delay: f32, colour: Color) {
        let clip = self.art.clip(sprite).clone();
        let life = clip.ticks();
        let shape = Shape::Clip { clip, colour };
        self.emit(Particle { at, velocity: Vec2::ZERO, gravity: 0.0, age: -delay, life, shape });
    }

    /// The larger it is, the longer it stays.
    pub fn popup(&mut self, name: String, at: Vec2, ink: Ink, scale: u8) {
        let (text, typeface) = (name.to_uppercase(), Typeface::Heading(scale));
        let at = typeface.corner_on_the_field(&text, at.with_y(at.y.min(field::TOP - 26.0)));
        // Two names on one line are both unreadable, so the older goes.
        for (older, _) in self.popups.iter().filter(|(_, older)| (older.at.y - at.y).abs() < 10.0) {
            self.commands.entity(older).try_despawn();
        }
        let particle = Particle {
            at,
            velocity: Vec2::Y * 0.35,
            gravity: 0.0,
            age: 0.0,
            life: POPUP_TICKS * f32::from(scale),
            shape: Shape::Text,
        };

        self.commands.spawn((
            particle,
            Text2d(text),
            typeface,
            TextColor(ink.colour()),
            Anchor::BOTTOM_LEFT,
        ));
    }

    fn emit(&mut self, particle: Particle) {
        if self.particles.count() < MAX_PARTICLES {
            self.commands.spawn(particle);
        }
    }
}

fn age(mut commands: Commands, mut particles: Query<(Entity, &mut Particle)>, time: Res<ViewTime>) {
    for (entity, mut particle) in &mut particles {
        let Particle { at, velocity, gravity, age, life, .. } = &mut *particle;
        *age += time.delta;
        velocity.y -= *gravity * time.delta;
        *at += *velocity * time.delta;
        if age >= life || at.y < field::GROUND - 12.0 {
            commands.entity(entity).try_despawn();
        }
    }
}

fn shake(
    mut decoration: ResMut<Decoration>,
    mut stamps: ResMut<Stamps>,
    time: Res<ViewTime>,
    settings: Res<Settings>,
) {
    decoration.shake = (decoration.shake - 0.22 * time.delta).max(0.0);
    if time.delta > 0.0 {
        let direction = Vec2::from_angle(decoration.dice.random_range(0.0..std::f32::consts::TAU));
        stamps.shake = (direction * decoration.shake * share(settings.screen_shake)).round();
    }
}

fn draw(
    mut brush: Brush,
    mut particles: Query<(&Particle, Option<(&mut Transform, &TextLayoutInfo)>)>,
    settings: Res<Settings>,
) {
    let glare = if settings.reduced_flashing { 0.4 } else { 1.0 };
    for (particle, transform) in particles.iter_mut().filter(|(particle, _)| particle.age >= 0.0) {
        let fade = ((1.0 - particle.age / particle.life) * 3.0).min(1.0);
        match (&particle.shape, transform) {
            (&Shape::Chip { side, colour }, _) => {
                brush.rect(particle.at, Vec2::splat(side), colour.with_alpha(fade), Layer::Effect)
            }
            (Shape::Clip { clip, colour }, _) => {
                brush.stamp(clip.sprite(particle.age, false), particle.at, Layer::Effect).color =
                    colour.with_alpha(glare);
            }
            (&Shape::Bolt { to }, _) => {
                let kink =
                    (to - particle.at).perp() * if particle.age < 7.0 { 0.18 } else { -0.14 };
                let joints = [
                    particle.at,
                    particle.at.lerp(to, 0.35) + kink,
                    particle.at.lerp(to, 0.7) - kink,
                    to,
                ];
                for (width, ink) in [(3.0, Ink::BLUE), (1.0, Ink::WHITE)] {
                    joints.windows(2).for_each(|leg| {
                        brush.line(leg[0], leg[1], width, ink.faded(fade * glare), Layer::Effect)
                    });
                }
            }
            (&Shape::Piece { to }, _) => {
                let at = particle.at.lerp(to, ops::powf(particle.age / particle.life, 3.0));
                brush.sprite(StockSprite::Scrap, at, Layer::Effect);
            }
            (&Shape::Ring { radius }, _) => {
                let radius = radius * (0.5 + particle.age / particle.life).min(1.0);
                for dot in 0..32 {
                    let at =
                        particle.at + Rot2::turn_fraction(dot as f32 / 32.0) * Vec2::X * radius;
                    brush.rect(
                        at,
                        Vec2::splat(3.0),
                        [Ink::ORANGE, Ink::YELLOW][dot % 2].faded(fade * glare),
                        Layer::Effect,
                    );
                }
            }
            (Shape::Text, Some((mut transform, &TextLayoutInfo { size, .. }))) => {
                let corner = particle.at.round();
                brush.rect(corner + size / 2.0, size, Ink::BLACK.faded(0.9), Layer::Effect);
                transform.translation = corner.extend(Layer::Score as u8 as f32)
            }
            (Shape::Text, None) => {}
        }
    }
}
