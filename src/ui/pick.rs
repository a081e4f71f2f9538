//! The three upgrade cards.

use bevy::prelude::*;

use super::ScreenSystems;
use super::widgets::*;
use crate::art::palette::Ink;
use crate::game::loadout::Loadout;
use crate::game::{Pick, Players, RunPhase, RunSetup};
use crate::input::{Helm, Press, Prompts};
use crate::rules::{Id, Rules, Upgrade, field};
use crate::settings::Action;
use crate::state::{FrameSystems, GameState, InRun, RunSource};
use crate::text::grouped;
use crate::view::{Art, seat_ink};

pub(super) fn plugin(app: &mut App) {
    let live = in_state(GameState::Playing).and_then(resource_equals(RunSource::Live));
    app.add_systems(PreUpdate, click_or_enter.in_set(FrameSystems::Decide).run_if(live))
        .add_systems(Update, show.in_set(ScreenSystems).run_if(in_state(InRun)));
}

#[derive(Component, Default)]
struct Offers;

#[derive(Component)]
struct Card(usize);

/// Steering and fire choose inside the simulation. These are the ways that a menu adds.
fn click_or_enter(
    mut presses: MessageReader<Press>,
    cards: Query<(&Card, &Interaction), Changed<Interaction>>,
    (phase, setup): (Res<RunPhase>, Res<RunSetup>),
    mut helm: ResMut<Helm>,
) {
    if let RunPhase::Pick(pick) = &*phase {
        // In co-op, Enter is the second player's fire.
        let entered = presses.read().any(|press| press.is_key(KeyCode::Enter))
            && setup.players == Players::One;
        let clicked = cards
            .iter()
            .find(|(_, interaction)| **interaction == Interaction::Pressed)
            .map(|(card, _)| card.0);
        if let Some(offer) = clicked.or(entered.then_some(pick.cursor)) {
            helm.pick(pick.chooser, offer);
        }
    }
}

fn show(
    mut screen: Screen<Offers>,
    mut shown: Local<Option<Pick>>,
    (phase, loadout, setup): (Res<RunPhase>, Res<Loadout>, Res<RunSetup>),
    (rules, art, prompts): (Res<Rules>, Res<Art>, Prompts),
) {
    // The cards wait as long as their input does, which also lets the last explosion be seen.
    let RunPhase::Pick(pick @ Pick { guard: 0, .. }) = &*phase else {
        return screen.hide();
    };
    if screen.is_shown() && shown.as_ref() == Some(pick) && !prompts.is_changed() {
        return;
    }
    *shown = Some(pick.clone());
    let ink = seat_ink(pick.chooser);
    let title = if setup.players == Players::Two {
        format!("Player {} chooses", pick.chooser.number())
    } else {
        "Choose an upgrade".to_owned()
    };
    let keys = format!(
        "{}  choose      {}  take",
        prompts.movement(setup.players, pick.chooser),
        prompts.action(setup.players, pick.chooser, Action::Fire)
    );
    let mut root = screen.show(Depth::Dialog, Node { row_gap: px(12), ..strip(0.0, field::TOP) });
    root.insert(DespawnOnExit(InRun)).with_children(|root| {
        root.spawn(heading(title, 2, Ink::WHITE));
        root.spawn(row(8.0)).with_children(|cards| {
            for (index, &offer) in pick.offers.iter().enumerate() {
                let focused = index == pick.cursor;
                let node = Node {
                    width: px(116),
                    height: px(136),
                    padding: UiRect::all(px(8)),
                    top: px(if focused { -4 } else { 0 }),
                    ..column(5.0)
                };
                let (edge, fill) =
                    if focused { (ink, Ink::DUSK) } else { (Ink::DARK_SLATE, Ink::NIGHT) };
                cards
                    .spawn((
                        Card(index),
                        Button,
                        node,
                        outline(edge),
                        BackgroundColor(fill.colour()),
                    ))
                    .with_children(|card| {
                        describe(card, offer, &loadout, &rules, &art);
                        card.spawn((heading("Take", 1, ink), visible(focused)));
                    });
            }
        });
        root.spawn(label(keys, Ink::MIST));
    });
}

fn describe(
    card: &mut ChildSpawnerCommands,
    offer: Id<Upgrade>,
    loadout: &Loadout,
    rules: &Rules,
    art: &Art,
) {
    let upgrade = &rules.upgrades[offer];
    let (sprite, name, text, level) = if loadout.is_maxed(rules, offer) {
        let text = format!(
            "Rebuilds the bunkers and pays {} points.",
            grouped(rules.pacing.salvage_points.0.into())
        );
        ("icon_salvage", "Salvage", text, format!("{} is at its top", upgrade.name.0))
    } else {
        let level = format!("Level {} of {}", loadout.level(offer) + 1, upgrade.levels.0);
        (upgrade.sprite.as_str(), upgrade.name.0.as_str(), upgrade.text.0.clone(), level)
    };
    card.spawn((
        art.clip(sprite).icon().0,
        Node { width: px(32), height: px(32), flex_shrink: 0.0, ..default() },
    ));
    card.spawn(heading(name, 1, Ink::WHITE));
    card.spawn((paragraph(text, Ink::MIST), Node { flex_grow: 1.0, ..default() }));
    card.spawn(paragraph(level, Ink::YELLOW));
}
