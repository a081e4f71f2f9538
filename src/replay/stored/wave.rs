//! What a wave starts from.

use serde::{Deserialize, Serialize};

use super::{StoredIntent, StoredInvader, StoredShot};
use crate::game::body::Serials;
use crate::game::bullets::Gun;
use crate::game::bunkers::Bunker;
use crate::game::loadout::Loadout;
use crate::game::player::{Cannon, Lives};
use crate::game::score::Score;
use crate::game::scoring::Tally;
use crate::game::scrap::Scrap;
use crate::game::streak::Streak;
use crate::game::waves::{CannonStart, Dome};
use crate::game::{WaveNumber, WaveStart};
use crate::rules::Id;

#[derive(Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct StoredWave {
    pub wave: u32,
    pub tick: u32,
    pub points: u64,
    pub extra_lives: usize,
    pub lives: u32,
    pub streak_steps: f32,
    pub streak_lull: f32,
    pub fever: u32,
    pub scrap: StoredScrap,
    pub dome_is_broken: bool,
    pub tally: StoredTally,
    /// Both by their place in the recording's own rules.
    pub upgrades: Vec<(u16, u32)>,
    pub boosts: Vec<(u16, u32)>,
    #[serde(deserialize_with = "super::bounded::list")]
    pub bunkers: Vec<Vec<u32>>,
    /// The place and the x of each of those that a cannon raised.
    #[serde(deserialize_with = "super::bounded::list")]
    pub raised: Vec<(usize, f32)>,
    #[serde(deserialize_with = "super::bounded::list")]
    pub cannons: Vec<StoredCannon>,
    pub serials: u32,
    #[serde(deserialize_with = "super::bounded::list")]
    pub invaders: Vec<StoredInvader>,
    #[serde(deserialize_with = "super::bounded::list")]
    pub shots: Vec<StoredShot>,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct StoredTally {
    pub shots: u32,
    pub hits: u32,
    pub kills_by_band: [u32; 3],
    pub best_streak: u32,
    pub lives_lost: u32,
    pub pulled_hits: u32,
    pub points_by_seat: [u64; 2],
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct StoredCannon {
    pub x: f32,
    pub out: bool,
    pub safety: u32,
    pub barrier_spent: f32,
    pub lance: f32,
    pub strain: f32,
    pub gun: StoredGun,
    pub intent: StoredIntent,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct StoredGun {
    pub reload: f32,
    pub wing_reload: u32,
    pub tap: u32,
    pub heavy: f32,
    pub blast: f32,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct StoredScrap {
    pub meter: f32,
    pub filled: u32,
    pub hands_dealt: u32,
    pub rerolls_used: u32,
}

impl From<&WaveStart> for StoredWave {
    fn from(start: &WaveStart) -> Self {
        let Score { points, extra_lives } = start.score;
        let Streak { steps: streak_steps, lull: streak_lull, fever } = start.streak;
        let Tally {
            shots,
            hits,
            kills_by_band,
            best_streak,
            lives_lost,
            pulled_hits,
            points_by_seat,
        } = start.tally;
        // No wave starts with a pick still to take.
        let Scrap {
            meter,
            filled,
            hands_dealt,
            rerolls_used,
            picks: _,
            prize: _,
            from_this_wave: _,
        } = start.scrap;
        let Dome { is_broken: dome_is_broken } = start.dome;
        let Loadout { upgrades, boosts } = &start.loadout;
        Self {
            wave: start.wave.0,
            tick: start.tick,
            points,
            extra_lives,
            lives: start.lives.0,
            streak_steps,
            streak_lull,
            fever,
            scrap: StoredScrap { meter, filled, hands_dealt, rerolls_used },
            dome_is_broken,
            raised: start
                .bunkers
                .iter()
                .filter_map(|bunker| Some((bunker.place, bunker.raised_at?)))
                .collect(),
            tally: StoredTally {
                shots,
                hits,
                kills_by_band,
                best_streak,
                lives_lost,
                pulled_hits,
                points_by_seat,
            },
            upgrades: upgrades.iter().map(|&(id, level)| (id.place(), level)).collect(),
            boosts: boosts.iter().map(|&(id, left)| (id.place(), left)).collect(),
            bunkers: start.bunkers.iter().map(|bunker| bunker.rows.clone()).collect(),
            cannons: start.cannons.iter().map(Into::into).collect(),
            serials: start.serials.0,
            invaders: start.invaders.iter().map(Into::into).collect(),
            shots: start.shots.iter().map(Into::into).collect(),
        }
    }
}

impl From<StoredWave> for WaveStart {
    fn from(stored: StoredWave) -> Self {
        let StoredTally {
            shots,
            hits,
            kills_by_band,
            best_streak,
            lives_lost,
            pulled_hits,
            points_by_seat,
        } = stored.tally;
        let StoredScrap { meter, filled, hands_dealt, rerolls_used } = stored.scrap;
        let raised_at =
            |place| stored.raised.iter().find(|(raised, _)| *raised == place).map(|&(_, x)| x);
        Self {
            wave: WaveNumber(stored.wave),
            tick: stored.tick,
            score: Score { points: stored.points, extra_lives: stored.extra_lives },
            lives: Lives(stored.lives),
            streak: Streak {
                steps: stored.streak_steps,
                lull: stored.streak_lull,
                fever: stored.fever,
            },
            scrap: Scrap { meter, filled, hands_dealt, rerolls_used, ..Scrap::default() },
            dome: Dome { is_broken: stored.dome_is_broken },
            tally: Tally {
                shots,
                hits,
                kills_by_band,
                best_streak,
                lives_lost,
                pulled_hits,
                points_by_seat,
            },
            loadout: Loadout {
                upgrades: stored.upgrades.iter().map(|&(id, level)| (Id::at(id), level)).collect(),
                boosts: stored.boosts.iter().map(|&(id, left)| (Id::at(id), left)).collect(),
            },
            bunkers: (0..)
                .zip(stored.bunkers)
                .map(|(place, rows)| Bunker { place, rows, raised_at: raised_at(place) })
                .collect(),
            cannons: stored.cannons.into_iter().map(Into::into).collect(),
            serials: Serials(stored.serials),
            invaders: stored.invaders.into_iter().map(Into::into).collect(),
            shots: stored.shots.into_iter().map(Into::into).collect(),
        }
    }
}

impl From<&CannonStart> for StoredCannon {
    fn from(&CannonStart { x, cannon, gun, intent }: &CannonStart) -> Self {
        let Cannon { out, safety, barrier_spent, lance, strain } = cannon;
        let Gun { reload, wing_reload, tap, heavy, blast } = gun;
        let gun = StoredGun { reload, wing_reload, tap, heavy, blast };
        Self { x, out, safety, barrier_spent, lance, strain, gun, intent: intent.into() }
    }
}

impl From<StoredCannon> for CannonStart {
    fn from(stored: StoredCannon) -> Self {
        let StoredCannon { x, out, safety, barrier_spent, lance, strain, gun, intent } = stored;
        let StoredGun { reload, wing_reload, tap, heavy, blast } = gun;
        Self {
            x,
            cannon: Cannon { out, safety, barrier_spent, lance, strain },
            gun: Gun { reload, wing_reload, tap, heavy, blast },
            intent: intent.into(),
        }
    }
}
