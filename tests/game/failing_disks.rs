//! Writes that really fail. Each test runs itself again as a process that the kernel restricts.

use std::fs;
use std::os::unix::fs::{MetadataExt, PermissionsExt};
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::path::{Path, PathBuf};
use std::process::{Command, ExitStatus};

use bevy::prelude::*;
use groundfall::state::GameState;

use crate::support::*;

const FOLDER: &str = "GROUNDFALL_TEST_FOLDER";
const SIGXFSZ: i32 = 25;
const NOBODY: u32 = 65534;

/// Makes a save, lets a restricted process try to play on from it, and checks that the save is whole.
fn play_on_in(restricted: impl FnOnce(&Path) -> Command) -> Option<ExitStatus> {
    if let Some(folder) = std::env::var_os(FOLDER).map(PathBuf::from) {
        let mut game = TestGame::in_folder(&folder);
        game.choose("Continue").choose("Resume").run_frames(3 * SECOND).wait_for_the_disk();
        assert_eq!(game.assert_shows("Cannot save the run").state(), GameState::Playing);
        return None;
    }
    let mut game = TestGame::playing();
    game.run_frames(SECOND).tap(KeyCode::KeyQ);
    let test = std::thread::current().name().unwrap().to_owned();
    let output = restricted(game.folder())
        .args(["--exact", &test])
        .env(FOLDER, game.folder())
        .output()
        .unwrap();
    print!("{}", String::from_utf8_lossy(&output.stdout));
    allow(game.folder(), 0o755);

    let mut later = game.launch_again();
    assert_eq!(later.choose("Continue").checksum(), game.checksum());
    assert!(!game.folder().join("damaged").exists());
    Some(output.status)
}

/// No file may grow past a few hundred bytes, and a save has thousands.
fn with_no_room(prelude: &str) -> Command {
    let mut shell = Command::new("sh");
    shell.args(["-c", &format!("{prelude}; ulimit -c 0; ulimit -f 1; exec \"$0\" \"$@\"")]);
    shell.arg(std::env::current_exe().unwrap());
    shell
}

fn allow(folder: &Path, mode: u32) {
    for folder in [folder, &folder.join("saves")] {
        fs::set_permissions(folder, fs::Permissions::from_mode(mode)).unwrap();
    }
}

#[test]
fn a_kill_in_the_middle_of_a_write_leaves_the_save_whole() {
    let status = play_on_in(|_| with_no_room("true"));
    assert_eq!(status.expect("the write should have killed this process").signal(), Some(SIGXFSZ));
}

#[test]
fn on_a_full_disk_the_game_plays_on_and_says_so() {
    assert!(play_on_in(|_| with_no_room("trap '' XFSZ")).is_none_or(|status| status.success()));
}

#[test]
fn in_a_read_only_folder_the_game_plays_on_and_says_so() {
    let status = play_on_in(|folder| {
        allow(folder, 0o555);
        let mut command = Command::new("/proc/self/exe");
        // Permissions do not bind root.
        if folder.metadata().unwrap().uid() == 0 {
            command.uid(NOBODY);
        }
        command
    });
    assert!(status.is_none_or(|status| status.success()));
}
