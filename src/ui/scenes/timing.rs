//! Brings each line of a scene in at its time.

use std::ops::Range;

use bevy::prelude::*;

use crate::game::RunPhase;
use crate::state::InRun;
use crate::ui::screen::ScreenSystems;
use crate::ui::widgets::visible;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, reveal.in_set(ScreenSystems::Fill).run_if(in_state(InRun)));
}

/// The stretch of its scene in which it is seen, in shares of the whole.
#[derive(Component)]
#[require(Visibility::Hidden)]
pub struct During(pub Range<f32>);

impl During {
    pub fn rest_from(share: f32) -> Self {
        Self(share..f32::MAX)
    }
}

fn reveal(lines: Query<(&During, &mut Visibility)>, phase: Res<RunPhase>) {
    if let RunPhase::Scene(showing) = *phase {
        for (during, mut visibility) in lines {
            visibility.set_if_neq(visible(during.0.contains(&showing.progress())));
        }
    }
}
