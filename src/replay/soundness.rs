//! Files may come from strangers. These checks let through only what the simulation can safely play.

use super::{MAX_TICKS, Recording, Summary};
use crate::game::body::Body;
use crate::game::loadout::Loadout;
use crate::game::player::REACH;
use crate::game::scoring::Tally;
use crate::game::waves::Airborne;
use crate::game::{RunSetup, WaveStart};
use crate::rules::{Course, Tables};

/// More than the limits on invaders and on the rate of fire allow.
const MOST_AIRBORNE: usize = 50_000;
const MOST_RAISED: usize = 12;
const HIGHEST_COUNT: u32 = u32::MAX / 8;

pub(super) fn check(recording: &Recording) -> Result<(), &'static str> {
    let Recording { summary: Summary { setup, ticks, .. }, rules, waves, intents, deaths } =
        recording;
    let in_order = waves.is_sorted_by(|a, b| a.tick < b.tick)
        && waves.last().is_some_and(|last| last.tick <= *ticks);
    if intents.len() != *ticks as usize * setup.players.count() {
        Err("its length and its intents disagree")
    } else if !in_order || waves[0].tick != 0 {
        Err("its waves are out of order")
    } else if deaths.len() > 2 * *ticks as usize {
        Err("it loses more lives than it has time for")
    } else if !rules.modes.contains_key(&setup.mode) {
        Err("its rules lack its mode")
    } else if !(1..=rules.last_start(setup.mode)).contains(&setup.first_wave.0) {
        Err("it starts from a wave that does not exist")
    } else if !waves.iter().all(|start| is_reachable(start, rules, setup)) {
        Err("a wave starts from values that no run can reach")
    } else {
        Ok(())
    }
}

fn is_reachable(start: &WaveStart, rules: &Tables, setup: &RunSetup) -> bool {
    let course = rules.mode(setup.mode).course;
    let beyond = if matches!(course, Course::Endless | Course::Rain) { MAX_TICKS } else { 0 };
    let Tally { shots, hits, kills_by_band, lives_lost, pulled_hits, .. } = start.tally;
    let mut counts = [
        shots,
        hits,
        lives_lost,
        pulled_hits,
        start.lives.0,
        start.scrap.filled,
        start.scrap.hands_dealt,
    ]
    .into_iter()
    .chain(kills_by_band);
    let vines = rules.sectors.iter().map(|(_, sector)| sector.overgrowth.shape.len()).max();
    let bunker_rows = rules.bunkers.shape.len()..=rules.bunkers.shape.len() + vines.unwrap_or(0);

    (1..=rules.last_start(setup.mode) + beyond).contains(&start.wave.0)
        && counts.all(|count| count <= HIGHEST_COUNT)
        && (0.0..=1000.0).contains(&start.streak.steps)
        && is_on_offer(&start.loadout, rules)
        && (0.0..1.0).contains(&start.scrap.meter)
        && start.bunkers.len() <= rules.bunkers.at.len() + 2 * MOST_RAISED
        && start.bunkers.iter().all(|bunker| {
            bunker.raised_at.map_or(bunker.place < rules.bunkers.at.len(), |x| x.abs() <= REACH)
        })
        && start.bunkers.iter().all(|bunker| bunker_rows.contains(&bunker.rows.len()))
        && start.cannons.len() == setup.players.count()
        && start.cannons.iter().all(|cannon| cannon.x.abs() <= REACH)
        && start.invaders.len() + start.shots.len()
            <= if course == Course::Rain { MOST_AIRBORNE } else { 0 }
        && start.invaders.iter().all(|Airborne { body, what: (invader, flight), .. }| {
            is_nearby(body)
                && flight.velocity.length() <= 1e7
                && rules.enemies.contains(invader.kind)
        })
        && start
            .shots
            .iter()
            .all(|shot| is_nearby(&shot.body) && shot.what.velocity.length() <= 1e5)
}

fn is_on_offer(Loadout { upgrades, boosts }: &Loadout, rules: &Tables) -> bool {
    upgrades.len() <= rules.upgrades.iter().len()
        && upgrades
            .iter()
            .all(|&(id, level)| rules.upgrades.contains(id) && level <= rules.upgrades[id].levels.0)
        && boosts.len() <= rules.pickups.iter().len()
        && boosts.iter().all(|&(id, _)| rules.pickups.contains(id))
}

fn is_nearby(body: &Body) -> bool {
    [body.at, body.was, body.half].iter().all(|pair| pair.length() <= 1e5)
}
