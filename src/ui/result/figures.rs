//! The score, where it stands, and how it was made.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use crate::art::palette::Ink;
use crate::game::scoring::Tally;
use crate::game::{Outcome, Players};
use crate::replay::Summary;
use crate::rules::{Band, Course, ModeRules, Rules};
use crate::session::{Rival, RunResult};
use crate::text::clock;
use crate::ui::widgets::*;
use crate::view::{band_ink, seat_ink};
use crate::words::{Words, fl};

#[derive(SystemParam)]
pub(super) struct Figures<'w> {
    result: Res<'w, RunResult>,
    rival: Option<Res<'w, Rival>>,
    tally: Res<'w, Tally>,
    rules: Res<'w, Rules>,
    mode: Res<'w, ModeRules>,
    words: Res<'w, Words>,
}

impl Figures<'_> {
    pub fn lines(&self) -> impl Bundle + use<> {
        let Self { result, tally, rules, mode, words, .. } = self;
        Children::spawn((
            Spawn(fitted_heading(words.grouped(result.summary.score), 2, 160, Ink::WHITE)),
            each(self.standing().into_iter().map(|(line, ink)| paragraph(line, ink))),
            Spawn(statistics(&result.summary, tally, rules, mode, words)),
        ))
    }

    pub fn daily_line(&self) -> Option<String> {
        let Summary { setup, wave, score, .. } = &self.result.summary;
        let (day, cannon) =
            (self.words.date(setup.day()?), self.words.term("cannon", setup.cannons[0]));
        Some(fl!(
            self.words,
            "daily-line",
            day = day,
            cannon = cannon,
            wave = wave.0,
            points = self.words.grouped(*score)
        ))
    }

    /// After a loss, the one thing that would most have helped.
    pub fn advice(&self) -> Option<String> {
        let Self { tally, mode, words, .. } = self;
        let was_timid = tally.kills_by_band[Band::Low as usize] * 4 < tally.kills();
        Some(match self.result.summary.outcome? {
            Outcome::Victory => return None,
            _ if !mode.pull => fl!(words, "advice-rain"),
            Outcome::Landed => fl!(words, "advice-landed"),
            Outcome::Destroyed if was_timid => fl!(words, "advice-timid"),
            Outcome::Destroyed => fl!(words, "advice-bold"),
        })
    }

    fn standing(&self) -> Vec<(String, Ink)> {
        let Self { result, rules, words, .. } = self;
        let (summary, threat) = (&result.summary, result.summary.setup.threat);
        let best = match result.best {
            _ if result.is_record => (fl!(words, "new-record"), Ink::YELLOW),
            Some(best) => (fl!(words, "best", points = words.grouped(best)), Ink::YELLOW),
            None => (fl!(words, "no-best"), Ink::STEEL),
        };
        let race = self
            .rival
            .as_deref()
            .and_then(Rival::raced)
            .map(|run| words.gap(summary.score, run.summary.score, Some(&run.summary)));
        let lines = [
            (threat.0 > 0).then(|| {
                (
                    fl!(
                        words,
                        "threat-bonus",
                        bonus = rules.threat.bonus_percent(threat),
                        level = threat.0
                    ),
                    Ink::ORANGE,
                )
            }),
            Some(race.unwrap_or(best)),
            result.place.map(|place| (fl!(words, "place", place = place), Ink::CYAN)),
            (!summary.is_ranked()).then(|| {
                (
                    fl!(
                        words,
                        "unranked-because",
                        reasons = words.tags(words.terms("mark", &summary.marks))
                    ),
                    Ink::STEEL,
                )
            }),
        ];
        lines.into_iter().flatten().collect()
    }
}

fn statistics(
    summary: &Summary,
    tally: &Tally,
    rules: &Rules,
    mode: &ModeRules,
    words: &Words,
) -> impl Bundle + use<> {
    let figures = [
        Some((fl!(words, "time"), clock(summary.ticks))),
        Some((fl!(words, "accuracy"), fl!(words, "percent", number = tally.accuracy_percent()))),
        (mode.course != Course::Rain).then(|| (fl!(words, "wave"), summary.wave.0.to_string())),
        mode.streak.then(|| (fl!(words, "best-streak"), format!("×{}", tally.best_streak.max(1)))),
    ];
    let figures =
        figures.into_iter().flatten().map(|(name, figure)| pair(name, figure, Ink::WHITE));
    let bands = Band::ALL.into_iter().filter(|_| mode.bands).map(|band| {
        let (kills, ink) = (tally.kills_by_band[band as usize], band_ink(band));
        let name = fl!(words, "kills-at", multiplier = rules.bands.multiplier(band));
        let bar = block((40.0 * kills as f32 / tally.kills().max(1) as f32).ceil(), 5.0);
        let name = (value(name, Ink::STEEL), Node { min_width: px(60), ..default() });
        (spread(), children![name, (bar, paint(ink)), spring(), value(kills.to_string(), ink)])
    });
    let whole = tally.points_by_seat[0].saturating_add(tally.points_by_seat[1]).max(1) as f64;
    let shares =
        summary.setup.players.seats().iter().filter(|_| summary.setup.players == Players::Two).map(
            |&seat| {
                let share = (100.0 * tally.points_by_seat[seat as usize] as f64 / whole).round();
                pair(
                    fl!(words, "player-share", player = seat.number()),
                    fl!(words, "percent", number = share),
                    seat_ink(seat),
                )
            },
        );
    let table =
        Node { align_self: AlignSelf::Stretch, margin: UiRect::vertical(px(4)), ..column(1.0) };
    (table, Children::spawn((each(figures), each(bands), each(shares))))
}
