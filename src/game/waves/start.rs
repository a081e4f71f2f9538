//! The one value that a wave starts from.
//!
//! Even an uninterrupted run tears the field down and rebuilds it from this value between waves.
//! So nothing else can leak across, and starting from a stored one cannot differ.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::timeline::Timeline;
use super::{CurrentWave, Plan};
use crate::game::body::{Body, Serial, Serials, in_order};
use crate::game::bullets::{Gun, Shot};
use crate::game::bunkers::Bunker;
use crate::game::enemies::{Flight, Invader, WavePressure};
use crate::game::loadout::Loadout;
use crate::game::player::{CANNON_Y, Cannon, Lives, REACH};
use crate::game::scoring::{Score, Streak, Tally};
use crate::game::{
    Clock, Cue, Ending, Intent, Mode, Players, RunPhase, RunSetup, Seat, WaveNumber,
};
use crate::rules::{Pressure, Rules, Tables};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct WaveStart {
    pub wave: WaveNumber,
    pub tick: u32,
    pub score: Score,
    pub lives: Lives,
    pub streak: Streak,
    pub tally: Tally,
    pub loadout: Loadout,
    pub bunkers: Vec<Bunker>,
    pub cannons: Vec<CannonStart>,
    serials: Serials,
    /// Only Classic carries anything in the air from one wave to the next.
    invaders: Vec<(Serial, Body, Invader, Flight)>,
    shots: Vec<(Serial, Body, Shot)>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct CannonStart {
    pub x: f32,
    pub cannon: Cannon,
    gun: Gun,
    intent: Intent,
}

impl WaveStart {
    /// The start of a new run.
    pub fn opening(rules: &Tables, setup: &RunSetup) -> Self {
        let classic = setup.mode.is_classic();
        let places: &[f32] =
            if setup.players == Players::One { &[0.0] } else { &[-REACH / 2.0, REACH / 2.0] };
        let cannon = |&x| CannonStart { x, cannon: default(), gun: default(), intent: default() };
        Self {
            wave: setup.first_wave,
            tick: 0,
            score: default(),
            lives: Lives(if classic { 1 } else { rules.lives.start.0 }),
            streak: default(),
            tally: default(),
            loadout: if classic {
                default()
            } else {
                Loadout::fitting(rules, setup.seed, setup.first_wave)
            },
            bunkers: if classic { Vec::new() } else { Bunker::all_whole(&rules.bunkers) },
            cannons: places.iter().map(cannon).collect(),
            serials: default(),
            invaders: Vec::new(),
            shots: Vec::new(),
        }
    }

    /// All that would outlive the wave if it ended now.
    pub fn capture(world: &mut World) -> Self {
        let mut cannons = world.query::<(&Seat, &Body, &Cannon, &Gun, &Intent)>();
        let cannons = in_order(cannons.iter(world), |cannon| *cannon.0).into_iter();
        let cannons = cannons.map(|(_, body, &cannon, &gun, &intent)| CannonStart {
            x: body.at.x,
            cannon,
            gun,
            intent,
        });
        let mut start = Self {
            cannons: cannons.collect(),
            bunkers: in_order(world.query::<&Bunker>().iter(world).cloned(), |bunker| bunker.place),
            wave: world.resource::<CurrentWave>().start.wave,
            tick: world.resource::<Clock>().tick,
            score: *world.resource(),
            lives: *world.resource(),
            streak: *world.resource(),
            tally: *world.resource(),
            loadout: world.resource::<Loadout>().clone(),
            serials: *world.resource(),
            invaders: Vec::new(),
            shots: Vec::new(),
        };
        if world.resource::<RunSetup>().mode.is_classic() {
            let mut invaders = world.query::<(&Serial, &Body, &Invader, &Flight)>();
            start.invaders =
                in_order(invaders.iter(world).map(|(&a, &b, &c, &d)| (a, b, c, d)), |invader| {
                    invader.0
                });
            let mut shots = world.query::<(&Serial, &Body, &Shot)>();
            start.shots = in_order(shots.iter(world).map(|(&a, &b, &c)| (a, b, c)), |shot| shot.0);
        }
        start
    }

    /// Replaces whatever is on the field with this wave. The world must hold its `Rules` and `RunSetup`.
    pub fn begin(self, world: &mut World) {
        Self::clear_field(world);
        let (rules, setup) = (world.resource::<Rules>().clone(), *world.resource::<RunSetup>());
        let plan = Plan::new(&rules, &setup, self.wave);
        let co_op = if setup.players == Players::Two { rules.co_op } else { Pressure::default() };
        let intro = RunPhase::Intro { left: rules.pacing.intro.ticks() };

        world.insert_resource(WavePressure(
            rules.difficulty.get(setup.difficulty).pressure * co_op * plan.wave.pressure,
        ));
        world.insert_resource(Timeline::new(&rules, &setup, self.wave, &plan.wave));
        world.insert_resource(if setup.mode.is_classic() { RunPhase::Fight } else { intro });
        world.insert_resource(Clock { tick: self.tick });
        world.insert_resource(self.loadout.stats(&rules));
        world.insert_resource(self.loadout.clone());
        world.insert_resource(self.score);
        world.insert_resource(self.lives);
        world.insert_resource(self.streak);
        world.insert_resource(self.tally);
        world.insert_resource(self.serials);
        for (&seat, start) in setup.players.seats().iter().zip(&self.cannons) {
            let body = Body::new(vec2(start.x, CANNON_Y), rules.cannon.hitbox.half());
            world.spawn((seat, body, start.cannon, start.gun, start.intent));
        }
        world.spawn_batch(
            self.bunkers.iter().map(|bunker| (bunker.body(&rules.bunkers), bunker.clone())),
        );
        world.spawn_batch(self.invaders.iter().copied());
        world.spawn_batch(self.shots.iter().copied());
        world.insert_resource(CurrentWave { start: self, plan });
        world.write_message(Cue::WaveBegan);
    }

    pub fn clear_field(world: &mut World) {
        let field: Vec<Entity> = world.query_filtered::<Entity, With<Body>>().iter(world).collect();
        for entity in field {
            world.despawn(entity);
        }
        world.remove_resource::<Ending>();
    }

    /// Whether a value from a file is one that the simulation can safely start from.
    pub fn is_sound(&self, rules: &Tables, setup: &RunSetup) -> bool {
        const MOST: u32 = u32::MAX / 8;
        let modest = |number: f32| number.abs() <= 1e5;
        let placed = |body: &Body| {
            [body.at, body.was, body.half].iter().all(|pair| modest(pair.x) && modest(pair.y))
        };
        let endless = !matches!(setup.mode, Mode::Campaign | Mode::Practice);
        let last_wave = if endless { 100_000 } else { setup.mode.last_start(rules).0 };
        let Tally { shots, hits, kills_by_band, lives_lost, .. } = self.tally;
        let Loadout { upgrades, boosts } = &self.loadout;

        (1..=last_wave).contains(&self.wave.0)
            && [shots, hits, lives_lost, self.lives.0]
                .iter()
                .chain(&kills_by_band)
                .all(|&count| count <= MOST)
            && (0.0..=1000.0).contains(&self.streak.steps)
            && upgrades.len() <= rules.upgrades.iter().len()
            && upgrades.iter().all(|&(id, level)| {
                rules.upgrades.contains(id) && level <= rules.upgrades[id].levels.0
            })
            && boosts.len() <= rules.pickups.iter().len()
            && boosts.iter().all(|&(id, _)| rules.pickups.contains(id))
            && self.bunkers.len() <= rules.bunkers.at.len()
            && self.bunkers.iter().enumerate().all(|(place, bunker)| {
                bunker.place == place && bunker.rows.len() == rules.bunkers.shape.len()
            })
            && self.cannons.len() == setup.players.count()
            && self.cannons.iter().all(|cannon| cannon.x.abs() <= REACH)
            && (setup.mode.is_classic() || self.invaders.len() + self.shots.len() == 0)
            && self.invaders.len() + self.shots.len() <= 20_000
            && self.invaders.iter().all(|(_, body, invader, flight)| {
                placed(body)
                    && modest(flight.velocity.length())
                    && rules.enemies.contains(invader.kind)
            })
            && self
                .shots
                .iter()
                .all(|(_, body, shot)| placed(body) && modest(shot.velocity.length()))
    }
}
