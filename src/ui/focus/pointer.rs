//! Finds what is under the mouse or a finger. Bevy does that only for UI that is drawn straight to a window.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy::window::{CursorOptions, PrimaryWindow};

use super::choice::{Choice, Choices};
use super::guard::Guard;
use crate::framing::Placement;
use crate::input::{Gesture, Press};

/// A finger hits what is this near, in canvas pixels, if it hits nothing squarely.
const FINGER: f32 = 12.0;

pub(super) fn plugin(app: &mut App) {
    let hide = show_pointer(false).run_if(on_message::<Press>);
    let show = show_pointer(true).run_if(on_message::<CursorMoved>);
    app.add_systems(Update, (hide, show).chain());
}

/// For the mouse and touch alone. It never takes the focus.
#[derive(Component)]
pub struct Clickable;

/// While there is one, nothing outside it can be pointed at.
#[derive(Component)]
pub struct Modal;

#[derive(EntityEvent)]
pub struct Clicked {
    pub entity: Entity,
    /// From 0 at its left edge to 1 at its right.
    pub across: f32,
}

#[derive(SystemParam)]
pub(super) struct Targets<'w, 's> {
    commands: Commands<'w, 's>,
    nodes: Query<
        'w,
        's,
        (
            Entity,
            &'static ComputedNode,
            &'static UiGlobalTransform,
            &'static InheritedVisibility,
            Has<Choice>,
        ),
        Or<(With<Choice>, With<Clickable>)>,
    >,
    parents: Query<'w, 's, &'static ChildOf>,
    modals: Query<'w, 's, Entity, With<Modal>>,
    choices: Choices<'w, 's>,
}

impl Targets<'_, '_> {
    fn point(&mut self, at: Vec2, reach: f32, clicks: bool) {
        let is_open =
            |entity| self.modals.iter().all(|modal| self.parents.root_ancestor(entity) == modal);
        let near = self.nodes.iter().filter_map(|(entity, node, place, shown, is_choice)| {
            let area = Rect::from_center_size(place.translation, node.size);
            let distance = at.distance(at.clamp(area.min, area.max));
            (shown.get() && !area.is_empty() && distance <= reach && is_open(entity))
                .then_some((entity, area, is_choice, distance))
        });
        // A dial's arrow lies within its row.
        match near
            .min_by_key(|&(.., is_choice, distance)| (distance.ceil() as u32, is_choice == clicks))
        {
            Some((choice, _, true, _)) if clicks => self.choices.choose(choice),
            Some((choice, _, true, _)) => self.choices.move_to(choice),
            Some((entity, area, false, _)) if clicks => {
                let across = ((at.x - area.min.x) / area.width()).clamp(0.0, 1.0);
                self.commands.trigger(Clicked { entity, across });
            }
            _ => {}
        }
    }
}

pub(super) fn by_mouse(
    mut moves: MessageReader<CursorMoved>,
    buttons: Res<ButtonInput<MouseButton>>,
    window: Single<&Window, With<PrimaryWindow>>,
    placement: Res<Placement>,
    mut targets: Targets,
) {
    // A window that opens under a resting mouse reports it as a move, with no distance.
    let has_distance = |moved: &&CursorMoved| moved.delta.is_some_and(|delta| delta != Vec2::ZERO);
    let moved = moves.read().filter(has_distance).count() > 0;
    let clicked = buttons.just_pressed(MouseButton::Left);
    if let Some(in_window) = window.cursor_position().filter(|_| moved || clicked) {
        targets.point(placement.on_canvas(in_window), 0.0, clicked);
    }
}

/// A finger that rests on a row shows its help, and chooses it as it lifts.
pub(super) fn by_touch(
    mut gestures: MessageReader<Gesture>,
    guards: Query<&Guard>,
    mut targets: Targets,
) {
    for &gesture in gestures.read().filter(|_| guards.iter().all(Guard::is_armed)) {
        match gesture {
            Gesture::Down(at) => targets.point(at, FINGER, false),
            Gesture::Tap(at) => targets.point(at, FINGER, true),
            Gesture::Drag(_) => {}
        }
    }
}

/// Keeps the pointer off the field while the keyboard or a pad is in use.
fn show_pointer(visible: bool) -> impl Fn(Single<&mut CursorOptions>) {
    move |pointer| {
        pointer.into_inner().map_unchanged(|pointer| &mut pointer.visible).set_if_neq(visible);
    }
}
