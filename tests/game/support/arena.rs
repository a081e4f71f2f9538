//! The simulation's plugins alone, on a wave that the test writes as a player's rules file would.

use bevy::prelude::*;
use groundfall::game::body::{Body, Serial, in_order};
use groundfall::game::bullets::Shot;
use groundfall::game::enemies::{Invader, March, Members};
use groundfall::game::player::{Cannon, Lives};
use groundfall::game::score::Score;
use groundfall::game::{self, Cue, Ending, Intent, Outcome, RunPhase, RunSetup, Seat, Steer};
use groundfall::rules::Rules;
use groundfall::{headless, replay};

use super::MINUTE;

pub const STILL: Intent = Intent {
    steer: Steer::Still,
    fire: false,
    lance: false,
    pull: false,
    pick: None,
    reroll: false,
    skip: false,
};
pub const LEFT: Intent = Intent { steer: Steer::Left, ..STILL };
pub const RIGHT: Intent = Intent { steer: Steer::Right, ..STILL };
pub const FIRE: Intent = Intent { fire: true, ..STILL };
pub const LANCE: Intent = Intent { lance: true, ..STILL };
pub const SKIP: Intent = Intent { skip: true, ..STILL };
pub const PULL: Intent = Intent { pull: true, ..STILL };

pub struct Arena {
    pub world: World,
    /// Every cue so far.
    pub cues: Vec<Cue>,
}

impl Arena {
    /// One formation that barely moves, over a field with no bunkers.
    pub fn rows(rows: &[&str], changes: &str) -> Self {
        Self::open(&format!("formations = [{{ speed = 1, top = 300, rows = {rows:?} }}]"), changes)
    }

    /// A field with no bunkers.
    pub fn open(wave: &str, changes: &str) -> Self {
        Self::new(wave, &format!("bunkers.at = []\n{changes}"), RunSetup::default())
    }

    /// Runs until the first invaders are in place. `changes` are dotted keys. There is no barrage.
    pub fn new(wave: &str, changes: &str, setup: RunSetup) -> Self {
        let text = format!(
            "{changes}\nbarrage.from_wave = 99\nsectors.harbour.waves = ['trial', 'trial', 'trial']\n\
             [waves.trial]\nname = 'Trial'\npar = 0\n{wave}"
        );
        let mut arena = Self::begin(Rules::with_changes(&text).unwrap(), setup);
        arena.run_until(STILL, |arena| {
            let mut carriers = arena.world.query_filtered::<&March, With<Members>>();
            carriers.iter(&arena.world).all(|march| march.has_arrived())
                && !arena.invaders().is_empty()
        });
        arena
    }

    pub fn begin(rules: Rules, setup: RunSetup) -> Self {
        let mut world = headless::world();
        replay::begin(&mut world, rules, setup, default());
        Self { world, cues: Vec::new() }
    }

    pub fn run(&mut self, intent: Intent, ticks: u32) -> &mut Self {
        for _ in 0..ticks {
            let mut intents = self.world.query::<&mut Intent>();
            intents.iter_mut(&mut self.world).for_each(|mut held| *held = intent);
            game::step(&mut self.world);
            self.cues.extend(self.world.resource_mut::<Messages<Cue>>().drain());
        }
        self
    }

    /// Returns the number of ticks that it took.
    #[track_caller]
    pub fn run_until(&mut self, intent: Intent, mut done: impl FnMut(&mut Self) -> bool) -> u32 {
        for ticks in 0..5 * MINUTE {
            if done(self) {
                return ticks;
            }
            self.run(intent, 1);
        }
        panic!("it never happened; the outcome is {:?}", self.outcome());
    }

    /// Runs until the next such cue.
    #[track_caller]
    pub fn wait_for(&mut self, intent: Intent, wanted: impl Fn(&Cue) -> bool) -> u32 {
        let before = self.count(&wanted);
        self.run_until(intent, |arena| arena.count(&wanted) > before)
    }

    /// Fires once, and waits until the shot is spent.
    pub fn shoot(&mut self) -> &mut Self {
        self.run(FIRE, 1).run(STILL, 45)
    }

    /// Puts a shot there, which hits in the next tick.
    pub fn hit(&mut self, place: Vec2) {
        let shot = Shot { velocity: Vec2::ZERO, ..Shot::plain(Seat::First, self.get()) };
        self.world.spawn((Serial(u32::MAX), Body::new(place, Vec2::ONE), shot));
    }

    pub fn drive_to(&mut self, x: f32) -> &mut Self {
        let way = if x < self.cannon().at.x { LEFT } else { RIGHT };
        self.run_until(way, |arena| (x - arena.cannon().at.x) * way.steer.sign() < 1.5);
        self
    }

    pub fn charge_lance(&mut self) -> &mut Self {
        let mut cannons = self.world.query::<&mut Cannon>();
        cannons.iter_mut(&mut self.world).for_each(|mut cannon| cannon.lance = 1.0);
        self
    }

    pub fn count(&self, wanted: impl Fn(&Cue) -> bool) -> usize {
        self.cues.iter().filter(|cue| wanted(cue)).count()
    }

    pub fn kills(&self) -> usize {
        self.count(|cue| matches!(cue, Cue::Killed { .. }))
    }

    pub fn all<C: Component>(&mut self) -> Vec<&C> {
        self.world.query::<&C>().iter(&self.world).collect()
    }

    /// In the order that they were spawned.
    pub fn invaders(&mut self) -> Vec<(Invader, Body)> {
        let mut query = self.world.query::<(&Serial, &Invader, &Body)>();
        let found = in_order(query.iter(&self.world), |invader| *invader.0);
        found.into_iter().map(|(_, &invader, &body)| (invader, body)).collect()
    }

    pub fn named(&mut self, name: &str) -> Vec<(Invader, Body)> {
        let kind = self.rules().enemies.id(name);
        self.invaders().into_iter().filter(|(invader, _)| invader.kind == kind).collect()
    }

    pub fn bodies<C: Component>(&mut self) -> Vec<Body> {
        self.world.query_filtered::<&Body, With<C>>().iter(&self.world).copied().collect()
    }

    pub fn cannon(&mut self) -> Body {
        self.bodies::<Cannon>()[0]
    }

    pub fn get<R: Resource>(&self) -> &R {
        self.world.resource()
    }

    pub fn rules(&self) -> Rules {
        self.get::<Rules>().clone()
    }

    pub fn score(&self) -> u64 {
        self.get::<Score>().points
    }

    pub fn lives(&self) -> u32 {
        self.get::<Lives>().0
    }

    pub fn is_picking(&self) -> bool {
        matches!(self.get(), RunPhase::Pick(_))
    }

    pub fn outcome(&self) -> Option<Outcome> {
        self.world.get_resource::<Ending>().map(|ending| ending.outcome)
    }
}
