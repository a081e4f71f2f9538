//! In a race, the gap to the rival as it stands.

use bevy::prelude::*;

use super::card::{card_box, titled};
use crate::art::palette::Ink;
use crate::game::score::Score;
use crate::session::Rival;
use crate::ui::screen::ScreenSystems;
use crate::ui::widgets::*;
use crate::words::{Words, fl};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, show_gap.in_set(ScreenSystems::Fill).run_if(resource_exists::<Rival>));
}

#[derive(Component)]
struct RaceCard;

#[derive(Component)]
struct GapText;

pub(super) fn race_card(words: &Words) -> impl Bundle {
    (
        RaceCard,
        Node { display: Display::None, ..card_box() },
        titled(fl!(words, "race"), Spawn((GapText, paragraph("", Ink::WHITE)))),
    )
}

fn show_gap(
    card: Single<&mut Node, With<RaceCard>>,
    line: Single<(&mut Text, &mut TextColor), With<GapText>>,
    rival: Res<Rival>,
    score: Res<Score>,
    words: Res<Words>,
) {
    if let Some(ghost) = &rival.ghost {
        let ((text, mut colour), (gap, ink)) =
            (line.into_inner(), words.gap(score.points, ghost.points));
        display(card.into_inner(), true);
        colour.set_if_neq(TextColor(ink.colour()));
        write(text, &words.tags([words.friend(rival.recording.summary.name()), gap]));
    }
}
