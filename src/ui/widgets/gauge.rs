//! A bar that fills.

use bevy::prelude::*;

use super::boxes::paint;
use crate::art::palette::Ink;

/// Its filling carries `tag`, so that [`fill`] can find it.
pub fn gauge<T: Component>(tag: T, height: f32, ink: Ink) -> impl Bundle {
    let track = Node {
        width: percent(100),
        height: px(height),
        padding: UiRect::all(px(1)),
        flex_shrink: 0.0,
        ..default()
    };
    let filling = (tag, Node { height: percent(100), width: percent(0), ..default() }, paint(ink));
    (track, paint(Ink::DARK_SLATE), children![filling])
}

/// Touches the node only when the change would show, because each touch lays the screen out again.
pub fn fill(node: Mut<Node>, share: f32) {
    let width = percent((share.clamp(0.0, 1.0) * 100.0).ceil());
    node.map_unchanged(|node| &mut node.width).set_if_neq(width);
}
