//! The real window on a private display. It needs Xvfb, xdotool, xprop, xrandr, Openbox,
//! ImageMagick, PulseAudio and a Vulkan driver:
//! `cargo test -- --ignored`

use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};

use crate::command_line::groundfall;
use crate::support::sound_server::{Running, SoundServer, connect};
use crate::support::{files_in, put};

const PATIENCE: Duration = Duration::from_secs(120);

struct Display {
    name: String,
    _server: Running,
}

impl Display {
    fn new() -> Self {
        let mut xvfb = Command::new("Xvfb");
        xvfb.args(["-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1280x720x24"]);
        let mut server = Running(xvfb.stdout(Stdio::piped()).spawn().expect("install Xvfb"));
        let number =
            BufReader::new(server.0.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        Self { name: format!(":{number}"), _server: server }
    }

    fn run(&self, command: &str) -> String {
        let mut words = command.split(' ');
        let output = Command::new(words.next().unwrap())
            .args(words)
            .env("DISPLAY", &self.name)
            .output()
            .unwrap();
        String::from_utf8(output.stdout).unwrap()
    }

    fn wait_for(&self, command: &str, answer: &str) {
        let start = Instant::now();
        while !self.run(command).contains(answer) {
            assert!(start.elapsed() < PATIENCE, "`{command}` never said `{answer}`");
        }
    }

    /// Waits for a picture with some detail, other than `before`, and returns its signature.
    fn new_picture(&self, before: &str) -> String {
        let start = Instant::now();
        while start.elapsed() < PATIENCE {
            let about = self.run("import -window root -format %k,%# info:");
            let (colours, signature) = about.split_once(',').expect("install ImageMagick");
            if colours.parse::<u32>().unwrap() >= 12 && signature != before {
                return signature.to_owned();
            }
        }
        panic!("the picture is blank or frozen");
    }

    fn still_picture(&self) -> String {
        let start = Instant::now();
        while start.elapsed() < PATIENCE {
            let before = self.new_picture("");
            self.run("sleep 2");
            if self.new_picture("") == before {
                return before;
            }
        }
        panic!("the picture keeps moving");
    }
}

fn log_of(game: &mut Running) -> Receiver<String> {
    let (lines, log) = mpsc::channel();
    let errors = BufReader::new(game.0.stderr.take().unwrap());
    std::thread::spawn(move || {
        errors.lines().map_while(Result::ok).try_for_each(|line| lines.send(line))
    });
    log
}

#[track_caller]
fn expect(log: &Receiver<String>, words: &str) -> String {
    let mut lines = std::iter::from_fn(|| log.recv_timeout(PATIENCE).ok());
    let telling = [" -> ", "panicked", "ALSA"];
    let line = lines.find(|line| telling.iter().any(|word| line.contains(word))).expect(words);
    assert!(line.contains(words), "{line}");
    line
}

#[test]
#[ignore = "opens a real window"]
fn real_keys_go_through_all_four_states_and_sigterm_saves() {
    let (display, folder) = (Display::new(), tempfile::tempdir().unwrap());
    let mut command = groundfall(folder.path());
    command
        .env("DISPLAY", &display.name)
        .env("RUST_LOG", "groundfall=debug")
        .stderr(Stdio::piped());
    let mut game = Running(command.spawn().unwrap());
    let log = log_of(&mut game);

    let title = display.new_picture("");
    display.run("xdotool search --name Groundfall windowfocus --sync");
    display.new_picture(&title);
    display.run("xdotool key Down sleep 0.5 key Return");
    expect(&log, "MainMenu -> Playing");
    display.run("xdotool sleep 0.5 key space sleep 1");
    let playing = display.new_picture(&title);
    display.run("xdotool key Escape");
    assert!(expect(&log, "Playing -> Paused").ends_with("shots=1"));
    let paused = display.new_picture(&playing);
    display.run("xdotool key Escape");
    expect(&log, "Paused -> Playing");
    expect(&log, "Playing -> GameOver");
    display.new_picture(&paused);
    display.run("xdotool sleep 2 key r sleep 1");
    expect(&log, "GameOver -> Playing");

    display.run(&format!("kill -TERM {}", game.0.id()));
    game.0.wait().unwrap();
    assert_eq!(["runs", "saves"].map(|kind| files_in(&folder.path().join(kind)).len()), [1, 1]);
}

/// There is no window manager, so the test says what one would, and can still see the picture.
#[test]
#[ignore = "opens a real window"]
fn a_bot_plays_on_without_focus_and_is_not_drawn_while_minimised() {
    let (display, folder) = (Display::new(), tempfile::tempdir().unwrap());
    let mut command = groundfall(folder.path());
    command.args(["play", "--bot", "expert", "--seed", "1"]).env("DISPLAY", &display.name);
    let _game = Running(command.stderr(Stdio::null()).spawn().unwrap());

    display.new_picture("");
    display.run("xdotool search --name Groundfall windowfocus --sync sleep 1");
    display.run("xdotool windowfocus 0 sleep 1");
    display.new_picture(&display.new_picture(""));
    display
        .run("xprop -name Groundfall -f _NET_WM_STATE 32a -set _NET_WM_STATE _NET_WM_STATE_HIDDEN");
    let minimised = display.still_picture();
    display.run("xprop -name Groundfall -remove _NET_WM_STATE");
    display.new_picture(&minimised);
}

#[test]
#[ignore = "needs a display"]
fn with_no_graphics_driver_it_says_what_to_install() {
    let (display, folder) = (Display::new(), tempfile::tempdir().unwrap());
    let mut command = groundfall(folder.path());
    let output =
        command.env("DISPLAY", &display.name).env("VK_DRIVER_FILES", "none").output().unwrap();
    let errors = String::from_utf8(output.stderr).unwrap();
    assert!(
        !output.status.success()
            && errors.contains("mesa-vulkan-drivers")
            && errors.lines().count() == 1,
        "{errors}"
    );
}

#[test]
#[ignore = "opens a real window"]
fn a_log_out_saves_the_run_whatever_signals_it_sends() {
    for (launcher, signals) in [("env", ["-TERM", "-HUP"]), ("nohup", ["-HUP", "-TERM"])] {
        let (display, folder) = (Display::new(), tempfile::tempdir().unwrap());
        let mut command = Command::new(launcher);
        command.args([env!("CARGO_BIN_EXE_groundfall"), "--data-dir"]).arg(folder.path());
        let mut game =
            Running(command.env("DISPLAY", &display.name).stdout(Stdio::null()).spawn().unwrap());
        display.new_picture("");
        display
            .run("xdotool search --name Groundfall windowfocus --sync sleep 1 key Return sleep 1");

        signals
            .into_iter()
            .for_each(|signal| _ = display.run(&format!("kill {signal} {}", game.0.id())));
        assert_eq!(game.0.wait().unwrap().code(), Some(143), "under {launcher}");
        assert_eq!(files_in(&folder.path().join("saves")).len(), 1);
    }
}

#[test]
#[ignore = "opens a real window"]
fn sound_comes_with_a_server_that_starts_late_or_again_and_nothing_is_printed() {
    let (display, folder) = (Display::new(), tempfile::tempdir().unwrap());
    let mut command = groundfall(folder.path());
    command.args(["play", "--bot", "expert"]).env("DISPLAY", &display.name).stderr(Stdio::piped());
    let mut game = Running(connect(&mut command, folder.path()).spawn().unwrap());
    display.new_picture("");
    for _ in 0..3 {
        assert!(SoundServer::start(folder.path()).next_sound(PATIENCE).is_some());
    }
    let frozen = SoundServer::start(folder.path());
    assert!(frozen.next_sound(PATIENCE).is_some());
    std::fs::remove_file(folder.path().join("sound")).unwrap();
    display.run(&format!("pkill -STOP -f socket={}/sound", folder.path().display()));
    assert!(SoundServer::start(folder.path()).next_sound(PATIENCE).is_some());

    display.run(&format!("kill -TERM {}", game.0.id()));
    assert_eq!(std::io::read_to_string(game.0.stderr.take().unwrap()).unwrap(), "");
    assert_eq!(game.0.wait().unwrap().code(), Some(143));
}

#[test]
#[ignore = "opens a real window"]
fn a_monitor_that_goes_off_pauses_the_run() {
    let (display, folder) = (Display::new(), tempfile::tempdir().unwrap());
    let mut command = groundfall(folder.path());
    command.env("DISPLAY", &display.name).env("RUST_LOG", "groundfall=debug");
    let mut game = Running(command.stderr(Stdio::piped()).spawn().unwrap());
    let log = log_of(&mut game);
    display.new_picture("");
    display.run("xdotool search --name Groundfall windowfocus --sync sleep 1 key Return");
    expect(&log, "MainMenu -> Playing");
    display.run("xrandr --fb 1280x720 --output screen --off");
    expect(&log, "Playing -> Paused");
    display.run("xrandr --output screen --mode 1280x720");
    display.run("xdotool sleep 1 key Escape");
    expect(&log, "Paused -> Playing");
}

#[test]
#[ignore = "opens a real window"]
fn a_window_that_was_left_maximised_opens_so() {
    let (display, folder) = (Display::new(), tempfile::tempdir().unwrap());
    let mut manager = Command::new("openbox");
    manager.env("DISPLAY", &display.name).env("HOME", folder.path()).stderr(Stdio::null());
    let _manager = Running(manager.spawn().expect("install Openbox"));
    display.wait_for("xprop -root _NET_SUPPORTING_WM_CHECK", "window id");
    put(&folder.path().join("settings.toml"), "maximised = true");
    let _game = Running(groundfall(folder.path()).env("DISPLAY", &display.name).spawn().unwrap());
    display.wait_for("xprop -name Groundfall _NET_WM_STATE", "MAXIMIZED");
}
