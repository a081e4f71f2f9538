//! What a run was like, for `simulate` and the balance tables. It only watches.

use bevy::prelude::*;

use crate::game::body::Body;
use crate::game::bomb::Bomb;
use crate::game::enemies::{Sortie, SortieStep, Weapon};
use crate::game::player::Cannon;
use crate::game::streak::Streak;
use crate::game::{Cue, RunPhase, Tick, TickSystems, WaveNumber};
use crate::rules::{Id, Rules, TICKS_PER_SECOND, Upgrade};

const STRETCH: u32 = 2 * TICKS_PER_SECOND;
const FROM_WAVE: WaveNumber = WaveNumber(3);
const NEAR: f32 = 30.0;

pub(crate) fn plugin(app: &mut App) {
    let fighting = |phase: Res<RunPhase>, wave: Res<WaveNumber>| {
        *phase == RunPhase::Fight && *wave >= FROM_WAVE
    };
    let watch = (note_cues, note_danger.run_if(fighting)).chain();
    app.add_systems(Tick, watch.after(TickSystems::Progress).run_if(resource_exists::<Survey>));
}

/// While this exists, it is kept up to date.
#[derive(Resource, Clone, Default)]
pub struct Survey {
    /// In the order taken.
    pub upgrades: Vec<Id<Upgrade>>,
    /// How many kills each Fever made.
    pub fevers: Vec<u32>,
    /// Whether each stretch of fighting had something harmful near a cannon.
    stretches: Vec<bool>,
    ticks_fought: u32,
}

impl Survey {
    /// The share of dangerous stretches, if there were any stretches at all.
    pub fn danger(&self) -> Option<f64> {
        let dangerous = self.stretches.iter().filter(|&&is_dangerous| is_dangerous).count();
        (!self.stretches.is_empty()).then(|| dangerous as f64 / self.stretches.len() as f64)
    }
}

fn note_cues(
    mut cues: PopulatedMessageReader<Cue>,
    mut survey: ResMut<Survey>,
    streak: Res<Streak>,
) {
    for cue in cues.read() {
        match *cue {
            Cue::Upgraded { upgrade } => survey.upgrades.push(upgrade),
            Cue::FeverBegan => survey.fevers.push(0),
            Cue::Killed { .. } if streak.is_fever() => {
                survey.fevers.last_mut().into_iter().for_each(|kills| *kills += 1)
            }
            _ => {}
        }
    }
}

fn note_danger(
    mut survey: ResMut<Survey>,
    cannons: Query<(&Cannon, &Body)>,
    bombs: Query<&Body, With<Bomb>>,
    raiders: Query<(&Sortie, &Body)>,
    parts: Query<(&Weapon, &Body)>,
    rules: Res<Rules>,
) {
    if survey.ticks_fought.is_multiple_of(STRETCH) {
        survey.stretches.push(false);
    }
    survey.ticks_fought += 1;
    let Some(stretch) = survey.stretches.last_mut().filter(|is_dangerous| !**is_dangerous) else {
        return;
    };
    let attackers =
        raiders.iter().filter(|(sortie, _)| !matches!(sortie.step, SortieStep::Resting { .. }));
    let rays = parts
        .iter()
        .filter_map(|(weapon, body)| weapon.ray(&rules, body))
        .filter(|ray| ray.burning);
    let mut hazards = bombs
        .iter()
        .chain(attackers.map(|(_, body)| body))
        .copied()
        .chain(rays.map(|ray| ray.body));
    *stretch = hazards.any(|hazard| {
        let is_near =
            |at: Vec2| at.distance(at.clamp(hazard.rect().min, hazard.rect().max)) <= NEAR;
        cannons.iter().any(|(cannon, body)| !cannon.out && is_near(body.at))
    });
}
