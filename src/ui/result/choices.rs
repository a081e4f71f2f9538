//! What can be done from the result.

use bevy::ecs::system::SystemParam;
use bevy::input_focus::AutoFocus;
use bevy::prelude::*;

use super::figures::Figures;
use crate::game::waves::{Plan, WaveSource};
use crate::game::{Outcome, WaveNumber};
use crate::host::Host;
use crate::input::Prompts;
use crate::rules::{Course, ModeRules, Rules};
use crate::session::{CopyText, Export, Launch, Request, RunOrder, RunResult};
use crate::settings::Control;
use crate::state::RunSource;
use crate::storage::{PlayerName, Progress};
use crate::ui::focus::Hotkey;
use crate::ui::menu::{Row, RowLabel};
use crate::ui::name_entry::ask_for_a_name;
use crate::ui::screen::ScreenSystems;
use crate::ui::widgets::write;
use crate::words::{Words, fl};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        show_name.in_set(ScreenSystems::Fill).run_if(resource_changed::<PlayerName>),
    );
}

#[derive(Component)]
struct NameRow;

#[derive(SystemParam)]
pub(super) struct ResultChoices<'w> {
    result: Res<'w, RunResult>,
    figures: Figures<'w>,
    plan: Res<'w, Plan>,
    mode: Res<'w, ModeRules>,
    rules: Res<'w, Rules>,
    progress: Res<'w, Progress>,
    name: Res<'w, PlayerName>,
    source: Res<'w, State<RunSource>>,
    host: Res<'w, Host>,
    words: Res<'w, Words>,
    prompts: Prompts<'w>,
}

impl ResultChoices<'_> {
    pub fn rows(&self) -> Vec<Row> {
        let Self { result, words, prompts, .. } = self;
        let choice = |label, letter, button: Option<GamepadButton>| {
            let key = prompts.either(&[Control::Letter(letter)], button.as_slice());
            Row::new(label).with(Hotkey { letter, button }).value(key)
        };
        let (is_live, recording) = (*self.source == RunSource::Live, || result.recording.clone());
        let back = prompts.either(&[Control::Key(KeyCode::Escape)], &[GamepadButton::East]);
        let name = choice(signature(&self.name, words), 'n', Some(GamepadButton::North))
            .flagged_if(self.name.0.is_empty());
        let rows = [
            is_live.then(|| name.with(NameRow).observe(ask_for_a_name)),
            Some(Row::new(fl!(words, "watch-again")).asks(Launch::Watch(recording()))),
            (!is_live)
                .then(|| Row::new(fl!(words, "race-this-run")).asks(Launch::Race(recording()))),
            Some(Row::new(fl!(words, "export")).writes(Export(recording()))),
            self.figures
                .daily_line()
                .map(|line| Row::new(fl!(words, "copy-line")).writes(CopyText(line))),
            Some(
                choice(fl!(words, "play-again"), 'r', Some(GamepadButton::Start))
                    .asks(Launch::Restart)
                    .apart(),
            ),
            result.can_retry.then(|| {
                choice(fl!(words, "retry-sector"), 'c', Some(GamepadButton::West))
                    .asks(Launch::RetrySector)
            }),
            self.next_wave().filter(|_| is_live).map(|order| {
                choice(fl!(words, "next-wave"), 'c', Some(GamepadButton::West))
                    .asks(Launch::New(order))
            }),
            Some(
                Row::new(fl!(words, "main-menu"))
                    .value(back)
                    .asks(Request::MainMenu)
                    .with(AutoFocus),
            ),
            self.host.can_quit().then(|| choice(fl!(words, "quit"), 'q', None).asks(Request::Quit)),
        ];
        rows.into_iter().flatten().collect()
    }

    /// After a wave of Practice that was cleared.
    fn next_wave(&self) -> Option<RunOrder> {
        let is_cleared = self.mode.course == Course::OneWave
            && self.result.summary.outcome == Some(Outcome::Victory);
        let mut rest = self
            .progress
            .open_waves(&self.rules)
            .skip_while(|listing| WaveSource::Written(listing.wave) != self.plan.source);
        let next = rest.nth(1).filter(|_| is_cleared)?;
        let wave_key = Some(self.rules.waves.name(next.wave).to_owned());
        Some(RunOrder {
            wave: WaveNumber(next.number),
            wave_key,
            ..RunOrder::like(&self.result.recording, None)
        })
    }
}

fn signature(name: &PlayerName, words: &Words) -> String {
    words
        .player(&name.0)
        .map_or_else(|| fl!(words, "add-name"), |name| fl!(words, "signed", name = name))
}

fn show_name(
    row: Single<&Children, With<NameRow>>,
    mut labels: Query<&mut Text, With<RowLabel>>,
    name: Res<PlayerName>,
    words: Res<Words>,
) {
    if let Some(label) = labels.iter_many_mut(row.iter()).matched().fetch_next() {
        write(label, &signature(&name, &words));
    }
}
