//! Drags out each boss fight, to see whether what the boss releases goes on paying.

use groundfall::bot::Skill;
use groundfall::game::scoring::Tally;
use groundfall::game::scrap::Scrap;
use groundfall::game::{RunSetup, Seed, WaveNumber};
use groundfall::headless;
use groundfall::rules::{BossRules, Difficulty, Listing, Rules, TICKS_PER_SECOND};
use groundfall::words::Words;
use rayon::prelude::*;

use crate::trial::{Trials, table};

const SPELL: u32 = 5 * 60 * TICKS_PER_SECOND;

pub fn measure(trials: &mut Trials) {
    table("Farming", &["Boss", "First five minutes: kills", "score", "Next five: kills", "score"]);
    let (rules, mut dries_up) = (trials.rules.clone(), true);
    for Listing { number, wave, .. } in rules.campaign_waves() {
        let boss = rules.waves[wave].boss.as_ref().map(|name| &rules.bosses[name]);
        let Some(boss) = boss.filter(|boss| boss.paid_releases.0 > 0) else {
            continue;
        };
        let stalemate = stalemate(&rules, boss);
        let play = |seed| {
            let (seed, first_wave) = (Seed(seed), WaveNumber(number));
            let setup =
                RunSetup { seed, first_wave, difficulty: Difficulty::Easy, ..RunSetup::default() };
            let mut world = headless::bot_run(stalemate.clone(), setup, Skill::Expert);
            [(); 2].map(|()| {
                let score = headless::play(&mut world, SPELL).summary.score;
                let scrap = world.resource::<Scrap>();
                [
                    world.resource::<Tally>().kills().into(),
                    score,
                    ((scrap.filled as f32 + scrap.meter) * 1000.0) as u64,
                ]
            })
        };
        let runs: Vec<[[u64; 3]; 2]> = trials.seeds.clone().into_par_iter().map(play).collect();
        let mean = |spell: usize, what: usize| {
            runs.iter().map(|run| run[spell][what] as f64).sum::<f64>() / runs.len() as f64
        };
        let [more_kills, more_score, more_scrap] =
            [0, 1, 2].map(|what| mean(1, what) - mean(0, what));
        println!(
            "| {} | {:.0} | {:.0} | {more_kills:.0} | {more_score:.0} |",
            Words::default().wave(&rules, wave),
            mean(0, 0),
            mean(0, 1)
        );
        dries_up &= more_kills > 0.0 && more_score == 0.0 && more_scrap == 0.0;
    }
    trials.target(
        dries_up,
        "nothing can be farmed: what a boss releases stops paying points and scrap",
    );
}

/// Neither side can lose, and the boss itself pays nothing.
fn stalemate(rules: &Rules, boss: &BossRules) -> Rules {
    let mut table: toml::Table = rules.text().parse().unwrap();
    table["cannon"]["stats"]["shield"] = 1.into();
    table["streak"]["boss_hit"] = 0.into();
    table["lives"]["start"] = 99.into();
    for (_, part) in boss.parts.iter() {
        table["enemies"][&part.enemy]["points"] = 0.into();
        table["enemies"][&part.enemy]["health"] = 100_000.into();
    }
    Rules::from_text(&table.to_string()).unwrap()
}
