//! The names of the sound effects.

use serde::{Deserialize, Serialize};
use strum::{EnumCount, EnumIter};

/// A sound effect. Each has a table in `assets/sound/effects.toml`, under its name in snake case.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, EnumCount, EnumIter)]
#[serde(rename_all = "snake_case")]
pub enum SoundEffect {
    Shot,
    ShotScatter,
    ShotHarpoon,
    ShotPrism,
    ShotMason,
    Hit,
    Deflect,
    Kill,
    KillLow,
    Split,
    BunkerHit,
    BombDrop,
    BombStopped,
    Warning,
    Dive,
    Ray,
    MeteorMark,
    Saucer,
    Release,
    LanceReady,
    Lance,
    /// Joins into a steady hum when played every 0.2 seconds.
    Pull,
    StreakUp,
    StreakLost,
    Pickup,
    ShieldBreak,
    CannonLost,
    ExtraLife,
    /// Made to be played every 0.5 seconds.
    Alarm,
    Landing,
    WaveStart,
    WaveClear,
    BossArrives,
    BossPhase,
    PartLost,
    BossDown,
    Rupture,
    Detonation,
    Curtain,
    Journey,
    ScrapFull,
    FeverBegins,
    FeverEnds,
    VolleyWarning,
    ChargeBroken,
    Count,
    Stunt,
    DomeBreaks,
    Tear,
    Raise,
    Arc,
    Shock,
    Upgrade,
    Record,
    MenuMove,
    MenuAccept,
    MenuBack,
}

impl SoundEffect {
    /// Whether this still sounds while the game is paused.
    pub(super) fn belongs_to_menu(self) -> bool {
        matches!(self, Self::MenuMove | Self::MenuAccept | Self::MenuBack)
    }
}
