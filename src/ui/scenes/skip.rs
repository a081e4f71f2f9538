//! Names the key that ends a scene.

use bevy::prelude::*;

use crate::art::palette::Ink;
use crate::game::{RunSetup, Scene};
use crate::input::Prompts;
use crate::state::RunSource;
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
    let hint = paragraph(fl!(words, "key-to-skip", key = prompts.skip(setup.players)), Ink::STEEL);
    let plate = (
        Node { padding: UiRect::horizontal(px(4)), ..default() },
        paint(Ink::BLACK),
        children![hint],
    );
    commands.spawn((
        screen("Skip", Depth::Banner, at_the_foot(0.0)),
        DespawnOnExit(**moment),
        children![plate],
    ));
}
