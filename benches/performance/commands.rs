//! Every command, through the executable, on small and large inputs.

use std::fs;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Instant;

use bevy::prelude::default;
use groundfall::bot::Skill;
use groundfall::game::{Players, RunSetup, Seed};
use groundfall::replay::Lineage;
use groundfall::rules::Rules;
use groundfall::rules::{Difficulty, Mode, built_in_text};
use strum::VariantArray;

use crate::report::{against, in_turns, plain, time};
use crate::simulation::{SEED, TWO_HOURS, play};

pub const HOARD: usize = 40_000;
const FRIENDS_RUNS: usize = 1000;

pub fn measure() {
    let folder = tempfile::tempdir().unwrap();
    let folder = folder.path();
    let cores = std::thread::available_parallelism().unwrap().get();
    let run_on = |threads: usize, arguments: &str| {
        let mut command = Command::new(env!("CARGO_BIN_EXE_groundfall"));
        command.current_dir(folder).args(["--data-dir", "."]).args(arguments.split(' '));
        command.env("RAYON_NUM_THREADS", threads.to_string()).stdout(Stdio::null());
        let start = Instant::now();
        assert!(command.status().unwrap().success());
        start.elapsed()
    };
    let run = |what: &str, arguments: &str| plain(what, time(|| run_on(cores, arguments)));

    fs::write(folder.join("small.toml"), "[classic]\nspeed = 0.5").unwrap();
    fs::write(folder.join("large.toml"), large_rules()).unwrap();
    TWO_HOURS.write(&folder.join("long.gfr")).unwrap();
    run("`--help`", "--help");
    run("`rules`", "rules");
    run("`check`, two lines", "check small.toml");
    run("`check`, 1 MB", "check large.toml");
    run("`scores`, none", "scores");
    let runs = fill_every_table(folder);
    run(&format!("`scores`, {runs} runs"), "scores");
    run(
        "`simulate`, a campaign",
        &format!("simulate --bot expert --seed {} --record campaign.gfr", SEED.0),
    );
    run("`verify`, a campaign", "verify campaign.gfr");
    run("`verify`, two hours of Endless", "verify long.gfr");

    let into_a_new_folder = |what: &str, files: &[String]| {
        let import = || {
            let start = Instant::now();
            let home = tempfile::tempdir().unwrap();
            let mut command = Command::new(env!("CARGO_BIN_EXE_groundfall"));
            command
                .current_dir(folder)
                .arg("--data-dir")
                .arg(home.path())
                .arg("import")
                .args(files);
            assert!(command.stdout(Stdio::null()).status().unwrap().success());
            start.elapsed()
        };
        plain(what, in_turns(3, [()], |()| import())[0]);
    };
    hoard_runs(&folder.join("friends"), FRIENDS_RUNS);
    let files = Vec::from_iter((0..FRIENDS_RUNS).map(|nth| format!("friends/runs/{nth}.gfr")));
    into_a_new_folder("`import`, one short run", &files[..1]);
    into_a_new_folder(&format!("`import`, {FRIENDS_RUNS} short runs"), &files);
    hoard_runs(folder, HOARD);
    run(&format!("`scores`, {HOARD} runs"), "scores");

    let many = [
        (
            "`simulate`",
            format!(
                "simulate --bot average --mode classic --seed {} --runs {}",
                SEED.0,
                16 * cores
            ),
        ),
        ("`verify`", format!("verify{}", " campaign.gfr".repeat(8 * cores))),
    ];
    for (name, arguments) in many {
        let what = format!("{name} of many runs on {cores} cores");
        let [all, one] = in_turns(5, [cores, 1], |threads| run_on(threads, &arguments));
        against(&what, all, ("one core", one), 1.25 / cores as f64);
    }
}

/// Each is a game of Classic, lost by standing still.
pub fn hoard_runs(folder: &Path, count: usize) {
    let setup = RunSetup { mode: Mode::Classic, seed: SEED, ..default() };
    let mut run = play(default(), setup, Skill::Camper, u32::MAX);
    run.summary.marks.clear();
    fs::create_dir_all(folder.join("runs")).unwrap();
    for nth in 0..count {
        run.summary.lineage = Lineage::new_run();
        fs::write(folder.join(format!("runs/{nth}.gfr")), run.to_bytes()).unwrap();
    }
}

/// Just under the limit on size.
fn large_rules() -> String {
    let row = "\"gdbdvdbdgdsd\", ".repeat(6);
    let formations = format!("{{ speed = 20, rows = [{row}] }},\n").repeat(4);
    let waves = (0..1700)
        .map(|nth| format!("[waves.w{nth}]\nname = 'W'\npar = 9\nformations = [\n{formations}]\n"));
    [built_in_text().to_owned()].into_iter().chain(waves).collect()
}

/// Ten scores in every table, and in a year of Daily ones. Returns how many that makes.
pub fn fill_every_table(folder: &Path) -> usize {
    let mut run = play(default(), default(), Skill::Idle, u32::MAX);
    let mut setups = Vec::new();
    for &difficulty in Difficulty::VARIANTS {
        for (&mode, &players) in Mode::VARIANTS
            .iter()
            .flat_map(|mode| Players::VARIANTS.iter().map(move |players| (mode, players)))
        {
            if mode != Mode::Daily && (players == Players::One || Rules::default().mode(mode).co_op)
            {
                setups.push(RunSetup { mode, difficulty, players, ..default() });
            }
        }
    }
    let days = jiff::civil::date(2027, 1, 1).series(jiff::ToSpan::day(1)).take(365);
    setups.extend(days.map(|day| RunSetup {
        mode: Mode::Daily,
        seed: Seed::of_day(day),
        ..default()
    }));

    fs::create_dir(folder.join("runs")).unwrap();
    run.summary.marks.clear();
    for nth in 0..10 * setups.len() {
        (run.summary.setup, run.summary.score) = (setups[nth / 10], nth as u64);
        run.summary.lineage = Lineage::new_run();
        fs::write(folder.join(format!("runs/{nth}.gfr")), run.to_bytes()).unwrap();
    }
    10 * setups.len()
}
