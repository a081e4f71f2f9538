//! The types that a recording stores, apart from the simulation's own.
//!
//! Every field is stored by name and defaults to zero, so a field or a variant can be added with no
//! migration. None may be renamed or removed. The conversions name every field, so one that the
//! simulation gains does not compile until it is stored too.

mod airborne;
mod bounded;
mod contents;
mod intent;
mod summary;
mod wave;

pub use airborne::{StoredBody, StoredInvader, StoredShot};
pub use contents::StoredContents;
pub use intent::StoredIntent;
pub use summary::StoredSummary;
pub use wave::{StoredCannon, StoredGun, StoredTally, StoredWave};
