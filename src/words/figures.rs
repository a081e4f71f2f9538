//! Numbers and dates, as the language writes them.

use i18n_embed_fl::fl;
use jiff::Timestamp;
use jiff::civil::Date;

use super::Words;
use crate::platform;

impl Words {
    /// `1234567` as `1,234,567`.
    pub fn grouped(&self, number: u64) -> String {
        let digits = number.to_string();
        let groups = digits.as_bytes().rchunks(3).rev().map(String::from_utf8_lossy);
        Vec::from_iter(groups).join(&fl!(self, "thousands-separator"))
    }

    /// To a tenth.
    pub fn decimal(&self, number: f32) -> String {
        self.exact((number * 10.0).round() / 10.0)
    }

    pub fn exact(&self, number: f32) -> String {
        number.to_string().replace('.', &fl!(self, "decimal-separator"))
    }

    pub fn date(&self, date: Date) -> String {
        let [year, month, day] = ["%Y", "%m", "%d"].map(|part| date.strftime(part).to_string());
        fl!(self, "date", year = year, month = month, day = day)
    }

    /// The date and the minute, in the player's own time zone.
    pub fn local_time(&self, time: Timestamp) -> String {
        let time = platform::local_time(time);
        format!("{} {}", self.date(time.date()), time.strftime("%H:%M"))
    }
}
