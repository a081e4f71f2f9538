//! Which card the bot takes.

use bevy::prelude::*;

use super::skill::Greed;
use crate::game::loadout::Loadout;
use crate::game::{Intent, Pick};
use crate::rules::{Id, Stat, Tables, Upgrade};
use crate::toml_file::Word;

/// A hand whose best card is worth less than this is rerolled.
const WORTH_KEEPING: i32 = 3;

pub(super) struct Shopper<'a> {
    pub rules: &'a Tables,
    pub loadout: &'a Loadout,
    /// The evolutions that it works toward. With none, any will do.
    pub build: &'a [Id<Upgrade>],
    pub greed: Greed,
}

impl Shopper<'_> {
    pub fn choose(&self, pick: &Pick, may_reroll: bool) -> Intent {
        let cards = (0..).zip(&pick.offers).map(|(place, &card)| (self.worth(card), -place));
        match cards.max() {
            Some((worth, _)) if worth < WORTH_KEEPING && may_reroll => {
                Intent { reroll: true, ..default() }
            }
            best => Intent { pick: best.map(|(_, place): (_, i32)| -place as u8), ..default() },
        }
    }

    fn worth(&self, card: Id<Upgrade>) -> i32 {
        let Self { rules, loadout, build, .. } = self;
        let upgrade = &rules.upgrades[card];
        let is_planned = build.contains(&card)
            || rules.evolutions_of(card).any(|(evolution, _)| build.contains(&evolution));
        let is_new = loadout.level(card) == 0;
        let worth = match () {
            _ if loadout.is_maxed(rules, card) || !self.would_use(upgrade) => return 0,
            _ if upgrade.fuses.is_some() => 20,
            _ if loadout.is_completed_by(rules, card) => 6,
            _ if is_new && rules.evolutions_of(card).next().is_some() => 3,
            _ if upgrade.price.is_empty() => 2,
            _ => 1,
        };
        worth + if is_planned { 4 + 4 * i32::from(is_new) } else { 0 }
    }

    /// One who never pulls has little use for what needs the pull, the low band or Fever.
    fn would_use(&self, upgrade: &Upgrade) -> bool {
        use Stat::{Arcs, Burst, Dynamo, FeverTime, LowDamage, PullSpeed, Shock, Undertow};
        let needs_the_pull =
            |&Word(stat): &Word<Stat>| matches!(stat, Shock | Undertow | PullSpeed | Dynamo);
        let needs_depth =
            |&Word(stat): &Word<Stat>| matches!(stat, Burst | Arcs | LowDamage | FeverTime);
        match self.greed {
            Greed::None => {
                upgrade.adds.keys().any(|stat| !needs_the_pull(stat) && !needs_depth(stat))
            }
            Greed::Waits => {
                !upgrade.in_fever.is_empty() || !upgrade.adds.keys().all(needs_the_pull)
            }
            Greed::PullsWhenSafe | Greed::AlwaysPulls => true,
        }
    }
}
