//! Whatever passes `check` runs.

use bevy::prelude::*;
use groundfall::bot::Skill;
use groundfall::game::body::Body;
use groundfall::game::{Players, RunSetup};
use groundfall::replay::{self, Recording};
use groundfall::rules::{Mode, Rules, built_in_text};
use groundfall::{headless, mods};
use proptest::prelude::*;
use proptest::sample::{Index, select};
use toml::Value;

use crate::support::*;

/// The ends of every range that the rules have.
const EXTREMES: [f64; 14] =
    [-3000.0, -720.0, -400.0, 0.0, 0.05, 1.0, 20.0, 64.0, 100.0, 400.0, 1000.0, 3000.0, 1e5, 1e7];

fn numbers<'a>(value: &'a mut Value, found: &mut Vec<&'a mut Value>) {
    match value {
        Value::Table(table) => table.iter_mut().for_each(|(_, inner)| numbers(inner, found)),
        Value::Array(items) => items.iter_mut().for_each(|inner| numbers(inner, found)),
        Value::Integer(_) | Value::Float(_) => found.push(value),
        _ => {}
    }
}

/// The built-in rules, with every change that leaves them valid.
fn pushed_to_extremes(changes: &[(Index, f64)]) -> Rules {
    let mut tables = Value::Table(built_in_text().parse().unwrap());
    for &(which, extreme) in changes {
        let (mut changed, mut found) = (tables.clone(), Vec::new());
        // The waves hold most of the numbers, and all of them are of a few kinds.
        let sections = changed.as_table_mut().unwrap().iter_mut();
        let wanted = sections.filter(|(name, _)| *name != "waves" || which.index(4) == 0);
        wanted.for_each(|(_, section)| numbers(section, &mut found));
        **which.get_mut(&mut found) = if extreme.fract() == 0.0 {
            Value::Integer(extreme as i64)
        } else {
            Value::Float(extreme)
        };
        if changed.clone().try_into::<groundfall::rules::Tables>().is_ok() {
            tables = changed;
        }
    }
    Rules::with_changes(&toml::to_string(&tables).unwrap()).unwrap_or_default()
}

fn bodies(world: &mut World) -> Vec<Body> {
    world.query::<&Body>().iter(world).copied().collect()
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn valid_rules_at_the_ends_of_their_ranges_play_save_and_continue(
        changes in prop::collection::vec((any::<Index>(), select(&EXTREMES[..])), 120),
        starts in prop::collection::vec((select(&[Mode::Campaign, Mode::Campaign, Mode::Endless, Mode::Classic][..]), 1..=25_u32, any::<bool>()), 6),
    ) {
        let rules = pushed_to_extremes(&changes);
        prop_assume!(!rules.is_built_in());
        for (mode, wave, together) in starts {
            let players = if together && rules.mode(mode).co_op { Players::Two } else { Players::One };
            let setup = RunSetup { mode, players, ..campaign(1, wave) };
            let mut world = headless::bot_run(rules.clone(), setup, Skill::Daring);
            let run = headless::play(&mut world, 15 * SECOND);
            let field = bodies(&mut world);
            prop_assert!(field.len() < 30_000 && field.iter().all(|body| body.at.is_finite()));
            let stored = Recording::from_bytes(&run.to_bytes()).unwrap();
            prop_assert_eq!(replay::verify(&mut headless::world(), stored), Ok(()));
        }
    }
}

#[test]
fn an_enemy_that_breeds_without_end_fills_the_field_only_so_far() {
    let changes = "enemies.escort = { attack = 'launch', movement.zigzag.sink = 1 }\n\
        attacks.launch = { every = 0, warning = 0 }";
    let mut arena = Arena::open("singles = [{ enemy = 'escort', after = 0 }]", changes);
    arena.run_until(STILL, |arena| arena.world.entity_count() > 9000);
    assert!(arena.run(STILL, 30).invaders().len() <= 10_000);
}

#[test]
fn a_wave_that_asks_for_too_many_at_once_gets_them_in_turn() {
    let block =
        format!("{{ speed = 1, spacing = [1, 1], rows = {:?} }}", vec!["d".repeat(300); 64]);
    let message = Rules::with_changes(&format!("waves.pincer.formations = [{block}]"))
        .unwrap_err()
        .to_string();
    assert!(message.contains("more than 5000"), "{message}");

    let singles = ["{ enemy = 'faller', after = 0, count = 1000 }"; 64].join(",");
    let mut arena = Arena::open(&format!("singles = [{singles}]"), "");
    assert!(arena.run(STILL, 3).invaders().len() <= 10_000);
}

#[test]
fn a_file_past_the_size_limit_is_refused() {
    let file = tempfile::NamedTempFile::new().unwrap();
    file.as_file().set_len(1 << 32).unwrap();
    assert!(mods::load(file.path()).unwrap_err().to_string().contains("limit of 1 MiB"));
}
