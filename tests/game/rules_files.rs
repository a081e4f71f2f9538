//! Players' own rules: what a file changes, and what it is told when it is wrong.

use bevy::prelude::*;
use groundfall::bot::Skill;
use groundfall::game::{Outcome, RunSetup};
use groundfall::replay::{Mark, Recording};
use groundfall::rules::{Mode, Rules, built_in_text};
use groundfall::state::GameState;
use groundfall::{headless, mods};

use crate::support::*;

const SLOWER: &str = "[classic]\nspeed = 0.5\n";

fn example(name: &str) -> Rules {
    mods::load(&in_repository("docs/examples").join(name)).unwrap()
}

fn play(rules: Rules, setup: RunSetup, skill: Skill) -> Recording {
    headless::play(&mut headless::bot_run(rules, setup, skill), 20 * MINUTE)
}

#[test]
fn the_printed_rules_are_the_built_in_ones() {
    assert!(Rules::with_changes(&built_in_text()).unwrap().is_built_in());
}

#[test]
fn two_lines_make_classic_slower_and_change_nothing_else() {
    let ticks = |rules: &Rules, mode| {
        play(rules.clone(), RunSetup { mode, ..default() }, Skill::Idle).summary.ticks
    };
    let (usual, slower) = (Rules::default(), Rules::with_changes(SLOWER).unwrap());
    assert!(ticks(&slower, Mode::Classic) > ticks(&usual, Mode::Classic) * 3 / 2);
    assert_eq!(ticks(&slower, Mode::Campaign), ticks(&usual, Mode::Campaign));
}

#[test]
fn another_movement_replaces_the_old_one_and_the_same_one_is_merged() {
    let rules = Rules::with_changes(
        "enemies.meteor.movement.zigzag = { speed = 9, sink = 9 }\nenemies.diver.movement.dive.every = 2",
    );
    let text = format!("{:?}", rules.unwrap().enemies);
    assert!(
        text.contains("Zigzag { speed: Speed(9.0)")
            && text.contains("every: Seconds(2.0), warning: Seconds(0.7)")
    );
}

#[test]
fn a_file_reads_the_same_with_a_bom_crlf_and_any_name() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("règles de Zoë (2).TOML");
    put(&path, format!("\u{feff}{}", built_in_text().replace('\n', "  \r\n")));
    assert!(mods::load(&path).unwrap().is_built_in());
}

#[test]
fn what_windows_powershell_writes_is_read() {
    let file = tempfile::NamedTempFile::new().unwrap();
    put(file.path(), utf_16(&built_in_text()));
    assert!(mods::load(file.path()).unwrap().is_built_in());
}

#[test]
fn each_mistake_is_given_with_its_line_and_key() {
    let mistakes = [
        ("[classic]\nsped = 2", "line 2: classic.sped: unknown field `sped`"),
        ("[classic]\n\nspeed = nan", "line 3: classic.speed: NaN is out of range"),
        (
            "[classic]\nspeed = 1e9",
            "line 2: classic.speed: 1000000000 is out of range: use 0.05 to 20",
        ),
        ("[classic]\nspeed = 'fast'", "line 2: classic.speed: invalid type"),
        ("[lives]\nstart = -1", "line 2: lives.start: -1 is out of range"),
        ("[classic\nspeed = 2", "line 1: "),
        ("[cannon.stats]\nwings = 1\nslow = inf", "line 3: cannon.stats.slow: inf is out of range"),
        ("[cannon.stats]\nwings = 1\nwigs = 1", "line 3: cannon.stats.wigs: unknown variant"),
        (
            "[enemies.meteor.movement.fall]\nwarning = 1\nspeed = 0",
            "line 3: enemies.meteor.movement.fall.speed: 0 is out",
        ),
        (
            "[enemies.drone]\nattack = 'zap'",
            "line 2: enemies.drone.attack: there is no attack named `zap`",
        ),
        ("[enemies.drone]\nsprite = '../x'", "line 2: enemies.drone.sprite: there is no sprite"),
        (
            "[enemies.shard]\nsplits_into = ['shard']",
            "line 2: enemies.shard.splits_into: `shard` splits into itself for ever",
        ),
        ("\n[enemies.new]\nname = 'New'", "line 2: enemies.new: missing field `sprite`"),
        ("[enemies.drone]\nname = \"\\u001b[2J\"", "line 2: enemies.drone.name: use one line"),
        (
            "[waves.pincer]\nformations = [\n{ speed = 1, rows = ['d'] },\n{ speed = 1, rows = ['?'] },\n]",
            "line 4: waves.pincer.formations.1.rows: no enemy has the letter `?`",
        ),
        (
            "[sectors.harbour]\nwaves = ['nowhere']",
            "line 2: sectors.harbour.waves: there is no wave named `nowhere`",
        ),
        ("[classic]\nspeed = 0,5", "line 2: a number has a comma in it"),
        ("[enemies.drone]\nname = “Bee”", "line 2: these are curly quotes"),
        ("[classic]\nspeed = −1", "line 2: this is a dash"),
        ("[classic]\nspeed\u{a0}= 1", "line 2: this line has a non-breaking space"),
        (
            "[enemies.Drone]\nhealth = 2",
            "line 1: enemies.Drone: there is no built-in `Drone`; did you mean `drone`?",
        ),
        (
            "[enemies.dron]\nhealth = 2",
            "line 1: enemies.dron: there is no built-in `dron`; did you mean `drone`?",
        ),
        ("[bunkers]\nshape = ['XXX']", "line 2: bunkers.shape: `X` draws nothing"),
        (
            "[sectors.harbour]\nbackdrop = 'harbor'",
            "line 2: sectors.harbour.backdrop: there is no backdrop named `harbor`; did you mean `harbour`?",
        ),
        ("[sprites.mine]\nframes = ['ww w']", "line 1: sprites.mine: row 2 is not as long"),
    ];
    for (text, expected) in mistakes {
        let message = mods::parse(text).unwrap_err().to_string();
        assert!(message.starts_with(expected), "{message}");
    }
}

#[test]
fn a_file_in_the_rules_folder_is_in_the_menu_and_its_run_continues_without_it() {
    let first = TestGame::new();
    let file = first.folder().join("rules/très lent.toml");
    put(&file, SLOWER);
    let mut game = first.launch_again();
    game.choose("Rules")
        .assert_shows("très lent")
        .choose("Classic")
        .run_frames(SECOND)
        .tap(KeyCode::KeyQ);
    assert_eq!(game.recording().summary.marks, [Mark::OwnRules].into());

    std::fs::remove_file(file).unwrap();
    assert_eq!(game.launch_again().choose("Continue").checksum(), game.checksum());
}

#[test]
fn the_menu_gives_a_wrong_file_the_same_error_as_check() {
    let first = TestGame::new();
    let file = first.folder().join("rules/wrong.toml");
    put(&file, "[classic]\nsped = 2");
    let mut game = first.launch_again();
    game.choose("Rules")
        .choose("Classic")
        .assert_shows(&mods::load(&file).unwrap_err().to_string());
    assert_eq!(game.state(), GameState::MainMenu);
}

#[test]
fn every_snippet_in_the_manual_is_a_valid_file() {
    let manual = std::fs::read_to_string(in_repository("docs/modding.md")).unwrap();
    let snippets: Vec<_> =
        manual.split("```").filter_map(|block| block.strip_prefix("toml")).collect();
    assert!(!snippets.is_empty());
    for snippet in snippets {
        assert_eq!(mods::parse(snippet).err(), None);
    }
}

#[test]
fn the_example_enemy_is_met_and_beaten() {
    let rules = example("jellyfish.toml");
    let mut arena = Arena::begin(rules.clone(), default());
    arena.run_until(STILL, |arena| !arena.named("jellyfish").is_empty());
    assert!(play(rules, campaign(1, 1), Skill::Expert).summary.wave.0 > 1);
}

#[test]
fn the_example_boss_is_met_and_beaten() {
    let rules = example("windmill.toml");
    let mut arena = Arena::begin(rules.clone(), default());
    arena.run_until(STILL, |arena| arena.named("sail").len() == 4);
    assert_eq!(play(rules, campaign(1, 1), Skill::Expert).summary.outcome, Some(Outcome::Victory));
}

#[test]
fn a_twist_is_held_to_the_shapes_that_the_rules_are() {
    let twisted = "twists.rubble.changes.bunkers.shape = ['XXX']";
    assert!(groundfall::mods::parse(twisted).is_err());
    assert!(groundfall::mods::parse(&twisted.replace('X', "#")).is_ok());
}
