//! Checks what a single value cannot: references, cycles and how things fit together.

use std::collections::{BTreeMap, BTreeSet};

use super::{
    BossRules, Candidates, Catalog, Course, Fires, Formation, Movement, Role, Tables, Wave, field,
};
use crate::toml_file::{self, Mistake};

type Checked = Result<(), Mistake>;

/// The most invaders that one invader may become by splitting.
const MAX_OFFSPRING: u32 = 100;
pub(super) const STANDS_FOR: &str = " already stands for ";
const MAX_FORMATION: usize = 5000;
const MAX_BOSS_PARTS: u32 = 500;
const MAX_BUNKER_COLUMNS: usize = 32;

pub fn references_and_limits(rules: &Tables) -> Checked {
    enemies(rules)?;
    for (name, attack) in rules.attacks.named() {
        if let Fires::Release { enemy } = &attack.fires {
            loose(rules, enemy, &["attacks", name, "fires", "release", "enemy"])?;
        }
        attack.then.iter().try_for_each(|next| {
            known(&rules.attacks, "attack", next, &["attacks", name, "then"])
        })?;
    }
    rules.waves.named().try_for_each(|(name, entry)| wave(rules, name, entry))?;
    rules.bosses.named().try_for_each(|(name, entry)| boss(rules, name, entry))?;
    for (name, sector) in rules.sectors.named() {
        for wave in sector.waves.iter().flat_map(Candidates::names) {
            known(&rules.waves, "wave", wave, &["sectors", name, "waves"])?;
        }
        bunker_rows(&sector.overgrowth.shape, &["sectors", name, "overgrowth", "shape"])?;
    }
    paths(rules)?;
    for sector in rules.campaign.sectors.iter() {
        known(&rules.sectors, "sector", sector, &["campaign", "sectors"])?;
    }
    rules
        .campaign
        .hidden
        .iter()
        .try_for_each(|sector| known(&rules.sectors, "sector", sector, &["campaign", "hidden"]))?;
    for (twists, key) in [
        (&rules.threat.levels[..], ["threat", "levels"]),
        (&rules.daily.twists[..], ["daily", "twists"]),
    ] {
        twists.iter().try_for_each(|twist| known(&rules.twists, "twist", twist, &key))?;
    }
    rules
        .medals
        .keys()
        .try_for_each(|wave| known(&rules.waves, "wave", wave, &["medals", wave]))?;
    require(rules.bosses.iter().any(|(_, boss)| !boss.secret), &["bosses"], || {
        "every boss is secret".into()
    })?;
    for (name, upgrade) in rules.upgrades.named() {
        upgrade.fuses.iter().flatten().try_for_each(|half| {
            known(&rules.upgrades, "upgrade", half, &["upgrades", name, "fuses"])
        })?;
    }
    let has_plain = rules.upgrades.iter().any(|(_, upgrade)| upgrade.fuses.is_none());
    require(has_plain, &["upgrades"], || "every upgrade is an evolution".into())?;
    for (table, attack) in [("volleys", &rules.volleys.attack), ("barrage", &rules.barrage.attack)]
    {
        attack
            .iter()
            .try_for_each(|attack| known(&rules.attacks, "attack", attack, &[table, "attack"]))?;
    }
    modes(rules)?;
    bunker_rows(&rules.bunkers.shape, &["bunkers", "shape"])
}

fn bunker_rows(rows: &[String], key: &[&str]) -> Checked {
    let fits = rows.iter().all(|row| row.chars().count() <= MAX_BUNKER_COLUMNS);
    require(fits, key, || format!("a row has more than {MAX_BUNKER_COLUMNS} cells"))
}

pub fn require(holds: bool, key: &[&str], message: impl FnOnce() -> String) -> Checked {
    if holds { Ok(()) } else { Err(Mistake::at(key, message())) }
}

fn known<T>(catalog: &Catalog<T>, what: &str, name: &str, key: &[&str]) -> Checked {
    match catalog.find(name) {
        Some(_) => Ok(()),
        None => one_of(catalog.named().map(|(name, _)| name), what, name, key),
    }
}

pub fn one_of(
    names: impl Iterator<Item: AsRef<str>>,
    what: &str,
    name: &str,
    key: &[&str],
) -> Checked {
    const FEW: usize = 12;
    let names = Vec::from_iter(names);
    let names = Vec::from_iter(names.iter().map(AsRef::as_ref));
    require(names.contains(&name), key, || {
        let advice = match toml_file::closest(name, names.iter().copied()) {
            Some(meant) => format!("; did you mean `{meant}`?"),
            None if names.len() <= FEW => format!("; use one of {}", names.join(", ")),
            None => String::new(),
        };
        format!("there is no {what} named `{name}`{advice}")
    })
}

/// An enemy that can fly with no formation or boss to carry it.
fn loose(rules: &Tables, name: &String, key: &[&str]) -> Checked {
    known(&rules.enemies, "enemy", name, key)?;
    require(!rules.enemies[name].movement.needs_a_slot(), key, || {
        format!("`{name}` needs a formation; alone, an enemy must fall, zigzag, cross or slither")
    })
}

fn enemies(rules: &Tables) -> Checked {
    let mut letters = BTreeMap::from([('.', "a gap")]);
    for (name, enemy) in rules.enemies.named() {
        for (key, attack) in [("attack", &enemy.attack), ("low_attack", &enemy.low_attack)] {
            attack.iter().try_for_each(|attack| {
                known(&rules.attacks, "attack", attack, &["enemies", name, key])
            })?;
        }
        for child in enemy.splits_into.iter() {
            known(&rules.enemies, "enemy", child, &["enemies", name, "splits_into"])?;
        }
        if let Some(letter) = enemy.letter
            && let Some(other) = letters.insert(letter, name)
        {
            let message = format!("`{letter}`{STANDS_FOR}{other}");
            return Err(Mistake::at(&["enemies", name, "letter"], message));
        }
    }
    for (name, enemy) in rules.enemies.named() {
        let key = ["enemies", name, "splits_into"];
        let mut unsplit: Vec<&String> = enemy.splits_into.iter().collect();
        let mut offspring = 0;
        while let Some(child) = unsplit.pop() {
            require(child != name, &key, || format!("`{name}` splits into itself for ever"))?;
            offspring += 1;
            require(offspring <= MAX_OFFSPRING, &key, || {
                format!("`{name}` splits for ever, or into more than {MAX_OFFSPRING} invaders")
            })?;
            unsplit.extend(rules.enemies[child].splits_into.iter());
        }
        enemy.splits_into.iter().try_for_each(|child| loose(rules, child, &key))?;
    }
    Ok(())
}

fn paths(rules: &Tables) -> Checked {
    for (name, path) in rules.paths.named() {
        let (x, y) = path.points[0];
        require(x.0.abs() >= field::WALL || y.0 >= field::TOP, &["paths", name, "points"], || {
            format!(
                "start outside the field: {} or more to a side, or at height {} or more",
                field::WALL,
                field::TOP
            )
        })?;
    }
    rules
        .endless
        .paths
        .iter()
        .try_for_each(|name| known(&rules.paths, "path", name, &["endless", "paths"]))
}

fn wave(rules: &Tables, name: &str, wave: &Wave) -> Checked {
    for (index, entry) in wave.formations.iter().enumerate() {
        formation(rules, entry, &["waves", name, "formations", &index.to_string(), "rows"])?;
        let key = ["waves", name, "formations", &index.to_string(), "enters"];
        entry.enters.iter().try_for_each(|path| known(&rules.paths, "path", path, &key))?;
    }
    for (index, singles) in wave.singles.iter().enumerate() {
        loose(rules, &singles.enemy, &["waves", name, "singles", &index.to_string(), "enemy"])?;
    }
    wave.boss
        .iter()
        .try_for_each(|boss| known(&rules.bosses, "boss", boss, &["waves", name, "boss"]))?;
    let empty = wave.formations.is_empty() && wave.singles.is_empty() && wave.boss.is_none();
    require(!empty, &["waves", name], || "a wave needs formations, singles or a boss".into())
}

fn formation(rules: &Tables, formation: &Formation, key: &[&str]) -> Checked {
    let width = formation.columns() as f32 * formation.spacing.0.0;
    require(width <= field::WIDTH, key, || {
        format!("{width} pixels wide, and the field has {}", field::WIDTH)
    })?;
    require(formation.slots().count() <= MAX_FORMATION, key, || {
        format!("more than {MAX_FORMATION} enemies in one formation")
    })?;
    let letters: BTreeSet<char> = formation.slots().map(|(_, _, letter)| letter).collect();
    require(!letters.is_empty(), key, || "there is no enemy in these rows".into())?;
    letters.into_iter().try_for_each(|letter| {
        require(rules.enemy_by_letter(letter).is_some(), key, || {
            format!("no enemy has the letter `{letter}`")
        })
    })
}

fn boss(rules: &Tables, name: &str, boss: &BossRules) -> Checked {
    for (part_name, part) in boss.parts.named() {
        let key = |last| ["bosses", name, "parts", part_name, last];
        known(&rules.enemies, "enemy", &part.enemy, &key("enemy"))?;
        let stays = matches!(
            rules.enemies[&part.enemy].movement,
            Movement::March | Movement::Slither { .. }
        );
        require(stays, &key("enemy"), || "a part must march or slither".into())?;
        part.on.iter().try_for_each(|other| known(&boss.parts, "part", other, &key("on")))?;
    }
    for (key, path) in [("enters", &boss.enters), ("parts_enter", &boss.parts_enter)] {
        path.iter()
            .try_for_each(|path| known(&rules.paths, "path", path, &["bosses", name, key]))?;
    }
    let parts = || boss.parts.iter().map(|(_, part)| part);
    let key = ["bosses", name, "parts"];
    require(parts().any(|part| part.role != Role::Armour), &key, || "no part is vital".into())?;
    let count: u32 = parts().map(|part| part.copies.0).sum();
    require(count <= MAX_BOSS_PARTS, &key, || format!("more than {MAX_BOSS_PARTS} parts"))?;
    for (index, phase) in boss.phases.iter().enumerate() {
        for (enemy, attack) in &phase.attacks {
            let key = ["bosses", name, "phases", &index.to_string(), "attacks", enemy];
            known(&rules.enemies, "enemy", enemy, &key)?;
            known(&rules.attacks, "attack", attack, &key)?;
        }
    }
    Ok(())
}

fn modes(rules: &Tables) -> Checked {
    for (mode, features) in &rules.modes {
        let key = ["modes", &mode.0.to_string().to_lowercase(), "attacks"];
        require(!(features.attacks && features.course == Course::Rain), &key, || {
            "invaders that come as rain cannot attack".into()
        })?;
        require(
            features.course != Course::Bosses || rules.places(Course::Bosses).next().is_some(),
            &[key[0], key[1], "course"],
            || "the campaign has no boss".into(),
        )?;
        let key = [key[0], key[1], "volleys"];
        require(features.attacks || !features.volleys, &key, || "volleys need `attacks`".into())?;
    }
    let key = ["classic", "enemy"];
    known(&rules.enemies, "enemy", &rules.classic.enemy, &key)?;
    let falls = matches!(rules.enemies[&rules.classic.enemy].movement, Movement::Fall { .. });
    require(falls, &key, || "Classic's enemy must fall".into())?;

    let endless = &rules.endless;
    let (soonest, latest) = endless.bonus_between;
    require(soonest.0 < latest.0, &["endless", "bonus_between"], || {
        "the second time must be later than the first".into()
    })?;
    loose(rules, &endless.bonus_enemy, &["endless", "bonus_enemy"])?;
    known(&rules.enemies, "enemy", &endless.staple, &["endless", "staple"])?;
    let staple = &rules.enemies[&endless.staple];
    require(staple.letter.is_some() && staple.cost.is_some(), &["endless", "staple"], || {
        "the staple needs a letter and a cost".into()
    })?;
    for (name, enemy) in rules.enemies.named() {
        let unplaceable =
            enemy.cost.is_some() && enemy.movement.needs_a_slot() && enemy.letter.is_none();
        require(!unplaceable, &["enemies", name, "cost"], || {
            "it needs a letter to join Endless formations".into()
        })?;
    }
    let most = (field::WIDTH / Formation::usual_spacing().0.0) as usize;
    endless.shapes.named().try_for_each(|(name, rows)| {
        let fits = rows.iter().all(|row| row.chars().count() <= most)
            && rows.iter().any(|row| row.contains('#'));
        require(fits, &["endless", "shapes", name], || {
            format!("use rows of up to {most} `#` and `.`, with at least one `#`")
        })
    })
}
