//! Keys, buttons and the wheel move the focus, and choose.

use bevy::input::mouse::MouseWheel;
use bevy::prelude::*;

use super::choice::{Choices, Dismissed, FocusGroup, Hotkey};
use super::guard::{Guard, Skipping};
use crate::game::Players;
use crate::input::{Controls, Device, Nav, Press};
use crate::settings::Action;

pub(super) fn by_press(
    mut commands: Commands,
    mut presses: MessageReader<Press>,
    screen: Single<(Entity, &FocusGroup, Option<&Guard>)>,
    hotkeys: Query<(Entity, &Hotkey)>,
    controls: Controls,
    skipping: Res<Skipping>,
    mut choices: Choices,
) {
    let (root, &group, guard) = *screen;
    let is_admitted = |press: &&Press| {
        guard.is_none_or(|guard| {
            guard.admits(press, group, &controls) && !(skipping.is_on && controls.skips(press))
        })
    };
    // After a choice, the rest of this frame's presses were meant for a screen that is going.
    for press in presses.read().filter(is_admitted) {
        let is_hot = |Hotkey { letter, button }: Hotkey| {
            press.is_letter(letter) || button.is_some_and(|button| press.is_button(button))
        };
        if let Some((choice, _)) = hotkeys.iter().find(|&(_, &hotkey)| is_hot(hotkey)) {
            return choices.choose(choice);
        }
        let (Some(nav), Some(focused)) = (meaning(press, group, &controls), choices.focused())
        else {
            continue;
        };
        let step = if matches!(nav, Nav::Up | Nav::Left) { -1 } else { 1 };
        match (nav, group) {
            (Nav::Accept, _) => return choices.choose(focused),
            (Nav::Back, _) => {
                return commands.trigger(Dismissed { entity: root, by_escape: press.is_escape() });
            }
            (Nav::Up | Nav::Down, FocusGroup::Column) => {
                shift(&mut choices, root, step, Ends::Wrap)
            }
            (Nav::Left | Nav::Right, FocusGroup::Hand(_)) => {
                shift(&mut choices, root, step, Ends::Stop)
            }
            (Nav::Left | Nav::Right, _) if choices.is_on_a_dial() => choices.turn(focused, step),
            _ => {}
        }
    }
}

pub(super) fn by_wheel(
    mut wheel: MessageReader<MouseWheel>,
    screen: Option<Single<Entity, With<FocusGroup>>>,
    mut choices: Choices,
) {
    let scrolled: f32 = wheel.read().map(|wheel| wheel.y).sum();
    if let Some(root) = screen.filter(|_| scrolled != 0.0) {
        shift(&mut choices, *root, -scrolled.signum() as isize, Ends::Stop);
    }
}

/// In co-op the menu's keys belong to one player or the other, so only the chooser's own count.
fn meaning(press: &Press, group: FocusGroup, controls: &Controls) -> Option<Nav> {
    let FocusGroup::Hand(seat) = group else {
        return press.nav();
    };
    let is_own_device = match press.device {
        Device::Keyboard | Device::Touch => controls.players() == Players::One,
        Device::Pad(pad) => controls.owns(seat, pad),
    };
    let bound = controls.actions(press).find_map(|(whose, action)| match action {
        _ if whose != seat => None,
        Action::Left => Some(Nav::Left),
        Action::Right => Some(Nav::Right),
        Action::Fire => Some(Nav::Accept),
        _ => None,
    });
    bound.or(press.nav().filter(|_| is_own_device && controls.actions(press).next().is_none()))
}

enum Ends {
    Wrap,
    Stop,
}

fn shift(choices: &mut Choices, root: Entity, step: isize, ends: Ends) {
    let all = choices.of(root);
    let place = choices.place_of_focus(root).unwrap_or(0) as isize + step;
    let place = match ends {
        Ends::Wrap => place.rem_euclid(all.len().max(1) as isize),
        Ends::Stop => place,
    };
    if let Some(&choice) = all.get(place as usize) {
        choices.move_to(choice);
    }
}
