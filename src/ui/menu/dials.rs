//! Rows whose value turns with Left and Right.

use strum::VariantArray;

use super::{Effect, Menu, Row};
use crate::rules::Count;
use crate::settings::Settings;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Dial {
    Difficulty,
    Rules,
    /// With the number of tables that there are.
    Table(usize),
    Scheme,
    Music,
    Effects,
    FullScreen,
    Vsync,
    Shake,
    ReducedFlashing,
    Dimming,
    AutoFire,
    GameSpeed,
}

impl Dial {
    pub fn row(self, label: &str, value: impl ToString) -> Row {
        Row::new(label, Effect::Turn(self)).value(value.to_string())
    }

    /// Whether it belongs to the settings, which are then saved, rather than to the menu.
    pub fn is_setting(self) -> bool {
        !matches!(self, Self::Rules | Self::Table(_) | Self::Scheme)
    }

    pub fn turn(self, step: isize, menu: &mut Menu, settings: &mut Settings) {
        match self {
            Self::Difficulty => cycle(&mut settings.difficulty, step),
            Self::Rules => {
                menu.rules_choice = wrap(menu.rules_choice, step, menu.rules_files.len() + 1)
            }
            Self::Table(count) => menu.table = wrap(menu.table, step, count),
            Self::Scheme => cycle(&mut menu.scheme, step),
            Self::Music => slide(&mut settings.music_volume, step),
            Self::Effects => slide(&mut settings.effects_volume, step),
            Self::FullScreen => settings.full_screen ^= true,
            Self::Vsync => settings.vsync ^= true,
            Self::Shake => slide(&mut settings.screen_shake, step),
            Self::ReducedFlashing => settings.reduced_flashing ^= true,
            Self::Dimming => slide(&mut settings.background_dimming, step),
            Self::AutoFire => settings.auto_fire ^= true,
            Self::GameSpeed => slide(&mut settings.game_speed, step),
        }
    }
}

pub(super) fn wrap(index: usize, step: isize, count: usize) -> usize {
    (index as isize + step).rem_euclid(count.max(1) as isize) as usize
}

fn cycle<T: VariantArray + PartialEq + Copy>(value: &mut T, step: isize) {
    let index = T::VARIANTS.iter().position(|variant| variant == value).unwrap_or(0);
    *value = T::VARIANTS[wrap(index, step, T::VARIANTS.len())];
}

fn slide<const MIN: u32>(percent: &mut Count<MIN, 100>, step: isize) {
    percent.0 = percent.0.saturating_add_signed(step as i32 * 10).clamp(MIN, 100);
}
