//! The two pixel fonts.

use bevy::prelude::*;
use bevy::text::{FontSmoothing, LineHeight};

use crate::art;
use crate::rules::field;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Lettering>().add_observer(set_type);
}

#[derive(Resource)]
struct Lettering {
    text: Handle<Font>,
    heading: Handle<Font>,
}

/// Put this on any text to set it in one of the game's fonts.
#[derive(Component, Clone, Copy, PartialEq)]
pub enum Typeface {
    Body,
    /// Capitals and digits only, at a whole multiple of their size.
    Heading(u8),
}

impl Typeface {
    /// Where to anchor text that is centred on `at`, within the walls. Centring it outright can leave glyphs between pixels.
    pub(super) fn corner_on_the_field(self, text: &str, at: Vec2) -> Vec2 {
        let half = text.chars().count() as f32
            * match self {
                Self::Body => 3.0,
                Self::Heading(scale) => 4.0 * f32::from(scale),
            };
        at.with_x(at.x.min(field::WALL - half).max(half - field::WALL) - half)
    }
}

impl FromWorld for Lettering {
    fn from_world(world: &mut World) -> Self {
        let (faces, mut fonts) = (art::faces(), world.resource_mut::<Assets<Font>>());
        let mut add = |name: &str| {
            let bytes = faces[name].to_truetype(&format!("Groundfall {name}"));
            fonts.add(Font::from_bytes(bytes.expect("the built-in glyphs make a font")))
        };
        Self { text: add("text"), heading: add("heading") }
    }
}

fn set_type(
    added: On<Insert<Typeface>>,
    types: Query<&Typeface>,
    lettering: Res<Lettering>,
    mut commands: Commands,
) {
    let (font, scale) = match types.get(added.entity) {
        Ok(&Typeface::Heading(scale)) => (&lettering.heading, scale),
        _ => (&lettering.text, 1),
    };
    let size = art::EM * f32::from(scale);
    let font = TextFont {
        font: font.clone().into(),
        font_size: FontSize::Px(size),
        font_smoothing: FontSmoothing::None,
        ..default()
    };
    commands.entity(added.entity).try_insert((font, LineHeight::Px(size)));
}
