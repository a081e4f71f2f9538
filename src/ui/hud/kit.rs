//! What the cannons have: lives, the dome, upgrades and running pickups.

use bevy::prelude::*;

use super::card::{card_box, refill, titled};
use crate::art::StockSprite;
use crate::art::palette::Ink;
use crate::game::loadout::Loadout;
use crate::game::player::Lives;
use crate::game::waves::Dome;
use crate::rules::{Id, ModeRules, Pickup, Rules, Upgrade};
use crate::state::InRun;
use crate::text::elided;
use crate::ui::screen::ScreenSystems;
use crate::ui::widgets::*;
use crate::view::Art;
use crate::words::{Words, fl};

const MOST_LIFE_ICONS: u32 = 5;
const MOST_UPGRADE_ICONS: usize = 20;
const MOST_PIPS: u32 = 4;
const BOOST_NAME_ROOM: usize = 15;

pub(super) fn plugin(app: &mut App) {
    let show = (show_lives, show_dome, show_upgrades, show_boosts, drain_boosts).chain();
    app.add_systems(Update, show.in_set(ScreenSystems::Fill).run_if(in_state(InRun)));
}

// Each of these holds what it shows, and gets new children when that differs from the run.

#[derive(Component, Default, PartialEq)]
struct LifeIcons(Option<Lives>);

#[derive(Component, Default, PartialEq)]
struct UpgradeIcons(Vec<(Id<Upgrade>, u32)>);

#[derive(Component, Default, PartialEq)]
struct BoostList(Vec<Id<Pickup>>);

#[derive(Component)]
struct BoostGauge(Id<Pickup>);

#[derive(Component)]
struct DomeText;

pub(super) fn lives_card(mode: &ModeRules, words: &Words) -> impl Bundle {
    let icons = (LifeIcons::default(), Node { height: px(10), ..row(4.0) });
    let dome = mode.dome.then(|| (DomeText, paragraph("", Ink::CYAN)));
    (card_box(), titled(fl!(words, "lives"), (Spawn(icons), each(dome))))
}

pub(super) fn upgrades_card() -> impl Bundle {
    (UpgradeIcons::default(), Node { display: Display::None, ..card_box() })
}

pub(super) fn boost_list() -> impl Bundle {
    (BoostList::default(), Node { width: percent(100), ..column(7.0) })
}

fn show_lives(
    mut commands: Commands,
    icons: Single<(Entity, &mut LifeIcons)>,
    lives: Res<Lives>,
    art: Res<Art>,
) {
    let (entity, mut shown) = icons.into_inner();
    if shown.set_if_neq(LifeIcons(Some(*lives))) {
        let are_few = (1..=MOST_LIFE_ICONS).contains(&lives.0);
        let icons =
            (0..if are_few { lives.0 } else { 1 }).map(|_| art.clip(StockSprite::Life).icon());
        let count = (!are_few).then(|| heading(format!("×{}", lives.0), 1, Ink::WHITE));
        refill(&mut commands, entity, Children::spawn((each(icons), each(count))));
    }
}

fn show_dome(
    line: Single<(&mut Text, &mut TextColor), With<DomeText>>,
    dome: Res<Dome>,
    words: Res<Words>,
) {
    let (text, mut colour) = line.into_inner();
    let (state, ink) = if dome.is_broken {
        (fl!(words, "dome-is-down"), Ink::RED)
    } else {
        (fl!(words, "dome-is-up"), Ink::CYAN)
    };
    colour.set_if_neq(TextColor(ink.colour()));
    write(text, &state);
}

fn show_upgrades(
    mut commands: Commands,
    card: Single<(Entity, &mut UpgradeIcons, &mut Node)>,
    loadout: Res<Loadout>,
    rules: Res<Rules>,
    art: Res<Art>,
    words: Res<Words>,
) {
    let (entity, mut shown, node) = card.into_inner();
    if shown.set_if_neq(UpgradeIcons(loadout.upgrades.clone())) {
        let icons = loadout.upgrades.iter().take(MOST_UPGRADE_ICONS).map(|&(upgrade, level)| {
            let pips = (0..level.min(MOST_PIPS)).map(|_| (block(3.0, 2.0), paint(Ink::YELLOW)));
            let icon = art.named(&rules.upgrades[upgrade].sprite).icon();
            (column(1.0), children![icon, (row(1.0), Children::spawn(each(pips)))])
        });
        let grid = (
            Node { flex_wrap: FlexWrap::Wrap, row_gap: px(3), ..row(3.0) },
            Children::spawn(each(icons)),
        );
        refill(&mut commands, entity, titled(fl!(words, "upgrades"), Spawn(grid)));
        display(node, !loadout.upgrades.is_empty());
    }
}

fn show_boosts(
    mut commands: Commands,
    list: Single<(Entity, &mut BoostList)>,
    loadout: Res<Loadout>,
    rules: Res<Rules>,
    art: Res<Art>,
    words: Res<Words>,
) {
    let (entity, mut shown) = list.into_inner();
    if shown.set_if_neq(BoostList(loadout.boosts.iter().map(|&(pickup, _)| pickup).collect())) {
        let lines = shown.0.iter().map(|&pickup| {
            let name = paragraph(elided(&words.pickup(&rules, pickup), BOOST_NAME_ROOM), Ink::LIME);
            let bar = (
                Node { flex_grow: 1.0, ..column(1.0) },
                children![name, gauge(BoostGauge(pickup), 4.0, Ink::LIME)],
            );
            (spread(), children![art.named(&rules.pickups[pickup].sprite).icon(), bar])
        });
        refill(&mut commands, entity, Children::spawn(each(lines)));
    }
}

fn drain_boosts(gauges: Query<(&BoostGauge, &mut Node)>, loadout: Res<Loadout>, rules: Res<Rules>) {
    for (&BoostGauge(pickup), node) in gauges {
        let left = loadout
            .boosts
            .iter()
            .find(|&&(running, _)| running == pickup)
            .map_or(0, |&(_, left)| left);
        fill(node, left as f32 / rules.pickups[pickup].lasts.ticks().max(1) as f32);
    }
}
