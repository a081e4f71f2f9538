//! Bakes a backdrop when it is first drawn, and lets it go when it no longer is.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::layers::ViewSystems;
use crate::art::{self, StockBackdrop};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<BakedBackdrops>()
        .add_systems(Update, forget_unused.in_set(ViewSystems::Prepare));
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Plane {
    Whole,
    Sky,
    Skyline,
}

#[derive(Resource, Default)]
pub(super) struct BakedBackdrops(Vec<Baked>);

struct Baked {
    name: String,
    plane: Plane,
    image: Handle<Image>,
    is_in_use: bool,
}

#[derive(SystemParam)]
pub(super) struct Backdrops<'w> {
    baked: ResMut<'w, BakedBackdrops>,
    images: ResMut<'w, Assets<Image>>,
}

impl Backdrops<'_> {
    pub fn sprite<'a>(&mut self, name: impl Into<&'a str>, plane: Plane) -> Sprite {
        let name = name.into();
        if let Some(baked) =
            self.baked.0.iter_mut().find(|baked| baked.name == name && baked.plane == plane)
        {
            baked.is_in_use = true;
            return baked.image.clone().into();
        }
        // A stranger's replay may name a backdrop that this version lacks.
        let backdrop = [name, StockBackdrop::Title.into()]
            .into_iter()
            .find_map(|name| art::backdrops().get(name));
        let backdrop = backdrop.expect("the title has a backdrop");
        let image = self.images.add(match plane {
            Plane::Whole => backdrop.bake(),
            Plane::Sky => backdrop.sky(),
            Plane::Skyline => backdrop.skyline(),
        });
        self.baked.0.push(Baked {
            name: name.to_owned(),
            plane,
            image: image.clone(),
            is_in_use: true,
        });
        image.into()
    }
}

fn forget_unused(mut baked: ResMut<BakedBackdrops>) {
    baked.0.retain_mut(|baked| std::mem::take(&mut baked.is_in_use));
}
