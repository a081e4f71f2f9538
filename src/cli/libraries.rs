//! The system libraries that the window loads as it opens. Left to `winit`, a missing one is a panic
//! or an error about something else.

use std::env;

/// Each with its package on Debian and Ubuntu.
type Needed = &'static [(&'static str, &'static str)];

const ALWAYS: Needed = &[("libxkbcommon.so.0", "libxkbcommon0"), ("libvulkan.so.1", "libvulkan1")];
const ON_WAYLAND: Needed = &[("libwayland-client.so.0", "libwayland-client0")];
const ON_X11: Needed = &[
    ("libX11.so.6", "libx11-6"),
    ("libX11-xcb.so.1", "libx11-xcb1"),
    ("libXcursor.so.1", "libxcursor1"),
    ("libXi.so.6", "libxi6"),
    ("libxkbcommon-x11.so.0", "libxkbcommon-x11-0"),
];

/// What to install, if anything.
pub fn advice() -> Option<String> {
    let is_set = |name| env::var_os(name).is_some_and(|value| !value.is_empty());
    let for_the_desktop = if is_set("WAYLAND_DISPLAY") || is_set("WAYLAND_SOCKET") {
        ON_WAYLAND
    } else {
        is_set("DISPLAY").then_some(ON_X11)?
    };
    // SAFETY: opening the window would load these same libraries, and run their initialisers.
    let fails = |file| unsafe { libloading::Library::new(file) }.map(std::mem::forget).is_err();
    let missing = ALWAYS.iter().chain(for_the_desktop).copied().filter(|&(file, _)| fails(file));
    let (files, packages): (Vec<_>, Vec<_>) = missing.unzip();
    (!files.is_empty()).then(|| {
        format!(
            "cannot load {}. On Debian and Ubuntu, install {}.",
            files.join(", "),
            packages.join(" ")
        )
    })
}
