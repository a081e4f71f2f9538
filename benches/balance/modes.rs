//! Classic, Endless and co-op.

use groundfall::bot::Skill;
use groundfall::game::{Players, RunSetup};
use groundfall::rules::Mode;

use crate::trial::*;

fn by_skill<const N: usize>(trials: &mut Trials, mode: Mode, skills: [Skill; N]) -> [Batch; N] {
    table(&mode.to_string(), &SUMMARY);
    skills.map(|skill| {
        let batch = trials.whole(skill, RunSetup { mode, ..RunSetup::default() });
        summarise(&skill.to_string(), &batch);
        batch
    })
}

pub fn classic(trials: &mut Trials) {
    let [_, average, _] =
        by_skill(trials, Mode::Classic, [Skill::Novice, Skill::Average, Skill::Expert]);
    trials.target(
        (1.0..=4.0).contains(&average.median(minutes)),
        "average lasts 1 to 4 minutes in Classic",
    );
}

pub fn endless(trials: &mut Trials) {
    let [_, _, novice, average, _, expert, ..] = by_skill(trials, Mode::Endless, SKILLS);
    trials.target(
        (8.0..=25.0).contains(&expert.median(minutes)),
        "expert's median Endless run lasts 8 to 25 minutes",
    );
    trials.target(
        novice.median(wave) < average.median(wave) && average.median(wave) < expert.median(wave),
        "better skills get further in Endless",
    );
}

pub fn co_op(trials: &mut Trials) {
    table("Co-op", &SUMMARY);
    for mode in [Mode::Campaign, Mode::Endless] {
        let [alone, together] = [Players::One, Players::Two].map(|players| {
            let batch =
                trials.whole(Skill::Average, RunSetup { mode, players, ..RunSetup::default() });
            summarise(&format!("{} average, {mode}", players.count()), &batch);
            batch.mean(wave)
        });
        let what = format!(
            "two average bots get about as far as one in {mode}: within a fifth (mean wave {together:.1} and {alone:.1})"
        );
        trials.target((together / alone - 1.0).abs() <= 0.2, what);
    }
}
