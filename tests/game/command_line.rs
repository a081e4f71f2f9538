//! The executable, run with no display.

use std::path::Path;
use std::process::{Command, Stdio};

use bevy::prelude::KeyCode;
use serde_json::Value;

use crate::support::*;

struct Ran {
    succeeded: bool,
    out: String,
    errors: String,
}

pub fn groundfall(folder: &Path) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_groundfall"));
    command.current_dir(folder).args(["--data-dir", "."]).env_remove("RUST_LOG");
    command.env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY").env_remove("WAYLAND_SOCKET");
    command
}

fn run_in(folder: &Path, arguments: &str) -> Ran {
    let output = groundfall(folder).args(arguments.split_whitespace()).output().unwrap();
    let [out, errors] =
        [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    assert!(!errors.contains("panicked"), "{errors}");
    Ran { succeeded: output.status.success(), out, errors }
}

fn run(arguments: &str) -> Ran {
    run_in(tempfile::tempdir().unwrap().path(), arguments)
}

fn objects(ran: &Ran) -> Vec<Value> {
    assert!(ran.succeeded && ran.errors.is_empty(), "{}", ran.errors);
    ran.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn help_and_version_need_no_display() {
    assert!(run("--help").out.contains("simulate"));
    assert_eq!(run("--version").out.trim(), concat!("groundfall ", env!("CARGO_PKG_VERSION")));
}

#[test]
fn simulate_prints_one_object_for_each_seed_in_order_and_stores_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let lines = objects(&run_in(
        folder.path(),
        "simulate --mode classic --bot novice --seed 5 --runs 12 --json",
    ));
    assert_eq!(
        lines.iter().map(|line| line["seed"].as_u64().unwrap()).collect::<Vec<_>>(),
        Vec::from_iter(5..17)
    );
    let keys: Vec<&String> = lines[0].as_object().unwrap().keys().collect();
    assert_eq!(keys, ["checksum", "outcome", "score", "seed", "ticks", "wave"]);
    assert_eq!(objects(&run("simulate --mode classic --bot novice --seed 9 --json"))[0], lines[4]);
    assert!(files_in(folder.path()).is_empty());
}

#[test]
fn a_run_that_is_cut_short_is_a_timeout() {
    let line = objects(&run("simulate --bot Expert --wave 7 --max-ticks 100 --json")).remove(0);
    assert_eq!(
        (&line["outcome"], &line["ticks"], &line["wave"]),
        (&"timeout".into(), &100.into(), &7.into())
    );
}

#[test]
fn verify_reports_each_file_and_its_rules_and_fails_if_any_does() {
    let folder = tempfile::tempdir().unwrap();
    put(&folder.path().join("slow.toml"), "classic.speed = 0.5");
    put(&folder.path().join("junk.gfr"), "junk");
    run_in(folder.path(), "simulate --mode classic --bot camper --record a.gfr");
    run_in(folder.path(), "simulate --mode classic --bot camper --record b.gfr --rules slow.toml");
    assert!(run_in(folder.path(), "verify a.gfr b.gfr").succeeded);

    let ran = run_in(folder.path(), "verify a.gfr junk.gfr b.gfr");
    let lines: Vec<&str> = ran.out.lines().collect();
    assert!(!ran.succeeded && lines.len() == 3);
    assert!(
        lines[0].contains("built-in rules")
            && lines[1].contains("FAILED")
            && lines[2].contains("changed rules")
    );
}

#[test]
fn scores_lists_what_the_game_stored() {
    assert_eq!(run("scores").out, "No scores yet.\n");
    let mut game = TestGame::playing();
    game.hold(KeyCode::Space).run_frames(9 * SECOND).release(KeyCode::Space).run_to_the_end();
    let line = objects(&run_in(game.folder(), "scores --json")).remove(0);
    assert_eq!(
        (&line["mode"], &line["score"]),
        (&"campaign".into(), &game.recording().summary.score.into())
    );
}

#[test]
fn what_rules_prints_passes_check_and_check_agrees_with_loading() {
    let folder = tempfile::tempdir().unwrap();
    put(&folder.path().join("all.toml"), run("rules").out);
    assert_eq!(run_in(folder.path(), "check all.toml").out, "all.toml: ok\n");
    put(&folder.path().join("bad.toml"), "[classic]\nsped = 1");
    let checked = run_in(folder.path(), "check bad.toml");
    assert!(!checked.succeeded && checked.errors.contains("bad.toml: line 2: classic.sped"));
    assert_eq!(run_in(folder.path(), "play --rules bad.toml").errors, checked.errors);
}

#[test]
fn a_bad_argument_gets_a_message_that_says_what_to_do() {
    let cases = [
        ("play --mode arcade", "possible values"),
        ("play --wave 26", "use --wave 1 to 25"),
        ("play --mode classic --players 2", "use --mode campaign"),
        ("play --mode daily --difficulty hard", "always on Normal"),
        ("simulate", "--bot"),
        ("simulate --bot idle --runs 0", "not in 1.."),
        ("simulate --bot idle --runs 2 --record x", "leave out --runs"),
        ("simulate --bot idle --record no/such/x", "cannot write no/such/x"),
        ("simulate --bot idle --record .", "not a plain file"),
        ("watch absent.gfr", "absent.gfr"),
    ];
    for (arguments, advice) in cases {
        let ran = run(arguments);
        assert!(!ran.succeeded && ran.errors.contains(advice), "{arguments}: {}", ran.errors);
    }
}

#[test]
fn text_from_a_file_cannot_steer_the_terminal() {
    let folder = tempfile::tempdir().unwrap();
    put(&folder.path().join("evil.toml"), "\"\\u001b]0;owned\\u0007\" = 1");
    let ran = run_in(folder.path(), "check evil.toml");
    assert!(ran.errors.contains("owned") && !ran.errors.trim_end().contains(char::is_control));
}

#[test]
fn a_closed_pipe_is_no_failure() {
    let folder = tempfile::tempdir().unwrap();
    for arguments in
        [&["rules"][..], &["scores"], &["simulate", "--bot", "idle", "--runs", "1000000"]]
    {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let output = groundfall(folder.path())
            .args(arguments)
            .stdout(writer)
            .stderr(Stdio::piped())
            .output()
            .unwrap();
        assert!(output.status.success() && output.stderr.is_empty(), "{arguments:?}");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn with_no_display_it_says_so_in_one_line() {
    let ran = run("");
    assert!(
        !ran.succeeded
            && ran.errors.contains("cannot open a window")
            && ran.errors.lines().count() == 1
    );
}
