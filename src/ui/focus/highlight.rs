//! How a choice shows that it has the focus.

use std::iter::once;

use bevy::ecs::component::Mutable;
use bevy::input_focus::InputFocus;
use bevy::prelude::*;

use crate::ui::screen::ScreenSystems;

pub(super) fn plugin(app: &mut App) {
    let lights =
        (light::<BackgroundColor>, light::<TextColor>, light::<Visibility>, light::<UiTransform>);
    app.add_systems(
        Update,
        lights.in_set(ScreenSystems::Highlight).run_if(resource_changed::<InputFocus>),
    );
}

#[derive(Component, Clone)]
pub struct Lit<C: Component> {
    focused: C,
    resting: C,
}

/// For a choice or any part of one: a component with one value in focus, and another out of it.
pub fn lit<C: Component>(focused: C, resting: C) -> Lit<C> {
    Lit { focused, resting }
}

fn light<C: Component<Mutability = Mutable> + Clone + PartialEq>(
    focus: Res<InputFocus>,
    parents: Query<&ChildOf>,
    parts: Query<(Entity, &Lit<C>, &mut C)>,
) {
    for (part, lit, mut look) in parts {
        let mut wholes = once(part).chain(parents.iter_ancestors(part));
        let is_focused = wholes.any(|whole| Some(whole) == focus.get());
        look.set_if_neq(if is_focused { &lit.focused } else { &lit.resting }.clone());
    }
}
