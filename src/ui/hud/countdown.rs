//! The seconds until a formation on the floor lands.

use bevy::prelude::*;

use crate::art::palette::Ink;
use crate::game::enemies::Peril;
use crate::rules::TICKS_PER_SECOND;
use crate::ui::moment::Moment;
use crate::ui::screen::{Depth, ScreenSystems};
use crate::ui::screen::{at_the_foot, screen};
use crate::ui::widgets::*;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Moment::Fight), spawn_count).add_systems(
        Update,
        show_count.in_set(ScreenSystems::Fill).run_if(in_state(Moment::Fight)),
    );
}

#[derive(Component)]
struct CountText;

fn spawn_count(mut commands: Commands) {
    commands.spawn((
        // Above the low band, which the player is reading.
        screen("Countdown", Depth::Hud, at_the_foot(150.0)),
        DespawnOnExit(Moment::Fight),
        children![(CountText, heading("", 4, Ink::RED))],
    ));
}

fn show_count(text: Single<&mut Text, With<CountText>>, peril: Peril) {
    let seconds = peril.ticks_to_land().map(|left| (left / TICKS_PER_SECOND + 1).to_string());
    write(text.into_inner(), &seconds.unwrap_or_default());
}
