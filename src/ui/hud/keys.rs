//! The keys that work now.

use bevy::prelude::*;

use super::card::{card_box, refill, titled};
use crate::art::palette::Ink;
use crate::framing::Canvas;
use crate::game::arsenal::Arsenal;
use crate::game::{Players, RunSetup, Seat};
use crate::input::{Prompts, prompts_changed};
use crate::rules::{ModeRules, Stat, Stats};
use crate::settings::Action;
use crate::state::{InRun, RunSource};
use crate::ui::screen::ScreenSystems;
use crate::ui::timeline;
use crate::ui::widgets::*;
use crate::view::seat_ink;
use crate::words::{Words, fl};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        show_keys.in_set(ScreenSystems::Fill).run_if(prompts_changed.and_then(in_state(InRun))),
    );
}

#[derive(Component)]
pub(super) struct KeysCard;

/// Beside the field, it stands at the foot.
pub(super) fn keys_card(canvas: Canvas) -> impl Bundle {
    let margin = UiRect::top(if canvas.is_upright() { px(0) } else { auto() });
    (KeysCard, Node { margin, ..card_box() })
}

pub(super) fn action_name(action: Action, stats: &Stats, words: &Words) -> String {
    match action {
        Action::Lance if stats.has(Stat::Builds) => fl!(words, "action-build"),
        _ => words.term("action", action),
    }
}

pub(super) fn show_keys(
    mut commands: Commands,
    card: Single<Entity, With<KeysCard>>,
    source: Res<State<RunSource>>,
    setup: Res<RunSetup>,
    mode: Res<ModeRules>,
    arsenal: Res<Arsenal>,
    words: Res<Words>,
    prompts: Prompts,
) {
    let players = setup.players;
    let bound = |seat, action| {
        (action_name(action, &arsenal[seat], &words), prompts.action(players, seat, action))
    };
    let plain = |(name, keys)| pair(name, keys, Ink::WHITE);
    let mut lines = Vec::new();
    let title = match **source {
        RunSource::Nobody | RunSource::Demo => {
            let invitation = Spawn(paragraph(fl!(words, "press-any-key"), Ink::WHITE));
            return refill(&mut commands, *card, titled(fl!(words, "demo"), invitation));
        }
        RunSource::Replay => {
            let legend = each(timeline::legend(&words, &prompts).into_iter().map(plain));
            return refill(&mut commands, *card, titled(fl!(words, "replay"), legend));
        }
        RunSource::Bot => fl!(words, "bot"),
        RunSource::Live => {
            for &seat in players.seats() {
                let (steer, ink) = match players {
                    Players::One => (fl!(words, "move"), Ink::WHITE),
                    Players::Two => {
                        (fl!(words, "player-moves", player = seat.number()), seat_ink(seat))
                    }
                };
                let actions =
                    [(Action::Fire, true), (Action::Pull, mode.pull), (Action::Lance, mode.lance)];
                let actions = actions
                    .into_iter()
                    .filter(|&(_, exists)| exists)
                    .map(|(action, _)| bound(seat, action));
                let all = [(steer, prompts.movement(players, seat))].into_iter().chain(actions);
                lines.extend(all.map(|(name, keys)| pair(name, keys, ink)));
            }
            fl!(words, "controls")
        }
    };
    lines.push(plain(bound(Seat::First, Action::Pause)));
    refill(&mut commands, *card, titled(title, each(lines)));
}
