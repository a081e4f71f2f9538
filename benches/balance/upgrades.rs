//! One level of each upgrade against none, on paired seeds.

use std::collections::BTreeSet;

use groundfall::bot::Skill;
use groundfall::game::loadout::Loadout;
use groundfall::game::{RunSetup, WaveNumber};
use groundfall::words::Words;

use crate::trial::*;

/// Each stretch is two waves and the boss after them.
const FIRST_WAVES: [u32; 3] = [3, 8, 13];

pub fn compare(trials: &mut Trials) {
    let mut columns = vec!["Upgrade".to_owned()];
    columns.extend(FIRST_WAVES.iter().flat_map(|first| {
        [format!("Waves {first}-{}: score", first + 2), "lives saved".to_owned()]
    }));
    table(
        "Upgrades (* is more than two standard errors)",
        &columns.iter().map(String::as_str).collect::<Vec<_>>(),
    );
    let play = |trials: &Trials, loadout: Loadout| {
        FIRST_WAVES.map(|first| {
            let setup = RunSetup { first_wave: WaveNumber(first), ..RunSetup::default() };
            trials.stretch(Skill::Keen, setup, 3, |start, _| {
                (start.loadout, start.lives.0) = (loadout.clone(), 9)
            })
        })
    };
    let (rules, nothing) = (trials.rules.clone(), play(trials, Loadout::default()));
    let (mut useless, mut best) = (Vec::new(), [(f64::MIN, ""); 2 * FIRST_WAVES.len()]);
    let words = Words::default();
    let names =
        Vec::from_iter(rules.upgrades.iter().map(|(id, _)| (id, words.upgrade(&rules, id))));
    for &(id, ref name) in &names {
        // An evolution is measured against its two halves.
        let halves =
            rules.upgrades[id].fuses.iter().flatten().map(|half| (rules.upgrades.id(half), 1));
        let base = Loadout { upgrades: halves.collect(), ..Loadout::default() };
        let armed = play(trials, base.with(id));
        let bare = if base.upgrades.is_empty() { nothing.clone() } else { play(trials, base) };
        let (mut cells, mut helps) = (Vec::new(), false);
        for (point, (armed, bare)) in armed.iter().zip(&bare).enumerate() {
            let gains = [armed.gain(bare, score), bare.gain(armed, lives_lost)];
            let [scored, saved] =
                gains.map(|(gain, error)| if gain > 2.0 * error { "*" } else { "" });
            cells.push(format!(
                "{:+.0}%{scored} | {:+.2}{saved}",
                100.0 * gains[0].0 / bare.mean(score),
                gains[1].0
            ));
            helps |= scored == "*" || saved == "*";
            for (best, (gain, _)) in best[2 * point..].iter_mut().zip(gains) {
                *best = if gain > best.0 { (gain, name.as_str()) } else { *best };
            }
        }
        println!("| {name} | {} |", cells.join(" | "));
        useless.extend((!helps).then_some(name.as_str()));
    }
    let winners: BTreeSet<&str> = best.iter().map(|&(_, name)| name).collect();
    let exceptions = useless.iter().map(|name| format!(", not {name}")).collect::<String>();
    trials.target(
        useless.is_empty(),
        format!("every upgrade measurably helps score or survival{exceptions}"),
    );
    trials.target(
        winners.len() > 1,
        format!("no upgrade leads every column (leaders: {})", Vec::from_iter(winners).join(", ")),
    );
}
