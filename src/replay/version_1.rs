//! Converts the recordings of Groundfall 0.1.0. They are `postcard`, which goes by the order of
//! fields, so each tuple here is one of that release's structs. None of it may ever change.

use bevy::math::Vec2;
use jiff::Timestamp;
use serde::de::DeserializeOwned;

use super::stored::{
    StoredBody, StoredCannon, StoredGun, StoredIntent, StoredInvader, StoredShot, StoredSummary,
    StoredTally, StoredWave,
};
use super::{FileError, Mark, Recording, Sitting, Summary};
use crate::game::{Outcome, Seat, Steer};
use crate::rules::{Count, Difficulty, Mode, Rules};
use crate::toml_file;

type Converted<T> = Result<T, FileError>;

type OldSetup = (u8, u8, u8, u64, u32);
type OldSummary = (u16, OldSetup, Vec<u8>, Timestamp, u32, u32, u64, Option<u8>, u32);
type OldBody = (u32, Vec2, Vec2, Vec2);
type OldInvader = (OldBody, (u16, u32, u32, bool, bool), (Vec2, u32));
type OldShot = (OldBody, (u8, Vec2, u32, u32, u32, bool, bool));
type OldCannon = (f32, (bool, u32, f32, f32), (f32, u32, u32, f32, f32), u8);
type OldStanding = (u32, u32, (u64, usize), u32, (f32, f32), (u32, u32, [u32; 3], u32, u32));
type OldLoadout = (Vec<(u16, u32)>, Vec<(u16, u32)>);
type OldField = (Vec<(usize, Vec<u32>)>, Vec<OldCannon>, u32, Vec<OldInvader>, Vec<OldShot>);
type OldWave = (OldStanding, OldLoadout, OldField);

/// Takes what follows the version. Returns the summary, and the packed rest.
pub(super) fn split_head(bytes: &[u8]) -> Converted<(Summary, &[u8])> {
    use Mark::{Bot, ChosenSeed, LateStart, OwnRules, Practice, Retried, Slowed, TakenOver};
    const MARKS: [Mark; 8] =
        [Bot, Practice, OwnRules, TakenOver, Retried, LateStart, ChosenSeed, Slowed];
    const MODES: [Mode; 5] =
        [Mode::Campaign, Mode::Classic, Mode::Endless, Mode::Daily, Mode::Practice];
    const OUTCOMES: [Outcome; 3] = [Outcome::Victory, Outcome::Landed, Outcome::Destroyed];

    let (old, after): (OldSummary, _) = decode(bytes)?;
    let (&stored_crc, packed) = after.split_first_chunk().ok_or_else(FileError::cut_short)?;
    let crc = crc32fast::hash(&bytes[..bytes.len() - after.len()]);
    if u32::from_le_bytes(stored_crc) != crc {
        return Err(FileError::bad_summary());
    }
    let (_simulation, setup, marks, played, ticks, wave, score, outcome, _checksum) = old;
    let (mode, difficulty, players, seed, first_wave) = setup;
    // Every copy of the file gets the same one.
    let sitting = Sitting::new(played, crc);
    let summary = StoredSummary {
        mode: nth(MODES, mode)?,
        edition: Count(1),
        difficulty: nth([Difficulty::Easy, Difficulty::Normal, Difficulty::Hard], difficulty)?,
        players: nth([1, 2], players)?,
        seed,
        first_wave,
        marks: marks.into_iter().map(|mark| nth(MARKS, mark)).collect::<Converted<_>>()?,
        run: sitting,
        sitting,
        played,
        ticks,
        wave,
        score,
        outcome: outcome.map(|outcome| nth(OUTCOMES, outcome)).transpose()?,
        ..StoredSummary::default()
    };
    Ok((summary.try_into()?, packed))
}

pub(super) fn recording(summary: Summary, unpacked: &[u8]) -> Converted<Recording> {
    let ((rules, waves, intents, deaths), _): ((String, Vec<OldWave>, Vec<u8>, _), _) =
        decode(unpacked)?;
    let rules = toml_file::parse(include_str!("version_1.toml"))
        .and_then(|former_code| Rules::from_text_over(former_code, &rules))
        .map_err(|mistake| FileError::damaged(format!("its rules have a mistake: {mistake}")))?;
    let intents =
        intents.into_iter().map(|bits| Ok(intent(bits)?.into())).collect::<Converted<_>>()?;
    let mut recording = Recording { summary, rules, waves: Vec::new(), intents, deaths };
    for old in waves {
        recording.add_wave(wave(old)?.into());
    }
    Ok(recording)
}

fn wave((standing, (upgrades, boosts), field): OldWave) -> Converted<StoredWave> {
    let (wave, tick, (points, extra_lives), lives, (streak_steps, streak_lull), tally) = standing;
    let (shots, hits, kills_by_band, best_streak, lives_lost) = tally;
    let tally = StoredTally {
        shots,
        hits,
        kills_by_band,
        best_streak,
        lives_lost,
        ..StoredTally::default()
    };
    let (bunkers, cannons, serials, invaders, shots) = field;
    Ok(StoredWave {
        wave,
        tick,
        points,
        extra_lives,
        lives,
        streak_steps,
        streak_lull,
        tally,
        upgrades,
        boosts,
        bunkers: bunkers.into_iter().map(|(_place, rows)| rows).collect(),
        cannons: cannons.into_iter().map(cannon).collect::<Converted<_>>()?,
        serials,
        invaders: invaders.into_iter().map(invader).collect(),
        shots: shots.into_iter().map(shot).collect::<Converted<_>>()?,
        ..StoredWave::default()
    })
}

fn cannon(
    (x, (out, safety, barrier_spent, lance), gun, bits): OldCannon,
) -> Converted<StoredCannon> {
    let (reload, wing_reload, tap, heavy, blast) = gun;
    let gun = StoredGun { reload, wing_reload, tap, heavy, blast };
    Ok(StoredCannon {
        x,
        out,
        safety,
        barrier_spent,
        lance,
        gun,
        intent: intent(bits)?,
        ..StoredCannon::default()
    })
}

fn invader((place, invader, (velocity, wait)): OldInvader) -> StoredInvader {
    let (kind, health, full_health, pays, lands) = invader;
    StoredInvader { body: body(place), kind, health, full_health, pays, lands, velocity, wait }
}

fn shot((place, shot): OldShot) -> Converted<StoredShot> {
    let (seat, velocity, damage, pierce, ricochet, explosive, aimed) = shot;
    let (body, seat) = (body(place), nth([Seat::First, Seat::Second], seat)?);
    Ok(StoredShot {
        body,
        seat,
        velocity,
        damage,
        pierce,
        ricochet,
        explosive,
        aimed,
        ..StoredShot::default()
    })
}

fn body((serial, at, was, half): OldBody) -> StoredBody {
    StoredBody { serial, at, was, half }
}

fn intent(bits: u8) -> Converted<StoredIntent> {
    let steer = nth([Steer::Still, Steer::Left, Steer::Right], bits & 0b1000_0011)?;
    let [fire, lance, pull] = [2, 3, 4].map(|bit| bits >> bit & 1 == 1);
    Ok(StoredIntent {
        steer,
        fire,
        lance,
        pull,
        pick: (bits >> 5).checked_sub(1),
        ..StoredIntent::default()
    })
}

fn nth<T: Copy, const N: usize>(variants: [T; N], index: u8) -> Converted<T> {
    variants.get(usize::from(index)).copied().ok_or_else(FileError::impossible)
}

fn decode<T: DeserializeOwned>(bytes: &[u8]) -> Converted<(T, &[u8])> {
    postcard::take_from_bytes(bytes).map_err(|error| match error {
        postcard::DeserializerError::Decode(postcard::DecodeError::Pop(_)) => {
            FileError::cut_short()
        }
        _ => FileError::impossible(),
    })
}
