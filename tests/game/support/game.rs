//! Every plugin of the game, with no window. A frame is one tick long unless a test says otherwise.

use std::path::Path;
use std::rc::Rc;
use std::time::Duration;

use bevy::app::TerminalCtrlCHandlerPlugin;
use bevy::ecs::resource::IsResource;
use bevy::input::InputPlugin;
use bevy::log::LogPlugin;
use bevy::prelude::*;
use bevy::render::RenderPlugin;
use bevy::render::settings::WgpuSettings;
use bevy::state::app::StatesPlugin;
use bevy::time::TimeUpdateStrategy;
use bevy::window::WindowResolution;
use bevy::winit::WinitPlugin;
use groundfall::audio::{Feed, Speaker};

use groundfall::game::body::Body;
use groundfall::game::scoring::Tally;
use groundfall::game::{Checksum, Clock, RunPhase, Seat, Seed, checksum};
use groundfall::replay::{Recorder, Recording};
use groundfall::session::{Launch, Luck, Request, RunOrder};
use groundfall::state::{GameState, RunSource};
use groundfall::storage::{Archive, Disk, Folders};
use groundfall::synth::{Order, SoundEffect};
use groundfall::{GamePlugins, PresentationPlugins};
use tempfile::TempDir;

use super::{MINUTE, SECOND, put};

pub struct TestGame {
    pub app: App,
    pub sound: Feed,
    /// The folder that this game made for itself, which lives as long as any launch from it.
    temporary: Option<Rc<TempDir>>,
}

impl TestGame {
    /// A first start.
    pub fn new() -> Self {
        Self::with_files(Self::without_window(), &[])
    }

    /// A first start in a folder that has this file.
    pub fn with_file(name: &str, bytes: impl AsRef<[u8]>) -> Self {
        Self::with_files(Self::without_window(), &[(name, bytes.as_ref())])
    }

    pub fn with_files(app: App, files: &[(&str, &[u8])]) -> Self {
        let folder = Rc::new(TempDir::new().unwrap());
        files.iter().for_each(|(name, bytes)| put(&folder.path().join(name), bytes));
        let mut game = Self::on(app, folder.path());
        game.temporary = Some(folder);
        game
    }

    /// A first start with Bevy's real text and layout, which the mouse needs.
    pub fn laid_out() -> Self {
        Self::with_files(Self::without_renderer((1280, 720).into()), &[])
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

    /// All of Bevy but for the screen itself.
    pub fn without_renderer(resolution: WindowResolution) -> App {
        let window = Window { resolution, ..default() };
        let no_renderer = WgpuSettings { backends: None, ..default() }.into();
        let plugins = DefaultPlugins
            .set(WindowPlugin { primary_window: Some(window), ..default() })
            .set(RenderPlugin { render_creation: no_renderer, ..default() })
            .disable::<WinitPlugin>()
            .disable::<LogPlugin>()
            .disable::<TerminalCtrlCHandlerPlugin>();
        let mut app = App::new();
        app.add_plugins(plugins);
        app
    }

    /// Adds the game to an app that has Bevy's plugins.
    pub fn on(mut app: App, folder: &Path) -> Self {
        let (speaker, sound) = Speaker::connected();
        app.insert_resource(TimeUpdateStrategy::FixedTimesteps(1))
            .insert_resource(Folders::inside(folder))
            .insert_resource(speaker)
            .insert_resource(Luck::seeded(1))
            .add_plugins((GamePlugins, PresentationPlugins));
        app.finish();
        app.cleanup();
        app.update();
        let mut game = Self { app, sound, temporary: None };
        game.wait_for_the_disk().run_frames(1);
        game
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
        game.ask(Launch::New(order));
        game
    }

    pub fn on_seed(seed: u64) -> Self {
        Self::ordered(RunOrder { seed: Some(Seed(seed)), ..default() })
    }

    /// As the command line asks.
    pub fn ask(&mut self, request: impl Into<Request>) -> &mut Self {
        self.app.world_mut().write_message(request.into());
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
        self.run_until(|game| {
            // A late build can clear a wave by itself.
            if game.source() == RunSource::Live && matches!(game.get(), RunPhase::Pick(_)) {
                game.release(KeyCode::Space).run_frames(9).tap(KeyCode::Enter);
            }
            game.state() == GameState::GameOver
        });
        self.app.insert_resource(TimeUpdateStrategy::FixedTimesteps(1));
        self.release(KeyCode::Space).run_frames(2 * SECOND).wait_for_the_disk()
    }

    pub fn wait_for_the_disk(&mut self) -> &mut Self {
        self.get::<Disk>().wait();
        self.run_frames(1)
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

    pub fn source(&self) -> RunSource {
        *self.get::<State<RunSource>>().get()
    }

    /// The effects since the last look at the sound.
    pub fn effects(&self) -> Vec<SoundEffect> {
        let played =
            |order| if let Order::Play { effect, .. } = order { Some(effect) } else { None };
        self.sound.orders().filter_map(played).collect()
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
        self.app.world().get_resource::<Disk>().inspect(|disk| disk.wait());
    }
}
