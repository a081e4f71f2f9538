//! The scoring, as a picture of the three bands.

use bevy::prelude::*;

use crate::art::StockSprite;
use crate::art::palette::Ink;
use crate::rules::{Band, Rules};
use crate::ui::menu::{Dialog, MenuPage, Row};
use crate::ui::widgets::*;
use crate::view::{Art, band_ink};
use crate::words::{Words, fl};

pub const PAGE: MenuPage = MenuPage("Scoring");

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(PAGE), spawn_page);
}

fn spawn_page(mut commands: Commands, words: Res<Words>, art: Res<Art>) {
    let rules = Rules::default();
    let (base, cap, top) =
        (rules.enemies[&rules.endless.staple].points.0, rules.fever.high_top.0, rules.streak.top.0);
    let bands = Band::ALL.map(|band| {
        let (ink, multiplier) = (band_ink(band), rules.bands.multiplier(band));
        let (streak, text) = match band {
            Band::High => (cap, fl!(words, "scoring-High", cap = cap)),
            Band::Middle => (top, fl!(words, "scoring-Middle")),
            Band::Low => (top, fl!(words, "scoring-Low", top = top)),
        };
        let sum = fl!(
            words,
            "scoring-sum",
            base = base,
            band = multiplier,
            streak = streak,
            points = (base * multiplier * streak)
        );
        let scrap = (0..rules.scrap.by_band[band as usize].0 as u32)
            .map(|_| art.clip(StockSprite::Scrap).icon());
        let pay = (row(4.0), Children::spawn((Spawn(heading(sum, 1, ink)), each(scrap))));
        (
            Node {
                min_height: px(48),
                padding: UiRect::all(px(6)),
                column_gap: px(8),
                justify_content: JustifyContent::Start,
                ..spread()
            },
            paint(Ink::NIGHT),
            children![
                outline(BackgroundColor(ink.faded(0.3))),
                cell(34.0, heading(format!("×{multiplier}"), 2, ink)),
                art.clip(StockSprite::Drone).icon(),
                (
                    Node { align_items: AlignItems::Start, ..column(3.0) },
                    children![pay, label(text, Ink::MIST)]
                ),
            ],
        )
    });
    let cannon = (
        row(8.0),
        children![
            art.clip(StockSprite::Cannon1).icon(),
            label(fl!(words, "scoring-pull"), Ink::CYAN)
        ],
    );
    let picture =
        (Node { width: px(340), ..column(3.0) }, Children::spawn((each(bands), Spawn(cannon))));
    let dialog = Dialog::new(fl!(words, "manual-scoring"), [Row::back(&words)]);
    commands.spawn(
        Dialog { note: fl!(words, "scoring-formula"), ..dialog }.with_picture(PAGE, Some(picture)),
    );
}
