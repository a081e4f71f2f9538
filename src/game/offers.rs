//! Which upgrades are on the cards.

use bevy::prelude::*;
use rand::RngExt;
use rand::seq::{IteratorRandom, SliceRandom};

use super::loadout::Loadout;
use super::random::Stream;
use super::{RunSetup, WaveNumber};
use crate::rules::{CannonKind, Id, Situation, StatChanges, Tables, Upgrade};
use crate::toml_file::Word;

/// A card's weight in the deck. One that was just rerolled weighs 1, so it comes only for want of others.
const USUAL: u64 = 1 << 20;

/// Deals to one run, as it stands.
pub struct Dealer<'a> {
    pub rules: &'a Tables,
    pub setup: &'a RunSetup,
    pub loadout: &'a Loadout,
}

impl Dealer<'_> {
    /// Without scrap, offers depend on nothing that the player did.
    pub fn after_wave(&self, cleared: WaveNumber) -> Vec<Id<Upgrade>> {
        let mut generator = Stream::Offers.of(self.setup.seed, cleared);
        let plain = self.rules.upgrades.iter().filter(|(_, upgrade)| upgrade.fuses.is_none());
        // The count of draws must not rest on a size hint.
        let plain = Vec::from_iter(plain.map(|(id, _)| id)).into_iter();
        let mut offers = plain.sample(&mut generator, self.rules.pacing.offers.0 as usize);
        offers.shuffle(&mut generator);
        offers
    }

    /// The `nth` hand of the run. A prize leads with every evolution that is within reach.
    pub fn hand(&self, nth: u32, is_prize: bool, unwanted: &[Id<Upgrade>]) -> Vec<Id<Upgrade>> {
        let Self { rules, loadout, .. } = self;
        let mut generator = Stream::Cards.of(self.setup.seed, WaveNumber(nth));
        let is_held = |name: &String| loadout.level(rules.upgrades.id(name)) > 0;
        let weighed = rules.upgrades.iter().filter_map(|(id, upgrade)| {
            let weight = match &upgrade.fuses {
                Some(halves) => {
                    (is_prize && halves.iter().all(is_held)).then_some(USUAL * USUAL)?
                }
                None if unwanted.contains(&id) => 1,
                None if loadout.is_completed_by(rules, id) => {
                    (rules.scrap.favour.0 * USUAL as f32) as u64 + 1
                }
                None => USUAL,
            };
            self.can_do_something(id).then_some((id, weight))
        });

        let (mut deck, mut hand) = (Vec::from_iter(weighed), Vec::new());
        while hand.len() < rules.pacing.offers.0 as usize && !deck.is_empty() {
            let mut left =
                generator.random_range(..deck.iter().map(|&(_, weight)| weight).sum::<u64>());
            let drawn = deck.iter().position(|&(_, weight)| {
                left.checked_sub(weight).map(|rest| left = rest).is_none()
            });
            hand.push(deck.remove(drawn.unwrap_or(0)).0);
        }
        // The focus starts in the middle.
        let middle = hand.len() / 2;
        hand.rotate_right(middle);
        hand
    }

    fn can_do_something(&self, id: Id<Upgrade>) -> bool {
        let (rules, mode) = (self.rules, self.rules.mode(self.setup.mode));
        let raised = self.loadout.with(id);
        let helps = |cannon: CannonKind, (now, changes): (Situation, &StatChanges)| {
            let can_happen =
                !changes.is_empty() && now.fever <= mode.fever && now.pulling <= mode.pull;
            can_happen && {
                let [before, after] =
                    [self.loadout, &raised].map(|loadout| loadout.stats(rules, cannon, now));
                changes
                    .keys()
                    .any(|&Word(stat)| before[stat] != after[stat] && after.is_of_use(stat, &mode))
            }
        };
        let mut cannons = self.setup.cannons.iter().take(self.setup.players.count());
        !self.loadout.is_maxed(rules, id)
            && cannons.any(|&cannon| {
                rules.upgrades[id].gains().into_iter().any(|gain| helps(cannon, gain))
            })
    }
}

/// What a player could have picked before the first wave of a run that starts late.
pub fn fitting_loadout(rules: &Tables, setup: &RunSetup) -> Loadout {
    let mut loadout = Loadout::default();
    for cleared in
        (1..setup.first_wave.0).filter(|cleared| cleared % rules.pacing.pick_every.0 == 0)
    {
        let dealer = Dealer { rules, setup, loadout: &loadout };
        let taken = if rules.mode(setup.mode).scrap {
            let fair = dealer
                .hand(cleared, true, &[])
                .into_iter()
                .filter(|&id| rules.upgrades[id].price.is_empty());
            fair.min_by_key(|&id| {
                (rules.upgrades[id].fuses.is_none(), !loadout.is_completed_by(rules, id))
            })
        } else {
            dealer
                .after_wave(WaveNumber(cleared))
                .into_iter()
                .find(|&id| !loadout.is_maxed(rules, id))
        };
        taken.into_iter().for_each(|upgrade| loadout.raise(upgrade));
    }
    loadout
}
