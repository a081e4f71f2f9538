//! One number that differs whenever two runs could go on differently.

use std::any::TypeId;
use std::fmt;

use bevy::ecs::entity::EntityHashMap;
use bevy::prelude::*;
use serde::Serialize;

use super::digest::{digest, mix, named};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Checksum(pub u32);

impl fmt::Display for Checksum {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{:08x}", self.0)
    }
}

/// The components and resources that the checksum covers.
#[derive(Resource, Clone, Default)]
pub struct Checksummed(Vec<Covered>);

#[derive(Clone)]
struct Covered {
    id: TypeId,
    name: &'static str,
    add_to: fn(&mut EntityHashMap<u64>, &mut World, &str),
}

impl Checksummed {
    pub fn covers(&self, id: TypeId) -> bool {
        self.0.iter().any(|covered| covered.id == id)
    }
}

pub trait AddToChecksum {
    /// Recordings store the checksum, so `name` and the names of the fields must stay as they are.
    fn add_to_checksum<T: Component + Serialize>(&mut self, name: &'static str) -> &mut Self;
}

impl AddToChecksum for App {
    fn add_to_checksum<T: Component + Serialize>(&mut self, name: &'static str) -> &mut Self {
        let add_to = |sums: &mut EntityHashMap<u64>, world: &mut World, name: &str| {
            for (entity, component) in world.query::<(Entity, &T)>().iter(world) {
                let sum = sums.entry(entity).or_default();
                *sum = sum.wrapping_add(named(name, digest(component)));
            }
        };
        let covered = Covered { id: TypeId::of::<T>(), name, add_to };
        self.world_mut().get_resource_or_init::<Checksummed>().0.push(covered);
        self
    }
}

pub fn checksum(world: &mut World) -> Checksum {
    let mut entities = EntityHashMap::default();
    for covered in world.resource::<Checksummed>().clone().0 {
        (covered.add_to)(&mut entities, world, covered.name);
    }
    // A sum is the same in any order.
    let mixed = entities.values().filter(|&&sum| sum != 0).map(|&sum| mix(0, sum));
    Checksum(mixed.fold(0, u64::wrapping_add) as u32)
}
