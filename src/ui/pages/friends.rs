//! Other people's runs, and what can be done with one.

use std::sync::Arc;

use bevy::prelude::*;

use super::run_rows::{Raceable, kind, kit, progress, race_hint};
use crate::input::Prompts;
use crate::replay::Owner;
use crate::session::OpenStored;
use crate::storage::{Archive, Earned, StoredRun};
use crate::ui::focus::Chosen;
use crate::ui::menu::{Dialog, MenuPage, PageTurn, Row};
use crate::words::{Words, fl};

pub const PAGE: MenuPage = MenuPage("Friends");
const RUN_PAGE: MenuPage = MenuPage("Friend's run");
const CLAIM_PAGE: MenuPage = MenuPage("Confirm claim");
/// Of each name, so that one busy friend hides no other.
const MOST_BY_NAME: usize = 30;
const MOST_LISTED: usize = 300;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(PAGE), spawn_list)
        .add_systems(OnEnter(RUN_PAGE), spawn_run)
        .add_systems(OnEnter(CLAIM_PAGE), spawn_claim);
}

#[derive(Resource)]
struct SelectedRun(Arc<StoredRun>);

fn spawn_list(mut commands: Commands, words: Res<Words>, archive: Res<Archive>, prompts: Prompts) {
    let by_name = archive.friends.chunk_by(|a, b| a.summary.name() == b.summary.name());
    let rows =
        by_name.flat_map(|runs| runs.iter().take(MOST_BY_NAME)).take(MOST_LISTED).map(|run| {
            let (summary, selected) = (&run.summary, run.clone());
            Row::new(words.friend(summary.name()))
                .value(
                    words.tags([words.term("mode", summary.setup.mode), progress(&words, summary)]),
                )
                .help(words.tags([race_hint(&words, &prompts), facts(&words, run)]))
                .with(Raceable(run.clone()))
                .observe(move |_: On<Chosen>, mut commands: Commands| {
                    commands.insert_resource(SelectedRun(selected.clone()))
                })
                .opens(RUN_PAGE)
        });
    let dialog = Dialog::new(fl!(words, "friends"), rows.chain([Row::back(&words)]));
    commands.spawn(Dialog { note: fl!(words, "friends-note"), ..dialog }.on(PAGE));
}

fn facts(words: &Words, StoredRun { summary, .. }: &StoredRun) -> String {
    words.tags(
        [kind(words, summary), words.date(summary.date())]
            .into_iter()
            .chain(kit(words, summary))
            .chain(words.terms("mark", &summary.marks)),
    )
}

fn spawn_run(mut commands: Commands, words: Res<Words>, selected: Res<SelectedRun>) {
    let run = &selected.0;
    let rows = [
        Row::new(fl!(words, "race-this-run"))
            .value(progress(&words, &run.summary))
            .writes(OpenStored::Race(run.clone()))
            .with(Raceable(run.clone()))
            .help(fl!(words, "race-help")),
        Row::new(fl!(words, "watch-replay")).writes(OpenStored::Watch(run.clone())),
        Row::new(fl!(words, "claim")).opens(CLAIM_PAGE).help(fl!(words, "claim-help")),
        Row::back(&words),
    ];
    let dialog = Dialog::new(words.friend(run.summary.name()), rows);
    commands.spawn(Dialog { note: facts(&words, run), ..dialog }.on(RUN_PAGE));
}

fn spawn_claim(mut commands: Commands, words: Res<Words>) {
    let claim = |_: On<Chosen>, selected: Res<SelectedRun>, mut earned: ResMut<Earned>| {
        earned
            .profiles
            .extend(selected.0.summary.owner.iter().map(|&Owner { profile, .. }| profile as i64));
    };
    let rows = [
        Row::new(fl!(words, "leave-them")).turns_page(PageTurn::Back),
        Row::new(fl!(words, "claim")).observe(claim).turns_page(PageTurn::BackTo(PAGE)),
    ];
    commands.spawn(
        Dialog {
            note: fl!(words, "claim-note"),
            ..Dialog::new(fl!(words, "claim-question"), rows)
        }
        .on(CLAIM_PAGE),
    );
}
