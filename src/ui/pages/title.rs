//! The title.

use bevy::input_focus::InputFocus;
use bevy::prelude::*;

use super::cannon_dial::cannon_dial;
use super::new_run::Play;
use super::own_rules::OwnRules;
use super::run_rows::continue_row;
use super::{co_op, practice, replays, saved_runs, scores, settings};
use crate::art::StockSprite;
use crate::art::palette::Ink;
use crate::game::{Players, Seat};
use crate::input::Prompts;
use crate::rules::Mode;
use crate::session::Request;
use crate::settings::{Action, Control, Settings};
use crate::storage::Archive;
use crate::ui::menu::{HelpLine, MenuPage, Row, cycled, list, page};
use crate::ui::screen::ScreenSystems;
use crate::ui::widgets::*;
use crate::view::Art;
use crate::words::{Words, fl};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(MenuPage::TITLE), spawn_title)
        .add_systems(Update, invite.in_set(ScreenSystems::Fill).run_if(in_state(MenuPage::TITLE)));
}

/// What it says on a row that starts a run, and on any other.
#[derive(Component)]
struct Invitation {
    start: String,
    choose: String,
}

#[derive(Component)]
struct StartsARun;

fn spawn_title(
    mut commands: Commands,
    words: Res<Words>,
    art: Res<Art>,
    archive: Res<Archive>,
    settings: Res<Settings>,
    own_rules: Res<OwnRules>,
    prompts: Prompts,
) {
    let rows = rows(&words, &archive, &settings, &own_rules);
    let menu = (
        Node { padding: UiRect::all(px(7)), ..panel(176.0) },
        paint(Ink::BLACK),
        children![outline(paint(Ink::DARK_SLATE)), list(rows)],
    );
    // Two equal sides keep the menu in the middle, for as long as there is room.
    let side = Node { flex_grow: 1.0, flex_basis: px(0), align_self: AlignSelf::End, ..row(0.0) };
    let middle = Node {
        flex_grow: 1.0,
        width: percent(100),
        flex_wrap: FlexWrap::Wrap,
        align_content: AlignContent::Center,
        row_gap: px(6),
        ..row(4.0)
    };
    let plate = (
        HelpLine(String::new()),
        paragraph("", Ink::CYAN),
        Node { padding: UiRect::axes(px(6), px(2)), ..default() },
        BackgroundColor(Ink::BLACK.faded(0.94)),
    );
    commands.spawn((
        page(MenuPage::TITLE, Node { padding: UiRect::top(px(8)), ..column(2.0) }),
        children![
            art.clip(StockSprite::Logo).icon(),
            (middle, children![side.clone(), menu, (side, children![controls(&words, &prompts)])]),
            (
                Node { min_height: px(26), align_items: AlignItems::Start, ..row(0.0) },
                children![plate]
            ),
            foot(&words, &prompts),
        ],
    ));
}

fn rows(words: &Words, archive: &Archive, settings: &Settings, own_rules: &OwnRules) -> Vec<Row> {
    let solo = |label, mode: Mode| {
        Row::new(label)
            .with(StartsARun)
            .writes(Play::solo(mode))
            .help(words.term("mode-help", mode))
    };
    let named = |mode| solo(words.term("mode", mode), mode);
    let difficulty = Row::dial(
        fl!(words, "difficulty"),
        words.term("difficulty", settings.difficulty),
        |settings: &mut Settings, step| settings.difficulty = cycled(settings.difficulty, step),
    );
    let saved_runs = (!archive.saves.is_empty()).then(|| {
        Row::new(fl!(words, "saved-runs"))
            .value(archive.saves.len().to_string())
            .opens(saved_runs::PAGE)
    });

    let mut rows = Vec::from_iter(archive.saves.first().map(|save| continue_row(words, save)));
    rows.extend([
        solo(fl!(words, "start"), Mode::Campaign),
        named(Mode::Classic),
        named(Mode::Endless),
        named(Mode::Daily),
        Row::new(fl!(words, "co-op-title")).opens(co_op::PAGE).help(fl!(words, "co-op-help")),
        Row::new(words.term("mode", Mode::Practice))
            .opens(practice::PAGE)
            .help(words.term("mode-help", Mode::Practice)),
        cannon_dial(fl!(words, "cannon"), Seat::First, settings, words).apart(),
        difficulty.help(words.term("difficulty-help", settings.difficulty)),
    ]);
    rows.extend(own_rules.dial(words));
    rows.push(Row::new(fl!(words, "scores")).opens(scores::PAGE).apart());
    rows.push(Row::new(fl!(words, "replays")).opens(replays::PAGE));
    rows.extend(saved_runs);
    rows.push(Row::new(fl!(words, "settings")).opens(settings::PAGE));
    rows.push(Row::new(fl!(words, "quit")).asks(Request::Quit));
    rows
}

fn controls(words: &Words, prompts: &Prompts) -> impl Bundle {
    let actions = [Action::Fire, Action::Pull, Action::Lance, Action::Pause].map(|action| {
        pair(
            words.term("action", action),
            prompts.action(Players::One, Seat::First, action),
            Ink::WHITE,
        )
    });
    (
        Node { flex_shrink: 0.0, ..panel(130.0) },
        paint(Ink::BLACK),
        Children::spawn((
            Spawn(outline(paint(Ink::DARK_SLATE))),
            Spawn(heading(fl!(words, "controls"), 1, Ink::STEEL)),
            Spawn(pair(
                fl!(words, "move"),
                prompts.movement(Players::One, Seat::First),
                Ink::WHITE,
            )),
            each(actions),
        )),
    )
}

fn foot(words: &Words, prompts: &Prompts) -> impl Bundle {
    let key = prompts.either(&[Control::Key(KeyCode::Enter)], &[GamepadButton::South]);
    let invitation = Invitation {
        start: fl!(words, "key-to-start", key = key.clone()).to_uppercase(),
        choose: fl!(words, "key-to-choose", key = key).to_uppercase(),
    };
    (
        Node { width: percent(100), min_height: px(18), flex_shrink: 0.0, ..row(24.0) },
        paint(Ink::BLACK),
        children![
            (invitation, heading("", 1, Ink::YELLOW)),
            heading(fl!(words, "q-to-quit"), 1, Ink::STEEL),
        ],
    )
}

fn invite(
    line: Single<(&Invitation, &mut Text, &mut Visibility)>,
    starters: Query<(), With<StartsARun>>,
    focus: Res<InputFocus>,
    time: Res<Time<Real>>,
) {
    let (invitation, text, mut visibility) = line.into_inner();
    let starts = focus.get().is_some_and(|row| starters.contains(row));
    write(text, if starts { &invitation.start } else { &invitation.choose });
    visibility.set_if_neq(visible(time.elapsed().subsec_millis() < 700));
}
