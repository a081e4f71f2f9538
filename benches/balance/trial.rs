//! Plays batches of runs, sums them up and keeps the list of targets.

use std::ops::Range;
use std::process::ExitCode;
use std::sync::Arc;

use bevy::prelude::Deref;
use groundfall::bot::{Bot, Skill};
use groundfall::game::loadout::Loadout;
use groundfall::game::scoring::Tally;
use groundfall::game::{Outcome, RunSetup, Seed, WaveNumber, WaveStart};
use groundfall::headless;
use groundfall::replay::{self, Mark, Recording};
use groundfall::rules::{Rules, TICKS_PER_SECOND};
use groundfall::survey::Survey;
use rayon::prelude::*;

const TIME_OUT: u32 = 2 * 3600 * TICKS_PER_SECOND;

/// The rows of a table by skill.
pub const SKILLS: [Skill; 9] = [
    Skill::Idle,
    Skill::Camper,
    Skill::Novice,
    Skill::Average,
    Skill::Keen,
    Skill::Expert,
    Skill::Daring,
    Skill::Patient,
    Skill::Reckless,
];

pub struct Trials {
    pub rules: Rules,
    pub seeds: Range<u64>,
    played: Vec<((Skill, RunSetup), Batch)>,
    targets: Vec<(bool, String)>,
}

/// One run for each seed, in seed order.
#[derive(Clone)]
pub struct Batch(pub Arc<Vec<Run>>);

#[derive(Deref)]
pub struct Run {
    #[deref]
    pub recording: Recording,
    pub survey: Survey,
    pub tally: Tally,
    pub evolutions: usize,
}

impl Trials {
    pub fn new(rules: Rules, seeds: Range<u64>) -> Self {
        Self { rules, seeds, played: Vec::new(), targets: Vec::new() }
    }

    /// Whole runs. Asking twice plays them once.
    pub fn whole(&mut self, skill: Skill, setup: RunSetup) -> Batch {
        if let Some((_, batch)) = self.played.iter().find(|(key, _)| *key == (skill, setup)) {
            return batch.clone();
        }
        let batch = self.stretch(skill, setup, u32::MAX, |_, _| {});
        self.played.push(((skill, setup), batch.clone()));
        batch
    }

    /// Up to `waves` waves of each run, from a start that `prepare` may change.
    pub fn stretch(
        &self,
        skill: Skill,
        setup: RunSetup,
        waves: u32,
        prepare: impl Fn(&mut WaveStart, &mut Bot) + Sync,
    ) -> Batch {
        let play = |seed| {
            let setup = RunSetup { seed: Seed(seed), ..setup };
            let rules = setup.twisted(&self.rules);
            let (mut world, mut start) = (headless::world(), WaveStart::opening(&rules, &setup));
            let mut bot = Bot::new(skill, &setup);
            prepare(&mut start, &mut bot);
            replay::begin_from(&mut world, rules, setup, [Mark::Bot].into(), start);
            world.insert_resource(bot);
            world.init_resource::<Survey>();
            let until = WaveNumber(setup.first_wave.0.saturating_add(waves));
            Run {
                recording: headless::play_until(&mut world, TIME_OUT, until),
                survey: world.resource::<Survey>().clone(),
                tally: *world.resource(),
                evolutions: world.resource::<Loadout>().evolutions(&self.rules),
            }
        };
        Batch(Arc::new(self.seeds.clone().into_par_iter().map(play).collect()))
    }

    pub fn target(&mut self, holds: bool, what: impl Into<String>) {
        self.targets.push((holds, what.into()));
    }

    pub fn conclude(mut self) -> ExitCode {
        let stalled = self
            .played
            .iter()
            .map(|(_, batch)| batch.count(|run| run.summary.outcome.is_none()))
            .sum::<usize>();
        self.target(stalled == 0, "no run stalls until the time-out");
        println!("\n## Targets, seeds {} to {}\n", self.seeds.start, self.seeds.end - 1);
        for (holds, what) in &self.targets {
            println!("- {}: {what}", if *holds { "holds" } else { "MISSED" });
        }
        ExitCode::from(u8::from(self.targets.iter().any(|(holds, _)| !holds)))
    }
}

impl Batch {
    pub fn count(&self, counts: impl Fn(&Run) -> bool) -> usize {
        self.0.iter().filter(|run| counts(run)).count()
    }

    pub fn percent(&self, counts: impl Fn(&Run) -> bool) -> f64 {
        100.0 * self.count(counts) as f64 / self.0.len() as f64
    }

    pub fn median_win(&self, measure: impl Fn(&Run) -> f64) -> f64 {
        median(self.0.iter().filter(|run| is_won(run)).map(measure).collect())
    }

    pub fn danger(&self) -> f64 {
        100.0 * median(self.0.iter().filter_map(|run| run.survey.danger()).collect())
    }

    pub fn wins(&self) -> f64 {
        self.percent(is_won)
    }

    pub fn median(&self, measure: impl Fn(&Run) -> f64) -> f64 {
        median(self.0.iter().map(measure).collect())
    }

    pub fn mean(&self, measure: impl Fn(&Run) -> f64) -> f64 {
        self.0.iter().map(measure).sum::<f64>() / self.0.len() as f64
    }

    /// The mean gain over `base` on paired seeds, and its standard error.
    pub fn gain(&self, base: &Self, measure: impl Fn(&Run) -> f64) -> (f64, f64) {
        let gains: Vec<f64> = self
            .0
            .iter()
            .zip(base.0.iter())
            .map(|(with, without)| measure(with) - measure(without))
            .collect();
        let count = gains.len() as f64;
        let mean = gains.iter().sum::<f64>() / count;
        (
            mean,
            (gains.iter().map(|gain| (gain - mean).powi(2)).sum::<f64>() / (count - 1.0) / count)
                .sqrt(),
        )
    }
}

pub fn median(mut values: Vec<f64>) -> f64 {
    values.sort_by(f64::total_cmp);
    values.get(values.len() / 2).copied().unwrap_or(f64::NAN)
}

pub fn is_won(run: &Run) -> bool {
    run.summary.outcome == Some(Outcome::Victory)
}

pub fn wave(run: &Run) -> f64 {
    run.summary.wave.0.into()
}

pub fn score(run: &Run) -> f64 {
    run.summary.score as f64
}

pub fn minutes(run: &Run) -> f64 {
    f64::from(run.summary.ticks) / f64::from(60 * TICKS_PER_SECOND)
}

pub fn picks(run: &Run) -> f64 {
    run.survey.upgrades.len() as f64
}

pub fn lives_lost(run: &Run) -> f64 {
    run.deaths.len() as f64
}

pub fn table(title: &str, columns: &[&str]) {
    println!("\n## {title}\n\n| {} |\n|{}", columns.join(" | "), " --- |".repeat(columns.len()));
}

pub const SUMMARY: [&str; 9] = [
    "Bot",
    "Wins",
    "Landed",
    "Median wave",
    "Median minutes",
    "Median score",
    "Lives lost",
    "Picks in a win",
    "Danger",
];

pub fn summarise(name: &str, batch: &Batch) {
    let or_none = |figure: f64, unit| {
        if figure.is_nan() { String::new() } else { format!("{figure:.0}{unit}") }
    };
    let landed = batch.percent(|run| run.summary.outcome == Some(Outcome::Landed));
    let (wave, minutes, score) = (batch.median(wave), batch.median(minutes), batch.median(score));
    println!(
        "| {name} | {:.0}% | {landed:.0}% | {wave} | {minutes:.1} | {score} | {:.1} | {} | {} |",
        batch.wins(),
        batch.mean(lives_lost),
        or_none(batch.median_win(picks), ""),
        or_none(batch.danger(), "%")
    );
}
