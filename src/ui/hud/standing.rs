//! The score and the meters, which change from tick to tick.

use bevy::prelude::*;

use super::card::{CARD_WIDTH, RunOnScreen, card_box, titled};
use super::keys::action_name;
use crate::art::palette::Ink;
use crate::game::arsenal::Arsenal;
use crate::game::player::Cannon;
use crate::game::score::Score;
use crate::game::scrap::Scrap;
use crate::game::streak::Streak;
use crate::game::{Clock, Players, RunSetup, Seat};
use crate::input::Prompts;
use crate::rules::{Course, ModeRules, Rules, Stat, Stats};
use crate::session::{Rival, RunResult};
use crate::settings::Action;
use crate::state::{InRun, RunSource};
use crate::storage::Archive;
use crate::text::clock;
use crate::ui::screen::ScreenSystems;
use crate::ui::widgets::*;
use crate::view::{Typeface, seat_ink};
use crate::words::{Words, fl};

pub(super) fn plugin(app: &mut App) {
    let show = (show_score, show_best, show_time, show_streak, show_scrap, show_lances);
    app.add_systems(Update, show.in_set(ScreenSystems::Fill).run_if(in_state(InRun)));
}

#[derive(Component)]
struct ScoreText;

#[derive(Component)]
struct BestText;

#[derive(Component)]
struct TimeText;

/// On both a meter's text and its gauge.
#[derive(Component)]
struct StreakMeter;

#[derive(Component)]
struct StreakNote;

#[derive(Component)]
struct ScrapMeter;

#[derive(Component)]
struct LanceMeter(Seat);

pub(super) fn spawn_cards(
    panel: &mut ChildSpawnerCommands,
    setup: &RunSetup,
    mode: &ModeRules,
    arsenal: &Arsenal,
    words: &Words,
) {
    let score = (
        Node { height: px(10 * largest_scale(mode)), ..row(0.0) },
        children![(ScoreText, heading("", 1, Ink::WHITE))],
    );
    let best = (BestText, paragraph("", Ink::YELLOW));
    let edge_to_edge = Node { padding: UiRect::vertical(px(5)), ..card_box() };
    panel.spawn((edge_to_edge, titled(fl!(words, "score"), (Spawn(score), Spawn(best)))));
    if mode.course == Course::Rain {
        panel.spawn((
            card_box(),
            titled(fl!(words, "time"), Spawn((TimeText, heading("", 2, Ink::MIST)))),
        ));
    }
    if mode.streak {
        let meter = (
            Spawn((StreakMeter, heading("", 2, Ink::ORANGE))),
            Spawn(gauge(StreakMeter, 5.0, Ink::ORANGE)),
            each(mode.fever.then(|| (StreakNote, paragraph("", Ink::YELLOW)))),
        );
        panel.spawn((card_box(), titled(fl!(words, "streak"), meter)));
    }
    if mode.scrap {
        let meter = (
            Spawn(gauge(ScrapMeter, 9.0, Ink::LIME)),
            Spawn((ScrapMeter, paragraph("", Ink::LIME))),
        );
        panel.spawn((card_box(), titled(fl!(words, "scrap"), meter)));
    }
    if mode.lance {
        let meters = setup.players.seats().iter().map(|&seat| {
            let text = (LanceMeter(seat), paragraph("", seat_ink(seat)));
            let node = Node { width: percent(100), ..column(2.0) };
            (node, children![gauge(LanceMeter(seat), 9.0, seat_ink(seat)), text])
        });
        let mut names = Vec::from_iter(
            setup
                .players
                .seats()
                .iter()
                .map(|&seat| action_name(Action::Lance, &arsenal[seat], words)),
        );
        names.dedup();
        panel.spawn((card_box(), titled(names.join(" "), each(meters))));
    }
}

fn largest_scale(mode: &ModeRules) -> u8 {
    if mode.bands { 2 } else { 3 }
}

/// Every digit, as large as there is room for.
fn show_score(
    mut commands: Commands,
    line: Single<(Entity, &mut Text, &Typeface), With<ScoreText>>,
    score: Res<Score>,
    mode: Res<ModeRules>,
    words: Res<Words>,
) {
    let ((entity, text, &set_in), digits) = (line.into_inner(), words.grouped(score.points));
    let fitting =
        Typeface::Heading(fitting_scale(&digits, largest_scale(&mode), CARD_WIDTH as usize));
    if set_in != fitting {
        commands.entity(entity).insert(fitting);
    }
    write(text, &digits);
}

fn show_best(
    text: Single<&mut Text, With<BestText>>,
    run: RunOnScreen,
    score: Res<Score>,
    archive: Res<Archive>,
    result: Option<Res<RunResult>>,
    source: Res<State<RunSource>>,
    rival: Option<Res<Rival>>,
    words: Res<Words>,
) {
    let Some(summary) = run.summary() else {
        return;
    };
    let raced = rival.as_deref().and_then(Rival::raced);
    let watched =
        Some(summary).filter(|run| *source == RunSource::Replay && !run.name().is_empty());
    if let Some(theirs) = raced.map(|run| &run.summary).or(watched) {
        let (name, points) = (words.friend(theirs.name()), words.grouped(theirs.score));
        return write(text.into_inner(), &fl!(words, "rivals-score", name = name, points = points));
    }
    let is_at_stake = *source == RunSource::Live && summary.is_ranked();
    // Once the run has ended, the archive holds it too.
    let shown = match result.map_or_else(|| archive.best_for(summary), |result| result.best) {
        Some(best) if is_at_stake && score.points > best => fl!(words, "new-best"),
        Some(best) => fl!(words, "best", points = words.grouped(best)),
        None => fl!(words, "no-best"),
    };
    write(text.into_inner(), &shown);
}

fn show_time(text: Single<&mut Text, With<TimeText>>, time: Res<Clock>) {
    write(text.into_inner(), &clock(time.tick));
}

fn show_streak(
    text: Single<&mut Text, With<StreakMeter>>,
    gauge: Single<&mut Node, (With<StreakMeter>, Without<Text>)>,
    note: Option<Single<&mut Text, (With<StreakNote>, Without<StreakMeter>)>>,
    streak: Res<Streak>,
    rules: Res<Rules>,
    mode: Res<ModeRules>,
    stats: Res<Stats>,
    words: Res<Words>,
) {
    let is_at_top = streak.multiplier() >= rules.streak.top.0 + stats.count(Stat::StreakTop);
    write(text.into_inner(), &format!("×{}", streak.multiplier()));
    let (share, state) = match streak.fever {
        1.. => (
            streak.fever as f32 / Streak::fever_ticks(&rules, &stats).max(1) as f32,
            fl!(words, "fever-runs"),
        ),
        0 if streak.is_primed(&rules, &mode) => (1.0, fl!(words, "fever-is-primed")),
        0 if mode.fever => {
            let is_capped = streak.steps == (rules.fever.high_top.0 - 1) as f32;
            let state = if is_capped {
                fl!(words, "streak-is-capped")
            } else {
                fl!(words, "fever-at", multiplier = rules.streak.top.0)
            };
            (streak.steps / (rules.streak.top.0 - 1).max(1) as f32, state)
        }
        0 => (if is_at_top { 1.0 } else { streak.steps.fract() }, String::new()),
    };
    fill(gauge.into_inner(), share);
    note.into_iter().for_each(|note| write(note.into_inner(), &state));
}

fn show_scrap(
    text: Single<&mut Text, With<ScrapMeter>>,
    gauge: Single<&mut Node, (With<ScrapMeter>, Without<Text>)>,
    scrap: Res<Scrap>,
    words: Res<Words>,
) {
    let state = match scrap.picks {
        0 => fl!(words, "percent", number = ((scrap.meter * 100.0) as u32)),
        picks => fl!(words, "picks-earned", count = picks),
    };
    write(text.into_inner(), &state);
    fill(gauge.into_inner(), scrap.meter);
}

fn show_lances(
    texts: Query<(&LanceMeter, &mut Text)>,
    gauges: Query<(&LanceMeter, &mut Node), Without<Text>>,
    cannons: Query<(&Seat, &Cannon)>,
    setup: Res<RunSetup>,
    arsenal: Res<Arsenal>,
    words: Res<Words>,
    prompts: Prompts,
) {
    let charge = |seat| {
        cannons.iter().find(|&(&owner, _)| owner == seat).map_or(0.0, |(_, cannon)| cannon.lance)
    };
    for (&LanceMeter(seat), text) in texts {
        let state = match charge(seat) {
            charges @ 1.0.. => {
                let key = prompts.action(setup.players, seat, Action::Lance);
                fl!(words, "lance-ready", key = key, charges = (charges as u32))
            }
            share => fl!(words, "percent", number = ((share * 100.0) as u32)),
        };
        let player = (setup.players == Players::Two)
            .then(|| fl!(words, "player-tag", player = seat.number()));
        write(text, &words.tags(player.into_iter().chain([state])));
    }
    gauges
        .into_iter()
        .for_each(|(meter, node)| fill(node, charge(meter.0) / arsenal[meter.0].lance_charges()));
}
