//! The campaign: by skill, by wave, and pulling against waiting.

use groundfall::bot::Skill;
use groundfall::game::{RunSetup, WaveNumber};
use groundfall::replay::Recording;
use groundfall::rules::{Difficulty, TICKS_PER_SECOND};
use groundfall::words::Words;

use crate::trial::*;

pub fn skills(trials: &mut Trials) {
    table("The campaign by skill", &SUMMARY);
    let mut play = |skill: Skill, difficulty: Difficulty| {
        let batch = trials.whole(skill, RunSetup { difficulty, ..RunSetup::default() });
        summarise(&format!("{skill}, {difficulty}"), &batch);
        batch
    };
    let [idle, camper, novice, _, expert, daring, reckless] =
        SKILLS.map(|skill| play(skill, Difficulty::Normal));
    let (easy, hard) =
        (play(Skill::Average, Difficulty::Easy), play(Skill::Expert, Difficulty::Hard));
    let wins: Vec<f64> = expert.0.iter().filter(|run| is_won(run)).map(minutes).collect();
    let (fastest, slowest) = (
        wins.iter().copied().fold(f64::NAN, f64::min),
        wins.iter().copied().fold(f64::NAN, f64::max),
    );
    let ratio = daring.median(score) / expert.median(score);

    trials.target(idle.count(|run| wave(run) > 1.0) == 0, "idle loses in wave 1");
    trials.target(camper.count(|run| wave(run) > 3.0) == 0, "camper never passes wave 3");
    trials.target(
        (4.0..=12.0).contains(&novice.median(wave)),
        "novice's median run ends in waves 4 to 12",
    );
    trials.target(easy.wins() >= 60.0, "average wins 60% or more on Easy");
    trials.target(expert.wins() >= 70.0, "expert wins 70% or more");
    trials.target(
        fastest >= 12.0 && slowest <= 22.0,
        format!("expert's wins take 12 to 22 minutes ({fastest:.1} to {slowest:.1})"),
    );
    trials.target((10.0..=50.0).contains(&hard.wins()), "expert wins 10 to 50% on Hard");
    trials.target(
        ratio >= 1.5,
        format!("daring scores 1.5 times as much as expert or more ({ratio:.2})"),
    );
    trials.target(
        daring.mean(lives_lost) > expert.mean(lives_lost),
        "daring loses more lives than expert",
    );
    trials.target(
        reckless.wins() < daring.wins() && reckless.median(score) < daring.median(score),
        "reckless wins less and scores less than daring",
    );
}

pub fn waves(trials: &mut Trials) {
    table(
        "The campaign by wave",
        &[
            "Wave",
            "Expert: seconds",
            "lives lost",
            "runs ended",
            "Average: seconds",
            "lives lost",
            "runs ended",
        ],
    );
    let batches =
        [Skill::Expert, Skill::Average].map(|skill| trials.whole(skill, RunSetup::default()));
    let (rules, words) = (trials.rules.clone(), Words::default());
    let last_sector = rules.campaign_waves().last().map(|(sector, _)| sector);
    let mut worst: f64 = 0.0;
    for (index, (sector, wave)) in rules.campaign_waves().enumerate() {
        let ended = |run: &Recording| run.summary.wave.index() == index && !is_won(run);
        let cells = batches.each_ref().map(|batch| {
            let spans = batch.0.iter().filter_map(|run| {
                Some((
                    run,
                    run.waves.get(index)?.tick,
                    run.waves.get(index + 1).map_or(run.summary.ticks, |next| next.tick),
                ))
            });
            let (seconds, deaths): (Vec<f64>, Vec<usize>) = spans
                .map(|(run, from, to)| {
                    (
                        f64::from((to - from) / TICKS_PER_SECOND),
                        run.deaths.iter().filter(|&&tick| tick > from && tick <= to).count(),
                    )
                })
                .unzip();
            format!(
                "{} | {:.2} | {:.0}%",
                median(seconds),
                deaths.iter().sum::<usize>() as f64 / deaths.len() as f64,
                batch.percent(ended)
            )
        });
        println!("| {}. {} | {} |", index + 1, words.wave(&rules, wave), cells.join(" | "));
        if Some(sector) != last_sector {
            worst = worst.max(batches[1].percent(ended));
        }
    }
    trials.target(worst <= 25.0, format!("no wave before the last sector ends over a quarter of average's runs ({worst:.0}% at most)"));
}

/// One wave at a time, with lives to spare, so that only the score of the approach differs.
pub fn greed(trials: &mut Trials) {
    table("Pulling against waiting", &["Wave", "Shooting at once", "Waiting", "Pulling"]);
    let mut pulling_wins = true;
    for number in [1, 2, 4, 7, 12, 17, 23] {
        let setup = RunSetup { first_wave: WaveNumber(number), ..RunSetup::default() };
        let [at_once, waiting, pulling] = [Skill::Expert, Skill::Patient, Skill::Daring]
            .map(|skill| trials.stretch(skill, setup, 1, |start| start.lives.0 = 9).mean(score));
        println!("| {number} | {at_once:.0} | {waiting:.0} | {pulling:.0} |");
        pulling_wins &= waiting < pulling;
    }
    trials.target(pulling_wins, "waiting for a wave to sink scores less than pulling it");
}
