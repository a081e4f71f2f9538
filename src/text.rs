//! Wording that the window and the command line share.

/// Replaces what could steer a terminal or reorder a line, so that a stranger's text stays text.
pub fn printable(text: &str) -> String {
    let steers =
        |c: char| c.is_control() || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    text.replace(steers, "\u{fffd}")
}

/// A number of ticks as minutes and seconds.
pub fn clock(ticks: u32) -> String {
    let seconds = ticks / crate::rules::TICKS_PER_SECOND;
    format!("{}:{:02}", seconds / 60, seconds % 60)
}

/// At most `room` characters. The middle goes, because names that differ often do so at their end.
pub fn elided(text: &str, room: usize) -> String {
    let letters = Vec::from_iter(text.chars());
    if letters.len() <= room {
        return text.to_owned();
    }
    let (head, tail) = (&letters[..room * 2 / 3], &letters[letters.len() - (room - 1) / 3..]);
    head.iter().chain(&['…']).chain(tail).collect()
}
