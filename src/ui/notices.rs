//! Shows each [`Notice`] over whatever else is on screen, for long enough to read it.

use std::time::Duration;

use bevy::prelude::*;

use super::screen::{Depth, ScreenSystems, whole_screen};
use super::widgets::*;
use crate::art::palette::Ink;
use crate::notice::Notice;
use crate::text::{elided, printable};
use crate::words::Words;

const LASTS: Duration = Duration::from_secs(10);
const MOST_SHOWN: usize = 3;
const MOST_CHARACTERS: usize = 340;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Startup, spawn_board)
        .add_systems(Update, (post, age).chain().in_set(ScreenSystems::Fill));
}

#[derive(Component)]
struct Board;

#[derive(Component)]
struct Posted {
    notice: Notice,
    timer: Timer,
}

fn spawn_board(mut commands: Commands) {
    let node = Node { padding: UiRect::axes(px(20), px(2)), ..column(2.0) };
    commands.spawn((whole_screen("Notices", Depth::Notice, node), Board));
}

fn post(
    mut commands: Commands,
    mut notices: MessageReader<Notice>,
    board: Single<Entity, With<Board>>,
    mut posted: Query<&mut Posted>,
    words: Res<Words>,
    // For the log.
    mut english: Local<Option<Words>>,
) {
    for notice in notices.read() {
        if let Some(mut same) = posted.iter_mut().find(|posted| posted.notice == *notice) {
            same.timer.reset();
            continue;
        }
        let text = notice.text(&words);
        if !notice.is_good_news() {
            warn!("{}", printable(&notice.text(english.get_or_insert_default())));
        }
        commands.spawn((
            Name::new("Notice"),
            Posted { notice: notice.clone(), timer: Timer::new(LASTS, TimerMode::Once) },
            ChildOf(*board),
            Node { max_width: percent(100), padding: UiRect::axes(px(7), px(2)), ..default() },
            paint(Ink::BLACK),
            children![
                outline(paint(if notice.is_good_news() { Ink::LIME } else { Ink::ORANGE })),
                paragraph(elided(&text, MOST_CHARACTERS), Ink::WHITE)
            ],
        ));
    }
}

/// The newest are shown. The rest wait their turn, and their time starts then.
fn age(
    mut commands: Commands,
    board: Single<&Children, With<Board>>,
    mut notices: Query<(&mut Posted, &mut Node)>,
    time: Res<Time<Real>>,
) {
    for (place, notice) in board.iter().rev().enumerate() {
        let Ok((mut posted, node)) = notices.get_mut(notice) else {
            continue;
        };
        display(node, place < MOST_SHOWN);
        if place < MOST_SHOWN && posted.timer.tick(time.delta()).is_finished() {
            commands.entity(notice).despawn();
        }
    }
}
