//! The title.

use bevy::input_focus::InputFocus;
use bevy::prelude::*;

use super::cannon_dial::cannon_dial;
use super::new_run::Play;
use super::own_rules::OwnRules;
use super::run_rows::continue_row;
use super::{co_op, files, manual, practice, replays, saved_runs, scores, settings};
use crate::art::StockSprite;
use crate::art::palette::Ink;
use crate::career::Unlocks;
use crate::game::{Players, Seat};
use crate::host::Host;
use crate::input::Prompts;
use crate::rules::{Mode, Rules, Threat};
use crate::session::{Request, RunOrder};
use crate::settings::{Action, Control, Settings};
use crate::storage::Archive;
use crate::ui::menu::{HelpLine, MenuPage, Row, cycled, list, more_arrows, page, wrapped};
use crate::ui::screen::ScreenSystems;
use crate::ui::widgets::*;
use crate::view::Art;
use crate::words::{Words, fl};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(MenuPage::TITLE), spawn_title).add_systems(
        Update,
        invite.in_set(ScreenSystems::Highlight).run_if(in_state(MenuPage::TITLE)),
    );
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
    unlocks: Unlocks,
    host: Res<Host>,
    prompts: Prompts,
) {
    let mut rows = rows(&words, &archive, &settings, &own_rules, &unlocks);
    rows.push(match *host {
        Host::Desktop => Row::new(fl!(words, "quit")).asks(Request::Quit),
        Host::Browser => {
            Row::new(fl!(words, "files")).opens(files::PAGE).help(fl!(words, "files-help"))
        }
    });
    let more = (
        Node {
            top: auto(),
            bottom: px(1),
            height: px(7),
            ..pinned(0.0, 0.0, Node { width: percent(100), ..row(0.0) })
        },
        children![more_arrows()],
    );
    // By touch the first wave teaches them, and the rows need their room.
    let controls = (!prompts.is_on_touch()).then(|| controls(&words, &prompts));
    let menu = (
        Node {
            padding: UiRect::all(px(7)),
            ..panel(if prompts.is_on_touch() { 260.0 } else { 176.0 })
        },
        paint(Ink::BLACK),
        children![outline(paint(Ink::DARK_SLATE)), list(rows), more],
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
            (middle, children![side.clone(), menu, (side, Children::spawn(each(controls)))]),
            (
                Node { min_height: px(26), align_items: AlignItems::Start, ..row(0.0) },
                children![plate]
            ),
            foot(&words, &prompts, *host),
        ],
    ));
}

fn rows(
    words: &Words,
    archive: &Archive,
    settings: &Settings,
    own_rules: &OwnRules,
    unlocks: &Unlocks,
) -> Vec<Row> {
    let starter = |label, mode| Row::new(label).with(StartsARun).writes(Play::solo(mode));
    let solo = |label, mode: Mode| starter(label, mode).help(words.term("mode-help", mode));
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
        starter(words.term("mode", Mode::Daily), Mode::Daily).help(todays_daily(words)),
    ]);
    rows.extend(unlocks.has_mode(Mode::Rush).then(|| named(Mode::Rush)));
    rows.extend([
        Row::new(fl!(words, "co-op-title")).opens(co_op::PAGE).help(fl!(words, "co-op-help")),
        Row::new(words.term("mode", Mode::Practice))
            .opens(practice::PAGE)
            .help(words.term("mode-help", Mode::Practice)),
        difficulty.help(words.term("difficulty-help", settings.difficulty)).apart(),
    ]);
    rows.extend(cannon_dial(fl!(words, "cannon"), Seat::First, unlocks, words));
    rows.extend(threat_dial(settings, unlocks, words));
    rows.extend(own_rules.dial(words));
    rows.push(Row::new(fl!(words, "scores")).opens(scores::PAGE).apart());
    rows.push(Row::new(fl!(words, "replays")).opens(replays::PAGE));
    rows.extend(saved_runs);
    rows.push(Row::new(fl!(words, "field-manual")).opens(manual::PAGE));
    rows.push(Row::new(fl!(words, "settings")).opens(settings::PAGE));
    rows
}

fn todays_daily(words: &Words) -> String {
    let setup = RunOrder::todays_daily();
    let facts = [words.term("cannon", setup.cannons[0])]
        .into_iter()
        .chain(words.twists(&setup, &Rules::default()));
    fl!(words, "daily-help", facts = words.tags(facts))
}

/// None until a win has opened a level.
fn threat_dial(settings: &Settings, unlocks: &Unlocks, words: &Words) -> Option<Row> {
    let (rules, chosen, Threat(highest)) =
        (Rules::default(), unlocks.chosen_threat(), unlocks.highest_threat(settings.difficulty));
    let help = match rules.threat.levels[..chosen.0.into()].last().map(|name| rules.twists.id(name))
    {
        Some(twist) => fl!(
            words,
            "threat-help",
            level = chosen.0,
            name = words.twist(&rules, twist),
            text = words.twist_text(&rules, twist),
            bonus = rules.threat.bonus_percent(chosen)
        ),
        None => fl!(words, "threat-help-none"),
    };
    let turn = move |settings: &mut Settings, step| {
        settings.threat = Threat(wrapped(chosen.0.into(), step, usize::from(highest) + 1) as u8)
    };
    (highest > 0).then(|| Row::dial(fl!(words, "threat"), chosen.0.to_string(), turn).help(help))
}

fn controls(words: &Words, prompts: &Prompts) -> impl Bundle + use<> {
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

fn foot(words: &Words, prompts: &Prompts, host: Host) -> impl Bundle {
    let key = prompts.either(&[Control::Key(KeyCode::Enter)], &[GamepadButton::South]);
    let inviting =
        |sentence| prompts.or_by_touch(sentence, fl!(words, "touch-to-choose")).to_uppercase();
    let invitation = Invitation {
        start: inviting(fl!(words, "key-to-start", key = key.clone())),
        choose: inviting(fl!(words, "key-to-choose", key = key)),
    };
    let quit = prompts.quit(host).map(|hint| heading(hint, 1, Ink::STEEL));
    (
        Node { width: percent(100), min_height: px(18), flex_shrink: 0.0, ..row(24.0) },
        paint(Ink::BLACK),
        Children::spawn((Spawn((invitation, heading("", 1, Ink::YELLOW))), each(quit))),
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
