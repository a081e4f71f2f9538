//! The pieces that every screen is made of. All lengths are canvas pixels.

mod boxes;
mod gauge;
mod text;

pub use boxes::*;
pub use gauge::*;
pub use text::*;
