//! In a race, the gap to the rival as it stands.

use bevy::prelude::*;

use super::card::{card_box, titled};
use crate::art::palette::Ink;
use crate::game::score::Score;
use crate::session::{GhostStage, Rival};
use crate::state::GameState;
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

/// Why the ghost is gone.
#[derive(Component)]
struct AbsenceText;

pub(super) fn race_card(words: &Words) -> impl Bundle {
    (
        RaceCard,
        Node { display: Display::None, ..card_box() },
        titled(
            fl!(words, "race"),
            (
                Spawn((GapText, paragraph("", Ink::WHITE))),
                Spawn((AbsenceText, paragraph("", Ink::STEEL))),
            ),
        ),
    )
}

fn show_gap(
    card: Single<&mut Node, With<RaceCard>>,
    gap_line: Single<(&mut Text, &mut TextColor), With<GapText>>,
    absence_line: Single<
        (&mut Text, &mut Node),
        (With<AbsenceText>, Without<GapText>, Without<RaceCard>),
    >,
    state: Res<State<GameState>>,
    rival: Res<Rival>,
    score: Res<Score>,
    words: Res<Words>,
) {
    let Some(ghost) = &rival.ghost else { return };
    // The result compares whole runs instead.
    display(card.into_inner(), *state != GameState::GameOver);

    let (text, mut colour) = gap_line.into_inner();
    let (gap, ink) = words.gap(score.points, ghost.points, Some(&rival.recording.summary));
    colour.set_if_neq(TextColor(ink.colour()));
    write(text, &gap);

    let (text, node) = absence_line.into_inner();
    let absence = match ghost.stage {
        GhostStage::Playing => String::new(),
        GhostStage::Cleared => fl!(words, "rival-cleared"),
        GhostStage::Ended => fl!(words, "rival-ended"),
    };
    display(node, !absence.is_empty());
    write(text, &absence);
}
