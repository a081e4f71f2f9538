//! Opens the window.

use std::io::{self, IsTerminal};
use std::panic;
use std::process::ExitCode;

use bevy::prelude::*;
use groundfall::session::{Launch, Request};
use groundfall::storage::Folders;
use native_dialog::{DialogBuilder, MessageLevel};

use super::output::complain;

/// Bevy panics when it finds no display, no adapter or no device. These are words from those panics, with what to say instead.
const CANNOT_START: [(&str, &str); 4] = [
    (
        "Failed to build event loop",
        "cannot open a window. Start it from a desktop, where DISPLAY or WAYLAND_DISPLAY is set. `groundfall simulate` needs no window.",
    ),
    (
        "Unable to find a GPU",
        "found no graphics driver. Install one with Vulkan, Metal or DirectX 12; on Debian and Ubuntu, that is the package mesa-vulkan-drivers.",
    ),
    ("RequestDeviceError", BAD_DEVICE),
    ("Failed to create wgpu surface", BAD_DEVICE),
];

const BAD_DEVICE: &str = "cannot open the graphics device. Update its driver, or set the environment variable WGPU_BACKEND to vulkan, dx12 or metal to try another way to it.";

pub fn window(folders: Folders, launch: Option<Launch>) -> ExitCode {
    #[cfg(target_os = "linux")]
    if let Some(advice) = super::libraries::advice() {
        give_up(&advice);
    }
    explain_start_up_failures();
    let mut app = groundfall::desktop::app(folders);
    app.world_mut().write_message_batch(launch.map(Request::Launch));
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
            Some((_, advice)) => give_up(advice),
            None => usual(panic),
        }
    }));
}

fn give_up(advice: &str) -> ! {
    complain(advice);
    // Started from a launcher, it has no terminal to be read in.
    if !io::stderr().is_terminal() && !io::stdin().is_terminal() {
        let message =
            DialogBuilder::message().set_level(MessageLevel::Error).set_title("Groundfall");
        message.set_text(format!("Groundfall {advice}")).alert().show().ok();
    }
    std::process::exit(1)
}
