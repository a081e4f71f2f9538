//! Turns SIGINT, SIGTERM and SIGHUP into an ordinary exit, which saves the run.
//!
//! Bevy's own handler exits at once on a second signal, and a log-out sends two.

use std::ffi::c_int;
use std::sync::{Arc, OnceLock};
use std::time::Duration;

use bevy::prelude::*;
use signal_hook::consts::{SIGHUP, SIGINT, SIGTERM};
use signal_hook::iterator::Signals;

/// A game that has not left by then is stuck.
const GRACE: Duration = Duration::from_secs(25);

pub(super) fn plugin(app: &mut App) {
    let wanted = [SIGINT, SIGTERM, SIGHUP].into_iter().filter(|&signal| !is_ignored(signal));
    let mut signals = Signals::new(wanted).expect("these signals can be caught");
    let status = Arc::new(OnceLock::new());
    let caught = status.clone();
    std::thread::spawn(move || {
        if let Some(signal) = signals.forever().next() {
            // As a shell reports a death by this signal.
            let status = *caught.get_or_init(|| 128 + signal);
            std::thread::sleep(GRACE);
            std::process::exit(status);
        }
    });
    app.add_systems(Update, move |mut exit: MessageWriter<AppExit>| {
        exit.write_batch(status.get().map(|&status| AppExit::from_code(status as u8)));
    });
}

/// As SIGHUP is under `nohup`.
fn is_ignored(signal: c_int) -> bool {
    // SAFETY: all zeroes is a valid `sigaction`, and with no new action the call only reads the old one.
    unsafe {
        let mut action: libc::sigaction = std::mem::zeroed();
        libc::sigaction(signal, std::ptr::null(), &mut action) == 0
            && action.sa_sigaction == libc::SIG_IGN
    }
}
