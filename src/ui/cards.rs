//! The upgrade cards.

use std::time::Duration;

use bevy::prelude::*;

use super::card_face::CardPrinter;
use super::focus::{Choices, Chosen, Clickable, Clicked, FocusGroup, Guard, Hotkey, WhenArmed};
use super::moment::Moment;
use super::screen::{Depth, ScreenSystems, centred, screen};
use super::widgets::*;
use crate::art::palette::Ink;
use crate::game::scrap::Scrap;
use crate::game::{Players, RunPhase, RunSetup};
use crate::input::{PlayerInput, Prompts};
use crate::rules::{ModeRules, Rules, field};
use crate::settings::{Action, Control};
use crate::state::RunSource;
use crate::words::{Words, fl};

const REROLL: Hotkey = Hotkey { letter: 'r', button: Some(GamepadButton::North) };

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
    printer: CardPrinter,
    scrap: Res<Scrap>,
    mode: Res<ModeRules>,
    setup: Res<RunSetup>,
    rules: Res<Rules>,
    words: Res<Words>,
    source: Res<State<RunSource>>,
    prompts: Prompts,
) {
    let RunPhase::Pick(pick) = &*phase else {
        return;
    };
    let (seat, is_live) = (pick.chooser, *source == RunSource::Live);
    let title = match setup.players {
        Players::One if pick.is_prize => fl!(words, "choose-prize"),
        Players::One => fl!(words, "choose-upgrade"),
        Players::Two => fl!(words, "player-chooses", player = seat.number()),
    };
    let (steer, fire) =
        (prompts.movement(setup.players, seat), prompts.action(setup.players, seat, Action::Fire));
    let backing = paint(Ink::BLACK);
    let hint = |when, text, ink| {
        let cell = Node {
            grid_row: GridPlacement::start(1),
            grid_column: GridPlacement::start(1),
            ..default()
        };
        (when, paragraph(text, ink), cell, backing)
    };
    let hints = children![
        hint(
            WhenArmed::Show,
            prompts.or_by_touch(
                fl!(words, "card-keys", steer = steer, fire = fire),
                fl!(words, "touch-card")
            ),
            Ink::MIST
        ),
        hint(WhenArmed::Hide, fl!(words, "let-go-of-fire"), Ink::YELLOW),
    ];
    let node = Node { padding: UiRect::ZERO, ..centred(8.0) };
    let mut root =
        commands.spawn((screen("Cards", Depth::Dialog, node), Hand, DespawnOnExit(Moment::Pick)));
    root.with_children(|root| {
        root.spawn(fitted_heading(title, 2, field::WIDTH as usize, Ink::WHITE));
        let hand = Node {
            max_width: px(field::WIDTH - 4.0),
            align_items: AlignItems::Stretch,
            ..row(5.0)
        };
        root.spawn(hand).with_children(|hand| {
            for (place, &offer) in pick.offers.iter().enumerate() {
                let take = move |_: On<Chosen>, mut input: ResMut<PlayerInput>| {
                    input.card_taken = Some(place)
                };
                hand.spawn(printer.card(offer, seat)).observe(take);
            }
        });
        root.spawn((Node { display: Display::Grid, ..default() }, visible(is_live), hints));
        let left = scrap.rerolls_left(&rules);
        if is_live && mode.scrap && left > 0 {
            let key = prompts.either(&[Control::Letter(REROLL.letter)], REROLL.button.as_slice());
            root.spawn((
                REROLL,
                Clickable,
                backing,
                paragraph(
                    fl!(words, "reroll", key = key, left = left).trim_start().to_owned(),
                    Ink::CYAN,
                ),
            ))
            .observe(|_: On<Chosen>, mut input: ResMut<PlayerInput>| input.rerolls = true)
            .observe(|_: On<Clicked>, mut input: ResMut<PlayerInput>| input.rerolls = true);
        }
    });
    root.insert_if((FocusGroup::Hand(seat), Guard::visible_after(Duration::ZERO)), || is_live);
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
    (input.card_in_focus, input.card_taken, input.rerolls) = (None, None, false);
}
