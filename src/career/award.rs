//! Gives feats, medals and Threat levels: to a live run as it earns them, and for what stored runs show.

use bevy::prelude::*;
use strum::VariantArray;

use super::deeds::{Deeds, note_deeds};
use super::feats::Feat;
use crate::game::enemies::Boss;
use crate::game::loadout::Loadout;
use crate::game::waves::{Plan, WaveReport};
use crate::game::{Cue, RunPhase};
use crate::replay::{Mark, Recorder, Summary};
use crate::rules::{Difficulty, Mode, Rules, Threat};
use crate::state::{GameState, InRun, RunSource, RunSystems};
use crate::storage::{Archive, Earned};

pub(super) fn plugin(app: &mut App) {
    let counts =
        |recorder: Option<Res<Recorder>>| recorder.is_some_and(|run| can_earn(&run.summary));
    let award = (note_deeds, award_medal, note_meetings, award_feats).chain();
    app.add_message::<FeatEarned>()
        .add_systems(OnEnter(InRun), open_the_books.in_set(RunSystems::Use))
        .add_systems(OnExit(InRun), close_the_books.in_set(RunSystems::Clear))
        .add_systems(
            Update,
            award.in_set(Awarding).run_if(in_state(RunSource::Live).and_then(counts)),
        )
        .add_systems(
            Update,
            credit_stored_runs
                .after(Awarding)
                .run_if(in_state(GameState::MainMenu).and_then(resource_changed::<Archive>)),
        );
}

#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub struct Awarding;

#[derive(Message)]
pub struct FeatEarned(pub Feat);

/// Those that the run in play has earned.
#[derive(Resource, Default)]
pub struct NewFeats(pub Vec<Feat>);

/// Played by its owner, on the built-in rules, with what they had opened. Any game speed will do.
fn can_earn(summary: &Summary) -> bool {
    [Mark::Bot, Mark::OwnRules, Mark::TakenOver, Mark::Locked]
        .iter()
        .all(|mark| !summary.marks.contains(mark))
}

fn open_the_books(mut commands: Commands) {
    commands.init_resource::<Deeds>();
    commands.init_resource::<NewFeats>();
}

fn close_the_books(mut commands: Commands) {
    commands.remove_resource::<Deeds>();
    commands.remove_resource::<NewFeats>();
}

/// Touches it only if there is news, because each touch is a write.
fn add(earned: &mut ResMut<Earned>, more: Earned) {
    if more != Earned::default() {
        let mut grown = earned.clone();
        grown.merge(more);
        earned.set_if_neq(grown);
    }
}

fn earnings(deeds: &Deeds, earned: &Earned) -> Earned {
    let done = Feat::VARIANTS.iter().filter(|feat| feat.is_done_by(deeds, earned));
    let setup = deeds.setup;
    let opens_a_level =
        deeds.has_won && setup.mode == Mode::Campaign && setup.difficulty != Difficulty::Easy;
    Earned {
        feats: done.filter(|feat| !feat.is_in(earned)).map(|feat| feat.to_string()).collect(),
        threat: opens_a_level
            .then_some((setup.difficulty, Threat(setup.threat.0.saturating_add(1))))
            .into_iter()
            .collect(),
        ..default()
    }
}

fn award_feats(
    deeds: Res<Deeds>,
    mut earned: ResMut<Earned>,
    mut new: ResMut<NewFeats>,
    mut announcements: MessageWriter<FeatEarned>,
) {
    let more = earnings(&deeds, &earned);
    for &feat in Feat::VARIANTS.iter().filter(|feat| feat.is_in(&more)) {
        new.0.push(feat);
        announcements.write(FeatEarned(feat));
    }
    add(&mut earned, more);
}

pub fn award_medal(
    mut cues: MessageReader<Cue>,
    report: WaveReport,
    plan: Res<Plan>,
    rules: Res<Rules>,
    mut earned: ResMut<Earned>,
) {
    let is_cleared = cues.read().filter(|cue| matches!(cue, Cue::WaveCleared)).count() > 0;
    if let Some(medal) = report.medal().filter(|_| is_cleared) {
        let (key, points) =
            (plan.source.key(&rules), report.points().try_into().unwrap_or(u32::MAX));
        add(
            &mut earned,
            Earned {
                medals: [(key.clone(), medal)].into(),
                best: [(key, points)].into(),
                ..default()
            },
        );
    }
}

/// For the field manual: each kind that is killed, each boss that comes and each card that is dealt or held.
fn note_meetings(
    mut cues: MessageReader<Cue>,
    bosses: Query<&Boss, Added<Boss>>,
    phase: Res<RunPhase>,
    loadout: Res<Loadout>,
    rules: Res<Rules>,
    mut earned: ResMut<Earned>,
) {
    let killed = cues.read().filter_map(|cue| match *cue {
        Cue::Killed { kind, part: false, .. } => {
            Some(format!("enemy-{}", rules.enemies.name(kind)))
        }
        _ => None,
    });
    let bosses = bosses.iter().map(|boss| format!("boss-{}", rules.bosses.name(boss.id)));
    let offers = if let RunPhase::Pick(pick) = &*phase { &pick.offers[..] } else { &[] };
    let held = loadout.upgrades.iter().map(|(upgrade, _)| upgrade);
    let dealt = offers
        .iter()
        .chain(held)
        .map(|&upgrade| format!("upgrade-{}", rules.upgrades.name(upgrade)));
    let met = killed.chain(bosses).chain(dealt).filter(|key| !earned.met.contains(key)).collect();
    add(&mut earned, Earned { met, ..default() });
}

/// Runs from 0.1.0, from a backup or from another machine.
fn credit_stored_runs(archive: Res<Archive>, mut earned: ResMut<Earned>) {
    let mut credited = earned.clone();
    for run in archive.runs.iter().chain(&archive.saves).filter(|run| can_earn(&run.summary)) {
        credited.merge(earnings(&Deeds::of_stored(&run.summary), &credited));
    }
    earned.set_if_neq(credited);
}
