//! What things are called. A built-in one is looked up by its key, so no name is part of the rules,
//! and a name that a rules file gives is shown as it is.

use std::fmt::Display;

use i18n_embed_fl::fl;

use super::Words;
use crate::game::waves::{Plan, WaveSource};
use crate::rules::{BossRules, Enemy, Id, Label, Pickup, Sector, Tables, Twist, Upgrade, Wave};
use crate::text::{elided, printable};

const PLAYER_NAME_ROOM: usize = 12;

impl Words {
    /// A variant of one of the game's enums, such as `mode-Classic`.
    pub fn term(&self, kind: &str, variant: impl Display) -> String {
        self.get(&format!("{kind}-{variant}"))
    }

    pub fn terms(&self, kind: &str, variants: impl IntoIterator<Item: Display>) -> Vec<String> {
        variants.into_iter().map(|variant| self.term(kind, variant)).collect()
    }

    /// Short facts in a row, none of which is a sentence.
    pub fn tags(&self, tags: impl IntoIterator<Item = String>) -> String {
        Vec::from_iter(tags.into_iter().filter(|tag| !tag.is_empty()))
            .join(&fl!(self, "tag-separator"))
    }

    pub fn enemy(&self, rules: &Tables, id: Id<Enemy>) -> String {
        self.name("enemy", rules.enemies.name(id), &rules.enemies[id].name)
    }

    pub fn boss(&self, rules: &Tables, id: Id<BossRules>) -> String {
        self.name("boss", rules.bosses.name(id), &rules.bosses[id].name)
    }

    pub fn sector(&self, rules: &Tables, id: Id<Sector>) -> String {
        self.name("sector", rules.sectors.name(id), &rules.sectors[id].name)
    }

    pub fn sector_hint(&self, rules: &Tables, id: Id<Sector>) -> Option<String> {
        self.given("sector-hint", rules.sectors.name(id), &rules.sectors[id].hint)
    }

    /// A boss that a rules file renames loses its title.
    pub fn boss_title(&self, rules: &Tables, id: Id<BossRules>) -> Option<String> {
        self.given("boss-title", rules.bosses.name(id), &None)
            .filter(|_| rules.bosses[id].name.is_none())
    }

    pub fn twist(&self, rules: &Tables, id: Id<Twist>) -> String {
        self.name("twist", rules.twists.name(id), &rules.twists[id].name)
    }

    pub fn twist_text(&self, rules: &Tables, id: Id<Twist>) -> String {
        self.given("twist-text", rules.twists.name(id), &rules.twists[id].text).unwrap_or_default()
    }

    /// A name from a file is only ever shown, and never at length.
    pub fn player(&self, name: &str) -> Option<String> {
        Some(printable(&elided(name.trim(), PLAYER_NAME_ROOM))).filter(|name| !name.is_empty())
    }

    pub fn friend(&self, name: &str) -> String {
        self.player(name).unwrap_or_else(|| fl!(self, "nameless"))
    }

    pub fn pickup(&self, rules: &Tables, id: Id<Pickup>) -> String {
        self.name("pickup", rules.pickups.name(id), &rules.pickups[id].name)
    }

    pub fn upgrade(&self, rules: &Tables, id: Id<Upgrade>) -> String {
        self.name("upgrade", rules.upgrades.name(id), &rules.upgrades[id].name)
    }

    pub fn upgrade_text(&self, rules: &Tables, id: Id<Upgrade>) -> String {
        self.given("upgrade-text", rules.upgrades.name(id), &rules.upgrades[id].text)
            .unwrap_or_default()
    }

    pub fn wave(&self, rules: &Tables, id: Id<Wave>) -> String {
        self.name("wave", rules.waves.name(id), &rules.waves[id].name)
    }

    pub fn wave_hint(&self, rules: &Tables, id: Id<Wave>) -> String {
        self.given("wave-hint", rules.waves.name(id), &rules.waves[id].hint).unwrap_or_default()
    }

    pub fn plan(&self, rules: &Tables, plan: &Plan) -> String {
        match &plan.source {
            &WaveSource::Written(wave) => self.wave(rules, wave),
            &WaveSource::Boss(boss) => self.boss(rules, boss),
            WaveSource::Kinds { kinds, .. } => match kinds[..] {
                [kind] => {
                    self.debut("debut", rules, kind).unwrap_or_else(|| self.enemy(rules, kind))
                }
                _ => fl!(self, "mixed-wave"),
            },
            WaveSource::Rain => fl!(self, "rain-hint"),
        }
    }

    pub fn plan_hint(&self, rules: &Tables, plan: &Plan) -> String {
        match &plan.source {
            &WaveSource::Written(wave) => self.wave_hint(rules, wave),
            WaveSource::Kinds { kinds, new } => match kinds[..] {
                [kind] => self
                    .debut("debut-hint", rules, kind)
                    .or(new.then(|| fl!(self, "new-kind-hint")))
                    .unwrap_or_default(),
                _ => self.tags(kinds.iter().map(|&kind| self.enemy(rules, kind))),
            },
            _ => String::new(),
        }
    }

    fn debut(&self, what: &str, rules: &Tables, kind: Id<Enemy>) -> Option<String> {
        self.given(what, rules.enemies.name(kind), &None)
            .filter(|_| rules.enemies[kind].name.is_none())
    }

    fn name(&self, kind: &str, key: &str, label: &Option<Label>) -> String {
        self.given(kind, key, label).unwrap_or_else(|| key.to_owned())
    }

    fn given(&self, kind: &str, key: &str, label: &Option<Label>) -> Option<String> {
        label.as_ref().map(|label| label.0.clone()).or_else(|| self.find(&format!("{kind}-{key}")))
    }
}
