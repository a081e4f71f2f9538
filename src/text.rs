//! Wording that the window and the command line share.

/// Replaces what could steer a terminal or reorder a line, so that a stranger's text stays text.
pub fn printable(text: &str) -> String {
    let steers =
        |c: char| c.is_control() || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    text.replace(steers, "\u{fffd}")
}

/// `1234567` as `1,234,567`.
pub fn grouped(number: u64) -> String {
    indicatif::HumanCount(number).to_string()
}

/// A number of ticks as minutes and seconds.
pub fn clock(ticks: u32) -> String {
    let seconds = ticks / crate::rules::TICKS_PER_SECOND;
    format!("{}:{:02}", seconds / 60, seconds % 60)
}
