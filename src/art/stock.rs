//! The pictures that code asks for by name. A test holds each against the assets.

use strum::{IntoStaticStr, VariantArray};

#[derive(Clone, Copy, Debug, PartialEq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "snake_case")]
pub enum StockSprite {
    Alert,
    AppIcon,
    Bird,
    Bomb,
    BombNeedle,
    BombPearl,
    BombSpit,
    Boom,
    BoomLow,
    #[strum(serialize = "cannon_1")]
    Cannon1,
    #[strum(serialize = "cannon_2")]
    Cannon2,
    CannonWreck,
    Chain,
    Charge,
    Deflect,
    Diver,
    Drone,
    EclipseMoon,
    EclipseSun,
    Firework,
    Flame,
    Gunner,
    Hook,
    IconSalvage,
    Leaf,
    Life,
    Logo,
    Marker,
    MedalBronze,
    MedalGold,
    MedalSilver,
    Muzzle,
    Pixel,
    Pop,
    Pulley,
    Scrap,
    Shield,
    Shot,
    ShotHeavy,
    ShotSplinter,
    Spark,
    Splitter,
    Sun,
    Turret,
    Ward,
    Wing,
}

#[derive(Clone, Copy, Debug, PartialEq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "snake_case")]
pub enum StockBackdrop {
    Title,
    BeforeDawn,
    Dawn,
    #[strum(serialize = "classic_1")]
    Classic1,
    #[strum(serialize = "classic_2")]
    Classic2,
    #[strum(serialize = "classic_3")]
    Classic3,
    #[strum(serialize = "classic_4")]
    Classic4,
    #[strum(serialize = "classic_5")]
    Classic5,
    #[strum(serialize = "classic_6")]
    Classic6,
}

impl StockBackdrop {
    /// From evening to firestorm.
    pub const CLASSIC: [Self; 6] = [
        Self::Classic1,
        Self::Classic2,
        Self::Classic3,
        Self::Classic4,
        Self::Classic5,
        Self::Classic6,
    ];
}
