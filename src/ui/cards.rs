//! The upgrade cards.

use std::time::Duration;

use bevy::prelude::*;

use super::focus::{Choice, Choices, Chosen, FocusGroup, Guard, WhenArmed, lit};
use super::moment::Moment;
use super::screen::{Depth, ScreenSystems, centred, screen};
use super::widgets::*;
use crate::art::StockSprite;
use crate::art::palette::Ink;
use crate::game::loadout::Loadout;
use crate::game::{Players, RunPhase, RunSetup};
use crate::input::{PlayerInput, Prompts};
use crate::rules::{Id, Rules, Upgrade, field};
use crate::settings::Action;
use crate::state::RunSource;
use crate::text::grouped;
use crate::view::{Art, seat_ink};
use crate::words::{Words, fl};

pub(super) fn plugin(app: &mut App) {
    let live = || in_state(RunSource::Live);
    let follow = (follow_cursor.run_if(not(live())), report_focus.run_if(live())).chain();
    app.add_systems(OnEnter(Moment::Pick), (spawn_cards, follow_cursor).chain())
        .add_systems(Update, follow.in_set(ScreenSystems::Fill).run_if(in_state(Moment::Pick)))
        .add_systems(OnExit(Moment::Pick), forget_choice);
}

#[derive(Component)]
struct Hand;

fn spawn_cards(
    mut commands: Commands,
    phase: Res<RunPhase>,
    loadout: Res<Loadout>,
    setup: Res<RunSetup>,
    rules: Res<Rules>,
    art: Res<Art>,
    words: Res<Words>,
    source: Res<State<RunSource>>,
    prompts: Prompts,
) {
    let RunPhase::Pick(pick) = &*phase else {
        return;
    };
    let (seat, is_live) = (pick.chooser, *source == RunSource::Live);
    let title = match setup.players {
        Players::One => fl!(words, "choose-upgrade"),
        Players::Two => fl!(words, "player-chooses", player = seat.number()),
    };
    let (steer, fire) =
        (prompts.movement(setup.players, seat), prompts.action(setup.players, seat, Action::Fire));
    let hint = |when, text, ink| {
        let cell = Node {
            grid_row: GridPlacement::start(1),
            grid_column: GridPlacement::start(1),
            ..default()
        };
        (when, paragraph(text, ink), cell)
    };
    let hints = children![
        hint(WhenArmed::Show, fl!(words, "card-keys", steer = steer, fire = fire), Ink::MIST),
        hint(WhenArmed::Hide, fl!(words, "let-go-of-fire"), Ink::YELLOW),
    ];
    let node = Node { padding: UiRect::ZERO, ..centred(12.0) };
    let mut root =
        commands.spawn((screen("Cards", Depth::Dialog, node), Hand, DespawnOnExit(Moment::Pick)));
    root.with_children(|root| {
        root.spawn(fitted_heading(title, 2, field::WIDTH as usize, Ink::WHITE));
        let hand = Node {
            max_width: px(field::WIDTH - 8.0),
            align_items: AlignItems::Stretch,
            ..row(8.0)
        };
        root.spawn(hand).with_children(|hand| {
            for (place, &offer) in pick.offers.iter().enumerate() {
                let take = move |_: On<Chosen>, mut input: ResMut<PlayerInput>| {
                    input.card_taken = Some(place)
                };
                hand.spawn(card(offer, seat_ink(seat), &loadout, &rules, &art, &words))
                    .observe(take);
            }
        });
        root.spawn((Node { display: Display::Grid, ..default() }, visible(is_live), hints));
    });
    root.insert_if((FocusGroup::Hand(seat), Guard::visible_after(Duration::ZERO)), || is_live);
}

fn card(
    offer: Id<Upgrade>,
    ink: Ink,
    loadout: &Loadout,
    rules: &Rules,
    art: &Art,
    words: &Words,
) -> impl Bundle {
    let (upgrade, name) = (&rules.upgrades[offer], words.upgrade(rules, offer));
    let (clip, title, text, level) = if loadout.is_maxed(rules, offer) {
        let text =
            fl!(words, "salvage-text", points = grouped(rules.pacing.salvage_points.0.into()));
        (
            art.clip(StockSprite::IconSalvage),
            fl!(words, "salvage"),
            text,
            fl!(words, "at-its-top", name = name),
        )
    } else {
        let level = loadout.level(offer) + 1;
        let level = fl!(words, "level-of", level = level, levels = upgrade.levels.0);
        (art.named(&upgrade.sprite), name, words.upgrade_text(rules, offer), level)
    };
    let take = (WhenArmed::Show, heading(fl!(words, "take"), 1, ink));
    (
        Name::new(title.clone()),
        Choice,
        Node { width: px(116), min_height: px(136), padding: UiRect::all(px(8)), ..column(5.0) },
        lit(paint(Ink::DUSK), paint(Ink::NIGHT)),
        lit(UiTransform::from_translation(Val2::px(0, -4)), UiTransform::IDENTITY),
        children![
            outline(lit(paint(ink), paint(Ink::DARK_SLATE))),
            (clip.image_node(), block(32.0, 32.0)),
            heading(title, 1, Ink::WHITE),
            (paragraph(text, Ink::MIST), spring()),
            paragraph(level, Ink::YELLOW),
            (row(0.0), lit(Visibility::Inherited, Visibility::Hidden), children![take]),
        ],
    )
}

/// A bot or a replay moves the simulation's cursor, and a saved run remembers it.
fn follow_cursor(hand: Single<Entity, With<Hand>>, phase: Res<RunPhase>, mut choices: Choices) {
    if let RunPhase::Pick(pick) = &*phase
        && choices.place_of_focus(*hand) != Some(pick.cursor)
    {
        choices.start_at(*hand, pick.cursor);
    }
}

fn report_focus(
    hand: Single<Entity, With<Hand>>,
    choices: Choices,
    mut input: ResMut<PlayerInput>,
) {
    input.card_in_focus = choices.place_of_focus(*hand);
}

fn forget_choice(mut input: ResMut<PlayerInput>) {
    (input.card_in_focus, input.card_taken) = (None, None);
}
