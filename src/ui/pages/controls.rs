//! Rebinds the keys and buttons.

use bevy::prelude::*;
use strum::VariantArray;

use crate::input::{ActiveBindings, Gesture, Press, Prompts};
use crate::settings::{Action, CONTROLS_PER_ACTION, Scheme, Settings};
use crate::state::FrameSystems;
use crate::ui::focus::{Chosen, FocusGroup, MenuCue};
use crate::ui::menu::{Dialog, MenuPage, PageTurn, Row, cycled};
use crate::words::{Words, fl};

pub const PAGE: MenuPage = MenuPage("Controls");

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<SchemeShown>().add_systems(OnEnter(PAGE), spawn_page).add_systems(
        PreUpdate,
        capture.in_set(FrameSystems::Capture).run_if(resource_exists::<Rebinding>),
    );
}

#[derive(Resource, Default)]
struct SchemeShown(Scheme);

/// Present while the page waits for the control to bind.
#[derive(Resource, Clone, Copy, PartialEq)]
struct Rebinding {
    scheme: Scheme,
    action: Action,
    nth: usize,
}

fn spawn_page(
    mut commands: Commands,
    words: Res<Words>,
    shown: Res<SchemeShown>,
    bindings: Res<ActiveBindings>,
    waiting: Option<Res<Rebinding>>,
    prompts: Prompts,
) {
    let scheme = shown.0;
    let turn = |shown: &mut SchemeShown, step| shown.0 = cycled(shown.0, step);
    let mut rows = vec![Row::dial(fl!(words, "device"), words.term("scheme", scheme), turn)];
    for &action in Action::VARIANTS {
        for nth in 0..CONTROLS_PER_ACTION {
            let rebinding = Rebinding { scheme, action, nth };
            let row = binding_row(rebinding, &words, &bindings, &prompts).apart_if(rows.len() == 1);
            rows.push(match scheme {
                _ if waiting.as_deref() != Some(&rebinding) => row,
                Scheme::Pad => row.value(fl!(words, "press-a-button")),
                _ => row.value(fl!(words, "press-a-key")),
            });
        }
    }
    let restore =
        move |_: On<Chosen>, mut settings: ResMut<Settings>| settings.bindings.restore(scheme);
    rows.push(Row::new(fl!(words, "restore-defaults")).observe(restore).apart());
    rows.push(Row::back(&words).apart_if(false));
    let note =
        if waiting.is_some() { fl!(words, "rebinding-note") } else { fl!(words, "controls-note") };
    let mut page =
        commands.spawn(Dialog { note, ..Dialog::new(fl!(words, "controls"), rows) }.on(PAGE));
    if waiting.is_some() {
        page.remove::<FocusGroup>();
    }
}

fn binding_row(
    rebinding: Rebinding,
    words: &Words,
    bindings: &ActiveBindings,
    prompts: &Prompts,
) -> Row {
    let Rebinding { scheme, action, nth } = rebinding;
    let control = bindings.get(scheme, action).get(nth);
    let conflict = control.and_then(|&control| bindings.conflict(scheme, action, control));
    let key = prompts.binding(scheme, action, nth);
    let value = match conflict.map(|(whose, used)| (whose == scheme, words.term("action", used))) {
        Some((true, used)) => fl!(words, "conflict", key = key, action = used),
        Some((false, used)) => fl!(words, "conflict-with-partner", key = key, action = used),
        None => key,
    };
    Row::new(if nth == 0 { words.term("action", action) } else { fl!(words, "or-binding") })
        .value(value)
        .flagged_if(conflict.is_some())
        .observe(move |_: On<Chosen>, mut commands: Commands| commands.insert_resource(rebinding))
        .turns_page(PageTurn::Redraw)
}

/// Takes every press, so that none is also a shortcut.
fn capture(
    mut commands: Commands,
    mut presses: ResMut<Messages<Press>>,
    mut mouse: ResMut<ButtonInput<MouseButton>>,
    mut gestures: ResMut<Messages<Gesture>>,
    rebinding: Res<Rebinding>,
    mut settings: ResMut<Settings>,
    mut turns: MessageWriter<PageTurn>,
    mut cues: MessageWriter<MenuCue>,
) {
    let Rebinding { scheme, action, nth } = *rebinding;
    let clears = |press: &Press| press.is_key(KeyCode::Backspace);
    let fits = |press: &Press| {
        press.is_fresh() && scheme.takes(press.control) && press.control.is_nameable()
    };
    let press = presses.drain().find(|press| press.is_escape() || clears(press) || fits(press));
    let is_tapped = gestures.drain().any(|gesture| matches!(gesture, Gesture::Tap(_)));
    if press.is_none() && !is_tapped && !mouse.clear_just_pressed(MouseButton::Left) {
        return;
    }
    match press.filter(|press| !press.is_escape()) {
        Some(press) => {
            settings.bindings.set(scheme, action, nth, (!clears(&press)).then_some(press.control));
            cues.write(MenuCue::Accepted);
        }
        None => _ = cues.write(MenuCue::WentBack),
    }
    commands.remove_resource::<Rebinding>();
    turns.write(PageTurn::Redraw);
}
