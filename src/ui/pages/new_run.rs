//! Starts a run from the menus. Where one like it is saved, it first offers to continue that.

use std::sync::Arc;

use bevy::prelude::*;

use super::own_rules::OwnRules;
use super::run_rows::{continue_row, progress};
use crate::career::Unlocks;
use crate::game::{Players, WaveNumber};
use crate::mods;
use crate::notice::Notice;
use crate::rules::{Mode, Rules};
use crate::session::{Launch, Request, RunOrder};
use crate::settings::Settings;
use crate::state::FrameSystems;
use crate::storage::{Archive, StoredRun};
use crate::ui::menu::{Dialog, MenuPage, PageTurn, Row};
use crate::words::{Words, fl};

const PAGE: MenuPage = MenuPage("Continue or new");

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Play>()
        .add_systems(PreUpdate, order_run.in_set(FrameSystems::Fetch))
        .add_systems(OnEnter(PAGE), spawn_page);
}

/// The title's dials supply the rest.
#[derive(Message, Clone)]
pub struct Play {
    pub mode: Mode,
    pub players: Players,
    pub wave: WaveNumber,
    pub wave_key: Option<String>,
}

impl Play {
    pub fn solo(mode: Mode) -> Self {
        Self { mode, players: Players::One, wave: default(), wave_key: None }
    }
}

#[derive(Resource)]
struct Undecided {
    saved: Arc<StoredRun>,
    new: RunOrder,
}

fn order_run(
    mut commands: Commands,
    mut wishes: MessageReader<Play>,
    settings: Res<Settings>,
    unlocks: Unlocks,
    own_rules: Res<OwnRules>,
    archive: Res<Archive>,
    mut requests: MessageWriter<Request>,
    mut turns: MessageWriter<PageTurn>,
    mut notices: MessageWriter<Notice>,
) {
    let Some(Play { mode, players, wave, wave_key }) = wishes.read().last().cloned() else {
        return;
    };
    // Read now, so that an edit to the file counts from the next run on.
    let file = own_rules.chosen().filter(|_| mode != Mode::Practice);
    let rules = match file.map_or_else(|| Ok(Rules::default()), mods::load) {
        Ok(rules) => rules,
        Err(error) => {
            notices.write(Notice::BadFile(error.to_string()));
            return;
        }
    };
    let new = RunOrder {
        mode,
        players,
        wave,
        wave_key,
        rules,
        difficulty: settings.difficulty,
        cannons: unlocks.chosen_cannons(),
        threat: unlocks.chosen_threat(),
        ..default()
    };
    let is_alike = |save: &&Arc<StoredRun>| {
        let setup = save.summary.setup;
        (setup.mode, setup.players, setup.first_wave) == (mode, players, wave)
    };
    match archive.saves.iter().find(is_alike).cloned() {
        None => _ = requests.write(Launch::New(new).into()),
        Some(saved) => {
            commands.insert_resource(Undecided { saved, new });
            turns.write(PageTurn::Open(PAGE));
        }
    }
}

fn spawn_page(mut commands: Commands, undecided: Res<Undecided>, words: Res<Words>) {
    let Undecided { saved, new } = &*undecided;
    let rows = [
        continue_row(&words, saved).value(progress(&words, &saved.summary)),
        Row::new(fl!(words, "new-run"))
            .asks(Launch::New(new.clone()))
            .help(fl!(words, "new-run-help")),
        Row::back(&words),
    ];
    commands.spawn(Dialog::new(words.term("mode", new.mode), rows).on(PAGE));
}
