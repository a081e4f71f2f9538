//! Recordings come from strangers, and from other versions of the game.

use std::io::{Read, Write};
use std::sync::LazyLock;

use ciborium::Value;
use flate2::Compression;
use flate2::read::GzDecoder;
use flate2::write::GzEncoder;
use groundfall::bot::Skill;
use groundfall::game::{Players, RunSetup};
use groundfall::headless;
use groundfall::replay::{self, FileError, MAX_TICKS, Playback, Recording};
use groundfall::rules::{Mode, Rules};
use proptest::prelude::*;

use crate::support::*;

/// The magic and the version, as `docs/formats.md` gives them.
const PREFIX: usize = 10;

/// A file taken apart, so that it can be changed and sealed again with the right checksums.
#[derive(Clone)]
struct Parts {
    summary: Value,
    contents: Value,
}

impl Parts {
    fn of(recording: &Recording) -> Self {
        let (bytes, mut contents) = (recording.to_bytes(), Vec::new());
        GzDecoder::new(&bytes[packed_from(&bytes)..]).read_to_end(&mut contents).unwrap();
        let [summary, contents] =
            [&bytes[PREFIX + 2..], &contents].map(|part| ciborium::from_reader(part).unwrap());
        Self { summary, contents }
    }

    fn seal(&self) -> Vec<u8> {
        let [summary, contents] = [&self.summary, &self.contents].map(|part| {
            let mut bytes = Vec::new();
            ciborium::into_writer(part, &mut bytes).unwrap();
            bytes
        });
        let length = (summary.len() as u16).to_le_bytes();
        let head =
            [&b"GNDFALL\n\x02\0"[..], &length, &summary, &crc32fast::hash(&summary).to_le_bytes()];
        let mut packer = GzEncoder::new(head.concat(), Compression::fast());
        packer.write_all(&contents).unwrap();
        packer.finish().unwrap()
    }
}

fn packed_from(bytes: &[u8]) -> usize {
    PREFIX + 2 + usize::from(u16::from_le_bytes([bytes[PREFIX], bytes[PREFIX + 1]])) + 4
}

/// Adds it if it is missing. A number is a place in a list.
fn at<'a>(value: &'a mut Value, path: &str) -> &'a mut Value {
    path.split('.').fold(value, |value, part| match value {
        Value::Array(items) => &mut items[part.parse::<usize>().unwrap()],
        value => {
            let fields = value.as_map_mut().unwrap();
            let known = fields.iter().position(|(name, _)| name.as_text() == Some(part));
            let place = known.unwrap_or_else(|| {
                fields.push((part.into(), Value::Null));
                fields.len() - 1
            });
            &mut fields[place].1
        }
    })
}

fn visit(value: &mut Value, visitor: &mut impl FnMut(&mut Value)) {
    visitor(value);
    match value {
        Value::Array(items) => items.iter_mut().for_each(|item| visit(item, visitor)),
        Value::Map(fields) => fields.iter_mut().for_each(|(_, field)| visit(field, visitor)),
        _ => {}
    }
}

static SAMPLES: LazyLock<[Recording; 3]> = LazyLock::new(|| {
    let classic = RunSetup { mode: Mode::Classic, ..campaign(1, 1) };
    let co_op = RunSetup { mode: Mode::Endless, players: Players::Two, ..campaign(1, 3) };
    [classic, co_op, campaign(1, 4)].map(|setup| bot_recording(setup, Skill::Daring, 35 * SECOND))
});

#[track_caller]
fn refusal(bytes: &[u8]) -> FileError {
    Recording::from_bytes(bytes).expect_err("it was accepted")
}

#[test]
fn a_file_cut_short_or_altered_anywhere_is_refused() {
    let bytes = SAMPLES[0].to_bytes();
    assert!(Recording::from_bytes(&bytes).is_ok());
    for end in (0..bytes.len()).rev().step_by(41).chain(0..80) {
        refusal(&bytes[..end]);
    }
    // Gzip leaves a few bytes of its own header unchecked, and they hold nothing.
    let gzip = packed_from(&bytes);
    for at in (0..gzip).chain((gzip + 10..bytes.len()).step_by(41)) {
        let mut altered = bytes.clone();
        altered[at] ^= 0x10;
        // Now and then a changed bit packs the very same contents in another way.
        assert!(
            Recording::from_bytes(&altered)
                .ok()
                .is_none_or(|read| at > gzip && read.to_bytes() == bytes)
        );
    }
}

/// To a version that has gained a field, today's files look like these: it is absent, and means zero.
#[test]
fn a_file_from_before_a_field_or_a_rules_key_existed_verifies_to_the_same_checksum() {
    let is_zero = |value: &Value| {
        [0.into(), 0.0.into(), false.into(), Value::Null, "".into(), Value::Array(vec![])]
            .contains(value)
    };
    for sample in &*SAMPLES {
        let (mut parts, mut dropped) = (Parts::of(sample), 0);
        // The zero of `pick` is null, since 0 is the first card.
        let mut forget = |value: &mut Value| {
            if let Value::Map(fields) = value {
                dropped += fields
                    .extract_if(.., |(name, field)| is_zero(field) && *name != "pick".into())
                    .count();
                fields.reverse();
            }
        };
        visit(&mut parts.summary, &mut forget);
        visit(&mut parts.contents, &mut forget);
        let mut rules: toml::Table = sample.rules.text().parse().unwrap();
        let modes = rules["modes"].as_table_mut().unwrap();
        modes.retain(|name, _| name != "practice");
        modes["classic"].as_table_mut().unwrap().retain(|_, feature| *feature != false.into());
        *at(&mut parts.contents, "rules") = rules.to_string().into();

        let older = Recording::from_bytes(&parts.seal()).unwrap();
        assert!(
            dropped > 20 && older.summary == sample.summary && older.summary.checksum.is_some()
        );
        assert_eq!(replay::verify(&mut headless::world(), older), Ok(()));
    }
}

#[test]
fn whatever_a_later_version_adds_makes_a_file_newer_and_not_damaged() {
    let additions: [fn(&mut Parts); 7] = [
        |file| *at(&mut file.summary, "mode") = "siege".into(),
        |file| *at(&mut file.summary, "marks.0") = "streamed".into(),
        |file| *at(&mut file.summary, "weather") = 3.into(),
        |file| *at(&mut file.summary, "players") = 3.into(),
        |file| *at(&mut file.contents, "palette.0.dash") = true.into(),
        |file| *at(&mut file.contents, "waves.0.cannons.0.fever") = 0.5.into(),
        |file| {
            at(&mut file.contents, "rules").as_text_mut().unwrap().push_str("\n[scrap]\nfalls = 1")
        },
    ];
    for (nth, add) in additions.into_iter().enumerate() {
        let mut parts = Parts::of(&SAMPLES[0]);
        add(&mut parts);
        assert!(matches!(refusal(&parts.seal()), FileError::Newer(_)), "addition {nth}");
    }
    assert!(matches!(refusal(b"GNDFALL\n\x03\0"), FileError::Newer(_)));
    assert!(matches!(refusal(b"\x89PNG\r\n\x1a\n...."), FileError::WrongKind));
}

#[test]
fn each_limit_is_named() {
    let mut large = SAMPLES[0].to_bytes();
    large.resize(65 << 20, 0);
    assert!(refusal(&large).to_string().ends_with("64 MiB"));

    let bomb = Parts { contents: vec![0_u8; 65 << 20].into(), ..Parts::of(&SAMPLES[0]) };
    assert!(refusal(&bomb.seal()).to_string().contains("64 MiB unpacked"));

    let mut long = SAMPLES[0].clone();
    long.summary.ticks = MAX_TICKS + 1;
    assert!(refusal(&long.to_bytes()).to_string().contains("24 hours"));
}

#[test]
fn a_day_of_crowded_waves_makes_a_file_that_is_read_back() {
    let crowd =
        Rules::with_changes("classic = { speed = 0.05, speed_gain = 0, per_second = 20 }").unwrap();
    let classic = RunSetup { mode: Mode::Classic, ..campaign(1, 1) };
    let mut run = headless::play(&mut headless::bot_run(crowd, classic, Skill::Idle), 61 * SECOND);
    let mut crowded = run.waves.last().unwrap().clone();
    assert!(crowded.invaders.len() > 1000);

    while crowded.tick + MINUTE < MAX_TICKS {
        crowded.tick += MINUTE;
        run.add_wave(crowded.clone());
    }
    run.summary.ticks = MAX_TICKS;
    run.intents.resize(MAX_TICKS as usize, STILL);
    assert_eq!(Recording::from_bytes(&run.to_bytes()).unwrap().waves.last(), Some(&crowded));
}

#[derive(Clone, Copy, Debug)]
enum Target {
    Summary,
    RulesDigit,
    WaveStarts,
}

const EXTREMES: [f64; 9] = [0.0, 1.0, 2.0, 255.0, 65_535.0, 4_294_967_295.0, -1.0, 1e30, f64::NAN];

fn mutate(parts: &mut Parts, target: Target, place: prop::sample::Index, extreme: f64) {
    let whole = match target {
        Target::Summary => &mut parts.summary,
        Target::WaveStarts => at(&mut parts.contents, "waves"),
        Target::RulesDigit => {
            let rules = at(&mut parts.contents, "rules").as_text_mut().unwrap();
            let digits = Vec::from_iter(
                rules.match_indices(|letter: char| letter.is_ascii_digit()).map(|(at, _)| at),
            );
            let digit = *place.get(&digits);
            return rules.replace_range(digit..=digit, &(extreme as u64 % 10).to_string());
        }
    };
    let (mut numbers, mut seen) = (0, 0);
    visit(whole, &mut |value| numbers += usize::from(value.is_integer() || value.is_float()));
    visit(whole, &mut |value| {
        if value.is_integer() || value.is_float() {
            if seen == place.index(numbers) {
                *value = if value.is_float() { extreme.into() } else { (extreme as u64).into() };
            }
            seen += 1;
        }
    });
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn a_mutated_file_with_the_right_checksums_is_refused_or_plays_without_a_panic(
        sample in 0..SAMPLES.len(),
        target in prop::sample::select(&[Target::Summary, Target::RulesDigit, Target::WaveStarts, Target::WaveStarts][..]),
        changes in prop::collection::vec((any::<prop::sample::Index>(), prop::sample::select(&EXTREMES[..])), 1..4),
    ) {
        let mut parts = Parts::of(&SAMPLES[sample]);
        changes.into_iter().for_each(|(place, extreme)| mutate(&mut parts, target, place, extreme));
        if let Ok(recording) = Recording::from_bytes(&parts.seal()) {
            let (mut world, ticks) = (headless::world(), recording.summary.ticks);
            _ = (recording.summary.date(), recording.summary.lineage.sitting.to_string());
            Playback::start(&mut world, recording.clone());
            while replay::advance(&mut world) {}
            replay::seek(&mut world, ticks / 2);
            replay::resume(&mut world, recording);
            let played_on = headless::play(&mut world, SECOND);
            prop_assert!(played_on.summary.ticks <= ticks + SECOND);
        }
    }
}

#[test]
fn a_small_file_that_would_unpack_into_millions_of_waves_is_refused() {
    use std::io::Write;
    let sound = friends_run("Ada", 1, SECOND).to_bytes();
    let head = 16 + usize::from(u16::from_le_bytes([sound[10], sound[11]]));
    // In CBOR: a list of waves with no end, each an empty map.
    let contents = [&b"\xa1\x65waves\x9f"[..], &[0xa0; 1 << 20]].concat();
    let mut packer =
        flate2::write::GzEncoder::new(sound[..head].to_vec(), flate2::Compression::fast());
    packer.write_all(&contents).unwrap();
    let refusal = Recording::from_bytes(&packer.finish().unwrap()).unwrap_err();
    assert!(refusal.to_string().contains("a longer list"), "{refusal}");
}
