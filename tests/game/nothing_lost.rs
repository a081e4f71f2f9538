//! Whatever players, copies, disks and clocks do, no ranked or unfinished run goes missing.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use groundfall::bot::Skill;
use groundfall::game::Outcome;
use groundfall::replay::{Lineage, Mark, Recording, Sitting, Summary};
use groundfall::storage::{Folders, Store};
use jiff::Timestamp;
use proptest::prelude::*;
use proptest::sample::Index;

use crate::support::*;

static OPENING: LazyLock<Recording> =
    LazyLock::new(|| bot_recording(campaign(1, 1), Skill::Idle, 1));

#[derive(Clone, Debug)]
enum Event {
    Start {
        ranked: bool,
    },
    Continue(Index),
    Play,
    Finish,
    Restart,
    /// So many that some are surplus.
    ManyUnrankedGames,
    Relaunch,
    CopyAFile(Index),
    DiskFails,
    DiskRecovers,
    ClockJumps(i32),
}

fn event() -> impl Strategy<Value = Event> {
    prop_oneof![
        4 => any::<bool>().prop_map(|ranked| Event::Start { ranked }),
        4 => any::<Index>().prop_map(Event::Continue),
        8 => Just(Event::Play),
        3 => Just(Event::Finish),
        2 => Just(Event::Restart),
        1 => Just(Event::ManyUnrankedGames),
        2 => Just(Event::Relaunch),
        3 => any::<Index>().prop_map(Event::CopyAFile),
        2 => Just(Event::DiskFails),
        3 => Just(Event::DiskRecovers),
        3 => (-400_000..400_000).prop_map(Event::ClockJumps),
    ]
}

/// One of two open copies of the game.
struct OpenGame {
    store: Store,
    run: Option<Recording>,
}

/// The folder, and what the players have a right to find in it.
struct Machine {
    folder: PathBuf,
    clock: i64,
    sittings: BTreeMap<Sitting, Summary>,
    copies: Vec<PathBuf>,
}

impl Machine {
    fn launch(&self) -> OpenGame {
        let mut store = Store::new(Folders::inside(&self.folder));
        store.refresh();
        OpenGame { store, run: None }
    }

    fn save(&mut self, game: &mut OpenGame, change: impl FnOnce(&mut Summary)) {
        let Some(run) = &mut game.run else { return };
        run.intents.push(STILL);
        (run.summary.ticks, run.summary.score) = (run.summary.ticks + 1, run.summary.score + 1);
        run.summary.played = Timestamp::from_second(self.clock).unwrap();
        change(&mut run.summary);
        game.store.save(run.clone());
        self.sittings.insert(run.summary.lineage.sitting, run.summary.clone());
        game.run.take_if(|run| run.summary.is_closed());
    }

    /// A folder in the place of the lock makes every write fail, even for root.
    fn set_failing(&self, is_failing: bool) {
        let lock = self.folder.join("lock");
        _ = (fs::remove_file(&lock), fs::remove_dir(&lock));
        if is_failing {
            fs::create_dir(lock).unwrap();
        }
    }

    fn happen(&mut self, game: &mut OpenGame, event: Event) {
        match event {
            Event::Start { ranked } => {
                let mut run = OPENING.clone();
                run.summary.marks = (!ranked).then_some(Mark::ChosenSeed).into_iter().collect();
                run.summary.lineage = Lineage::of(Sitting::new(
                    Timestamp::from_second(self.clock).unwrap(),
                    self.sittings.len() as u32,
                ));
                game.run = Some(run);
                self.save(game, |_| {});
            }
            Event::Continue(which) => {
                let saves = game.store.list_saves().saves;
                game.run =
                    (!saves.is_empty()).then(|| game.store.load(&which.get(&saves).path).unwrap());
                game.run
                    .iter_mut()
                    .for_each(|run| run.summary.lineage.continue_from(run.summary.ticks));
            }
            Event::Play => self.save(game, |_| {}),
            Event::Finish => self.save(game, |run| run.outcome = Some(Outcome::Landed)),
            Event::Restart => self.save(game, |run| run.abandoned = true),
            Event::ManyUnrankedGames => (0..16).for_each(|_| {
                self.happen(game, Event::Start { ranked: false });
                self.happen(game, Event::Finish);
            }),
            // The game warns a player who would leave with a run unwritten.
            Event::Relaunch if game.store.flush().is_empty() => *game = self.launch(),
            Event::Relaunch => {}
            Event::CopyAFile(which) => {
                let files =
                    ["saves", "runs"].map(|kind| files_in(&self.folder.join(kind))).concat();
                if !files.is_empty() {
                    let copy =
                        which.get(&files).with_file_name(format!("copy {}.gfr", self.copies.len()));
                    fs::copy(which.get(&files), &copy).unwrap();
                    self.copies.push(copy);
                }
            }
            Event::DiskFails => self.set_failing(true),
            Event::DiskRecovers => self.set_failing(false),
            Event::ClockJumps(seconds) => self.clock += i64::from(seconds),
        }
    }

    fn assert_nothing_is_lost(&self) {
        let archive = self.launch().store.take_report().archive.unwrap();
        for (sitting, last) in &self.sittings {
            let goes_on = |later: &Summary| later.lineage.earlier.contains(&(*sitting, last.ticks));
            let is_surplus = !last.is_ranked() && last.outcome.is_some();
            if is_surplus || self.sittings.values().any(goes_on) {
                continue;
            }
            let list = if last.is_closed() { &archive.runs } else { &archive.saves };
            let listed =
                Vec::from_iter(list.iter().filter(|run| run.summary.lineage.sitting == *sitting));
            assert_eq!(listed.len(), 1, "{last:?}");
            let read = Recording::read(&listed[0].path).unwrap().summary;
            assert_eq!(
                (read.ticks, read.outcome, read.marks),
                (last.ticks, last.outcome, last.marks.clone())
            );
        }
        assert!(self.copies.iter().map(PathBuf::as_path).all(Path::exists));
    }
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn no_ranked_or_unfinished_run_is_ever_lost(events in prop::collection::vec((0..2_usize, event()), 60)) {
        let folder = tempfile::tempdir().unwrap();
        let mut machine = Machine { folder: folder.path().into(), clock: 1_800_000_000, sittings: BTreeMap::new(), copies: Vec::new() };
        let mut games = [machine.launch(), machine.launch()];
        for (which, event) in events {
            machine.happen(&mut games[which], event);
        }
        machine.set_failing(false);
        prop_assert!(games.iter_mut().all(|game| game.store.flush().is_empty()));
        machine.assert_nothing_is_lost();
    }
}
