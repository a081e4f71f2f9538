//! Takes in a replay from elsewhere, once it has been played through and found true.

use std::path::Path;

use crate::headless;
use crate::notice::Notice;
use crate::replay::{self, Mark, Owner, Recording};
use crate::storage::Store;

/// The slow half, which needs no store.
pub fn examine(file: &Path) -> Result<Recording, String> {
    let mut recording = Recording::read(file).map_err(|error| error.to_string())?;
    replay::verify(&mut headless::world(), recording.clone()).map_err(|error| error.to_string())?;
    let summary = &mut recording.summary;
    summary.marks.extend((!recording.rules.is_official()).then_some(Mark::OwnRules));
    // With no owner it would pass for the player's own.
    summary.owner.get_or_insert(Owner { profile: summary.lineage.run.0, name: String::new() });
    Ok(recording)
}

/// Says what became of it.
pub fn keep(file: &Path, examined: Result<Recording, String>, store: &mut Store) -> Notice {
    let kept = examined
        .and_then(|run| Ok((store.import(&run).map_err(|error| error.to_string())?, run.summary)));
    match kept {
        Ok((true, summary)) => {
            Notice::Imported { name: summary.name().to_owned(), points: summary.score }
        }
        Ok((false, _)) => Notice::AlreadyImported(file.into()),
        Err(error) => Notice::CannotImport { file: file.into(), error },
    }
}
