//! The card that opens each wave.

use bevy::prelude::*;

use super::moment::Moment;
use super::screen::{Depth, screen};
use super::widgets::*;
use crate::art::palette::Ink;
use crate::game::waves::{Plan, WaveReport};
use crate::game::{RunSetup, WaveNumber};
use crate::rules::{Course, Rules, field};
use crate::storage::Earned;
use crate::words::{Words, fl};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Moment::Intro), spawn_card);
}

fn spawn_card(
    mut commands: Commands,
    plan: Res<Plan>,
    wave: Res<WaveNumber>,
    rules: Res<Rules>,
    setup: Res<RunSetup>,
    report: WaveReport,
    earned: Res<Earned>,
    words: Res<Words>,
) {
    let is_boss = plan.wave.boss.is_some();
    let (ink, room) = (if is_boss { Ink::RED } else { Ink::CYAN }, field::WIDTH as usize - 16);
    let (name, number) = (words.plan(&rules, &plan), fl!(words, "wave-number", number = wave.0));
    // The first wave of a sector gives the sector's name the room.
    let lines = if plan.place == 0 {
        [(words.sector(&rules, plan.sector), 3, Ink::WHITE), (words.tags([number, name]), 1, ink)]
    } else if is_boss {
        [(number, 1, Ink::WHITE), (fl!(words, "boss-warning"), 3, ink)]
    } else {
        [(number, 1, ink), (name, 2, Ink::WHITE)]
    };
    let rule = words.sector_hint(&rules, plan.sector).filter(|_| plan.place == 0);
    // Threat's earlier levels are known by now.
    let twists = setup
        .twists(&rules)
        .into_iter()
        .rev()
        .take(if setup.threat.0 > 0 { 1 } else { 2 })
        .filter(|_| *wave == setup.first_wave);
    let twists = twists.map(|id| {
        words.tags([words.twist(rules.untwisted(), id), words.twist_text(rules.untwisted(), id)])
    });
    let key = plan.source.key(&rules);
    let targets = report
        .targets()
        .filter(|_| rules.mode(setup.mode).course == Course::OneWave)
        .map(|targets| words.targets(targets));
    let record = targets
        .as_ref()
        .and(words.wave_record(&key, &earned))
        .map(|record| fl!(words, "best", points = record));
    let notes = Vec::from_iter(rule.into_iter().chain(twists).chain(targets).chain(record));
    let band = (
        Node { width: px(field::WIDTH), padding: UiRect::axes(px(8), px(9)), ..column(2.0) },
        BackgroundColor(Ink::BLACK.faded(0.8)),
        Children::spawn((
            Spawn(outline(paint(ink))),
            each(lines.map(|(text, scale, ink)| fitted_heading(text, scale, room, ink))),
            Spawn(paragraph(words.plan_hint(&rules, &plan), Ink::MIST)),
            each(notes.into_iter().map(|note| paragraph(note, Ink::YELLOW))),
        )),
    );

    commands.spawn((
        screen("Wave card", Depth::Banner, Node { padding: UiRect::top(px(98)), ..column(6.0) }),
        DespawnOnExit(Moment::Intro),
        children![band],
    ));
}
