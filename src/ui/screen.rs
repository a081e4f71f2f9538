//! The root of a screen, and when screens are brought up to date.

use bevy::prelude::*;
use bevy::ui::UiSystems;

use super::widgets::column;
use crate::framing::Canvas;
use crate::rules::field;
use crate::view::ViewSystems;

pub(super) fn plugin(app: &mut App) {
    let sets = (ScreenSystems::Fill, ScreenSystems::Highlight).chain();
    app.configure_sets(Update, sets.after(ViewSystems::Prepare))
        .add_systems(PostUpdate, cover_the_field.before(UiSystems::Prepare));
}

#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub enum ScreenSystems {
    /// Numbers, bars and lists follow the game.
    Fill,
    /// What has the focus shows it.
    Highlight,
}

/// From back to front.
#[derive(Clone, Copy)]
pub enum Depth {
    Hud,
    Banner,
    Dialog,
    Notice,
}

/// Covers the canvas, whatever its shape. `node` says how its children are placed.
pub fn whole_screen(name: &'static str, depth: Depth, node: Node) -> impl Bundle {
    let node = Node { width: percent(100), height: percent(100), ..node };
    (Name::new(name), GlobalZIndex(depth as i32), node)
}

/// As high as the field, which on an upright canvas is only a part of it.
pub fn screen(name: &'static str, depth: Depth, node: Node) -> impl Bundle {
    (whole_screen(name, depth, node), OverTheField)
}

#[derive(Component)]
struct OverTheField;

fn cover_the_field(screens: Query<&mut Node, With<OverTheField>>, canvas: Res<Canvas>) {
    let place = (px(canvas.headroom), px(field::TOP));
    for mut node in screens.into_iter().filter(|node| (node.top, node.height) != place) {
        (node.position_type, (node.top, node.height)) = (PositionType::Absolute, place);
    }
}

/// A column in the middle.
pub fn centred(gap: f32) -> Node {
    Node { justify_content: JustifyContent::Center, padding: UiRect::all(px(4)), ..column(gap) }
}

/// A column that stands this far above the lower edge.
pub fn at_the_foot(clearance: f32) -> Node {
    Node {
        justify_content: JustifyContent::End,
        padding: UiRect::bottom(px(clearance)),
        ..column(0.0)
    }
}

/// A column at the left, which leaves the sunrise in sight.
pub fn beside_the_sun() -> Node {
    Node {
        align_items: AlignItems::Start,
        padding: UiRect::new(px(20), px(4), px(4), px(36)),
        ..centred(0.0)
    }
}
