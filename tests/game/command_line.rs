//! The executable, run with no display.

use std::path::Path;
use std::process::{Command, Stdio};

use bevy::prelude::KeyCode;
use groundfall::game::Seed;
use groundfall::rules::Mode;
use serde_json::Value;

use crate::scores::{result, store};
use crate::support::*;

struct Ran {
    succeeded: bool,
    out: String,
    errors: String,
}

pub fn groundfall(folder: &Path) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_groundfall"));
    command.current_dir(folder).args(["--data-dir", "."]).env_remove("RUST_LOG");
    // With no terminal, advice goes to a dialog too. No test may open one on the real desktop.
    command.env("PATH", folder);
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
    assert_eq!(
        keys,
        [
            "cannon", "checksum", "danger", "outcome", "score", "seed", "threat", "ticks",
            "upgrades", "wave", "waves"
        ]
    );
    assert_eq!(objects(&run("simulate --mode classic --bot novice --seed 9 --json"))[0], lines[4]);
    assert!(files_in(folder.path()).is_empty());
}

#[test]
fn simulate_tells_the_cannon_the_upgrades_the_waves_and_the_danger() {
    let line =
        objects(&run("simulate --bot keen --cannon Prism --max-ticks 9000 --json")).remove(0);
    assert_eq!((&line["cannon"], &line["waves"][1]), (&"prism".into(), &"pincer".into()));
    assert!(
        line["upgrades"][0].is_string() && (0.1..1.0).contains(&line["danger"].as_f64().unwrap())
    );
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
        ("play --mode classic --cannon prism", "always uses the Sentinel"),
        ("play --cannon prism,mason", "more cannons than"),
        ("play --threat 11", "use --threat 0 to 10"),
        ("play --mode endless --threat 1", "Threat is for the campaign"),
        ("play --mode daily --cannon prism", "draws its cannon"),
        ("race absent.gfr", "absent.gfr"),
        ("import absent.gfr", "Cannot import absent.gfr"),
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

#[test]
fn verify_fails_for_a_bad_file_even_when_nobody_reads_its_lines() {
    let folder = tempfile::tempdir().unwrap();
    let good = in_repository("tests/fixtures/replays/classic.gfr");
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let status =
        groundfall(folder.path()).arg("verify").arg(good).arg("absent.gfr").stdout(writer).status();
    assert!(!status.unwrap().success());
}

#[test]
fn a_data_folder_that_is_a_file_is_called_one() {
    let folder = tempfile::tempdir().unwrap();
    put(&folder.path().join("notes"), "");
    put(&folder.path().join("blocked/runs"), "");
    for (place, cause) in [
        ("notes", "is a file"),
        ("notes/below", "is a file"),
        ("blocked", "Cannot read the folder"),
    ] {
        let ran = run_in(folder.path(), &format!("scores --data-dir {place}"));
        assert!(
            !ran.succeeded && ran.out.is_empty() && ran.errors.contains(cause),
            "{}",
            ran.errors
        );
    }
}

#[test]
fn record_replaces_only_a_bots_recording() {
    let folder = tempfile::tempdir().unwrap();
    let record =
        |name| run_in(folder.path(), &format!("simulate --bot idle --max-ticks 9 --record {name}"));
    assert!(record("bot.gfr").succeeded && record("bot.gfr").succeeded);
    for (name, bytes) in
        [("notes.txt", b"Dear diary".to_vec()), ("mine.gfr", result(9, 0, &[]).to_bytes())]
    {
        put(&folder.path().join(name), &bytes);
        assert!(record(name).errors.contains("another name"));
        assert_eq!(std::fs::read(folder.path().join(name)).unwrap(), bytes);
    }
}

#[cfg(unix)]
#[test]
fn a_score_has_its_local_date_unless_it_is_a_daily_one() {
    let [classic, mut daily] = [(); 2].map(|()| result(9, 1800, &[]));
    (daily.summary.setup.mode, daily.summary.setup.seed) = (Mode::Daily, Seed(19_700_101));
    let game = store(&TestGame::new(), [classic, daily]);
    let output = groundfall(game.folder()).arg("scores").env("TZ", "PST8").output().unwrap();
    let out = String::from_utf8(output.stdout).unwrap();
    let lines = Vec::from_iter(out.lines());
    assert!(lines[1].contains("1969-12-31") && lines[3].contains("1970-01-01"), "{out}");
}

#[cfg(target_os = "linux")]
#[test]
fn a_missing_library_is_named_in_a_dialog_too() {
    use std::os::unix::fs::PermissionsExt;
    for (desktop, library, package) in [
        ("DISPLAY", "libXcursor.so.1", "libxcursor1"),
        ("DISPLAY", "libXi.so.6", "libxi6"),
        ("DISPLAY", "libX11-xcb.so.1", "libx11-xcb1"),
        ("WAYLAND_DISPLAY", "libxkbcommon.so.0", "libxkbcommon0"),
    ] {
        let folder = tempfile::tempdir().unwrap();
        let (folder, dialog) = (folder.path(), folder.path().join("zenity"));
        // The loader stops at an empty file, as it would at a missing one.
        put(&folder.join(library), "");
        put(&dialog, "#!/bin/sh\necho 3.44.0\necho \"$@\" >> shown");
        std::fs::set_permissions(dialog, std::fs::Permissions::from_mode(0o755)).unwrap();

        let mut command = groundfall(folder);
        let output =
            command.env(desktop, "nowhere").env("LD_LIBRARY_PATH", folder).output().unwrap();
        for said in [output.stderr, std::fs::read(folder.join("shown")).unwrap()] {
            let said = String::from_utf8(said).unwrap();
            assert!(said.contains(library) && said.contains(package), "{said}");
        }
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

#[test]
fn threat_and_boss_rush_are_open_here() {
    let line =
        objects(&run("simulate --bot idle --threat 5 --wave 26 --max-ticks 9 --json")).remove(0);
    assert_eq!((&line["threat"], &line["waves"][0]), (&5.into(), &"zenith".into()));
    assert_eq!(
        objects(&run("simulate --bot idle --mode rush --wave 2 --max-ticks 9 --json"))[0]["waves"]
            [0],
        "serpent"
    );
}

#[test]
fn import_takes_the_good_files_names_the_bad_and_adds_nothing_to_the_scores() {
    let folder = tempfile::tempdir().unwrap();
    put(&folder.path().join("ada.gfr"), friends_run("Ada\u{1b}[2J", 7, 9 * SECOND).to_bytes());
    put(&folder.path().join("notes.gfr"), "notes");
    let ran = run_in(folder.path(), "import notes.gfr ada.gfr ada.gfr");
    assert!(!ran.succeeded && ran.errors.contains("notes.gfr: it is not a Groundfall recording"));
    assert!(
        ran.out.contains("by Ada")
            && ran.out.contains("here already")
            && !ran.out.contains('\u{1b}')
    );
    assert_eq!(TestGame::in_folder(folder.path()).archive().friends.len(), 1);
    assert_eq!(run_in(folder.path(), "scores").out.trim(), "No scores yet.");
}
