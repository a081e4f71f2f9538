//! The one value that a wave starts from.
//!
//! Even an uninterrupted run tears the field down and rebuilds it from this value between waves.
//! So nothing else can leak across, and starting from a stored one cannot differ.

use bevy::prelude::*;

use super::Plan;
use super::dome::Dome;
use super::timeline::Timeline;
use crate::game::arsenal::Arsenal;
use crate::game::body::{Body, Serial, Serials, despawn_all, in_order};
use crate::game::bullets::{Gun, Shot};
use crate::game::bunkers::Bunker;
use crate::game::climate::Climate;
use crate::game::enemies::{Flight, Invader, WavePressure};
use crate::game::grace::Grace;
use crate::game::loadout::Loadout;
use crate::game::offers::fitting_loadout;
use crate::game::player::{CANNON_Y, Cannon, Lives, REACH};
use crate::game::score::Score;
use crate::game::scoring::Tally;
use crate::game::scrap::Scrap;
use crate::game::streak::Streak;
use crate::game::stunts::CloseCall;
use crate::game::{Clock, Cue, Ending, Intent, Players, RunPhase, RunSetup, Seat, WaveNumber};
use crate::rules::{Course, ModeRules, Pressure, Rules, Stats, Tables};

/// As a resource, what the wave in play started from.
#[derive(Resource, Clone, Debug, PartialEq)]
pub struct WaveStart {
    pub wave: WaveNumber,
    pub tick: u32,
    pub score: Score,
    pub lives: Lives,
    pub streak: Streak,
    pub tally: Tally,
    pub loadout: Loadout,
    pub scrap: Scrap,
    pub dome: Dome,
    pub bunkers: Vec<Bunker>,
    pub cannons: Vec<CannonStart>,
    pub serials: Serials,
    /// Only rain leaves anything in the air from one wave to the next.
    pub invaders: Vec<Airborne<(Invader, Flight)>>,
    pub shots: Vec<Airborne<Shot>>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Airborne<B> {
    pub serial: Serial,
    pub body: Body,
    pub what: B,
}

impl<B: Bundle + Copy> Airborne<B> {
    fn bundle(&self) -> (Serial, Body, B) {
        (self.serial, self.body, self.what)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct CannonStart {
    pub x: f32,
    pub cannon: Cannon,
    pub gun: Gun,
    pub intent: Intent,
}

impl WaveStart {
    /// The start of a new run.
    pub fn opening(rules: &Tables, setup: &RunSetup) -> Self {
        let mode = rules.mode(setup.mode);
        let places: &[f32] =
            if setup.players == Players::One { &[0.0] } else { &[-REACH / 2.0, REACH / 2.0] };
        let cannon = |&x| CannonStart { x, cannon: default(), gun: default(), intent: default() };
        Self {
            wave: setup.first_wave,
            tick: 0,
            score: default(),
            lives: Lives(if mode.lives { rules.lives.start.0 } else { 1 }),
            streak: default(),
            tally: default(),
            loadout: if mode.upgrades { fitting_loadout(rules, setup) } else { default() },
            scrap: Scrap {
                meter: if mode.scrap { rules.scrap.start.0.fract() } else { 0.0 },
                ..default()
            },
            dome: default(),
            bunkers: if mode.bunkers { Bunker::all_whole(&rules.bunkers) } else { Vec::new() },
            cannons: places.iter().map(cannon).collect(),
            serials: default(),
            invaders: Vec::new(),
            shots: Vec::new(),
        }
    }

    /// All that would outlive the wave if it ended now.
    pub fn capture(world: &mut World) -> Self {
        let mut cannons = world.query::<(&Seat, &Body, &Cannon, &Gun, &Intent)>();
        let cannons = in_order(cannons.iter(world), |&(&seat, ..)| seat).into_iter();
        let cannons = cannons.map(|(_, body, &cannon, &gun, &intent)| CannonStart {
            x: body.at.x,
            cannon,
            gun,
            intent,
        });
        let mut start = Self {
            cannons: cannons.collect(),
            bunkers: in_order(world.query::<&Bunker>().iter(world).cloned(), |bunker| bunker.place),
            wave: *world.resource(),
            tick: world.resource::<Clock>().tick,
            score: *world.resource(),
            lives: *world.resource(),
            streak: *world.resource(),
            tally: *world.resource(),
            loadout: world.resource::<Loadout>().clone(),
            serials: *world.resource(),
            scrap: Scrap { from_this_wave: 0.0, ..*world.resource() },
            dome: *world.resource(),
            invaders: Vec::new(),
            shots: Vec::new(),
        };
        if world.resource::<ModeRules>().course == Course::Rain {
            let mut invaders = world.query::<(&Serial, &Body, &Invader, &Flight)>();
            let invaders = invaders.iter(world).map(|(&serial, &body, &invader, &flight)| {
                Airborne { serial, body, what: (invader, flight) }
            });
            start.invaders = in_order(invaders, |invader| invader.serial);
            let mut shots = world.query::<(&Serial, &Body, &Shot)>();
            let shots =
                shots.iter(world).map(|(&serial, &body, &what)| Airborne { serial, body, what });
            start.shots = in_order(shots, |shot| shot.serial);
        }
        start
    }

    pub(super) fn begin_next(world: &mut World) {
        let mut start = Self::capture(world);
        let (rules, setup) = (world.resource::<Rules>(), world.resource::<RunSetup>());
        start.wave = start.wave.next();
        for returning in &mut start.cannons {
            returning.cannon.out = false;
        }
        let opens_a_sector = Plan::new(rules, setup, start.wave).place == 0;
        if opens_a_sector {
            start.scrap.rerolls_used = 0;
            start.dome.is_broken &= !rules.difficulty.get(setup.difficulty).mends_dome;
        }
        // Trying things out in a teaching wave costs nothing.
        if rules.mode(setup.mode).bunkers
            && (opens_a_sector || world.resource::<Plan>().wave.grace.0 > 0.0)
        {
            start.bunkers = Bunker::all_whole(&rules.bunkers);
        }
        start.begin(world);
    }

    /// Replaces whatever is on the field with this wave. The world must hold its `Rules` and `RunSetup`.
    pub fn begin(self, world: &mut World) {
        Self::clear(world);
        let (rules, setup) = (world.resource::<Rules>().clone(), *world.resource::<RunSetup>());
        let (mode, plan) = (rules.mode(setup.mode), Plan::new(&rules, &setup, self.wave));
        let co_op = if setup.players == Players::Two { rules.co_op } else { Pressure::default() };
        let intro = RunPhase::Intro { left: rules.pacing.intro.ticks() };

        world.insert_resource(WavePressure(
            rules.difficulty.get(setup.difficulty).pressure * co_op * plan.wave.pressure,
        ));
        world.insert_resource(Timeline::new(&rules, &setup, self.wave, &plan.wave));
        world.insert_resource(if mode.course == Course::Rain { RunPhase::Fight } else { intro });
        world.insert_resource(mode);
        world.insert_resource(self.wave);
        world.insert_resource(Clock { tick: self.tick });
        let climate = Climate::new(&rules, plan.sector, self.tick);
        let arsenal = Arsenal::new(
            &rules,
            &setup,
            &self.loadout,
            [self.streak.situation(); 2],
            climate.eclipse,
        );
        world.insert_resource(climate);
        world.insert_resource(arsenal.shared());
        world.insert_resource(arsenal);
        world.insert_resource(Grace { ticks_left: plan.wave.grace.ticks() });
        world.init_resource::<CloseCall>();
        world.insert_resource(self.scrap);
        world.insert_resource(self.dome);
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
            self.bunkers
                .iter()
                .map(|bunker| (bunker.body(&rules.bunkers, climate.belt), bunker.clone())),
        );
        world.spawn_batch(self.invaders.iter().map(Airborne::bundle));
        world.spawn_batch(self.shots.iter().map(Airborne::bundle));
        world.insert_resource(plan);
        world.insert_resource(self);
        world.write_message(Cue::WaveBegan);
    }

    fn clear(world: &mut World) {
        despawn_all::<Body>(world);
        world.remove_resource::<Ending>();
        world.remove_resource::<CloseCall>();
    }

    /// Takes the run out of the world, and leaves nothing of it behind.
    pub fn end(world: &mut World) {
        Self::clear(world);
        world.remove_resource::<WavePressure>();
        world.remove_resource::<Timeline>();
        world.remove_resource::<RunPhase>();
        world.remove_resource::<ModeRules>();
        world.remove_resource::<WaveNumber>();
        world.remove_resource::<Clock>();
        world.remove_resource::<Stats>();
        world.remove_resource::<Arsenal>();
        world.remove_resource::<Grace>();
        world.remove_resource::<Climate>();
        world.remove_resource::<Scrap>();
        world.remove_resource::<Dome>();
        world.remove_resource::<Loadout>();
        world.remove_resource::<Score>();
        world.remove_resource::<Lives>();
        world.remove_resource::<Streak>();
        world.remove_resource::<Tally>();
        world.remove_resource::<Serials>();
        world.remove_resource::<Plan>();
        world.remove_resource::<Self>();
        world.remove_resource::<RunSetup>();
        world.insert_resource(Rules::default());
        world.resource_mut::<Messages<Cue>>().clear();
    }

    /// Whether the run goes on from both in the same way. The tally may have learnt to count more.
    pub fn plays_like(&self, other: &Self) -> bool {
        (self.tick, self.wave) == (other.tick, other.wave)
            && *self == Self { tally: self.tally, ..other.clone() }
    }
}
