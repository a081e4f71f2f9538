//! Names the key that ends a scene.

use bevy::prelude::*;

use crate::art::palette::Ink;
use crate::game::{RunSetup, Scene};
use crate::input::{PlayerInput, Prompts};
use crate::state::RunSource;
use crate::ui::focus::{Clickable, Clicked};
use crate::ui::moment::Moment;
use crate::ui::screen::{Depth, at_the_foot, screen};
use crate::ui::widgets::*;
use crate::words::{Words, fl};

pub(super) fn plugin(app: &mut App) {
    let scenes = [Scene::Death, Scene::Tally, Scene::Journey, Scene::Dawn, Scene::Credits];
    for moment in scenes.map(Moment::Scene).into_iter().chain([Moment::Entrance]) {
        app.add_systems(OnEnter(moment), spawn_hint.run_if(in_state(RunSource::Live)));
    }
}

fn spawn_hint(
    mut commands: Commands,
    moment: Res<State<Moment>>,
    setup: Res<RunSetup>,
    words: Res<Words>,
    prompts: Prompts,
) {
    let by_key = fl!(words, "key-to-skip", key = prompts.skip(setup.players));
    let hint = paragraph(prompts.or_by_touch(by_key, fl!(words, "touch-to-skip")), Ink::STEEL);
    let plate = (
        Clickable,
        Node { padding: UiRect::horizontal(px(4)), ..default() },
        paint(Ink::BLACK),
        children![hint],
    );
    let root = commands
        .spawn((screen("Skip", Depth::Banner, at_the_foot(0.0)), DespawnOnExit(**moment)))
        .id();
    commands
        .spawn((plate, ChildOf(root)))
        .observe(|_: On<Clicked>, mut input: ResMut<PlayerInput>| input.skip());
}
