//! What outlasts a run: feats, medals, Threat levels, and what they open.

mod award;
mod deeds;
mod feats;
mod unlocks;

use bevy::prelude::*;

pub use award::{Awarding, FeatEarned, NewFeats, award_medal};
pub use deeds::{Deeds, note_deeds};
pub use feats::{Feat, Unlock};
pub use unlocks::Unlocks;

#[derive(Default)]
pub struct CareerPlugin;

impl Plugin for CareerPlugin {
    fn build(&self, app: &mut App) {
        app.add_plugins(award::plugin);
    }
}
