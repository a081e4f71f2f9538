//! What an upgrade card says: what it is, what it changes, and what it leads to.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::focus::{Choice, WhenArmed, lit};
use super::widgets::*;
use crate::art::StockSprite;
use crate::art::palette::Ink;
use crate::game::loadout::Loadout;
use crate::game::{RunSetup, Seat};
use crate::rules::{Id, Rules, Situation, Stat, StatChanges, Stats, Upgrade, field};
use crate::text::elided;
use crate::view::{Art, seat_ink};
use crate::words::{Words, fl};

const MOST_CHANGES: usize = 4;
const NAME_ROOM: usize = 36;
const PARTNER_ROOM: usize = 16;

#[derive(SystemParam)]
pub struct CardPrinter<'w> {
    loadout: Res<'w, Loadout>,
    setup: Res<'w, RunSetup>,
    rules: Res<'w, Rules>,
    art: Res<'w, Art>,
    words: Res<'w, Words>,
}

impl CardPrinter<'_> {
    pub fn card(&self, offer: Id<Upgrade>, seat: Seat) -> impl Bundle + use<> {
        let Self { loadout, rules, art, words, .. } = self;
        let (upgrade, name) =
            (&rules.upgrades[offer], elided(&words.upgrade(rules, offer), NAME_ROOM));
        let is_salvage = loadout.is_maxed(rules, offer);
        let (clip, title, text) = if is_salvage {
            let points = words.grouped(rules.pacing.salvage_points.0.into());
            (
                art.clip(StockSprite::IconSalvage),
                fl!(words, "salvage"),
                fl!(words, "salvage-text", points = points),
            )
        } else {
            (art.named(&upgrade.sprite), name.clone(), words.upgrade_text(rules, offer))
        };
        let (rank, edge) = if is_salvage {
            (fl!(words, "at-its-top", name = name), Ink::STEEL)
        } else {
            self.rank(offer, loadout.level(offer) + 1)
        };
        let resting = if edge == Ink::STEEL { Ink::DARK_SLATE } else { edge };
        let changes = if is_salvage { Vec::new() } else { self.changes(offer, seat) };
        let changes = changes.into_iter().map(|(name, change, ink)| pair(name, change, ink));
        let take = (WhenArmed::Show, heading(fl!(words, "take"), 1, seat_ink(seat)));
        (
            Name::new(title.clone()),
            Choice,
            Node {
                width: px(122),
                min_height: px(176),
                padding: UiRect::axes(px(5), px(6)),
                ..column(4.0)
            },
            lit(paint(Ink::DUSK), paint(Ink::NIGHT)),
            lit(UiTransform::from_translation(Val2::px(0, -4)), UiTransform::IDENTITY),
            Children::spawn((
                Spawn(outline(lit(paint(seat_ink(seat)), paint(resting)))),
                Spawn(paragraph(rank, edge)),
                Spawn((clip.image_node(), block(32.0, 32.0))),
                Spawn(heading(title, 1, Ink::WHITE)),
                Spawn((paragraph(text, Ink::MIST), spring())),
                Spawn((
                    Node { width: percent(100), ..column(0.0) },
                    Children::spawn(each(changes)),
                )),
                each(self.lead(offer).map(|(lead, ink)| paragraph(lead, ink))),
                Spawn((row(0.0), lit(Visibility::Inherited, Visibility::Hidden), children![take])),
            )),
        )
    }

    pub fn rank(&self, id: Id<Upgrade>, level: u32) -> (String, Ink) {
        let (upgrade, words) = (&self.rules.upgrades[id], &self.words);
        match () {
            _ if upgrade.fuses.is_some() => (fl!(words, "evolution"), Ink::YELLOW),
            _ if !upgrade.price.is_empty() => (fl!(words, "bargain"), Ink::RED),
            _ => (fl!(words, "level-of", level = level, levels = upgrade.levels.0), Ink::STEEL),
        }
    }

    /// Each stat's name, and its value before and after. The price is never left out.
    fn changes(&self, offer: Id<Upgrade>, seat: Seat) -> Vec<(String, String, Ink)> {
        let Self { rules, words, .. } = self;
        let held = Loadout { boosts: Vec::new(), ..self.loadout.clone() };
        let lines = |now: Situation, changes: &StatChanges, ink| {
            let [before, after] = [&held, &held.with(offer)]
                .map(|loadout| loadout.stats(rules, self.setup.cannons[seat as usize], now));
            let changed =
                changes.keys().map(|stat| stat.0).filter(|&stat| before[stat] != after[stat]);
            Vec::from_iter(changed.map(|stat| {
                let [before, after] = [&before, &after].map(|stats| self.reading(stat, stats));
                (
                    words.term("stat", stat),
                    fl!(words, "change", before = before, after = after),
                    ink,
                )
            }))
        };
        let upgrade = &rules.upgrades[offer];
        let price = lines(default(), &upgrade.price, Ink::RED);
        let gains =
            upgrade.gains().into_iter().flat_map(|(now, changes)| lines(now, changes, Ink::LIME));
        let room = MOST_CHANGES.saturating_sub(price.len()).max(1);
        gains.take(room).chain(price.into_iter().take(MOST_CHANGES - 1)).collect()
    }

    /// As the player meets it: a stat that adds to a rule is shown with that rule's number.
    fn reading(&self, stat: Stat, stats: &Stats) -> String {
        use Stat::*;
        let (rules, words, value) = (&self.rules, &self.words, stats[stat]);
        let percent = |share: f32| fl!(words, "percent", number = ((share * 100.0).round() as i32));
        let number = match stat {
            Loopholes | Shield | Swarm | AnyHeight | Builds | Bare => {
                return if (value > 0.0) != (stat == Bare) {
                    fl!(words, "yes")
                } else {
                    fl!(words, "no")
                };
            }
            Heavy | Blast | Slow | LanceCharge => return percent(value),
            // From the high band to the floor.
            Dynamo => {
                return percent(value * (rules.bands.middle_below.0 - rules.bands.floor()) / 100.0);
            }
            MoveSpeed | ShotSpeed => {
                return percent(value / Stats::sum([&rules.cannon.stats])[stat]);
            }
            PullSpeed => return percent(1.0 + value / rules.bands.pull_speed.0),
            Barrier | Pulse | LanceTrickle if value == 0.0 => return fl!(words, "no"),
            Barrier | Pulse | LanceTrickle => 60.0 / value,
            WingRate | Scrap | StreakGain | Haste | Provoke => return percent(1.0 + value),
            Damage | LowDamage | LanceCharges => 1.0 + value,
            SideShots => 1.0 + 2.0 * value,
            StreakTop => rules.streak.top.0 as f32 + value,
            BlastRadius => rules.cannon.blast_radius.0 + value,

            LanceDamage => rules.lance.damage_with(stats) as f32,
            LanceTime => rules.lance.lasts.0 + value,
            FeverTime => rules.fever.lasts.0 + value,
            Tide => rules.bands.with(stats).low_below.0 - field::GROUND,
            Bulk => rules.cannon.hitbox.0.0 + value,
            _ => value,
        };
        words.decimal(number)
    }

    /// The evolution that an upgrade leads to, if that is still to come.
    pub fn lead(&self, offer: Id<Upgrade>) -> Option<(String, Ink)> {
        let Self { loadout, rules, words, .. } = self;
        let name = |id| elided(&words.upgrade(rules, id), PARTNER_ROOM);
        let unfused =
            rules.evolutions_of(offer).filter(|&(evolution, _)| loadout.level(evolution) == 0);
        let (evolution, partner) =
            unfused.min_by_key(|&(_, partner)| loadout.level(partner) == 0)?;
        let is_held = loadout.level(partner) > 0;
        let (evolution, partner) = (name(evolution), name(partner));
        Some(if is_held {
            (fl!(words, "fuses-with-held", partner = partner, evolution = evolution), Ink::YELLOW)
        } else {
            (fl!(words, "fuses-with", partner = partner, evolution = evolution), Ink::STEEL)
        })
    }
}
