//! Invaders. Each is a mix of a few moves and attacks that the rules choose; none has code of its own.

mod approach;
mod attacks;
mod barrage;
mod boss;
mod countdown;
mod damage;
mod flight;
mod formation;
mod frontier;
mod harpoon;
mod invader;
mod pace;
mod peril;
mod phases;
mod posture;
mod pull;
mod route;
mod serpent;
mod sortie;
mod spawn;
mod volley;
mod weapon;

use bevy::prelude::*;

use super::messages::{CannonHit, Strike, Wound};
use super::tick::{AddTickMessage, armed_with, this_tick};
use super::wreck::Wreck;
use super::{AddToChecksum, Tick, TickSystems};
use crate::rules::Stat;
use invader::Dice;

pub use approach::Approach;
pub use boss::{Boss, BossPart};
pub use flight::Flight;
pub use formation::{March, MemberOf, Members, Slot};
pub use invader::{Invader, Posture};

pub use pace::WavePressure;
pub use peril::Peril;
pub use pull::Grip;
pub(super) use pull::throw_back;
pub use serpent::Segment;
pub use sortie::{Sortie, SortieStep};
pub(super) use spawn::Spawner;
pub use volley::volley_muzzles;
pub use weapon::Weapon;

#[derive(Default)]
pub struct EnemiesPlugin;

impl Plugin for EnemiesPlugin {
    fn build(&self, app: &mut App) {
        let attack = (
            posture::work_hatches,
            posture::hide_up_high.run_if(any_with_component::<posture::Shy>),
            posture::read_formations,
            barrage::call.run_if(barrage::is_due),
            weapon::cycle,
            volley::charge,
            attacks::discharge,
        );
        let advance = (
            pull::pull,
            pull::hoist,
            (approach::skip_entrance, boss::move_parts, boss::rally)
                .chain_ignore_deferred()
                .run_if(any_with_component::<BossPart>),
            formation::march,
            countdown::hold_at_the_floor,
            approach::fly::<With<March>>.run_if(any_with_component::<Approach>),
            formation::place_members,
            approach::fly::<Without<March>>.run_if(any_with_component::<Approach>),
            flight::fly.run_if(any_with_component::<Flight>),
            sortie::fly_sorties.run_if(any_with_component::<Sortie>),
            serpent::slither.run_if(any_with_component::<Segment>),
        );
        let wound = (
            damage::take_strikes.run_if(this_tick::<Strike>.or_else(this_tick::<CannonHit>)),
            phases::take_wounds.run_if(any_with_component::<Boss>),
            harpoon::tear.run_if(armed_with(&[Stat::Grip])),
        );
        app.add_tick_message::<Wound>()
            .add_tick_message::<weapon::Discharge>()
            .add_systems(Tick, attack.chain_ignore_deferred().in_set(TickSystems::Attack))
            .add_systems(Tick, advance.chain_ignore_deferred().in_set(TickSystems::Advance))
            .add_systems(Tick, wound.chain().in_set(TickSystems::Wound))
            .add_to_checksum::<Invader>("invader")
            .add_to_checksum::<Posture>("posture")
            .add_to_checksum::<Dice>("dice")
            .add_to_checksum::<Weapon>("weapon")
            .add_to_checksum::<posture::Doors>("doors")
            .add_to_checksum::<posture::Shy>("shy")
            .add_to_checksum::<March>("march")
            .add_to_checksum::<Slot>("slot")
            .add_to_checksum::<Approach>("approach")
            .add_to_checksum::<Wreck>("wreck")
            .add_to_checksum::<Flight>("flight")
            .add_to_checksum::<Sortie>("sortie")
            .add_to_checksum::<Segment>("segment")
            .add_to_checksum::<Boss>("boss")
            .add_to_checksum::<BossPart>("part");
    }
}
