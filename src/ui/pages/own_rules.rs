//! The title's choice among the player's rules files.

use std::path::{Path, PathBuf};

use bevy::prelude::*;

use crate::notice::Notice;
use crate::state::GameState;
use crate::storage::Folders;
use crate::text::elided;
use crate::ui::menu::{PageTurn, Row, wrapped};
use crate::words::{Words, fl};

const NAME_ROOM: usize = 24;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<OwnRules>()
        .add_systems(OnEnter(GameState::MainMenu), list_files)
        .add_systems(Update, take_up_arrivals);
}

#[derive(Resource, Default)]
pub struct OwnRules {
    files: Vec<PathBuf>,
    /// None for the built-in rules.
    chosen: Option<usize>,
}

impl OwnRules {
    pub fn chosen(&self) -> Option<&Path> {
        self.chosen.map(|place| self.files[place].as_path())
    }

    pub fn files(&self) -> &[PathBuf] {
        &self.files
    }

    /// None if there is nothing to choose.
    pub fn dial(&self, words: &Words) -> Option<Row> {
        let count = Some(self.files.len()).filter(|&count| count > 0)?;
        let (name, help) = match self.chosen {
            None => (fl!(words, "built-in"), fl!(words, "rules-help")),
            Some(place) => {
                let name = self.files[place].file_stem().unwrap_or_default().to_string_lossy();
                let (number, full) = (place + 1, elided(&name, 4 * NAME_ROOM));
                let help =
                    fl!(words, "rules-file-help", name = full, number = number, count = count);
                (elided(&name, NAME_ROOM), help)
            }
        };
        Some(Row::dial(fl!(words, "rules"), name, Self::turn).help(help))
    }

    fn turn(&mut self, step: isize) {
        let place = self.chosen.map_or(0, |file| file + 1);
        self.chosen = wrapped(place, step, self.files.len() + 1).checked_sub(1);
    }
}

fn list_files(mut own_rules: ResMut<OwnRules>, folders: Res<Folders>) {
    let files = folders.rules_files();
    let chosen = files.iter().position(|file| Some(file.as_path()) == own_rules.chosen());
    *own_rules = OwnRules { files, chosen };
}

fn take_up_arrivals(
    mut commands: Commands,
    mut notices: MessageReader<Notice>,
    mut turns: MessageWriter<PageTurn>,
) {
    if notices.read().filter(|notice| matches!(notice, Notice::ImportedRules(_))).count() > 0 {
        commands.run_system_cached(list_files);
        turns.write(PageTurn::Redraw);
    }
}
