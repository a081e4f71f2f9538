//! The game's numbers and behaviour patterns: typed, validated and read from `assets/rules`.
//!
//! A recording carries its rules. So new behaviour is a new key, whose absence means off.

mod basics;
mod bosses;
mod cannons;
mod catalog;
mod enemies;
pub mod field;
mod load;
mod modes;
mod sectors;
mod staging;
mod stakes;
mod stats;
mod tables;
mod twists;
mod units;
mod upgrades;
mod validate;
mod waves;

pub use basics::*;
pub use bosses::*;
pub use cannons::*;
pub use catalog::*;
pub use enemies::*;
pub use load::{BUILT_IN_RULES, Rules, built_in_text};
pub use modes::*;
pub use sectors::*;
pub use staging::*;
pub use stakes::*;
pub use stats::*;
pub use tables::{Listing, Tables};
pub use twists::*;
pub use units::*;
pub use upgrades::*;
pub use validate::one_of;
pub use waves::*;
