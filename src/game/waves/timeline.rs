//! Brings a wave's formations, single invaders and boss in at their times.

use bevy::prelude::*;
use rand::RngExt;
use serde::Serialize;

use super::{Plan, rain};
use crate::game::body::Body;
use crate::game::enemies::{Flight, Invader, March, Spawner};
use crate::game::grace::Grace;
use crate::game::player::REACH;
use crate::game::random::Stream;
use crate::game::streak::Streak;
use crate::game::{RunPhase, RunSetup, WaveNumber};
use crate::rules::{BossRules, Course, Enemy, Id, Movement, Tables, Wave};

#[derive(Resource, Serialize)]
pub struct Timeline {
    /// Ticks of fighting so far.
    pub fought: u32,
    /// Ticks skipped because the sky was empty.
    skipped: u32,
    /// Soonest first.
    arrivals: Vec<(u32, Arrival)>,
}

#[derive(Clone, Copy, Serialize)]
enum Arrival {
    /// By its place in the wave's list.
    Formation(usize),
    Single {
        kind: Id<Enemy>,
        x: f32,
        pace: f32,
    },
    Boss(Id<BossRules>),
}

impl Timeline {
    pub fn new(rules: &Tables, setup: &RunSetup, number: WaveNumber, wave: &Wave) -> Self {
        let mut generator = Stream::Columns.of(setup.seed, number);
        let mut random_column = || generator.random_range(-REACH..=REACH).round();
        let mut arrivals = Vec::new();
        if rules.mode(setup.mode).course == Course::Rain {
            let kind = rules.enemies.id(&rules.classic.enemy);
            let drop = |(tick, pace)| (tick, Arrival::Single { kind, x: random_column(), pace });
            arrivals.extend(rain::drops(rules, number).map(drop));
        }
        arrivals.extend(wave.boss.iter().map(|name| (0, Arrival::Boss(rules.bosses.id(name)))));
        for (index, formation) in wave.formations.iter().enumerate() {
            arrivals.push((formation.after.ticks(), Arrival::Formation(index)));
        }
        for singles in wave.singles.iter() {
            let mut columns = singles.columns.iter().cycle();
            for nth in 0..singles.count.0 {
                let x = columns.next().map_or_else(&mut random_column, |column| column.0);
                let arrival =
                    Arrival::Single { kind: rules.enemies.id(&singles.enemy), x, pace: 1.0 };
                arrivals.push((singles.after.ticks() + nth * singles.every.ticks(), arrival));
            }
        }
        arrivals.sort_by_key(|&(due, _)| due);
        Self { fought: 0, skipped: 0, arrivals }
    }

    /// When the next arrival that the wave cannot end without is due.
    pub fn next_threat(&self, rules: &Tables) -> Option<u32> {
        let is_bonus = |arrival: &Arrival| match *arrival {
            Arrival::Single { kind, .. } => {
                matches!(rules.enemies[kind].movement, Movement::Cross { .. })
            }
            Arrival::Formation(_) | Arrival::Boss(_) => false,
        };
        self.arrivals.iter().find(|(_, arrival)| !is_bonus(arrival)).map(|&(due, _)| due)
    }
}

pub(super) fn arrive(
    mut timeline: ResMut<Timeline>,
    mut grace: ResMut<Grace>,
    streak: Res<Streak>,
    phase: Res<RunPhase>,
    plan: Res<Plan>,
    invaders: Query<Option<&Flight>, With<Invader>>,
    formations: Query<(&March, &Body)>,
    mut spawner: Spawner,
) {
    if *phase != RunPhase::Fight {
        return;
    }
    let now = timeline.fought + timeline.skipped;
    timeline.fought += 1;
    grace.ticks_left = grace.ticks_left.saturating_sub(1);
    let sky_is_clear = invaders.iter().all(|flight| flight.is_some_and(Flight::is_passing));
    if sky_is_clear
        && spawner.mode.course != Course::Rain
        && timeline.arrivals.first().is_some_and(|&(due, _)| due > now)
    {
        let wait = timeline.next_threat(&spawner.rules).map_or(0, |due| due - now);
        timeline.skipped += wait.saturating_sub(spawner.rules.pacing.breather.ticks());
    }

    // Fever must have something to burn.
    let is_formation =
        |(_, arrival): &&mut (u32, Arrival)| matches!(arrival, Arrival::Formation(_));
    if streak.is_fever()
        && let Some((due, _)) = timeline.arrivals.iter_mut().find(is_formation)
        && *due > now
    {
        *due = now;
        timeline.arrivals.sort_by_key(|&(due, _)| due);
    }
    let due = timeline.arrivals.partition_point(|&(due, _)| due <= now);
    if due == 0 {
        return;
    }
    // Reinforcements wait for the sky that they need, and keep their order. Those due together come together.
    let occupied =
        formations.iter().map(|(march, body)| body.at.y + march.extent.max.y).fold(0.0, f32::max);
    let (mut batch, mut room) = (None, spawner.room());
    let arrived = timeline.arrivals.extract_if(..due, |&mut (time, arrival)| {
        let Arrival::Formation(index) = arrival else {
            return room.take(1);
        };
        let formation = &plan.wave.formations[index];
        let fits = occupied
            <= (formation.top.0 - formation.rows.len() as f32 * formation.spacing.1.0).max(0.0);
        *batch.get_or_insert((time, fits)) == (time, true) && room.take(formation.slots().count())
    });
    for (_, arrival) in arrived {
        match arrival {
            Arrival::Formation(index) => spawner.formation(&plan.wave.formations[index]),
            Arrival::Single { kind, x, pace } => spawner.single(kind, x, pace),
            Arrival::Boss(boss) => spawner.boss(boss),
        }
    }
}
