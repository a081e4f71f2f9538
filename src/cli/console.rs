//! On Windows, a program that opens no console of its own is not given its terminal's either.

use windows_sys::Win32::System::Console::{ATTACH_PARENT_PROCESS, AttachConsole};

/// Output that goes to a file or a pipe still does. With no terminal, nothing happens.
pub fn attach() {
    // SAFETY: it takes no pointer, and has no precondition.
    unsafe { AttachConsole(ATTACH_PARENT_PROCESS) };
}
