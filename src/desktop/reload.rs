//! With the `dev` feature: when a file in `assets` changes, the game takes it up where it stands.

use std::path::Path;
use std::time::{Duration, SystemTime};

use bevy::prelude::*;
use bevy::time::common_conditions::on_real_timer;

use crate::audio::Speaker;
use crate::bot::Bot;
use crate::game::WaveNumber;
use crate::notice::Notice;
use crate::replay::Recorder;
use crate::rules::{BUILT_IN_RULES, Rules};
use crate::session::{Launch, Request, RunOrder};
use crate::{art, assets, mods, synth, view};

const LOOK_EVERY: Duration = Duration::from_millis(300);

pub fn plugin(app: &mut App) {
    let reload = (
        reload_art.pipe(report).run_if(changed("art/")),
        reload_sound.pipe(report).run_if(changed("sound/")),
        reload_rules.pipe(report).run_if(changed("rules/")),
    );
    app.add_systems(First, reload.chain());
}

fn changed(folder: &'static str) -> impl SystemCondition<()> {
    let latest = move || -> Vec<SystemTime> {
        let paths = assets::paths_in(folder).map(|path| Path::new(assets::FOLDER).join(&*path));
        paths.filter_map(|path| path.metadata().ok()?.modified().ok()).collect()
    };
    let mut known = latest();
    on_real_timer(LOOK_EVERY).and_then(move || std::mem::replace(&mut known, latest()) != known)
}

fn report(In(reloaded): In<Result<(), String>>, mut notices: MessageWriter<Notice>) {
    notices.write_batch(reloaded.err().map(Notice::BadFile));
}

fn reload_art(world: &mut World) -> Result<(), String> {
    art::palette::PALETTE.reload()?;
    art::SPRITES.reload()?;
    art::BACKDROPS.reload()?;
    view::repaint(world);
    Ok(())
}

fn reload_sound(speaker: Res<Speaker>) -> Result<(), String> {
    synth::LIBRARY.reload()?;
    speaker.send(synth::Order::Reload);
    Ok(())
}

/// A run cannot change its rules, so its wave starts again as a new one.
fn reload_rules(
    recorder: Option<Res<Recorder>>,
    wave: Option<Res<WaveNumber>>,
    bot: Option<Res<Bot>>,
    mut requests: MessageWriter<Request>,
) -> Result<(), String> {
    mods::parse("").map_err(|mistake| format!("assets/rules: {mistake}"))?;
    BUILT_IN_RULES.reload()?;
    if let Some((recorder, wave)) = recorder.zip(wave) {
        let order = RunOrder {
            seed: Some(recorder.summary.setup.seed),
            wave: *wave,
            rules: Rules::default(),
            ..RunOrder::like(&recorder, bot.map(|bot| bot.skill))
        };
        requests.write(Launch::New(order).into());
    }
    Ok(())
}
