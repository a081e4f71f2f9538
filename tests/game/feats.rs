//! Every feat can be earned: a bot's run does what it asks.

use std::collections::BTreeSet;

use bevy::prelude::*;
use groundfall::bot::Skill;
use groundfall::career::{Deeds, Feat, award_medal, note_deeds};

use groundfall::game::{Players, RunSetup, Seed, Tick, TickSystems};
use groundfall::headless;
use groundfall::rules::{CannonKind, Difficulty, Mode, Rules, Threat};
use groundfall::storage::Earned;
use strum::VariantArray;

use crate::support::*;

fn feats_of(setup: RunSetup, skill: Skill) -> Vec<Feat> {
    let mut world = headless::bot_run(Rules::default(), setup, skill);
    world.init_resource::<Deeds>();
    world.init_resource::<Earned>();
    world
        .resource_mut::<Schedules>()
        .add_systems(Tick, (note_deeds, award_medal).after(TickSystems::Conclude));
    headless::play(&mut world, 30 * MINUTE);
    Feat::VARIANTS
        .iter()
        .copied()
        .filter(|feat| feat.is_done_by(world.resource(), world.resource()))
        .collect()
}

#[test]
fn bots_earn_every_feat() {
    use Feat::*;
    let usual = campaign(1, 1);
    let with = |cannon| RunSetup { cannons: [cannon; 2], ..usual };
    let plans = [
        (
            usual,
            Skill::Daring,
            &[
                BottomFeeder,
                Feverish,
                Harbourmaster,
                Needlework,
                Fusion,
                Gardener,
                Smelter,
                Steeplejack,
                Daybreak,
                ScrapBaron,
                FullMachine,
                Flawless,
                Untouched,
                Gilded,
                Millionaire,
            ][..],
        ),
        (RunSetup { difficulty: Difficulty::Easy, ..usual }, Skill::Reckless, &[CuttingItFine]),
        (
            RunSetup { threat: Threat(10), ..usual },
            Skill::Daring,
            &[Defuser, RaisedStakes, Stargazer, Unbowed],
        ),
        (RunSetup { difficulty: Difficulty::Hard, ..usual }, Skill::Daring, &[HardWon]),
        (with(CannonKind::Scatter), Skill::Daring, &[Buckshot]),
        (with(CannonKind::Harpoon), Skill::Daring, &[Whaler]),
        (with(CannonKind::Prism), Skill::Daring, &[Refraction]),
        (with(CannonKind::Mason), Skill::Daring, &[MasterBuilder]),
        (RunSetup { players: Players::Two, ..usual }, Skill::Daring, &[SideBySide]),
        (RunSetup { mode: Mode::Classic, ..usual }, Skill::Expert, &[Purist]),
        (RunSetup { mode: Mode::Daily, ..usual }, Skill::Daring, &[Regular]),
        (RunSetup { mode: Mode::Endless, ..usual }, Skill::Daring, &[LongHaul]),
        (RunSetup { mode: Mode::Rush, ..usual }, Skill::Daring, &[Gauntlet]),
    ];
    let mut open = BTreeSet::from_iter(Feat::VARIANTS.iter().copied());
    for (setup, skill, aims) in plans {
        for seed in (1..=40).map(Seed) {
            if aims.iter().any(|aim| open.contains(aim)) {
                feats_of(RunSetup { seed, ..setup }, skill)
                    .iter()
                    .for_each(|feat| _ = open.remove(feat));
            }
        }
    }
    assert_eq!(open, BTreeSet::new());
}

#[test]
fn an_idle_cannon_and_a_late_start_earn_no_feat_of_progress() {
    assert_eq!(feats_of(campaign(1, 1), Skill::Idle), []);
    let late = feats_of(campaign(1, 25), Skill::Daring);
    assert!(!late.contains(&Feat::Daybreak) && !late.contains(&Feat::Harbourmaster), "{late:?}");
}

#[test]
fn a_mere_start_on_a_far_feat_does_not_make_it_the_nearest() {
    let earned = Earned { feats: [Feat::BottomFeeder.to_string()].into(), ..default() };
    let nearest = |score| Feat::nearest(&Deeds { score, ..default() }, &earned);
    assert_eq!([40_000, 800_000].map(nearest), [Some(Feat::Feverish), Some(Feat::Millionaire)]);
}
