//! Shows each [`Notice`] over whatever else is on screen, for long enough to read it.

use std::time::Duration;

use bevy::prelude::*;

use super::widgets::*;
use crate::art::palette::Ink;
use crate::state::Notice;
use crate::text::printable;

const LASTS: Duration = Duration::from_secs(10);
const MAX_SHOWN: usize = 3;
const MAX_CHARACTERS: usize = 340;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, show.in_set(super::ScreenSystems));
}

#[derive(Component, Default)]
struct Notices;

fn show(
    mut screen: Screen<Notices>,
    mut notices: MessageReader<Notice>,
    mut shown: Local<Vec<(String, Duration)>>,
    time: Res<Time<Real>>,
) {
    let before = shown.len();
    shown.retain(|(_, until)| *until > time.elapsed());
    let mut changed = shown.len() < before;
    for Notice(text) in notices.read() {
        match shown.iter_mut().find(|(old, _)| old == text) {
            Some((_, until)) => *until = time.elapsed() + LASTS,
            None => {
                warn!("{}", printable(text));
                shown.push((text.clone(), time.elapsed() + LASTS));
                changed = true;
            }
        }
    }
    if changed {
        screen
            .show(Depth::Notice, Node { row_gap: px(2), ..area(20.0, 2.0, 600.0, 120.0) })
            .with_children(|list| {
                for (text, _) in shown.iter().take(MAX_SHOWN) {
                    let node = Node {
                        max_width: percent(100),
                        padding: UiRect::axes(px(7), px(2)),
                        ..default()
                    };
                    let text: String = text.chars().take(MAX_CHARACTERS).collect();
                    list.spawn(framed(node, Ink::ORANGE)).with_child(paragraph(text, Ink::WHITE));
                }
            });
    }
}
