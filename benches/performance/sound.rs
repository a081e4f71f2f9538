//! From a real key to its sound at a PulseAudio null sink, and whether the stream ever runs dry.

use std::fs;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use crate::report::{in_turns, plain, within};
use crate::scenes::Scene;
use crate::sound_server::{Running, SoundServer, connect};

const QUIET: Duration = Duration::from_millis(200);

pub fn measure() {
    let folder = tempfile::tempdir().unwrap();
    let (folder, server) = (folder.path(), SoundServer::start(folder.path()));
    latency(folder, &server);
    underruns(folder);
}

fn run(folder: &Path, line: &str) {
    let mut words = line.split(' ');
    let mut command = Command::new(words.next().unwrap());
    assert!(
        connect(&mut command, folder).current_dir(folder).args(words).status().unwrap().success()
    );
}

fn latency(folder: &Path, server: &SoundServer) {
    fs::write(folder.join("settings.toml"), "music_volume = 0").unwrap();
    fs::write(
        folder.join("calm.toml"),
        "classic = { speed = 0.05, speed_gain = 0, per_second = 0.05 }",
    )
    .unwrap();
    // The head of a WAV file of 8-bit mono at 8 kHz, and a short click.
    let head = b"RIFF\xb4\x01\0\0WAVEfmt \x10\0\0\0\x01\0\x01\0\x40\x1f\0\0\x40\x1f\0\0\x01\0\x08\0data\x90\x01\0\0";
    fs::write(folder.join("click.wav"), [&head[..], &[200; 400]].concat()).unwrap();
    run(folder, "pactl upload-sample click.wav click");

    let mut game = Command::new(env!("CARGO_BIN_EXE_groundfall"));
    game.args("play --data-dir . --mode classic --rules calm.toml".split(' ')).current_dir(folder);
    let _game = Running(connect(&mut game, folder).spawn().unwrap());
    run(folder, "xdotool search --sync --onlyvisible --name Groundfall windowfocus --sync sleep 3");

    let [key, sample] =
        in_turns(41, ["xdotool key --delay 0 space", "pactl play-sample click"], |line| {
            while server.next_sound(QUIET).is_some() {}
            let start = Instant::now();
            run(folder, line);
            server.next_sound(10 * QUIET).expect("there was no sound") - start
        });
    plain("A sample that the sound server plays itself", sample);
    within(
        "From a key to its shot's sound, beyond that",
        key.saturating_sub(sample).as_secs_f64() * 1e3,
        45.0,
        " ms",
    );
}

fn underruns(folder: &Path) {
    fs::write(folder.join("settings.toml"), "").unwrap();
    let mut sector = Command::new(std::env::current_exe().unwrap());
    sector
        .args(["--scene", &Scene::FirstSector.to_string()])
        .current_dir(folder)
        .stdout(Stdio::null());
    let log =
        connect(&mut sector, folder).env("RUST_LOG", "groundfall=debug").output().unwrap().stderr;
    let log = String::from_utf8_lossy(&log);
    assert!(log.contains("sound at"), "{log}");
    within("Underruns in a sector", log.matches("the sound broke off").count() as f64, 0.0, "");
}
