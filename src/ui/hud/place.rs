//! Which run this is, and how far it has come.

use std::cmp::Ordering;

use bevy::prelude::*;

use super::card::{RunOnScreen, card_box, refill, titled};
use crate::art::palette::Ink;
use crate::game::waves::{Merit, Plan, WaveReport};
use crate::game::{RunSetup, WaveNumber};
use crate::rules::{Course, Medal, ModeRules, Rules};
use crate::state::{InRun, RunSource};
use crate::text::{clock, elided};
use crate::ui::screen::ScreenSystems;
use crate::ui::widgets::*;
use crate::words::{Words, fl};

const NAME_ROOM: usize = 40;

pub(super) fn plugin(app: &mut App) {
    let show =
        (show_place.run_if(resource_exists_and_changed::<Plan>), show_marks, show_par).chain();
    app.add_systems(Update, show.in_set(ScreenSystems::Fill).run_if(in_state(InRun)));
}

#[derive(Component)]
pub(super) struct PlaceCard;

#[derive(Component)]
struct MarksText;

#[derive(Component)]
struct ParText;

pub(super) fn place_card() -> impl Bundle {
    (PlaceCard, card_box())
}

pub(super) fn show_place(
    mut commands: Commands,
    card: Single<Entity, With<PlaceCard>>,
    setup: Res<RunSetup>,
    mode: Res<ModeRules>,
    wave: Res<WaveNumber>,
    plan: Res<Plan>,
    report: WaveReport,
    rules: Res<Rules>,
    words: Res<Words>,
) {
    let number = match mode.course {
        Course::Rain => None,
        Course::Campaign | Course::Bosses => {
            Some(format!("{}/{}", wave.0, rules.last_start(setup.mode)))
        }
        Course::OneWave | Course::Endless => Some(wave.0.to_string()),
    };
    let route = (mode.course == Course::Campaign)
        .then(|| route(plan.place, rules.sectors[plan.sector].waves.len()));
    let kind = setup
        .day()
        .map_or_else(|| words.term("difficulty", setup.difficulty), |day| words.date(day));
    let kind = words.tags([kind].into_iter().chain(words.threat(&setup)));
    let targets = report.targets().filter(|_| mode.course == Course::OneWave).into_iter().flat_map(
        |targets| {
            [(Medal::Silver, targets.silver, Ink::MIST), (Medal::Gold, targets.gold, Ink::YELLOW)]
                .map(|(medal, points, ink)| {
                    pair(words.term("medal", medal), words.grouped(points.0.into()), ink)
                })
        },
    );
    let contents = (
        each(number.map(|number| heading(number, 2, Ink::WHITE))),
        Spawn(paragraph(elided(&words.plan(&rules, &plan), NAME_ROOM), Ink::CYAN)),
        each(route),
        each((plan.wave.par.ticks() > 0).then(|| (ParText, paragraph("", Ink::LIME)))),
        each(targets),
        Spawn(paragraph(kind, Ink::STEEL)),
        Spawn((MarksText, paragraph("", Ink::STEEL))),
    );
    refill(&mut commands, *card, titled(words.term("mode", setup.mode), contents));
}

/// A mark for each wave of the sector. The one in play stands taller.
fn route(place: usize, waves: usize) -> impl Bundle {
    let marks = (0..waves).map(|wave| {
        let (height, ink) = match wave.cmp(&place) {
            Ordering::Less => (3, Ink::CYAN),
            Ordering::Equal => (7, Ink::WHITE),
            Ordering::Greater => (3, Ink::DARK_SLATE),
        };
        (Node { width: px(12), height: px(height), ..default() }, paint(ink))
    });
    (Node { width: px(80), height: px(8), ..row(2.0) }, Children::spawn(each(marks)))
}

fn show_par(
    line: Single<(&mut Text, &mut TextColor), With<ParText>>,
    report: WaveReport,
    words: Res<Words>,
) {
    let (text, mut colour) = line.into_inner();
    colour.set_if_neq(TextColor(
        if report.has(Merit::UnderPar) { Ink::LIME } else { Ink::STEEL }.colour(),
    ));
    write(
        text,
        &fl!(words, "time-and-par", time = clock(report.ticks()), par = clock(report.par())),
    );
}

/// Why the run is unranked. That can change in the middle of a wave.
fn show_marks(
    line: Single<(&mut Text, &mut Node), With<MarksText>>,
    run: RunOnScreen,
    source: Res<State<RunSource>>,
    words: Res<Words>,
) {
    let (text, node) = line.into_inner();
    let summary = run.summary().filter(|_| *source != RunSource::Demo);
    let marks =
        words.tags(summary.into_iter().flat_map(|summary| words.terms("mark", &summary.marks)));
    display(node, !marks.is_empty());
    write(text, &marks);
}
