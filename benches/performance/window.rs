//! Measures real windows from outside, at 1280x720 with vsync off.

use std::fs;
use std::io::{BufRead, BufReader, Lines};
use std::path::Path;
use std::process::{ChildStdout, Command, Stdio};
use std::time::{Duration, Instant};

use crate::commands::{HOARD, fill_every_table, hoard_runs};
use crate::report::{against, in_turns, percentile, plain, within};
use crate::scenes::{Frame, RIVAL, Scene};
use crate::simulation::TWO_HOURS;
use crate::sound_server::Running;

/// Linux counts a process's time in these.
const JIFFY: Duration = Duration::from_millis(10);

struct Open {
    process: Running,
    lines: Lines<BufReader<ChildStdout>>,
    /// From the start of the process to its first whole picture.
    launch: Duration,
}

impl Open {
    fn new(scene: Scene, folder: &Path) -> Self {
        fs::write(folder.join("settings.toml"), "vsync = false").unwrap();
        let mut command = Command::new(std::env::current_exe().unwrap());
        command.args(["--scene", &scene.to_string()]).current_dir(folder).env("RUST_LOG", "off");
        let start = Instant::now();
        let mut process = command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
        let mut lines = BufReader::new(process.stdout.take().unwrap()).lines();
        lines.next().expect("the window should open; is there a display?").unwrap();
        Self { process: Running(process), lines, launch: start.elapsed() }
    }

    /// Fewer if the window closes first.
    fn frames(&mut self, seconds: u64) -> Vec<Frame> {
        let start = Instant::now();
        let lines = self.lines.by_ref().take_while(|_| start.elapsed().as_secs() < seconds);
        lines.map(|line| serde_json::from_str(&line.unwrap()).unwrap()).collect()
    }

    fn median_frame(&mut self) -> Duration {
        self.frames(4);
        percentile(lengths(&self.frames(4)), 50.0)
    }

    /// Of all its threads, the software renderer's too.
    fn processor_time_a_frame(&mut self) -> Duration {
        self.frames(4);
        let before = self.processor_time();
        let count = self.frames(6).len() as u32;
        (self.processor_time() - before) / count
    }

    fn about(&self, file: &str) -> String {
        fs::read_to_string(format!("/proc/{}/{file}", self.process.0.id())).unwrap()
    }

    fn megabytes(&self, field: &str) -> f64 {
        let status = self.about("status");
        let kilobytes = status.split_whitespace().skip_while(|&word| word != field).nth(1);
        kilobytes.unwrap().parse::<f64>().unwrap() / 1024.0
    }

    fn processor_time(&self) -> Duration {
        let stat = self.about("stat");
        JIFFY
            * stat
                .split(' ')
                .skip(13)
                .take(2)
                .map(|field| field.parse::<u32>().unwrap())
                .sum::<u32>()
    }
}

fn lengths(frames: &[Frame]) -> Vec<Duration> {
    frames.iter().map(|frame| frame.length).collect()
}

pub fn measure() {
    let [folder, veteran] = [(); 2].map(|()| tempfile::tempdir().unwrap());
    let open = |scene| Open::new(scene, folder.path());
    let runs = fill_every_table(veteran.path());
    let launches = [(Scene::Empty, &folder), (Scene::Title, &folder), (Scene::Title, &veteran)];
    let [first_frame, fresh, with_runs] =
        in_turns(15, launches, |(scene, folder)| Open::new(scene, folder.path()).launch);
    let first_frame = ("empty window", first_frame);
    against("Launch to the title", fresh, first_frame, 1.5);
    against(&format!("The same with {runs} stored runs"), with_runs, first_frame, 1.5);

    let hoard = tempfile::tempdir().unwrap();
    hoard_runs(hoard.path(), HOARD);
    let [few, many] =
        in_turns(15, [&folder, &hoard], |folder| Open::new(Scene::Title, folder.path()).launch);
    against(&format!("The same with {HOARD} stored runs"), many, ("none", few), 2.0);

    TWO_HOURS.write(&folder.path().join(RIVAL)).unwrap();
    let [race, title] = in_turns(5, [Scene::Race, Scene::Title], |scene| open(scene).launch);
    against("Launch into a race against a two-hour replay", race, ("to the title", title), 2.0);

    let scenes = [Scene::Empty, Scene::Busiest, Scene::Title, Scene::Race];
    let [empty, busiest, title, race] = in_turns(3, scenes, |scene| open(scene).median_frame());
    for (what, frame) in [("the busiest scene", busiest), ("the title", title), ("that race", race)]
    {
        against(&format!("A frame of {what}"), frame, ("empty window", empty), 2.5);
    }
    let [empty, in_play] =
        in_turns(3, [Scene::Empty, Scene::Endless], |scene| open(scene).processor_time_a_frame());
    against("CPU time for a frame in play", in_play, ("empty window", empty), 2.5);
    for (runs, folder) in [(runs, &veteran), (HOARD, &hoard)] {
        let tour = lengths(&Open::new(Scene::Menus, folder.path()).frames(11));
        plain(
            &format!("Median frame through every menu page, with {runs} runs"),
            percentile(tour.clone(), 50.0),
        );
        plain("The slowest of those frames", percentile(tour, 100.0));
    }
    let [empty, busiest] = [Scene::Empty, Scene::Busiest].map(|scene| {
        let mut window = open(scene);
        window.frames(15);
        window.megabytes("VmRSS:")
    });
    within(
        &format!("Memory in the busiest scene, over an empty window's {:.0} MB", empty),
        busiest - empty,
        60.0,
        " MB",
    );

    within(
        "Frames from a key's next tick to its shot",
        frames_late(&open(Scene::Tapping).frames(10)),
        0.0,
        "",
    );
    for (what, scene, most) in [
        ("paused", Scene::Paused, 10.0),
        ("unfocused", Scene::UnfocusedTitle, 5.0),
        ("minimised, with a bot playing", Scene::MinimisedBot, 5.0),
    ] {
        let mut window = open(scene);
        window.frames(3);
        let (before, start) = (window.processor_time(), Instant::now());
        let wait = percentile(lengths(&window.frames(15)), 100.0);
        let share = (window.processor_time() - before).div_duration_f64(start.elapsed());
        within(&format!("Share of a core when {what}"), 100.0 * share, most, "%");
        within(
            &format!("Longest wait for a pad when {what}"),
            wait.as_secs_f64() * 1e3,
            100.0,
            " ms",
        );
    }
}

/// The most frames with a tick that any tap had to wait through.
fn frames_late(frames: &[Frame]) -> f64 {
    let taps = (1..frames.len() - 10).filter(|&at| frames[at].tapped);
    let waits = taps.map(|at| {
        let unanswered =
            frames[at - 1..].windows(2).take_while(|pair| pair[1].shots == pair[0].shots);
        unanswered.filter(|pair| pair[1].tick > pair[0].tick).count()
    });
    waits.max().expect("there were taps") as f64
}

pub fn pacing() {
    let frames = |scene, seconds| {
        let folder = tempfile::tempdir().unwrap();
        Open::new(scene, folder.path()).frames(seconds)
    };
    let report_spread = |what: &str, lengths: Vec<Duration>| {
        let [median, slow, worst] =
            [50.0, 99.9, 100.0].map(|percent| percentile(lengths.clone(), percent));
        let what = format!("99.9th percentile frame of {what} (worst {worst:.0?})");
        against(&what, slow, ("its median", median), 2.0);
        median
    };
    let sectors = [(); 3].map(|()| frames(Scene::FirstSector, 600));
    let median = report_spread("a sector", sectors.iter().flat_map(|run| lengths(run)).collect());
    report_spread("an empty window", lengths(&frames(Scene::Empty, 60)));
    against(
        "The worst hitch that recurs in that sector",
        recurring_hitch(&sectors),
        ("its median", median),
        2.0,
    );
}

/// The runs are the same tick for tick, so the game's own hitches come at the same place in each.
/// The machine's do not.
fn recurring_hitch(runs: &[Vec<Frame>]) -> Duration {
    const NEARBY_TICKS: u32 = 10;
    let worst_near = |run: &[Frame], tick: u32| {
        let near = run.iter().filter(|frame| frame.tick.abs_diff(tick) <= NEARBY_TICKS);
        near.map(|frame| frame.length).max()
    };
    let in_every_run = |tick| runs.iter().filter_map(|run| worst_near(run, tick)).min();
    runs[0].iter().filter_map(|frame| in_every_run(frame.tick)).max().expect("there were frames")
}

pub fn soak() {
    let folder = tempfile::tempdir().unwrap();
    let mut window = Open::new(Scene::Endless, folder.path());
    let [first, .., last] = [(); 6].map(|()| {
        window.frames(300);
        // The kernel may take back pages of files at any time, which would hide a leak.
        window.megabytes("RssAnon:")
    });
    within(
        &format!("Private memory gained from minute 5 ({first:.0} MB) to minute 30"),
        last - first,
        5.0,
        " MB",
    );
}
