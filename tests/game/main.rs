//! One binary for every integration test, because each one links Bevy again.

mod support;

mod architecture;
mod bosses;
mod builds;
mod cannons;
mod career;
mod collision;
mod command_line;
mod controls;
mod cues;
mod damaged_files;
mod desktop;
mod determinism;
mod enemies;
mod entrances;
#[cfg(target_os = "linux")]
mod failing_disks;
mod feats;
mod formation;
mod impact;
mod languages;
mod layout;
mod menus;
mod modes;
mod nothing_lost;
mod packaging;
mod pads;
mod released;
mod replay_files;
mod replays;
mod rivals;
mod rules_files;
mod rules_limits;
mod saving;
mod scenes;
mod scores;
mod scoring;
mod sectors;
mod settings;
mod sound;
mod stakes;
mod states;
mod threat;
mod touch;
mod upgrades;
#[cfg(target_os = "linux")]
mod window;
