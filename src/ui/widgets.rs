//! The pieces that every screen is made of. All lengths are canvas pixels.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use crate::art::SCREEN;
use crate::art::palette::Ink;
use crate::rules::field;
use crate::text::printable;
use crate::view::{Canvas, Type};

pub const PANEL_WIDTH: f32 = (SCREEN.x as f32 - field::WIDTH) / 2.0;

/// From back to front.
#[derive(Clone, Copy)]
pub enum Depth {
    Hud,
    Banner,
    Dialog,
    Menu,
    Notice,
}

/// A screen whose root has the component `M`, and which is built anew whenever what it shows changes.
#[derive(SystemParam)]
pub struct Screen<'w, 's, M: Component + Default> {
    commands: Commands<'w, 's>,
    canvas: Res<'w, Canvas>,
    roots: Query<'w, 's, Entity, With<M>>,
}

impl<M: Component + Default> Screen<'_, '_, M> {
    pub fn is_shown(&self) -> bool {
        !self.roots.is_empty()
    }

    pub fn hide(&mut self) {
        self.roots.iter().for_each(|root| self.commands.entity(root).try_despawn());
    }

    pub fn show(&mut self, depth: Depth, node: Node) -> EntityCommands<'_> {
        self.hide();
        self.commands.spawn((M::default(), node, ZIndex(depth as i32), ChildOf(self.canvas.stage)))
    }
}

/// A centred column at a fixed place.
pub fn area(left: f32, top: f32, width: f32, height: f32) -> Node {
    Node {
        position_type: PositionType::Absolute,
        left: px(left),
        top: px(top),
        width: px(width),
        height: px(height),
        ..column(0.0)
    }
}

pub fn whole_screen() -> Node {
    area(0.0, 0.0, SCREEN.x as f32, SCREEN.y as f32)
}

/// A strip across the field.
pub fn strip(top: f32, height: f32) -> Node {
    Node { justify_content: JustifyContent::Center, ..area(PANEL_WIDTH, top, field::WIDTH, height) }
}

pub fn column(gap: f32) -> Node {
    Node {
        flex_direction: FlexDirection::Column,
        align_items: AlignItems::Center,
        row_gap: px(gap),
        ..default()
    }
}

pub fn row(gap: f32) -> Node {
    Node {
        align_items: AlignItems::Center,
        justify_content: JustifyContent::Center,
        column_gap: px(gap),
        ..default()
    }
}

/// A full-width row with its ends apart.
pub fn spread() -> Node {
    Node { width: percent(100), justify_content: JustifyContent::SpaceBetween, ..row(4.0) }
}

pub fn gap(height: f32) -> Node {
    Node { height: px(height), flex_shrink: 0.0, ..default() }
}

/// Centres a label in at least this width.
pub fn cell(width: f32, label: impl Bundle) -> impl Bundle {
    (Node { min_width: px(width), flex_shrink: 0.0, ..row(0.0) }, children![label])
}

pub fn frame(width: f32, edge: Ink) -> impl Bundle {
    framed(Node { width: px(width), padding: UiRect::all(px(9)), ..column(2.0) }, edge)
}

pub fn framed(node: Node, edge: Ink) -> impl Bundle {
    (node, outline(edge), BackgroundColor(Ink::BLACK.colour()))
}

/// Four thin children. A `BorderColor` is shaded over the whole box, which software rendering feels.
pub fn outline(ink: Ink) -> impl Bundle {
    let edge = |left, top, right, bottom| {
        let (position_type, min_width, min_height) = (PositionType::Absolute, px(1), px(1));
        let node =
            Node { position_type, left, top, right, bottom, min_width, min_height, ..default() };
        (node, BackgroundColor(ink.colour()))
    };
    let (on, off) = (px(0), auto());
    children![
        edge(on, on, on, off),
        edge(on, off, on, on),
        edge(on, on, off, on),
        edge(off, on, on, on)
    ]
}

/// One line.
pub fn label<T: AsRef<str>>(text: T, ink: Ink) -> impl Bundle + use<T> {
    (Text(printable(text.as_ref())), Type::Body, TextColor(ink.colour()), TextLayout::no_wrap())
}

/// Centred, on as many lines as it takes.
pub fn paragraph<T: AsRef<str>>(text: T, ink: Ink) -> impl Bundle + use<T> {
    (
        Text(printable(text.as_ref())),
        Type::Body,
        TextColor(ink.colour()),
        TextLayout::new(Justify::Center, LineBreak::WordOrCharacter),
    )
}

pub fn heading<T: AsRef<str>>(text: T, scale: u8, ink: Ink) -> impl Bundle + use<T> {
    let shadow = TextShadow { offset: Vec2::Y * f32::from(scale), color: Ink::BLACK.colour() };
    (
        Text(printable(&text.as_ref().to_uppercase())),
        Type::Heading(scale),
        TextColor(ink.colour()),
        TextLayout::no_wrap(),
        shadow,
    )
}

/// A name on the left and its value on the right.
pub fn pair(name: &str, value: String, ink: Ink) -> impl Bundle + use<> {
    (spread(), children![label(name.to_owned(), Ink::STEEL), label(value, ink)])
}

/// A bar whose filling carries `tag`, so that [`fill`] can find it.
pub fn gauge<T: Component>(tag: T, height: f32, ink: Ink) -> impl Bundle {
    let track = Node {
        width: percent(100),
        height: px(height),
        padding: UiRect::all(px(1)),
        flex_shrink: 0.0,
        ..default()
    };
    let filling = (
        tag,
        Node { height: percent(100), width: percent(0), ..default() },
        BackgroundColor(ink.colour()),
    );
    (track, BackgroundColor(Ink::DARK_SLATE.colour()), children![filling])
}

/// Touches the node only when the change would show, because each touch lays the screen out again.
pub fn fill(node: Mut<Node>, share: f32) {
    node.map_unchanged(|node| &mut node.width)
        .set_if_neq(percent((share.clamp(0.0, 1.0) * 100.0).ceil()));
}

pub fn write(text: Mut<Text>, words: String) {
    text.map_unchanged(|text| &mut text.0).set_if_neq(words);
}

pub fn visible(shown: bool) -> Visibility {
    if shown { Visibility::Inherited } else { Visibility::Hidden }
}
