//! One row of a page: what it says, and what it does.

use bevy::ecs::observer::IntoEntityObserver;
use bevy::prelude::*;
use strum::VariantArray;

use super::page::{MenuPage, PageTurn};
use crate::art::palette::Ink;
use crate::session::Request;
use crate::ui::focus::{Asks, Choice, Choices, Chosen, Clickable, Clicked, Dial, Turned, lit};
use crate::ui::widgets::*;
use crate::words::{Words, fl};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(turn_by_arrow);
}

#[derive(Default)]
pub struct Row {
    label: String,
    value: String,
    /// Something is wrong with it, which its value says.
    is_flagged: bool,
    begins_a_group: bool,
    is_dial: bool,
    extras: Vec<Box<dyn FnOnce(&mut EntityWorldMut) + Send + Sync>>,
}

/// Shown under the rows while this one has the focus.
#[derive(Component)]
pub struct Help(pub String);

#[derive(Component)]
pub struct RowLabel;

#[derive(Component)]
pub(super) struct Arrow {
    step: isize,
}

impl Row {
    pub fn new(label: String) -> Self {
        Self { label, ..default() }
    }

    pub fn back(words: &Words) -> Self {
        Self::new(fl!(words, "back")).turns_page(PageTurn::Back).apart()
    }

    /// Each turn changes a resource, and the page then shows its new value.
    pub fn dial<R: Resource<Mutability = bevy::ecs::component::Mutable>>(
        label: String,
        value: String,
        turn: impl Fn(&mut R, isize) + Send + Sync + 'static,
    ) -> Self {
        let turn =
            move |turned: On<Turned>, mut value: ResMut<R>, mut pages: MessageWriter<PageTurn>| {
                turn(&mut value, turned.step);
                pages.write(PageTurn::Redraw);
            };
        Self { label, value, is_dial: true, ..default() }.with(Dial).observe(turn)
    }

    pub fn value(self, value: String) -> Self {
        Self { value, ..self }
    }

    pub fn help(self, help: String) -> Self {
        self.with(Help(help))
    }

    pub fn flagged_if(self, is_flagged: bool) -> Self {
        Self { is_flagged, ..self }
    }

    pub fn apart(self) -> Self {
        self.apart_if(true)
    }

    pub fn apart_if(self, begins_a_group: bool) -> Self {
        Self { begins_a_group, ..self }
    }

    pub fn asks(self, request: impl Into<Request>) -> Self {
        self.with(Asks(request.into()))
    }

    pub fn opens(self, page: MenuPage) -> Self {
        self.turns_page(PageTurn::Open(page))
    }

    pub fn turns_page(self, turn: PageTurn) -> Self {
        self.writes(turn)
    }

    /// Choosing it writes this message.
    pub fn writes<M: Message + Clone>(self, message: M) -> Self {
        self.observe(move |_: On<Chosen>, mut messages: MessageWriter<M>| {
            messages.write(message.clone());
        })
    }

    pub fn with(mut self, bundle: impl Bundle) -> Self {
        self.extras.push(Box::new(|row| _ = row.insert(bundle)));
        self
    }

    pub fn observe<M>(mut self, observer: impl IntoEntityObserver<M> + Sync) -> Self {
        self.extras.push(Box::new(|row| _ = row.observe(observer)));
        self
    }

    pub(super) fn spawn(self, list: &mut ChildSpawner) {
        let node = Node {
            padding: UiRect::horizontal(px(4)),
            margin: UiRect::top(px(if self.begins_a_group { 6 } else { 0 })),
            ..spread()
        };
        let inks = |focused: Ink, resting: Ink| {
            lit(TextColor(focused.colour()), TextColor(resting.colour()))
        };
        let value_inks = match self {
            Self { is_flagged: true, .. } => inks(Ink::ORANGE, Ink::ORANGE),
            Self { is_dial: true, .. } => inks(Ink::WHITE, Ink::MIST),
            _ => inks(Ink::YELLOW, Ink::STEEL),
        };
        let arrow = |glyph, step| {
            let node = Node { align_self: AlignSelf::Stretch, flex_shrink: 0.0, ..row(0.0) };
            let glyph = (value(glyph, Ink::STEEL), inks(Ink::YELLOW, Ink::STEEL));
            self.is_dial.then(|| (Arrow { step }, Clickable, node, children![glyph]))
        };
        let cursor = (value("▶", Ink::YELLOW), lit(Visibility::Inherited, Visibility::Hidden));
        let value_room = Node { min_width: px(if self.is_dial { 38 } else { 0 }), ..row(0.0) };
        let mut row = list.spawn((
            Name::new(self.label.clone()),
            Choice,
            node,
            lit(paint(Ink::DARK_SLATE), BackgroundColor(Color::NONE)),
            Children::spawn((
                Spawn(cell(0.0, cursor)),
                Spawn((
                    RowLabel,
                    label(self.label, Ink::MIST),
                    inks(Ink::WHITE, Ink::MIST),
                    spring(),
                )),
                each(arrow("◀", -1)),
                Spawn((value_room, children![(label(self.value, Ink::STEEL), value_inks)])),
                each(arrow("▶", 1)),
            )),
        ));
        self.extras.into_iter().for_each(|extra| extra(&mut row));
    }
}

fn turn_by_arrow(clicked: On<Clicked>, arrows: Query<(&Arrow, &ChildOf)>, mut choices: Choices) {
    if let Ok((arrow, row)) = arrows.get(clicked.entity) {
        choices.turn(row.parent(), arrow.step);
    }
}

/// A dial's place among `count`, after a turn.
pub fn wrapped(place: usize, step: isize, count: usize) -> usize {
    (place as isize + step).rem_euclid(count.max(1) as isize) as usize
}

/// An enum's value after a turn.
pub fn cycled<T: VariantArray + PartialEq + Copy>(value: T, step: isize) -> T {
    let place = T::VARIANTS.iter().position(|&variant| variant == value).unwrap_or(0);
    T::VARIANTS[wrapped(place, step, T::VARIANTS.len())]
}
