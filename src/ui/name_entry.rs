//! Takes the player's name, typed or spelt out with a pad, over whichever screen asked for it.

use bevy::prelude::*;

use super::focus::{Chosen, MenuCue};
use super::menu::{PageTurn, wrapped};
use super::screen::{Depth, ScreenSystems, centred, screen};
use super::widgets::*;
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

/// An observer for the row that opens it.
pub fn ask_for_a_name(_: On<Chosen>, mut next: ResMut<NextState<NameEntry>>) {
    next.set(NameEntry::Open);
}

fn spawn_entry(mut commands: Commands, name: Res<PlayerName>, words: Res<Words>, prompts: Prompts) {
    let help =
        if prompts.is_on_pad() { fl!(words, "name-buttons") } else { fl!(words, "name-keys") };
    let draft = Draft(name.0.chars().take(MOST_LETTERS).collect());
    let frame = (
        Node { width: px(260), row_gap: px(8), ..panel(260.0) },
        paint(Ink::BLACK),
        children![
            outline(paint(Ink::YELLOW)),
            heading(fl!(words, "your-name"), 2, Ink::WHITE),
            (draft, value("", Ink::YELLOW)),
            paragraph(help, Ink::STEEL),
        ],
    );
    commands.spawn((
        screen("Name entry", Depth::Notice, centred(0.0)),
        BackgroundColor(Ink::BLACK.faded(0.9)),
        DespawnOnExit(NameEntry::Open),
        children![frame],
    ));
}

/// Takes every press, so that no letter is also a shortcut.
fn spell(
    mut commands: Commands,
    mut presses: ResMut<Messages<Press>>,
    mut mouse: ResMut<ButtonInput<MouseButton>>,
    mut draft: Single<&mut Draft>,
    mut next: ResMut<NextState<NameEntry>>,
    mut cues: MessageWriter<MenuCue>,
) {
    mouse.clear();
    for press in presses.drain() {
        let (name, has_room) = {
            let count = draft.0.chars().count();
            (&mut draft.0, count < MOST_LETTERS)
        };
        match (press.typed, press.nav()) {
            // The font has Latin letters only.
            (Some(letter), _) => {
                name.extend((has_room && letter <= 'ÿ' && !letter.is_control()).then_some(letter))
            }
            (_, Some(Nav::Accept)) => {
                commands.run_system_cached_with(keep, PlayerName(name.trim().to_owned()));
                cues.write(MenuCue::Accepted);
                return next.set(NameEntry::Closed);
            }
            (_, Some(Nav::Back)) => return next.set(NameEntry::Closed),
            (_, Some(Nav::Right)) => name.extend(has_room.then_some('A')),
            (_, Some(Nav::Left)) => _ = name.pop(),
            (_, Some(way)) => {
                let place = name.pop().and_then(|last| {
                    WHEEL.iter().position(|&letter| char::from(letter) == last.to_ascii_uppercase())
                });
                let step = if way == Nav::Up { 1 } else { -1 };
                name.push(WHEEL[place.map_or(0, |place| wrapped(place, step, WHEEL.len()))].into());
            }
            _ if press.control == Control::Key(KeyCode::Backspace) => _ = name.pop(),
            _ => continue,
        }
        cues.write(MenuCue::Moved);
    }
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
