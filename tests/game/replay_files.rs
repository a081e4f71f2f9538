//! Recordings come from strangers.

use std::io::{Read, Write};
use std::sync::LazyLock;

use flate2::Compression;
use flate2::read::GzDecoder;
use flate2::write::GzEncoder;
use groundfall::bot::Skill;
use groundfall::game::{Mode, Players, RunSetup};
use groundfall::headless;
use groundfall::replay::{self, MAX_TICKS, Playback, Recording};
use proptest::prelude::*;

use crate::support::*;

/// The magic and the version, as `docs/formats.md` gives them.
const PREFIX: usize = 10;

/// A file taken apart, so that it can be changed and sealed again with the right checksums.
#[derive(Clone)]
struct Parts {
    prefix: Vec<u8>,
    summary: Vec<u8>,
    contents: Vec<u8>,
    rules_length: usize,
}

impl Parts {
    fn of(recording: &Recording) -> Self {
        let (bytes, summary) =
            (recording.to_bytes(), postcard::to_stdvec(&recording.summary).unwrap());
        let mut contents = Vec::new();
        GzDecoder::new(&bytes[PREFIX + summary.len() + 4..]).read_to_end(&mut contents).unwrap();
        Self {
            prefix: bytes[..PREFIX].to_vec(),
            summary,
            contents,
            rules_length: recording.rules.text().len(),
        }
    }

    fn seal(&self) -> Vec<u8> {
        let checksum = crc32fast::hash(&self.summary).to_le_bytes();
        let mut packer = GzEncoder::new(
            [&self.prefix, &self.summary, &checksum[..]].concat(),
            Compression::fast(),
        );
        packer.write_all(&self.contents).unwrap();
        packer.finish().unwrap()
    }
}

static SAMPLES: LazyLock<[Recording; 3]> = LazyLock::new(|| {
    let classic = RunSetup { mode: Mode::Classic, ..campaign(1, 1) };
    let co_op = RunSetup { mode: Mode::Endless, players: Players::Two, ..campaign(1, 3) };
    [classic, co_op, campaign(1, 4)].map(|setup| bot_recording(setup, Skill::Daring, 35 * SECOND))
});

#[track_caller]
fn refusal(bytes: &[u8]) -> String {
    Recording::from_bytes(bytes).expect_err("it was accepted").to_string()
}

#[test]
fn a_file_cut_short_or_altered_anywhere_is_refused() {
    let bytes = SAMPLES[0].to_bytes();
    assert!(Recording::from_bytes(&bytes).is_ok());
    for end in (0..bytes.len()).rev().step_by(41).chain(0..80) {
        refusal(&bytes[..end]);
    }
    // Gzip leaves a few bytes of its own header unchecked, and they hold nothing.
    let gzip = PREFIX + Parts::of(&SAMPLES[0]).summary.len() + 4;
    for at in (0..gzip).chain((gzip + 10..bytes.len()).step_by(41)) {
        let mut altered = bytes.clone();
        altered[at] ^= 0x10;
        refusal(&altered);
    }
}

#[test]
fn a_wrong_or_newer_file_is_called_what_it_is() {
    assert!(refusal(b"\x89PNG\r\n\x1a\n....").contains("not a Groundfall recording"));
    let mut newer_format = SAMPLES[0].to_bytes();
    newer_format[PREFIX - 2] += 1;
    let mut newer_simulation = SAMPLES[0].clone();
    newer_simulation.summary.simulation += 1;
    for bytes in [newer_format, newer_simulation.to_bytes()] {
        assert!(refusal(&bytes).contains("newer version"));
    }
}

#[test]
fn each_limit_is_named() {
    let mut large = SAMPLES[0].to_bytes();
    large.resize(9 << 20, 0);
    assert!(refusal(&large).contains("8 MiB"));
    let bomb = Parts { contents: vec![0; 33 << 20], ..Parts::of(&SAMPLES[0]) };
    assert!(refusal(&bomb.seal()).contains("32 MiB unpacked"));
    let mut long = SAMPLES[0].clone();
    long.summary.ticks = MAX_TICKS + 1;
    assert!(refusal(&long.to_bytes()).contains("24 hours"));
}

#[derive(Clone, Copy, Debug)]
enum Target {
    Summary,
    RulesDigit,
    WaveStarts,
    Anywhere,
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn a_mutated_file_with_the_right_checksums_is_refused_or_plays_without_a_panic(
        sample in 0..SAMPLES.len(),
        target in prop::sample::select(&[Target::Summary, Target::RulesDigit, Target::WaveStarts, Target::WaveStarts, Target::Anywhere][..]),
        changes in prop::collection::vec((any::<prop::sample::Index>(), prop_oneof![any::<u8>(), Just(0), Just(0x7f), Just(0xff)]), 1..4),
    ) {
        let mut parts = Parts::of(&SAMPLES[sample]);
        let starts = postcard::to_stdvec(&SAMPLES[sample].waves).unwrap().len();
        for (at, byte) in changes {
            match target {
                Target::Summary => *at.get_mut(&mut parts.summary) = byte,
                Target::WaveStarts => *at.get_mut(&mut parts.contents[parts.rules_length..][..starts]) = byte,
                Target::Anywhere => *at.get_mut(&mut parts.contents) = byte,
                Target::RulesDigit => {
                    let mut digits: Vec<&mut u8> = parts.contents[..parts.rules_length].iter_mut().filter(|byte| byte.is_ascii_digit()).collect();
                    **at.get_mut(&mut digits) = b'0' + byte % 10;
                }
            }
        }
        if let Ok(recording) = Recording::from_bytes(&parts.seal()) {
            let (mut world, ticks) = (headless::world(), recording.summary.ticks);
            _ = (recording.summary.date(), recording.summary.share_line());
            Playback::start(&mut world, recording.clone());
            while replay::advance(&mut world) {}
            replay::seek(&mut world, ticks / 2);
            replay::resume(&mut world, recording);
            let played_on = headless::play(&mut world, SECOND);
            prop_assert!(played_on.summary.ticks <= ticks + SECOND);
        }
    }
}
