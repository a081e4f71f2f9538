//! Which page is open, and the way back from it.

use bevy::prelude::*;
use bevy::state::state::FreelyMutableState;

use crate::input::{Press, prompts_changed};
use crate::session::Request;
use crate::settings::Settings;
use crate::state::{FrameSystems, GameState};
use crate::storage::{Archive, Earned};
use crate::ui::focus::{Choices, Dismissed, FocusGroup, MenuCue};
use crate::ui::screen::{Depth, ScreenSystems, whole_screen};

pub(super) fn plugin(app: &mut App) {
    let outdated = resource_changed::<Settings>
        .or_eager(resource_changed::<Archive>)
        .or_eager(resource_changed::<Earned>)
        .or_eager(prompts_changed);
    let turning = (redraw.run_if(outdated), turn_pages, open_first_page).chain();
    app.add_sub_state::<MenuPage>()
        .add_message::<PageTurn>()
        .insert_resource(Trail::from(MenuPage::TITLE))
        .add_observer(go_back)
        .add_systems(
            PreUpdate,
            quit_on_q.in_set(FrameSystems::Decide).run_if(state_exists::<MenuPage>),
        )
        .add_systems(PreUpdate, turning.in_set(FrameSystems::Refine))
        .add_systems(Update, restore_focus.in_set(ScreenSystems::Fill));
}

/// Each page declares its own, so no list of them has to be kept.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct MenuPage(pub &'static str);

impl MenuPage {
    pub const TITLE: Self = Self("Title");
    pub const PAUSE: Self = Self("Pause");
}

impl States for MenuPage {
    const DEPENDENCY_DEPTH: usize = GameState::DEPENDENCY_DEPTH + 1;
}

impl FreelyMutableState for MenuPage {}

impl SubStates for MenuPage {
    type SourceStates = GameState;

    fn should_exist(state: GameState) -> Option<Self> {
        match state {
            GameState::MainMenu => Some(Self::TITLE),
            GameState::Paused => Some(Self::PAUSE),
            GameState::Playing | GameState::GameOver => None,
        }
    }
}

#[derive(Message, Clone, Copy)]
pub enum PageTurn {
    Open(MenuPage),
    Back,
    /// Back to this earlier page.
    BackTo(MenuPage),
    /// What the page shows has changed, so it is entered again.
    Redraw,
}

#[derive(Component)]
struct PageRoot;

/// The root of a page.
pub fn page(page: MenuPage, node: Node) -> impl Bundle {
    (whole_screen(page.0, Depth::Dialog, node), PageRoot, FocusGroup::Column, DespawnOnExit(page))
}

#[derive(Resource)]
struct Trail {
    earlier: Vec<Bookmark>,
    open: Bookmark,
}

#[derive(Clone, Copy)]
struct Bookmark {
    page: MenuPage,
    row: usize,
}

impl From<MenuPage> for Trail {
    fn from(page: MenuPage) -> Self {
        Self { earlier: Vec::new(), open: Bookmark { page, row: 0 } }
    }
}

impl Trail {
    fn turn(&mut self, turn: PageTurn) {
        match turn {
            PageTurn::Open(page) => {
                self.earlier.push(std::mem::replace(&mut self.open, Bookmark { page, row: 0 }))
            }
            PageTurn::Back => self.open = self.earlier.pop().unwrap_or(self.open),
            PageTurn::BackTo(page) => {
                while self.open.page != page && !self.earlier.is_empty() {
                    self.turn(PageTurn::Back);
                }
            }
            PageTurn::Redraw => {}
        }
    }
}

fn redraw(mut turns: MessageWriter<PageTurn>) {
    turns.write(PageTurn::Redraw);
}

fn turn_pages(
    mut turns: PopulatedMessageReader<PageTurn>,
    root: Single<Entity, With<PageRoot>>,
    choices: Choices,
    mut trail: ResMut<Trail>,
    mut next: ResMut<NextState<MenuPage>>,
) {
    trail.open.row = choices.place_of_focus(*root).unwrap_or(trail.open.row);
    turns.read().for_each(|&turn| trail.turn(turn));
    next.set(trail.open.page);
}

/// Left alone, a sub-state would keep its value from `MainMenu` into `Paused`.
fn open_first_page(
    state: Res<NextState<GameState>>,
    mut trail: ResMut<Trail>,
    mut next: ResMut<NextState<MenuPage>>,
) {
    if let NextState::Pending(state) = *state
        && let Some(first) = MenuPage::should_exist(state)
    {
        *trail = first.into();
        next.set(first);
    }
}

fn restore_focus(root: Single<Entity, Added<PageRoot>>, trail: Res<Trail>, mut choices: Choices) {
    choices.start_at(*root, trail.open.row);
}

fn go_back(
    dismissed: On<Dismissed>,
    pages: Query<(), With<PageRoot>>,
    trail: Res<Trail>,
    mut turns: MessageWriter<PageTurn>,
    mut requests: MessageWriter<Request>,
    mut cues: MessageWriter<MenuCue>,
) {
    if !pages.contains(dismissed.entity) {
        return;
    }
    if !trail.earlier.is_empty() {
        turns.write(PageTurn::Back);
        cues.write(MenuCue::WentBack);
    } else if dismissed.by_escape {
        // Not East, so that one press too many cannot drop a player into the fight.
        requests.write(Request::Resume);
    }
}

/// On AZERTY, Q is also the menu's Left. It then quits only where it could not have meant that.
fn quit_on_q(
    mut presses: MessageReader<Press>,
    trail: Res<Trail>,
    choices: Choices,
    mut requests: MessageWriter<Request>,
) {
    let may_mean_left = choices.is_on_a_dial() || !trail.earlier.is_empty();
    let quits = |press: &&Press| press.is_letter('q') && !(press.nav().is_some() && may_mean_left);
    requests.write_batch(presses.read().filter(quits).map(|_| Request::Quit));
}
