//! The campaign: by skill, by wave, and pulling against waiting.

use groundfall::bot::Skill;
use groundfall::game::waves::{Plan, WaveSource};
use groundfall::game::{RunSetup, WaveNumber};
use groundfall::rules::{Difficulty, Listing, TICKS_PER_SECOND};
use groundfall::words::Words;

use crate::trial::*;

pub fn skills(trials: &mut Trials) {
    table("The campaign by skill", &SUMMARY);
    let mut play = |skill: Skill, difficulty: Difficulty| {
        let batch = trials.whole(skill, RunSetup { difficulty, ..RunSetup::default() });
        summarise(&format!("{skill}, {difficulty}"), &batch);
        batch
    };
    let [idle, camper, novice, average, keen, expert, daring, patient, _] =
        SKILLS.map(|skill| play(skill, Difficulty::Normal));
    let easy = play(Skill::Novice, Difficulty::Easy);
    let [hard, daring_on_hard] =
        [Skill::Expert, Skill::Daring].map(|skill| play(skill, Difficulty::Hard));
    let ratio = keen.median(score) / average.median(score);
    let [few, many] =
        [&average, &daring].map(|batch| batch.median_win(|run| run.evolutions as f64));
    let fever = median(
        keen.0.iter().flat_map(|run| &run.survey.fevers).map(|&kills| kills.into()).collect(),
    );
    let winners = [&average, &keen, &expert, &daring]
        .into_iter()
        .flat_map(|batch| batch.0.iter())
        .filter(|run| is_won(run));
    let length = median(winners.map(minutes).collect());

    trials.target(idle.count(|run| wave(run) > 1.0) == 0, "idle loses in wave 1");
    trials.target(camper.count(|run| wave(run) > 3.0) == 0, "camper never passes wave 3");
    trials.target(
        (4.0..=12.0).contains(&novice.median(wave)),
        "novice's median run ends in waves 4 to 12",
    );
    trials.target(easy.wins() >= 40.0, "novice wins 40% or more on Easy");
    trials.target((25.0..=55.0).contains(&average.wins()), "average wins 25 to 55%");
    trials.target(
        keen.wins() >= average.wins() + 15.0,
        "keen wins at least 15 points more than average",
    );
    trials.target(ratio >= 2.0, format!("keen scores twice as much as average ({ratio:.2})"));
    trials.target(expert.wins() >= 70.0, "expert wins 70% or more");
    trials.target((10.0..=50.0).contains(&hard.wins()), "expert wins 10 to 50% on Hard");
    trials.target(daring_on_hard.wins() > hard.wins(), "daring wins more than expert on Hard");
    trials.target(
        many >= 3.0 && few == 1.0,
        format!(
            "a median win holds three evolutions for daring, and one for average ({many} and {few})"
        ),
    );
    trials.target(
        patient.median_win(picks).max(patient.median(picks)) < daring.median(picks)
            && patient.wins() < daring.wins(),
        "patient earns fewer picks and wins less than daring",
    );
    trials.target(average.danger() >= 75.0, "average's danger is 75% or more");
    trials.target(fever >= 10.0, format!("keen's median Fever makes ten kills or more ({fever})"));
    trials.target(
        (14.0..=20.0).contains(&length),
        format!("a median win takes 14 to 20 minutes ({length:.1})"),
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
    let last_sector = rules.campaign_waves().last().map(|listing| listing.sector);
    let mut worst: f64 = 0.0;
    for Listing { number, sector, wave, .. } in rules.campaign_waves() {
        let index = WaveNumber(number).index();
        let draws_it = |run: &Run| {
            Plan::new(&rules, &run.summary.setup, WaveNumber(number)).source
                == WaveSource::Written(wave)
        };
        // Of the runs whose seed draws it.
        let share = |batch: &Batch, counts: &dyn Fn(&Run) -> bool| {
            100.0 * batch.count(|run| draws_it(run) && counts(run)) as f64
                / batch.count(draws_it).max(1) as f64
        };
        let ended = |run: &Run| run.summary.wave.index() == index && !is_won(run);
        let cells = batches.each_ref().map(|batch| {
            let spans = batch.0.iter().filter(|run| draws_it(run)).filter_map(|run| {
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
                share(batch, &ended)
            )
        });
        println!("| {}. {} | {} |", index + 1, words.wave(&rules, wave), cells.join(" | "));
        if Some(sector) != last_sector {
            worst = worst.max(share(&batches[1], &ended));
        }
    }
    trials.target(worst <= 25.0, format!("no wave before the last sector ends over a quarter of average's runs ({worst:.0}% at most)"));
}

/// One wave at a time, with lives to spare, so that only the score of the approach differs.
pub fn greed(trials: &mut Trials) {
    table("Pulling against waiting", &["Wave", "Shooting at once", "Waiting", "Pulling"]);
    let mut pulling_wins = true;
    for number in [2, 4, 7, 12, 17, 23] {
        let setup = RunSetup { first_wave: WaveNumber(number), ..RunSetup::default() };
        let [at_once, waiting, pulling] = [Skill::Expert, Skill::Patient, Skill::Daring]
            .map(|skill| trials.stretch(skill, setup, 1, |start, _| start.lives.0 = 9).mean(score));
        println!("| {number} | {at_once:.0} | {waiting:.0} | {pulling:.0} |");
        pulling_wins &= waiting < pulling;
    }
    trials.target(pulling_wins, "waiting for a wave to sink scores less than pulling it");
}
