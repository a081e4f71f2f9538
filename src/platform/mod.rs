//! The one seam between a desktop and a browser: files, the time zone, and work beside the frames.
//! Both sides have the same items.

use std::io::{self, Read};

cfg_select! {
    target_family = "wasm" => {
        mod web;
        pub use web::*;
    }
    _ => {
        mod native;
        pub use native::*;
    }
}

/// For what could be of any size.
pub fn read_up_to(source: impl Read, limit: u64) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    source.take(limit).read_to_end(&mut bytes)?;
    Ok(bytes)
}
