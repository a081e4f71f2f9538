//! Finds what is under the mouse. Bevy does that only for UI that is drawn straight to a window.

use bevy::prelude::*;
use bevy::window::{CursorOptions, PrimaryWindow};

use super::choice::{Choice, Choices};
use crate::input::Press;
use crate::settings::Settings;
use crate::view::Placement;

pub(super) fn plugin(app: &mut App) {
    let hide = show_pointer(false).run_if(on_message::<Press>);
    let show = show_pointer(true).run_if(on_message::<CursorMoved>);
    app.add_systems(Update, (hide, show).chain());
}

/// For the mouse alone. It never takes the focus.
#[derive(Component)]
pub struct Clickable;

#[derive(EntityEvent)]
pub struct Clicked {
    pub entity: Entity,
    /// From 0 at its left edge to 1 at its right.
    pub across: f32,
}

pub(super) fn point(
    mut commands: Commands,
    mut moves: MessageReader<CursorMoved>,
    buttons: Res<ButtonInput<MouseButton>>,
    window: Single<&Window, With<PrimaryWindow>>,
    settings: Res<Settings>,
    targets: Query<
        (Entity, &ComputedNode, &UiGlobalTransform, &InheritedVisibility, Has<Choice>),
        Or<(With<Choice>, With<Clickable>)>,
    >,
    mut choices: Choices,
) {
    // A window that opens under a resting mouse reports it as a move, with no distance.
    let has_distance = |moved: &&CursorMoved| moved.delta.is_some_and(|delta| delta != Vec2::ZERO);
    let moved = moves.read().filter(has_distance).count() > 0;
    let clicked = buttons.just_pressed(MouseButton::Left);
    let Some(in_window) = window.physical_cursor_position().filter(|_| moved || clicked) else {
        return;
    };
    let at = Placement::new(&window, &settings).on_canvas(in_window);
    let under = targets.iter().filter_map(|(entity, node, place, shown, is_choice)| {
        let area = Rect::from_center_size(place.translation, node.size);
        (shown.get() && !area.is_empty() && area.contains(at)).then_some((entity, area, is_choice))
    });
    // A dial's arrow lies within its row.
    match under.min_by_key(|&(.., is_choice)| is_choice == clicked) {
        Some((choice, _, true)) if clicked => choices.choose(choice),
        Some((choice, _, true)) => choices.move_to(choice),
        Some((entity, area, false)) if clicked => {
            commands.trigger(Clicked { entity, across: (at.x - area.min.x) / area.width() });
        }
        _ => {}
    }
}

/// Keeps the pointer off the field while the keyboard or a pad is in use.
fn show_pointer(visible: bool) -> impl Fn(Single<&mut CursorOptions>) {
    move |pointer| {
        pointer.into_inner().map_unchanged(|pointer| &mut pointer.visible).set_if_neq(visible);
    }
}
