//! Players' rules files: read, and checked for what the simulation does not look at.

use std::path::{Path, PathBuf};

use crate::rules::{Rules, Tables, one_of};
use crate::toml_file::{self, Mistake};
use crate::{art, synth};

type Verdict = Result<(), Mistake>;

#[derive(Debug, thiserror::Error)]
#[error("{}: {mistake}", path.display())]
pub struct RulesFileError {
    pub path: PathBuf,
    pub mistake: Mistake,
}

pub fn load(path: &Path) -> Result<Rules, RulesFileError> {
    let read = || parse(&toml_file::read(path)?);
    read().map_err(|mistake| RulesFileError { path: path.to_owned(), mistake })
}

/// The built-in rules, with the changes in `text`.
pub fn parse(text: &str) -> Result<Rules, Mistake> {
    let rules = Rules::with_changes(text)?;
    looks_and_sounds(&rules)
        .and_then(|()| shapes(&rules))
        .and_then(|()| twists(&rules))
        .map_err(|mistake| mistake.locate(text))?;
    Ok(rules)
}

/// Each of the file's own, by itself.
fn twists(rules: &Rules) -> Verdict {
    let built_in = Rules::default();
    let in_use = rules.threat.levels.iter().chain(rules.daily.twists.iter());
    for name in in_use.filter(|&name| {
        built_in
            .twists
            .find(name)
            .is_none_or(|id| built_in.twists[id].changes != rules.twists[name].changes)
    }) {
        let twisted = rules.with_twists(&[rules.twists.id(name)]);
        twisted
            .and_then(|twisted| looks_and_sounds(&twisted).and_then(|()| shapes(&twisted)))
            .map_err(|mistake| Mistake::at(&["twists", name, "changes"], mistake.to_string()))?;
    }
    Ok(())
}

fn looks_and_sounds(rules: &Tables) -> Verdict {
    let own = art::own_sprites(&rules.sprites)?;
    let sprites = || own.keys().chain(art::sprites().keys());
    let tunes = synth::tune_names();
    for (name, enemy) in rules.enemies.named() {
        one_of(sprites(), "sprite", &enemy.sprite, &["enemies", name, "sprite"])?;
    }
    for (name, upgrade) in rules.upgrades.named() {
        one_of(sprites(), "sprite", &upgrade.sprite, &["upgrades", name, "sprite"])?;
        for (key, look) in [("fitting", &upgrade.fitting), ("shot", &upgrade.shot)] {
            look.iter()
                .try_for_each(|look| one_of(sprites(), "sprite", look, &["upgrades", name, key]))?;
        }
    }
    for (kind, model) in &rules.cannons {
        let name = &kind.0.to_string();
        one_of(sprites(), "sprite", &model.shot, &["cannons", name, "shot"])?;
        for seat in [1, 2] {
            one_of(
                sprites(),
                "sprite",
                &format!("{}_{seat}", model.sprite),
                &["cannons", name, "sprite"],
            )?;
        }
    }
    for (name, pickup) in rules.pickups.named() {
        one_of(sprites(), "sprite", &pickup.sprite, &["pickups", name, "sprite"])?;
    }
    for (name, boss) in rules.bosses.named() {
        if let Some(hull) = &boss.hull {
            one_of(sprites(), "sprite", hull, &["bosses", name, "hull"])?;
        }
        one_of(tunes.iter(), "tune", &boss.music, &["bosses", name, "music"])?;
    }
    for (name, sector) in rules.sectors.named() {
        let backdrops = art::backdrops().keys();
        one_of(backdrops, "backdrop", &sector.backdrop, &["sectors", name, "backdrop"])?;
        one_of(tunes.iter(), "tune", &sector.music, &["sectors", name, "music"])?;
    }
    Ok(())
}

/// The simulation takes any other character for a gap, which is seldom what was meant.
fn shapes(rules: &Tables) -> Verdict {
    let drawn = |rows: &[String], key: &[&str]| {
        let stray = rows.iter().flat_map(|row| row.chars()).find(|cell| !"#. ".contains(*cell));
        stray.map_or(Ok(()), |cell| {
            Err(Mistake::at(key, format!("`{cell}` draws nothing; use `#`, and `.` for a gap")))
        })
    };
    drawn(&rules.bunkers.shape, &["bunkers", "shape"])?;
    for (name, sector) in rules.sectors.named() {
        drawn(&sector.overgrowth.shape, &["sectors", name, "overgrowth", "shape"])?;
    }
    rules
        .endless
        .shapes
        .named()
        .try_for_each(|(name, rows)| drawn(rows, &["endless", "shapes", name]))
}
