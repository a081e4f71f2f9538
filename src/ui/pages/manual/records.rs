//! The player's feats and lifetime statistics.

use bevy::prelude::*;
use strum::VariantArray;

use crate::career::{Deeds, Feat};
use crate::rules::{Medal, Mode, TICKS_PER_SECOND};
use crate::storage::{Archive, Earned};
use crate::ui::menu::{Dialog, MenuPage, Row};
use crate::words::{Words, fl};

pub const FEATS: MenuPage = MenuPage("Feats");
pub const STATISTICS: MenuPage = MenuPage("Statistics");

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(FEATS), spawn_feats).add_systems(OnEnter(STATISTICS), spawn_statistics);
}

fn spawn_feats(mut commands: Commands, words: Res<Words>, earned: Res<Earned>) {
    let rows = Feat::VARIANTS.iter().map(|&feat| {
        let state = if feat.is_in(&earned) {
            Some(fl!(words, "feat-is-earned"))
        } else {
            words.opened_by(feat)
        };
        Row::new(words.term("feat", feat))
            .value(state.unwrap_or_default())
            .flagged_if(feat.is_in(&earned))
            .help(words.feat_text(feat))
    });
    commands
        .spawn(Dialog::new(fl!(words, "manual-feats"), rows.chain([Row::back(&words)])).on(FEATS));
}

fn spawn_statistics(
    mut commands: Commands,
    words: Res<Words>,
    earned: Res<Earned>,
    archive: Res<Archive>,
) {
    let runs = || archive.runs.iter().chain(&archive.saves).map(|run| &run.summary);
    let minutes =
        runs().map(|run| u64::from(run.ticks)).sum::<u64>() / u64::from(60 * TICKS_PER_SECOND);
    let wins = runs()
        .filter(|run| run.setup.mode == Mode::Campaign && Deeds::of_stored(run).has_won)
        .count();
    let feats = Feat::VARIANTS.iter().filter(|feat| feat.is_in(&earned)).count();
    let figures = [
        (fl!(words, "runs-stored"), words.grouped(runs().count() as u64)),
        (fl!(words, "campaigns-won"), words.grouped(wins as u64)),
        (
            fl!(words, "time-played"),
            fl!(words, "hours-and-minutes", hours = (minutes / 60), minutes = (minutes % 60)),
        ),
        (
            fl!(words, "points-in-all"),
            words.grouped(runs().fold(0, |sum, run| run.score.saturating_add(sum))),
        ),
        (
            fl!(words, "best-score"),
            words.grouped(
                runs().filter(|run| run.is_ranked()).map(|run| run.score).max().unwrap_or(0),
            ),
        ),
        (
            fl!(words, "manual-feats"),
            fl!(words, "share-done", done = feats, goal = Feat::VARIANTS.len()),
        ),
    ];
    let medals = [Medal::Gold, Medal::Silver, Medal::Bronze].map(|medal| {
        (
            words.term("medal", medal),
            earned.medals.values().filter(|&&held| held == medal).count().to_string(),
        )
    });
    let rows = figures.into_iter().chain(medals).map(|(name, figure)| Row::new(name).value(figure));
    let dialog = Dialog::new(fl!(words, "manual-statistics"), rows.chain([Row::back(&words)]));
    commands.spawn(Dialog { note: fl!(words, "statistics-note"), ..dialog }.on(STATISTICS));
}
