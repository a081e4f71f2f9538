//! Threat levels, Boss rush and the medals' targets.

use groundfall::bot::Skill;
use groundfall::game::waves::Plan;
use groundfall::game::{RunSetup, WaveStart};
use groundfall::rules::{CannonKind, Mode, Threat};
use strum::VariantArray;

use crate::trial::*;

/// Over 100 runs, a rise of this many points from one level to the next can be chance.
const NOISE: f64 = 5.0;

pub fn threats(trials: &mut Trials) {
    table("Threat", &["Level", "Its rule", "Daring wins", "Median wave", "Median score"]);
    let rules = trials.rules.clone();
    let at = |level| RunSetup { threat: Threat(level), ..RunSetup::default() };
    let Threat(top) = rules.threat.highest();
    let wins = Vec::from_iter((0..=top).map(|level| {
        let batch = trials.whole(Skill::Daring, at(level));
        let rule = rules.threat.levels[..level.into()].last().map_or("", String::as_str);
        println!(
            "| {level} | {rule} | {:.0}% | {} | {} |",
            batch.wins(),
            batch.median(wave),
            batch.median(score)
        );
        batch.wins()
    }));
    let expert = trials.whole(Skill::Expert, at(top)).wins();
    let cannons = Vec::from_iter(CannonKind::VARIANTS.iter().map(|&cannon| {
        (cannon, trials.whole(Skill::Daring, RunSetup { cannons: [cannon; 2], ..at(top) }).wins())
    }));
    let listed =
        Vec::from_iter(cannons.iter().map(|(cannon, wins)| format!("{cannon} {wins:.0}%")))
            .join(", ");
    trials.target(
        wins.windows(2).all(|pair| pair[1] <= pair[0] + NOISE),
        "daring's wins fall as Threat rises, give or take 5 points from one level to the next",
    );
    trials.target(
        (5.0..=30.0).contains(&wins[usize::from(top)]),
        "daring wins 5 to 30% at the highest Threat",
    );
    trials.target(expert < 5.0, format!("expert wins under 5% there ({expert:.0}%)"));
    trials.target(
        cannons.iter().all(|&(_, wins)| wins > 0.0),
        format!("every cannon can win there ({listed})"),
    );
}

pub fn rush(trials: &mut Trials) {
    table("Boss rush", &SUMMARY);
    for skill in [Skill::Average, Skill::Daring] {
        summarise(
            &skill.to_string(),
            &trials.whole(skill, RunSetup { mode: Mode::Rush, ..RunSetup::default() }),
        );
    }
}

/// Prints the lines of `assets/rules/medals.toml`, as these runs would set them.
pub fn medals(trials: &mut Trials) {
    let rules = trials.rules.clone();
    let [expert, daring] = [Skill::Expert, Skill::Daring].map(|skill| {
        let mut paid = std::collections::BTreeMap::<String, Vec<f64>>::new();
        let sixth = RunSetup { threat: Threat(5), ..RunSetup::default() };
        let [usual, hidden] = [RunSetup::default(), sixth].map(|setup| trials.whole(skill, setup));
        for run in usual.0.iter().chain(hidden.0.iter()) {
            let (setup, bonus) = (
                run.summary.setup,
                u64::from(rules.threat.bonus_percent(run.summary.setup.threat)),
            );
            let ends = run
                .waves
                .iter()
                .skip(1)
                .map(|next| next.score.points)
                .chain(is_won(run).then_some(run.summary.score * 100 / (100 + bonus)));
            let counts = |(start, _): &(&WaveStart, u64)| {
                setup != RunSetup { seed: setup.seed, ..sixth }
                    || start.wave.0 > rules.last_start(setup.mode)
            };
            for (start, end) in run.waves.iter().zip(ends).filter(counts) {
                let key = Plan::new(&run.rules, &setup, start.wave).source.key(&rules);
                paid.entry(key).or_default().push((end - start.score.points) as f64);
            }
        }
        paid
    });
    for (key, paid) in expert {
        let silver = median(paid);
        let gold = median(daring.get(&key).cloned().unwrap_or_default()).max(silver * 1.3);
        let [silver, gold] = [silver, gold].map(|points| (points / 100.0).round() * 100.0);
        println!("{key} = {{ silver = {silver}, gold = {gold} }}");
    }
}
