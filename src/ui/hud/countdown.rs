//! The seconds until a formation on the floor lands.

use bevy::prelude::*;

use crate::art::palette::Ink;
use crate::game::enemies::Peril;
use crate::rules::TICKS_PER_SECOND;
use crate::ui::moment::Moment;
use crate::ui::screen::{Depth, ScreenSystems, at_the_foot, screen};
use crate::ui::widgets::*;
use crate::words::{Words, fl};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Moment::Fight), spawn_count).add_systems(
        Update,
        show_count.in_set(ScreenSystems::Fill).run_if(in_state(Moment::Fight)),
    );
}

#[derive(Component)]
struct CountText;

#[derive(Component)]
struct CountPlate;

fn spawn_count(mut commands: Commands, words: Res<Words>) {
    let plate = (
        CountPlate,
        Node { padding: UiRect::axes(px(8), px(4)), ..column(0.0) },
        BackgroundColor(Ink::BLACK.faded(0.8)),
        children![
            heading(fl!(words, "landing-in"), 1, Ink::RED),
            (CountText, heading("", 4, Ink::RED)),
            paragraph(fl!(words, "landing-advice"), Ink::WHITE)
        ],
    );
    commands.spawn((
        // Above the low band, which the player is reading.
        screen("Countdown", Depth::Hud, at_the_foot(150.0)),
        DespawnOnExit(Moment::Fight),
        children![plate],
    ));
}

fn show_count(
    text: Single<&mut Text, With<CountText>>,
    plate: Single<&mut Node, With<CountPlate>>,
    peril: Peril,
) {
    let seconds = peril.ticks_to_land().map(|left| (left / TICKS_PER_SECOND + 1).to_string());
    display(plate.into_inner(), seconds.is_some());
    write(text.into_inner(), &seconds.unwrap_or_default());
}
