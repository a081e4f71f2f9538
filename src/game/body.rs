//! Where things are, and how they are told apart.

use bevy::prelude::*;
use serde::Serialize;

use crate::rules::field;

/// A box on the field. Everything that a wave owns has one.
#[derive(Component, Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Body {
    pub at: Vec2,
    /// Where it was when this tick began: for swept collision, and for drawing between ticks.
    pub was: Vec2,
    pub half: Vec2,
}

impl Body {
    pub fn new(at: Vec2, half: Vec2) -> Self {
        Self { at, was: at, half }
    }

    /// Pixels moved in this tick.
    pub fn velocity(&self) -> Vec2 {
        self.at - self.was
    }

    pub fn bottom(&self) -> f32 {
        self.at.y - self.half.y
    }

    pub fn rect(&self) -> Rect {
        Rect { min: self.at - self.half, max: self.at + self.half }
    }

    /// Everything that it covered in this tick.
    pub fn swept(&self) -> Rect {
        Rect { min: self.at.min(self.was) - self.half, max: self.at.max(self.was) + self.half }
    }

    pub fn is_on_screen(&self) -> bool {
        self.at.y < field::TOP && self.at.x.abs() < field::WALL
    }
}

/// The order of spawning. It breaks every tie, because query order and `Entity` values may not.
#[derive(Component, Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize)]
pub struct Serial(pub u32);

#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Serialize)]
pub struct Serials(pub u32);

impl Serials {
    pub fn take(&mut self) -> Serial {
        self.0 = self.0.wrapping_add(1);
        Serial(self.0)
    }
}

/// The items of a query in a fixed order, for the few systems whose outcome depends on order.
pub fn in_order<T, K: Ord>(items: impl IntoIterator<Item = T>, key: impl FnMut(&T) -> K) -> Vec<T> {
    let mut items: Vec<T> = items.into_iter().collect();
    items.sort_by_key(key);
    items
}

/// Of `(cost, tie_break, item)`s, the item with the least cost.
pub fn least<K: Ord, T>(options: impl Iterator<Item = (f32, K, T)>) -> Option<T> {
    let least = options.min_by(|(cost, key, _), (other_cost, other_key, _)| {
        cost.total_cmp(other_cost).then(key.cmp(other_key))
    });
    least.map(|(.., item)| item)
}

pub(super) fn despawn_all<C: Component>(world: &mut World) {
    let entities = Vec::from_iter(world.query_filtered::<Entity, With<C>>().iter(world));
    for entity in entities {
        world.despawn(entity);
    }
}
