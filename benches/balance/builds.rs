//! The cannons, and five named builds, in the hands of the daring bot.

use groundfall::bot::Skill;
use groundfall::game::RunSetup;
use groundfall::rules::CannonKind;
use strum::VariantArray;

use crate::trial::*;

/// Each by the two evolutions that it works toward.
const BUILDS: [(&str, [&str; 2]); 5] = [
    ("Storm", ["thunderhead", "maelstrom"]),
    ("Swarm", ["hornet_nest", "hailstorm"]),
    ("Artillery", ["supernova", "rampart"]),
    ("Lancer", ["sunspear", "starpiercer"]),
    ("Furnace", ["volcano", "wildfire"]),
];

fn spread(values: &[f64]) -> f64 {
    values.iter().copied().fold(f64::MIN, f64::max)
        - values.iter().copied().fold(f64::MAX, f64::min)
}

pub fn cannons(trials: &mut Trials) {
    table(
        "Cannons",
        &["Cannon", "Daring wins", "Median score", "Kills: high", "middle", "low", "Reckless wins"],
    );
    let (mut wins, mut bands, mut reckless) = (Vec::new(), Vec::new(), 0.0_f64);
    for &cannon in CannonKind::VARIANTS {
        let setup = RunSetup { cannons: [cannon; 2], ..RunSetup::default() };
        let (daring, rash) =
            (trials.whole(Skill::Daring, setup), trials.whole(Skill::Reckless, setup).wins());
        let share = |band: usize| {
            daring.mean(|run| {
                100.0 * f64::from(run.tally.kills_by_band[band])
                    / f64::from(run.tally.kills().max(1))
            })
        };
        let [high, middle, low] = [0, 1, 2].map(share);
        println!(
            "| {cannon} | {:.0}% | {} | {high:.0}% | {middle:.0}% | {low:.0}% | {rash:.0}% |",
            daring.wins(),
            daring.median(score)
        );
        wins.push(daring.wins());
        bands.push([high, middle, low]);
        reckless = reckless.max(rash);
    }
    let gap = |a: &[f64; 3], b: &[f64; 3]| {
        (0..3).map(|band| (a[band] - b[band]).abs()).fold(0.0, f64::max)
    };
    let pairs = (0..bands.len()).flat_map(|first| (0..first).map(move |second| (first, second)));
    let closest =
        pairs.map(|(first, second)| gap(&bands[first], &bands[second])).fold(f64::MAX, f64::min);
    trials.target(
        wins.iter().all(|&wins| wins >= 55.0) && spread(&wins) <= 20.0,
        "daring wins 55% or more with each cannon, all within 20 points",
    );
    trials.target(closest >= 8.0, format!("any two cannons differ by 8 points or more in some band's share of kills ({closest:.0})"));
    trials.target(reckless < 10.0, "reckless wins under 10% with every cannon");
}

pub fn builds(trials: &mut Trials) {
    table(
        "Builds",
        &["Build", "Works toward", "Runs that get one", "both", "Wins", "Median score"],
    );
    let wins = BUILDS.map(|(name, evolutions)| {
        let build = evolutions.map(|name| trials.rules.upgrades.id(name));
        let batch = trials.stretch(Skill::Daring, RunSetup::default(), u32::MAX, |_, bot| {
            bot.build = build.into()
        });
        let [one, both] = [1, 2].map(|least| {
            batch.percent(|run| {
                run.survey.upgrades.iter().filter(|taken| build.contains(taken)).count() >= least
            })
        });
        println!(
            "| {name} | {} | {one:.0}% | {both:.0}% | {:.0}% | {} |",
            evolutions.join(", "),
            batch.wins(),
            batch.median(score)
        );
        batch.wins()
    });
    trials.target(spread(&wins) <= 20.0, "each named build wins within 20 points of the best");
}
