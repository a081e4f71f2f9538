//! The pictures that code asks for by name. A test holds each against the assets.

use strum::{IntoStaticStr, VariantArray};

#[derive(Clone, Copy, Debug, PartialEq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "snake_case")]
pub enum StockSprite {
    Alert,
    AppIcon,
    Bomb,
    BombNeedle,
    BombSpit,
    Boom,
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
    Firework,
    Flame,
    Gunner,
    Hook,
    IconSalvage,
    Life,
    Logo,
    Marker,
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
    Turret,
    Ward,
    Wing,
}

#[derive(Clone, Copy, Debug, PartialEq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "snake_case")]
pub enum StockBackdrop {
    Title,
    Dawn,
}
