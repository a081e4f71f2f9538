//! A boss's name as it enters, the sector that lies ahead, and the lines of the dawn.

use bevy::prelude::*;

use super::timing::During;
use crate::art::palette::Ink;
use crate::game::Scene;
use crate::game::enemies::Boss;
use crate::game::waves::Plan;
use crate::rules::{Course, ModeRules, Rules, field};
use crate::ui::moment::Moment;
use crate::ui::screen::{Depth, at_the_foot, screen};
use crate::ui::widgets::*;
use crate::words::{Words, fl};

const ROOM: usize = field::WIDTH as usize - 16;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Moment::Entrance), spawn_entrance)
        .add_systems(OnEnter(Moment::Scene(Scene::Journey)), spawn_journey)
        .add_systems(OnEnter(Moment::Scene(Scene::Dawn)), spawn_dawn);
}

fn spawn_entrance(
    mut commands: Commands,
    boss: Single<&Boss>,
    rules: Res<Rules>,
    words: Res<Words>,
) {
    let plate = (
        Node { max_width: px(field::WIDTH), padding: UiRect::axes(px(14), px(3)), ..column(0.0) },
        paint(Ink::BLACK),
        Children::spawn((
            Spawn(fitted_heading(words.boss(&rules, boss.id), 3, ROOM, Ink::WHITE)),
            each(words.boss_title(&rules, boss.id).map(|title| heading(title, 1, Ink::RED))),
        )),
    );
    // Over the bunkers, under the paths that bosses fly.
    commands.spawn((
        screen("Entrance", Depth::Banner, at_the_foot(54.0)),
        DespawnOnExit(Moment::Entrance),
        children![plate],
    ));
}

fn spawn_journey(
    mut commands: Commands,
    mode: Res<ModeRules>,
    plan: Res<Plan>,
    rules: Res<Rules>,
    words: Res<Words>,
) {
    let sectors = Vec::from_iter(
        rules.campaign.route(mode.course == Course::Bosses).map(|name| rules.sectors.id(name)),
    );
    let there = plan.next_sector.unwrap_or(plan.sector);
    let reached = sectors.iter().position(|&sector| sector == there).unwrap_or(0);
    let stops = (0..sectors.len()).map(|nth| {
        (
            block((240.0 / sectors.len() as f32 - 4.0).clamp(1.0, 30.0), 5.0),
            paint(match nth.cmp(&reached) {
                std::cmp::Ordering::Less => Ink::CYAN,
                std::cmp::Ordering::Equal => Ink::WHITE,
                std::cmp::Ordering::Greater => Ink::SLATE,
            }),
        )
    });
    let caption = (
        During(0.1..0.92),
        Node { max_width: px(field::WIDTH), ..column(6.0) },
        children![
            heading(fl!(words, "onward-to"), 1, Ink::CYAN),
            fitted_heading(words.sector(&rules, there), 3, ROOM, Ink::WHITE),
            (row(4.0), Children::spawn(each(stops))),
            paragraph(words.sector_hint(&rules, there).unwrap_or_default(), Ink::YELLOW),
        ],
    );
    commands.spawn((
        screen("Journey", Depth::Banner, Node { padding: UiRect::top(px(90)), ..column(0.0) }),
        DespawnOnExit(Moment::Scene(Scene::Journey)),
        children![caption],
    ));
}

fn spawn_dawn(mut commands: Commands, words: Res<Words>) {
    let lines = [
        (fl!(words, "dawn-1"), 0.1..0.34, 1),
        (fl!(words, "dawn-2"), 0.38..0.7, 1),
        (fl!(words, "dawn-3"), 0.78..1.0, 3),
    ];
    for (line, stretch, scale) in lines {
        commands.spawn((
            screen(
                "Dawn",
                Depth::Banner,
                Node { padding: UiRect::new(px(20), px(20), px(44), px(0)), ..column(0.0) },
            ),
            DespawnOnExit(Moment::Scene(Scene::Dawn)),
            children![(During(stretch), heading(line, scale, Ink::WHITE))],
        ));
    }
}
