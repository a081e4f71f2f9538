//! The colours that mean something.

use crate::art::palette::Ink;
use crate::game::Seat;
use crate::rules::Band;

pub fn band_ink(band: Band) -> Ink {
    match band {
        Band::High => Ink::MIST,
        Band::Middle => Ink::YELLOW,
        Band::Low => Ink::ORANGE,
    }
}

pub fn seat_ink(seat: Seat) -> Ink {
    match seat {
        Seat::First => Ink::CYAN,
        Seat::Second => Ink::YELLOW,
    }
}
