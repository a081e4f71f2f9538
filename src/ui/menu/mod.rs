//! The menus of `MainMenu` and `Paused`. Every page is a list of rows, so one piece of code gives
//! them all keyboard, pad and mouse.

mod attract;
mod dials;
mod draw;
mod navigate;
mod options;
mod pages;

use std::path::PathBuf;

use bevy::prelude::*;

pub use draw::MenuRow;

use crate::game::{Mode, Players, WaveNumber};
use crate::session::{Request, RunOrder};
use crate::settings::{Action, Scheme};
use crate::state::{FrameSystems, GameState, MenuPage};
use crate::storage::Folders;
use dials::Dial;

pub(super) fn plugin(app: &mut App) {
    let open = || in_state(GameState::MainMenu).or_else(in_state(GameState::Paused));
    app.add_message::<MenuCue>()
        .init_resource::<Menu>()
        .init_resource::<Page>()
        .add_systems(OnEnter(GameState::MainMenu), open_at(MenuPage::Title))
        .add_systems(OnEnter(GameState::Paused), open_at(MenuPage::Pause))
        .add_systems(PreUpdate, navigate::navigate.in_set(FrameSystems::Decide).run_if(open()))
        .add_systems(
            PreUpdate,
            attract::start_demo_when_idle
                .in_set(FrameSystems::Decide)
                .run_if(in_state(GameState::MainMenu)),
        )
        .add_systems(
            Update,
            (pages::compose, draw::draw, draw::blink)
                .chain()
                .in_set(super::ScreenSystems)
                .run_if(open()),
        );
}

/// Where the player is in the menus.
#[derive(Resource, Default)]
pub struct Menu {
    /// The open pages, each with its focused row. Escape goes back one.
    trail: Vec<(MenuPage, usize)>,
    /// The action and slot that the next press is bound to.
    rebinding: Option<(Action, usize)>,
    scheme: Scheme,
    table: usize,
    rules_files: Vec<PathBuf>,
    /// 0 is the built-in rules, and the files follow.
    rules_choice: usize,
    /// The run that waits on "Continue or New".
    pending: RunOrder,
}

impl Menu {
    pub fn page(&self) -> MenuPage {
        self.trail.last().map_or(MenuPage::Title, |&(page, _)| page)
    }

    pub fn focus(&self) -> usize {
        self.trail.last().map_or(0, |&(_, focus)| focus)
    }

    fn rules_file(&self) -> Option<&PathBuf> {
        self.rules_files.get(self.rules_choice.checked_sub(1)?)
    }
}

#[derive(Message, Clone, Copy, Debug)]
pub enum MenuCue {
    Moved,
    Accepted,
    WentBack,
}

/// What the open page shows.
#[derive(Resource, Default)]
struct Page {
    title: String,
    rows: Vec<Row>,
    /// Shown under the rows when the focused one has no help of its own.
    note: String,
}

struct Row {
    label: String,
    value: String,
    help: String,
    effect: Effect,
    /// Something is wrong with it, which its value says.
    flagged: bool,
    /// It begins a group.
    apart: bool,
}

#[derive(Clone)]
enum Effect {
    Open(MenuPage),
    Back,
    Ask(Request),
    Play { mode: Mode, players: Players, wave: WaveNumber },
    Turn(Dial),
    Rebind(Action, usize),
    RestoreBindings,
    Quit,
}

impl Row {
    fn new(label: impl Into<String>, effect: Effect) -> Self {
        Self {
            label: label.into(),
            value: String::new(),
            help: String::new(),
            effect,
            flagged: false,
            apart: false,
        }
    }

    fn value(self, value: impl Into<String>) -> Self {
        Self { value: value.into(), ..self }
    }

    fn help(self, help: impl Into<String>) -> Self {
        Self { help: help.into(), ..self }
    }

    fn apart(self) -> Self {
        Self { apart: true, ..self }
    }

    fn back() -> Self {
        Self::new("Back", Effect::Back).apart()
    }
}

fn open_at(page: MenuPage) -> impl Fn(ResMut<Menu>, Res<Folders>) {
    move |mut menu, folders| {
        (menu.trail, menu.rebinding) = (vec![(page, 0)], None);
        if page == MenuPage::Title {
            let chosen = menu.rules_file().cloned();
            menu.rules_files = folders.rules_files();
            menu.rules_choice = menu
                .rules_files
                .iter()
                .position(|file| Some(file) == chosen.as_ref())
                .map_or(0, |index| index + 1);
        }
    }
}
