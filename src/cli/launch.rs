//! Opens the window.

use std::panic;
use std::process::ExitCode;

use bevy::prelude::*;
use groundfall::session::Request;
use groundfall::storage::Folders;

use super::complain;

/// Bevy panics when it finds no display or no adapter. These are words from those panics, with what to say instead.
const CANNOT_START: [(&str, &str); 3] = [
    (
        "Failed to build event loop",
        "cannot open a window. Start it from a desktop, where DISPLAY or WAYLAND_DISPLAY is set. `groundfall simulate` needs no window.",
    ),
    (
        "Unable to find a GPU",
        "found no graphics driver. Install one with Vulkan, Metal or DirectX 12; on Debian and Ubuntu, that is the package mesa-vulkan-drivers.",
    ),
    (
        "libxkbcommon",
        "cannot read the keyboard. Install libxkbcommon; on Debian and Ubuntu, that is the package libxkbcommon-x11-0.",
    ),
];

pub fn window(folders: Folders, request: Option<Request>) -> ExitCode {
    explain_start_up_failures();
    let mut app = groundfall::desktop::app(folders);
    app.world_mut().write_message_batch(request);
    match app.run() {
        AppExit::Success => ExitCode::SUCCESS,
        AppExit::Error(code) => code.get().into(),
    }
}

fn explain_start_up_failures() {
    let usual = panic::take_hook();
    panic::set_hook(Box::new(move |panic| {
        let text = panic.payload_as_str().unwrap_or_default();
        match CANNOT_START.iter().find(|(words, _)| text.contains(words)) {
            Some((_, advice)) => {
                complain(advice);
                std::process::exit(1);
            }
            None => usual(panic),
        }
    }));
}
