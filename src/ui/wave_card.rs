//! The card that opens each wave.

use bevy::prelude::*;

use super::moment::Moment;
use super::screen::{Depth, ScreenSystems, screen};
use super::widgets::*;
use crate::art::palette::Ink;
use crate::game::waves::Plan;
use crate::game::{Cue, WaveNumber};
use crate::rules::{Rules, field};
use crate::state::InRun;
use crate::text::grouped;
use crate::words::{Words, fl};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<SpeedBonus>()
        .add_systems(OnEnter(Moment::Intro), spawn_card)
        .add_systems(Update, note_bonus.in_set(ScreenSystems::Fill))
        .add_systems(OnEnter(Moment::Fight), forget_bonus)
        .add_systems(OnExit(InRun), forget_bonus);
}

/// What the last wave paid for being quick.
#[derive(Resource, Default)]
struct SpeedBonus(u64);

fn note_bonus(mut cues: MessageReader<Cue>, mut noted: ResMut<SpeedBonus>) {
    for cue in cues.read() {
        if let Cue::WaveCleared { bonus } = *cue {
            noted.0 = bonus;
        }
    }
}

fn forget_bonus(mut noted: ResMut<SpeedBonus>) {
    noted.0 = 0;
}

fn spawn_card(
    mut commands: Commands,
    plan: Res<Plan>,
    wave: Res<WaveNumber>,
    bonus: Res<SpeedBonus>,
    rules: Res<Rules>,
    words: Res<Words>,
) {
    let is_boss = plan.wave.boss.is_some();
    let (ink, room) = (if is_boss { Ink::RED } else { Ink::CYAN }, field::WIDTH as usize - 16);
    let (name, number) = (words.plan(&rules, &plan), fl!(words, "wave-number", number = wave.0));
    // The first wave of a sector gives the sector's name the room.
    let lines = if plan.place == 0 {
        [(words.sector(&rules, plan.sector), 3, Ink::WHITE), (words.tags([number, name]), 1, ink)]
    } else {
        [(if is_boss { fl!(words, "boss-warning") } else { number }, 1, ink), (name, 2, Ink::WHITE)]
    };
    let band = (
        Node { width: px(field::WIDTH), padding: UiRect::axes(px(8), px(9)), ..column(2.0) },
        BackgroundColor(Ink::BLACK.faded(0.8)),
        Children::spawn((
            Spawn(outline(paint(ink))),
            each(lines.map(|(text, scale, ink)| fitted_heading(text, scale, room, ink))),
            Spawn(paragraph(words.plan_hint(&rules, &plan), Ink::MIST)),
        )),
    );
    let bonus = (bonus.0 > 0)
        .then(|| heading(fl!(words, "speed-bonus", points = grouped(bonus.0)), 1, Ink::YELLOW));
    commands.spawn((
        screen("Wave card", Depth::Banner, Node { padding: UiRect::top(px(98)), ..column(6.0) }),
        DespawnOnExit(Moment::Intro),
        Children::spawn((Spawn(band), each(bonus))),
    ));
}
