//! What a wave paid, shown where it was earned. A boss's tally is also graded.

use bevy::prelude::*;
use strum::VariantArray;

use super::timing::During;
use crate::art::palette::Ink;
use crate::game::score::Score;
use crate::game::waves::{Merit, Plan, WaveReport};
use crate::game::{Scene, WaveNumber};
use crate::rules::{Band, ModeRules, Rules};
use crate::session::Rival;
use crate::text::{clock, elided};
use crate::ui::moment::Moment;
use crate::ui::phrases::medal_sprite;
use crate::ui::screen::{Depth, beside_the_sun, centred, screen};
use crate::ui::widgets::*;
use crate::view::{Art, band_ink};
use crate::words::{Words, fl};

const WIDTH: f32 = 220.0;
const NAME_ROOM: usize = 24;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Moment::Scene(Scene::Tally)), spawn_tally);
}

fn spawn_tally(
    mut commands: Commands,
    report: WaveReport,
    plan: Res<Plan>,
    mode: Res<ModeRules>,
    rules: Res<Rules>,
    words: Res<Words>,
    rival: Option<Res<Rival>>,
    score: Res<Score>,
    wave: Res<WaveNumber>,
    art: Res<Art>,
) {
    let boss = plan.wave.boss.as_ref().map(|name| words.boss(&rules, rules.bosses.id(name)));
    let (title, ink) = match &boss {
        Some(boss) => (fl!(words, "boss-destroyed", boss = elided(boss, NAME_ROOM)), Ink::YELLOW),
        None => (fl!(words, "wave-cleared"), Ink::CYAN),
    };
    let gained = |points| fl!(words, "points-gained", points = words.grouped(points));
    let time = fl!(words, "time-and-par", time = clock(report.ticks()), par = clock(report.par()));
    let pace = if report.has(Merit::UnderPar) { Ink::LIME } else { Ink::MIST };
    let bands = Band::ALL.into_iter().filter(|_| mode.bands).map(|band| {
        value(
            fl!(
                words,
                "kills-in-band",
                kills = report.kills(band),
                multiplier = rules.bands.multiplier(band)
            ),
            band_ink(band),
        )
    });
    let against = rival.and_then(|rival| {
        let (gap, ink) = words.gap(score.points, rival.points_after(*wave)?, None);
        let whom = match rival.ghost {
            Some(_) => {
                fl!(words, "against-rival", name = words.friend(rival.recording.summary.name()))
            }
            None => fl!(words, "against-best"),
        };
        Some(pair(whom, gap, ink))
    });
    let medal = report.medal().map(|medal| {
        (
            row(3.0),
            children![
                art.clip(medal_sprite(medal)).icon(),
                value(words.term("medal", medal), Ink::YELLOW)
            ],
        )
    });
    let node = if plan.is_finale {
        beside_the_sun()
    } else {
        Node { padding: UiRect::bottom(px(70)), ..centred(0.0) }
    };
    let mut root = commands
        .spawn((screen("Tally", Depth::Banner, node), DespawnOnExit(Moment::Scene(Scene::Tally))));
    root.with_children(|root| {
        root.spawn((Node { max_width: px(370), ..panel(WIDTH) }, paint(Ink::BLACK))).with_children(
            |panel| {
                panel.spawn(outline(paint(ink)));
                panel.spawn((
                    fitted_heading(title, 2, 300, ink),
                    Node { margin: UiRect::bottom(px(3)), ..default() },
                ));
                panel.spawn(pair(fl!(words, "time"), time, pace));

                panel.spawn((
                    spread(),
                    children![
                        label(fl!(words, "kills"), Ink::STEEL),
                        (row(8.0), Children::spawn(each(bands)))
                    ],
                ));
                panel.spawn(pair(
                    fl!(words, "fight-points"),
                    gained(report.points().saturating_sub(report.speed_bonus())),
                    Ink::WHITE,
                ));
                panel.spawn(pair(fl!(words, "speed-bonus"), gained(report.speed_bonus()), pace));
                against.into_iter().for_each(|line| _ = panel.spawn(line));
                panel.spawn((
                    During::rest_from(0.08),
                    Node { margin: UiRect::top(px(4)), ..row(10.0) },
                    Children::spawn((
                        Spawn(heading(gained(report.points()), 2, Ink::WHITE)),
                        each(medal),
                    )),
                ));
                if boss.is_some() {
                    panel.spawn(grade(&report, &words));
                }
            },
        );
    });
}

/// The merits come one by one, and then the letter that they add up to.
fn grade(report: &WaveReport, words: &Words) -> impl Bundle {
    let merits = (0_u8..).zip(Merit::VARIANTS).map(|(nth, &merit)| {
        let (star, ink) = if report.has(merit) {
            (Ink::YELLOW, Ink::WHITE)
        } else {
            (Ink::DARK_SLATE, Ink::SLATE)
        };
        (
            During::rest_from(0.16 + 0.09 * f32::from(nth)),
            row(4.0),
            children![value("★", star), label(words.term("merit", merit), ink)],
        )
    });
    let earned = Merit::VARIANTS.iter().filter(|&&merit| report.has(merit)).count();
    let ink = [Ink::STEEL, Ink::CYAN, Ink::LIME, Ink::YELLOW][earned];
    let letter = (
        During::rest_from(0.46),
        column(0.0),
        children![
            heading(fl!(words, "grade"), 1, Ink::STEEL),
            heading(words.term("grade", earned), 4, ink)
        ],
    );
    let list =
        (Node { align_items: AlignItems::Start, ..column(3.0) }, Children::spawn(each(merits)));
    (Node { margin: UiRect::top(px(4)), ..spread() }, children![list, letter])
}
