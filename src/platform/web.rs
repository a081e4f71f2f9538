//! The page's files, which `web/src/files.ts` holds in memory and mirrors to IndexedDB, and its one thread.

use std::io::{self, Cursor, Read};
use std::path::{Path, PathBuf};
use std::sync::Mutex;
use std::time::Duration;

use jiff::Timestamp;
use jiff::civil::DateTime;
use jiff::tz::Offset;
use wasm_bindgen::prelude::*;

mod page {
    use wasm_bindgen::prelude::*;

    #[wasm_bindgen(raw_module = "./files.js")]
    extern "C" {
        pub fn read(path: &str) -> Option<Vec<u8>>;
        pub fn has(path: &str) -> bool;
        pub fn list(folder: &str) -> Vec<String>;
        pub fn write(path: &str, bytes: Vec<u8>);
        pub fn remove(path: &str);
    }

    #[wasm_bindgen(raw_module = "./transfers.js")]
    extern "C" {
        pub fn download(name: &str, bytes: Vec<u8>);
    }

    #[wasm_bindgen]
    extern "C" {
        #[wasm_bindgen(js_name = setTimeout)]
        pub fn soon(job: JsValue);

        pub type Date;
        #[wasm_bindgen(constructor)]
        pub fn new(milliseconds: f64) -> Date;
        #[wasm_bindgen(method, js_name = getTimezoneOffset)]
        pub fn minutes_behind_utc(this: &Date) -> i32;
    }
}

/// The browser knows its zone's rules, so no table of them is downloaded.
pub fn local_time(time: Timestamp) -> DateTime {
    let minutes = page::Date::new(time.as_millisecond() as f64).minutes_behind_utc();
    Offset::from_seconds(-60 * minutes).unwrap_or(Offset::UTC).to_datetime(time)
}

pub fn open(path: &Path) -> io::Result<impl Read> {
    Ok(Cursor::new(read(path)?))
}

fn read(path: &Path) -> io::Result<Vec<u8>> {
    Ok(page::read(&path.to_string_lossy()).ok_or(io::ErrorKind::NotFound)?)
}

pub fn exists(path: &Path) -> bool {
    page::has(&path.to_string_lossy())
}

pub fn list(folder: &Path) -> io::Result<Vec<PathBuf>> {
    Ok(page::list(&folder.to_string_lossy()).into_iter().map(PathBuf::from).collect())
}

/// If IndexedDB refuses it, the page keeps trying, and tells the game.
pub fn write_atomically(path: &Path, bytes: &[u8]) -> io::Result<()> {
    page::write(&path.to_string_lossy(), bytes.into());
    Ok(())
}

pub fn hand_over(path: &Path, bytes: &[u8]) -> io::Result<()> {
    page::download(&path.to_string_lossy(), bytes.into());
    Ok(())
}

/// A folder is only the start of its files' names.
pub fn create_dir_all(_: impl AsRef<Path>) -> io::Result<()> {
    Ok(())
}

pub fn remove_file(path: &Path) -> io::Result<()> {
    page::remove(&path.to_string_lossy());
    Ok(())
}

pub fn rename(from: &Path, to: &Path) -> io::Result<()> {
    write_atomically(to, &read(from)?).and_then(|()| remove_file(from))
}

/// Each tab has its own copy of the files, and hears of the others' changes between frames.
pub fn lock(_: &Path) -> io::Result<impl Sized + use<>> {
    Ok(Mutex::new(()))
}

/// Does the jobs in order, with room for a frame after each.
pub fn in_background(jobs: Vec<impl FnOnce() + Send + 'static>) {
    fn in_turn(mut jobs: impl Iterator<Item: FnOnce()> + 'static) {
        page::soon(Closure::once_into_js(move || {
            if let Some(job) = jobs.next() {
                job();
                in_turn(jobs);
            }
        }));
    }
    in_turn(jobs.into_iter());
}

/// Does each job at once. With the files in memory, none is slow and none leaves a chore.
pub struct Worker<T>(Mutex<T>);

impl<T> Worker<T> {
    pub fn new(owned: T, _chore: impl Fn(&mut T)) -> Self {
        Self(Mutex::new(owned))
    }

    pub fn send(&self, job: impl FnOnce(&mut T)) {
        self.ask(Duration::ZERO, job);
    }

    pub fn ask<A>(&self, _patience: Duration, job: impl FnOnce(&mut T) -> A) -> Option<A> {
        // It is held only if a job has panicked.
        Some(job(&mut *self.0.try_lock().ok()?))
    }
}
