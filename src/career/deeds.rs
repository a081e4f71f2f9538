//! What one run has done, as far as feats care.

use bevy::prelude::*;
use strum::VariantArray;

use crate::game::loadout::Loadout;
use crate::game::score::Score;
use crate::game::scoring::Tally;
use crate::game::scrap::Scrap;
use crate::game::waves::{Merit, Plan, WaveReport};
use crate::game::{Cue, Ending, Intent, Outcome, RunSetup, WaveNumber};
use crate::replay::Summary;
use crate::rules::{Band, ModeRules, Rules};

#[derive(Resource, Clone, Debug, Default, PartialEq)]
pub struct Deeds {
    pub setup: RunSetup,
    pub waves_cleared: u32,
    pub score: u64,
    pub has_won: bool,
    // A stored run's summary does not show the rest.
    pub waves_unharmed: u32,
    pub low_kills: u32,
    pub evolutions: u32,
    pub meters_filled: u32,
    pub fevers: u32,
    pub skewers: u32,
    pub close_calls: u32,
    pub volleys_broken: u32,
    pub top_grades: u32,
}

impl Deeds {
    pub fn of_stored(summary: &Summary) -> Self {
        let mut deeds = Self::default();
        deeds.advance(summary.setup, summary.wave, summary.score, summary.outcome);
        deeds
    }

    /// A late start has not come the way that it skipped.
    fn advance(&mut self, setup: RunSetup, wave: WaveNumber, score: u64, outcome: Option<Outcome>) {
        let is_whole = setup.first_wave == WaveNumber::default();
        (self.setup, self.score) = (setup, score);
        self.has_won = is_whole && outcome == Some(Outcome::Victory);
        self.waves_cleared =
            if is_whole { wave.index() as u32 + u32::from(self.has_won) } else { 0 };
    }
}

/// Brings [`Deeds`] up to date with the run in the world.
pub fn note_deeds(
    mut deeds: ResMut<Deeds>,
    mut cues: MessageReader<Cue>,
    intents: Query<&Intent>,
    ending: Option<Res<Ending>>,
    report: WaveReport,
    setup: Res<RunSetup>,
    wave: Res<WaveNumber>,
    score: Res<Score>,
    tally: Res<Tally>,
    scrap: Res<Scrap>,
    loadout: Res<Loadout>,
    plan: Res<Plan>,
    mode: Res<ModeRules>,
    rules: Res<Rules>,
) {
    deeds.advance(*setup, *wave, score.points, ending.map(|ending| ending.outcome));
    if tally.lives_lost == 0 && mode.attacks {
        deeds.waves_unharmed = deeds.waves_cleared;
    }
    (deeds.low_kills, deeds.meters_filled) =
        (tally.kills_by_band[Band::Low as usize], scrap.filled);
    if deeds.waves_cleared > 0 {
        deeds.evolutions = loadout.evolutions(&rules) as u32;
    }
    for cue in cues.read() {
        match cue {
            Cue::FeverBegan => deeds.fevers += 1,
            Cue::Skewered => deeds.skewers += 1,
            Cue::CloseCall { .. } => deeds.close_calls += 1,
            Cue::ChargeBroken { .. } if intents.iter().any(|intent| intent.pull) => {
                deeds.volleys_broken += 1
            }
            Cue::WaveCleared if plan.wave.boss.is_some() => {
                deeds.top_grades +=
                    u32::from(Merit::VARIANTS.iter().all(|&merit| report.has(merit)))
            }
            _ => {}
        }
    }
}
