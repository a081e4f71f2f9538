//! Every plugin of the game, in two groups.

use bevy::app::plugin_group;

use crate::{
    audio, bot, career, framing, game, input, replay, session, state, storage, ui, view, words,
};

plugin_group! {
    /// The whole game but for its picture and sound. It needs the [`storage::Folders`] resource,
    /// and Bevy's `MinimalPlugins`, `StatesPlugin` and `InputPlugin`.
    pub struct GamePlugins {
        state:::StatePlugin,
        storage:::StoragePlugin,
        words:::WordsPlugin,
        framing:::FramingPlugin,
        input:::DevicesPlugin,
        bot:::BotPlugin,
        replay:::ReplayPlugin,
        session:::SessionPlugin,
        career:::CareerPlugin,
        #[plugin_group]
        game:::SimulationPlugins,
    }
}

plugin_group! {
    /// What the player sees and hears. None of it can change how a run goes.
    pub struct PresentationPlugins {
        view:::ViewPlugin,
        ui:::UiPlugin,
        audio:::SoundPlugin,
    }
}
