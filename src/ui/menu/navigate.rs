//! Moves the focus and carries out rows, for keyboard, pad and mouse alike.

use bevy::ecs::system::SystemParam;
use bevy::input::mouse::MouseWheel;
use bevy::prelude::*;

use super::dials::wrap;
use super::draw::{Arrow, MenuRow};
use super::{Effect, Menu, MenuCue, Page, pages};
use crate::game::Mode;
use crate::input::{Nav, Press};
use crate::rules::Rules;
use crate::session::{Request, RunOrder};
use crate::settings::{Action, Control, Scheme, Settings};
use crate::state::{MenuPage, Notice};
use crate::storage::Archive;

#[derive(SystemParam)]
pub(super) struct Navigator<'w> {
    menu: ResMut<'w, Menu>,
    page: Res<'w, Page>,
    settings: ResMut<'w, Settings>,
    archive: Res<'w, Archive>,
    requests: MessageWriter<'w, Request>,
    notices: MessageWriter<'w, Notice>,
    cues: MessageWriter<'w, MenuCue>,
    exit: MessageWriter<'w, AppExit>,
}

pub(super) fn navigate(
    mut presses: MessageReader<Press>,
    (mut cursor, mut wheel): (MessageReader<CursorMoved>, MessageReader<MouseWheel>),
    rows: Query<(&MenuRow, Ref<Interaction>)>,
    arrows: Query<(&Arrow, &Interaction), Changed<Interaction>>,
    mut navigator: Navigator,
) {
    let shown = navigator.menu.page();
    for press in presses.read() {
        // Until it is drawn, a page that has just opened has no rows to act on.
        if navigator.menu.page() == shown {
            navigator.press(press);
        }
    }
    // A window that opens under a resting mouse reports it as a move, with no distance.
    let moved =
        cursor.read().filter(|moved| moved.delta.is_some_and(|delta| delta != Vec2::ZERO)).count()
            > 0;
    let scrolled: f32 = wheel.read().map(|wheel| wheel.y).sum();
    if navigator.menu.page() != shown {
        return;
    }
    for (row, interaction) in &rows {
        match *interaction {
            Interaction::Pressed
                if interaction.is_changed() && navigator.menu.rebinding.is_some() =>
            {
                navigator.menu.rebinding = None
            }
            Interaction::Pressed if interaction.is_changed() => {
                navigator.focus(row.0);
                navigator.activate();
            }
            Interaction::Hovered if moved && navigator.menu.rebinding.is_none() => {
                navigator.focus(row.0)
            }
            _ => {}
        }
    }
    for (arrow, _) in arrows.iter().filter(|(_, interaction)| **interaction == Interaction::Pressed)
    {
        navigator.focus(arrow.row);
        navigator.turn(arrow.step);
    }
    if scrolled != 0.0 && navigator.menu.rebinding.is_none() {
        let row = navigator.menu.focus().saturating_add_signed(-scrolled.signum() as isize);
        navigator.focus(row.min(navigator.page.rows.len().saturating_sub(1)));
    }
}

impl Navigator<'_> {
    fn press(&mut self, press: &Press) {
        if let Some((action, slot)) = self.menu.rebinding {
            return self.rebind(press, action, slot);
        }
        let pauses = [Scheme::Keyboard, Scheme::Pad].into_iter().any(|scheme| {
            self.settings.bindings.get(scheme, Action::Pause).contains(&press.control)
        });
        let in_pause = self.menu.trail.first().is_some_and(|&(root, _)| root == MenuPage::Pause);
        match press.nav() {
            Some(Nav::Up) => self.focus(wrap(self.menu.focus(), -1, self.page.rows.len())),
            Some(Nav::Down) => self.focus(wrap(self.menu.focus(), 1, self.page.rows.len())),
            Some(Nav::Left) => self.turn(-1),
            Some(Nav::Right) => self.turn(1),
            Some(Nav::Accept) => self.activate(),
            // Only Escape and Start resume, so that a stray East cannot drop a player into the fight.
            Some(Nav::Back)
                if press.is_button(GamepadButton::East) && self.menu.trail.len() == 1 => {}
            Some(Nav::Back) => self.back(),
            None if in_pause
                && (press.is_button(GamepadButton::Start) || pauses && press.is_fresh()) =>
            {
                self.requests.write(Request::Resume);
            }
            None if press.is_letter('q') => {
                self.exit.write(AppExit::Success);
            }
            None => {}
        }
    }

    fn focus(&mut self, row: usize) {
        if row != self.menu.focus()
            && let Some((_, focus)) = self.menu.trail.last_mut()
        {
            *focus = row;
            self.cues.write(MenuCue::Moved);
        }
    }

    fn effect(&self) -> Option<Effect> {
        self.page
            .rows
            .get(self.menu.focus())
            .or(self.page.rows.last())
            .map(|row| row.effect.clone())
    }

    fn turn(&mut self, step: isize) {
        if let Some(Effect::Turn(dial)) = self.effect() {
            dial.turn(step, &mut self.menu, self.settings.bypass_change_detection());
            if dial.is_setting() {
                self.settings.set_changed();
            }
            self.cues.write(MenuCue::Moved);
        }
    }

    fn back(&mut self) {
        if self.menu.trail.len() > 1 {
            self.menu.trail.pop();
            self.cues.write(MenuCue::WentBack);
        } else if self.menu.page() == MenuPage::Pause {
            self.requests.write(Request::Resume);
        }
    }

    fn activate(&mut self) {
        match self.effect() {
            None => return,
            Some(Effect::Back) => return self.back(),
            Some(Effect::Turn(_)) => return self.turn(1),
            Some(Effect::Open(page)) => self.menu.trail.push((page, 0)),
            Some(Effect::Ask(request)) => {
                self.requests.write(request);
            }
            Some(Effect::Play { mode, players, wave }) => self.play(RunOrder {
                mode,
                players,
                wave,
                difficulty: self.settings.difficulty,
                ..default()
            }),
            Some(Effect::Rebind(action, slot)) => self.menu.rebinding = Some((action, slot)),
            Some(Effect::RestoreBindings) => self.settings.bindings.restore(self.menu.scheme),
            Some(Effect::Quit) => {
                self.exit.write(AppExit::Success);
            }
        }
        self.cues.write(MenuCue::Accepted);
    }

    fn play(&mut self, mut order: RunOrder) {
        // Read now, so that an edit to the file counts from the next run on.
        if let Some(file) = self.menu.rules_file().filter(|_| order.mode != Mode::Practice) {
            match Rules::from_file(file) {
                Ok(rules) => order.rules = rules,
                Err(error) => {
                    self.notices.write(Notice(error.to_string()));
                    return;
                }
            }
        }
        if pages::saves_for(&order, &self.archive).next().is_some() {
            self.menu.pending = order;
            self.menu.trail.push((MenuPage::ContinueOrNew, 0));
        } else {
            self.requests.write(Request::New(order));
        }
    }

    fn rebind(&mut self, press: &Press, action: Action, slot: usize) {
        let scheme = self.menu.scheme;
        let fits = matches!(press.control, Control::Pad(_)) == (scheme == Scheme::Pad)
            && press.control.is_nameable();
        if press.is_key(KeyCode::Escape) || press.is_button(GamepadButton::Start) {
            self.cues.write(MenuCue::WentBack);
        } else if press.is_key(KeyCode::Backspace) {
            self.settings.bindings.set(scheme, action, slot, None);
        } else if press.is_fresh() && fits {
            self.settings.bindings.set(scheme, action, slot, Some(press.control));
            self.cues.write(MenuCue::Accepted);
        } else {
            return;
        }
        self.menu.rebinding = None;
    }
}
