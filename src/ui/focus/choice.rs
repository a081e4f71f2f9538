//! What can have the focus, and what can happen to it. A screen observes these events.

use bevy::ecs::system::SystemParam;
use bevy::input_focus::{FocusCause, InputFocus};
use bevy::prelude::*;

use crate::game::Seat;
use crate::session::Request;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(ask);
}

/// On the root of the one screen that takes input. Its [`Choice`]s are in the order of the tree.
#[derive(Component, Clone, Copy, PartialEq)]
pub enum FocusGroup {
    /// Worked with the menu's fixed keys.
    Column,
    /// Side by side, and worked with one cannon's own controls.
    Hand(Seat),
}

#[derive(Component, Default)]
pub struct Choice;

/// A choice whose value turns with Left and Right.
#[derive(Component)]
#[require(Choice)]
pub struct Dial;

/// Chooses its choice from anywhere on the screen.
#[derive(Component, Clone, Copy)]
pub struct Hotkey {
    pub letter: char,
    pub button: Option<GamepadButton>,
}

/// What a choice asks of the session.
#[derive(Component)]
pub struct Asks(pub Request);

#[derive(EntityEvent)]
pub struct Chosen(pub Entity);

#[derive(EntityEvent)]
pub struct Turned {
    pub entity: Entity,
    pub step: isize,
}

/// The player wants to leave this [`FocusGroup`].
#[derive(EntityEvent)]
pub struct Dismissed {
    pub entity: Entity,
    pub by_escape: bool,
}

#[derive(Message, Clone, Copy, Debug, PartialEq)]
pub enum MenuCue {
    Moved,
    Accepted,
    WentBack,
}

/// The choices on screen.
#[derive(SystemParam)]
pub struct Choices<'w, 's> {
    commands: Commands<'w, 's>,
    focus: ResMut<'w, InputFocus>,
    tree: Query<'w, 's, &'static Children>,
    choices: Query<'w, 's, Has<Dial>, With<Choice>>,
    cues: MessageWriter<'w, MenuCue>,
}

impl Choices<'_, '_> {
    pub fn of(&self, group: Entity) -> Vec<Entity> {
        let parts = self.tree.iter_descendants_depth_first(group);
        parts.filter(|&part| self.choices.contains(part)).collect()
    }

    pub fn focused(&self) -> Option<Entity> {
        self.focus.get().filter(|&entity| self.choices.contains(entity))
    }

    pub fn place_of_focus(&self, group: Entity) -> Option<usize> {
        self.of(group).into_iter().position(|choice| Some(choice) == self.focused())
    }

    pub fn is_on_a_dial(&self) -> bool {
        self.focused().is_some_and(|choice| self.choices.get(choice) == Ok(true))
    }

    /// Without a sound, as a screen opens.
    pub fn start_at(&mut self, group: Entity, place: usize) {
        let choices = self.of(group);
        if let Some(&choice) = choices.get(place).or(choices.last()) {
            self.focus.set(choice, FocusCause::Navigated);
        }
    }

    pub fn move_to(&mut self, choice: Entity) {
        if self.focused() != Some(choice) {
            self.focus.set(choice, FocusCause::Navigated);
            self.cues.write(MenuCue::Moved);
        }
    }

    pub fn choose(&mut self, choice: Entity) {
        if self.choices.get(choice) == Ok(true) {
            return self.turn(choice, 1);
        }
        self.focus.set(choice, FocusCause::Pressed);
        self.commands.trigger(Chosen(choice));
        self.cues.write(MenuCue::Accepted);
    }

    pub fn turn(&mut self, dial: Entity, step: isize) {
        self.focus.set(dial, FocusCause::Pressed);
        self.commands.trigger(Turned { entity: dial, step });
        self.cues.write(MenuCue::Moved);
    }
}

fn ask(chosen: On<Chosen>, choices: Query<&Asks>, mut requests: MessageWriter<Request>) {
    requests.write_batch(choices.get(chosen.0).map(|asks| asks.0.clone()));
}
