//! Every plugin of the game, with no window. A frame is one tick long unless a test says otherwise.

use std::path::Path;
use std::rc::Rc;
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

use bevy::ecs::resource::IsResource;
use bevy::input::InputPlugin;
use bevy::prelude::*;
use bevy::state::app::StatesPlugin;
use bevy::time::TimeUpdateStrategy;
use groundfall::audio::Speaker;
use groundfall::game::body::Body;
use groundfall::game::scoring::Tally;
use groundfall::game::{Checksum, Clock, Seat, Seed, checksum};
use groundfall::replay::{Recorder, Recording};
use groundfall::session::{Request, RunOrder};
use groundfall::state::{GameState, MenuPage};
use groundfall::storage::{Archive, Disk, Folders};
use groundfall::synth::Order;
use groundfall::ui::{Menu, MenuRow};
use groundfall::{GamePlugins, PresentationPlugins};
use tempfile::TempDir;

use super::{MINUTE, SECOND};

pub struct TestGame {
    pub app: App,
    pub sound: Receiver<Order>,
    /// The folder that this game made for itself, which lives as long as any launch from it.
    temporary: Option<Rc<TempDir>>,
}

impl TestGame {
    /// A first start.
    pub fn new() -> Self {
        let folder = Rc::new(TempDir::new().unwrap());
        let mut game = Self::in_folder(folder.path());
        game.temporary = Some(folder);
        game
    }

    pub fn in_folder(folder: &Path) -> Self {
        Self::on(Self::without_window(), folder)
    }

    /// The least of Bevy that the game needs.
    pub fn without_window() -> App {
        let mut app = App::new();
        app.add_plugins((MinimalPlugins, StatesPlugin, InputPlugin, AssetPlugin::default()))
            .init_asset::<Image>()
            .init_asset::<Font>();
        app
    }

    /// Adds the game to an app that has Bevy's plugins.
    pub fn on(mut app: App, folder: &Path) -> Self {
        let (speaker, sound) = mpsc::sync_channel(4096);
        app.insert_resource(TimeUpdateStrategy::FixedTimesteps(1))
            .insert_resource(Folders::inside(folder))
            .insert_resource(Speaker(speaker))
            .add_plugins((GamePlugins, PresentationPlugins));
        app.finish();
        app.update();
        Self { app, sound, temporary: None }
    }

    /// Another start on the same stored data.
    pub fn launch_again(&self) -> Self {
        let mut game = Self::in_folder(self.folder());
        game.temporary = self.temporary.clone();
        game
    }

    /// The campaign, by Enter on the title.
    pub fn playing() -> Self {
        let mut game = Self::new();
        game.tap(KeyCode::Enter);
        game
    }

    /// As `groundfall play` starts a run.
    pub fn ordered(order: RunOrder) -> Self {
        let mut game = Self::new();
        game.ask(Request::New(order));
        game
    }

    pub fn on_seed(seed: u64) -> Self {
        Self::ordered(RunOrder { seed: Some(Seed(seed)), ..default() })
    }

    /// As the command line asks.
    pub fn ask(&mut self, request: Request) -> &mut Self {
        self.app.world_mut().write_message(request);
        self.run_frames(1)
    }

    pub fn frames_last(&mut self, seconds: f64) -> &mut Self {
        let length = Duration::from_secs_f64(seconds);
        self.app.insert_resource(TimeUpdateStrategy::ManualDuration(length));
        self
    }

    pub fn run_frames(&mut self, frames: u32) -> &mut Self {
        (0..frames).for_each(|_| self.app.update());
        self
    }

    #[track_caller]
    pub fn run_until(&mut self, done: impl Fn(&mut Self) -> bool) -> &mut Self {
        for _ in 0..10 * MINUTE {
            if done(self) {
                return self;
            }
            self.app.update();
        }
        panic!("it never happened");
    }

    /// Plays on with whatever is held until the result screen takes input.
    pub fn run_to_the_end(&mut self) -> &mut Self {
        self.app.insert_resource(TimeUpdateStrategy::FixedTimesteps(7));
        self.run_until(|game| game.state() == GameState::GameOver);
        self.app.insert_resource(TimeUpdateStrategy::FixedTimesteps(1));
        self.release(KeyCode::Space).run_frames(2 * SECOND).wait_for_the_disk()
    }

    pub fn wait_for_the_disk(&mut self) -> &mut Self {
        self.get::<Disk>().wait();
        self.run_frames(1)
    }

    /// Moves the focus to a row with the arrow keys.
    #[track_caller]
    pub fn focus(&mut self, label: &str) -> &mut Self {
        for _ in 0..40 {
            if self.focused_row().starts_with(label) {
                return self;
            }
            self.tap(KeyCode::ArrowDown);
        }
        panic!("no row is called {label}: {}", self.text());
    }

    #[track_caller]
    pub fn choose(&mut self, label: &str) -> &mut Self {
        self.focus(label).tap(KeyCode::Enter)
    }

    pub fn focused_row(&mut self) -> String {
        let focus = self.get::<Menu>().focus();
        let world = self.app.world_mut();
        let (mut rows, mut tree) =
            (world.query::<(&MenuRow, Entity)>(), world.query::<&Children>());
        let (_, row) = rows.iter(world).find(|(row, _)| row.0 == focus).expect("a menu is open");
        let tree = tree.query(world);
        let texts =
            tree.iter_descendants_depth_first(row).filter_map(|part| world.get::<Text>(part));
        let words = texts.map(|text| text.as_str()).filter(|text| !["◀", "▶"].contains(text));
        words.collect::<Vec<_>>().join(" ")
    }

    /// Everything that is written on the screen.
    pub fn text(&mut self) -> String {
        let world = self.app.world_mut();
        let mut texts = world.query::<&Text>();
        texts.iter(world).map(|text| text.as_str()).collect::<Vec<_>>().join("\n")
    }

    #[track_caller]
    pub fn assert_shows(&mut self, words: &str) -> &mut Self {
        let text = self.text();
        assert!(text.to_lowercase().contains(&words.to_lowercase()), "no `{words}` in:\n{text}");
        self
    }

    pub fn get<R: Resource>(&self) -> &R {
        self.app.world().resource()
    }

    pub fn folder(&self) -> &Path {
        self.temporary.as_ref().expect("the test brought no folder of its own").path()
    }

    pub fn state(&self) -> GameState {
        *self.get::<State<GameState>>().get()
    }

    pub fn page(&self) -> MenuPage {
        self.get::<Menu>().page()
    }

    pub fn has_quit(&self) -> bool {
        self.app.should_exit().is_some()
    }

    pub fn tick(&self) -> u32 {
        self.get::<Clock>().tick
    }

    pub fn shots(&self) -> u32 {
        self.get::<Tally>().shots
    }

    pub fn archive(&mut self) -> &Archive {
        self.wait_for_the_disk().get()
    }

    pub fn checksum(&mut self) -> Checksum {
        checksum(self.app.world_mut())
    }

    pub fn recording(&mut self) -> Recording {
        Recorder::snapshot(self.app.world_mut())
    }

    pub fn cannon_x(&mut self, seat: Seat) -> f32 {
        let world = self.app.world_mut();
        let mut cannons = world.query::<(&Seat, &Body)>();
        cannons.iter(world).find(|cannon| *cannon.0 == seat).unwrap().1.at.x
    }

    pub fn entities(&mut self) -> usize {
        let world = self.app.world_mut();
        world.query_filtered::<(), Without<IsResource>>().iter(world).count()
    }
}

impl Drop for TestGame {
    /// Otherwise a late write could make the temporary folder anew.
    fn drop(&mut self) {
        self.get::<Disk>().wait();
    }
}
