//! The game's pictures as data: pixel grids, backdrops and lettering, read from `assets/art`.

mod backdrop;
mod drawing;
mod font;
pub mod palette;
mod sprites;
mod stock;

pub use backdrop::{BACKDROPS, Backdrop, backdrops};
pub use drawing::{Drawing, Picture, SCREEN};
pub use font::{EM, Face, can_print, faces};
pub use sprites::{SPRITES, own_sprites, sprites};
pub use stock::{StockBackdrop, StockSprite};
