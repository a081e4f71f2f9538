//! Keeps each frame on one thread. A frame's systems take less time than waking other threads for them.

use bevy::app::TaskPoolOptions;
use bevy::ecs::schedule::SingleThreadedExecutor;
use bevy::prelude::*;

pub(super) fn task_pools() -> TaskPoolPlugin {
    TaskPoolPlugin { task_pool_options: TaskPoolOptions::with_num_threads(1) }
}

pub struct OneThreadPlugin;

impl Plugin for OneThreadPlugin {
    fn build(&self, _: &mut App) {}

    /// Only now has every plugin added its schedules.
    fn cleanup(&self, app: &mut App) {
        for sub_app in app.sub_apps_mut().iter_mut() {
            for (_, schedule) in sub_app.world_mut().resource_mut::<Schedules>().iter_mut() {
                schedule.set_executor(SingleThreadedExecutor::new());
            }
        }
    }
}
