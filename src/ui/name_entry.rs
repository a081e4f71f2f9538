//! Takes the player's name, typed, tapped or spelt out with a pad, over whichever screen asked for it.

use bevy::prelude::*;

use super::focus::{Chosen, Clickable, Clicked, MenuCue, Modal};
use super::menu::{PageTurn, wrapped};
use super::screen::{Depth, ScreenSystems, centred, whole_screen};
use super::widgets::*;
use crate::art;
use crate::art::palette::Ink;
use crate::input::{Nav, Press, Prompts};
use crate::session::RunResult;
use crate::settings::Control;
use crate::state::{FrameSystems, RunSource};
use crate::storage::{Disk, PlayerName, Store};
use crate::words::{Words, fl};

const MOST_LETTERS: usize = 12;
/// What Up and Down go through.
const WHEEL: &[u8] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-. ";

pub(super) fn plugin(app: &mut App) {
    app.init_state::<NameEntry>()
        .add_observer(tap)
        .add_systems(OnEnter(NameEntry::Open), spawn_entry)
        .add_systems(
            PreUpdate,
            spell.in_set(FrameSystems::Capture).run_if(in_state(NameEntry::Open)),
        )
        .add_systems(Update, show_draft.in_set(ScreenSystems::Fill));
}

#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum NameEntry {
    #[default]
    Closed,
    Open,
}

#[derive(Component)]
struct Draft(String);

#[derive(Component, Clone, Copy)]
enum Edit {
    Type(char),
    Erase,
    /// The last letter.
    Turn(isize),
    Keep,
    Cancel,
}

/// An observer for the row that opens it.
pub fn ask_for_a_name(_: On<Chosen>, mut next: ResMut<NextState<NameEntry>>) {
    next.set(NameEntry::Open);
}

fn spawn_entry(mut commands: Commands, name: Res<PlayerName>, words: Res<Words>, prompts: Prompts) {
    let help =
        if prompts.is_on_pad() { fl!(words, "name-buttons") } else { fl!(words, "name-keys") };
    let keys = (!prompts.is_on_pad()).then(|| keypad(&words));
    let help = (!prompts.is_on_touch()).then(|| paragraph(help, Ink::STEEL));
    let draft = Draft(name.0.chars().take(MOST_LETTERS).collect());
    let frame = (
        Node { width: px(340), row_gap: px(8), ..panel(340.0) },
        paint(Ink::BLACK),
        Children::spawn((
            Spawn(outline(paint(Ink::YELLOW))),
            Spawn(heading(fl!(words, "your-name"), 2, Ink::WHITE)),
            Spawn((draft, value("", Ink::YELLOW))),
            each(help),
            each(keys),
        )),
    );
    commands.spawn((
        whole_screen("Name entry", Depth::Notice, centred(0.0)),
        BackgroundColor(Ink::BLACK.faded(0.9)),
        Modal,
        DespawnOnExit(NameEntry::Open),
        children![frame],
    ));
}

/// For a finger or the mouse.
fn keypad(words: &Words) -> impl Bundle + use<> {
    let letters = WHEEL.iter().map(|&letter| char::from(letter));
    let letters =
        letters.map(|letter| (letter.to_string().replace(' ', "_"), Edit::Type(letter), 30));
    let others = [
        (fl!(words, "back"), Edit::Cancel, 94),
        ("←".into(), Edit::Erase, 94),
        (fl!(words, "name-keep"), Edit::Keep, 94),
    ];
    let keys = letters.chain(others).map(|(name, edit, width)| {
        let node = Node { width: px(width), height: px(30), ..row(0.0) };
        (edit, Clickable, node, paint(Ink::DARK_SLATE), children![value(name, Ink::WHITE)])
    });
    (Node { flex_wrap: FlexWrap::Wrap, row_gap: px(2), ..row(2.0) }, Children::spawn(each(keys)))
}

fn tap(clicked: On<Clicked>, mut commands: Commands, keys: Query<&Edit>) {
    if let Ok(&edit) = keys.get(clicked.entity) {
        commands.run_system_cached_with(apply, edit);
    }
}

/// Takes every press, so that no letter is also a shortcut.
fn spell(mut commands: Commands, mut presses: ResMut<Messages<Press>>) {
    for press in presses.drain() {
        let edit = match (press.typed, press.nav()) {
            (Some(letter), _) => Edit::Type(letter),
            (_, Some(Nav::Accept)) => Edit::Keep,
            (_, Some(Nav::Back)) => Edit::Cancel,
            (_, Some(Nav::Right)) => Edit::Type('A'),
            (_, Some(Nav::Left)) => Edit::Erase,
            (_, Some(Nav::Up)) => Edit::Turn(1),
            (_, Some(Nav::Down)) => Edit::Turn(-1),
            _ if press.control == Control::Key(KeyCode::Backspace) => Edit::Erase,
            _ => continue,
        };
        commands.run_system_cached_with(apply, edit);
    }
}

fn apply(
    In(edit): In<Edit>,
    mut commands: Commands,
    mut draft: Single<&mut Draft>,
    mut next: ResMut<NextState<NameEntry>>,
    mut cues: MessageWriter<MenuCue>,
) {
    let name = &mut draft.0;
    match edit {
        Edit::Type(letter) => {
            let has_room = name.chars().count() < MOST_LETTERS;
            name.extend((has_room && art::can_print(letter)).then_some(letter));
        }
        Edit::Erase => _ = name.pop(),
        Edit::Turn(step) => {
            let place = name.pop().and_then(|last| {
                WHEEL.iter().position(|&letter| char::from(letter) == last.to_ascii_uppercase())
            });
            name.push(WHEEL[place.map_or(0, |place| wrapped(place, step, WHEEL.len()))].into());
        }
        Edit::Keep => {
            commands.run_system_cached_with(keep, PlayerName(name.trim().to_owned()));
            cues.write(MenuCue::Accepted);
            return next.set(NameEntry::Closed);
        }
        Edit::Cancel => return next.set(NameEntry::Closed),
    }
    cues.write(MenuCue::Moved);
}

/// The run that has just ended is stored again, under the new name.
fn keep(
    In(new): In<PlayerName>,
    mut name: ResMut<PlayerName>,
    result: Option<Res<RunResult>>,
    source: Res<State<RunSource>>,
    disk: Res<Disk>,
    mut turns: MessageWriter<PageTurn>,
) {
    *name = new.clone();
    let run =
        result.filter(|_| *source == RunSource::Live).map(|result| (*result.recording).clone());
    turns.write_batch(run.is_none().then_some(PageTurn::Redraw));
    disk.later(move |store| {
        store.save_name(new);
        run.into_iter().for_each(|run| store.save(run));
    });
    disk.later(Store::refresh);
}

fn show_draft(line: Single<(&Draft, &mut Text)>) {
    let (Draft(name), text) = line.into_inner();
    write(text, &format!("{name}_"));
}
