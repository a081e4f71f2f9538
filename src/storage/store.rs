//! Holds what is to be stored until the disk has taken it. A failure becomes a notice, and never
//! stops the game.

use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::earned::Earned;
use super::profile::{self, PlayerName, Progress};
use super::runs::{self, Runs};
use super::text_file::{self, Edit};
use super::troubles::Troubles;
use super::{Archive, Folders, settings_file};
use crate::notice::{Notice, Unreadable, Unsaved};
use crate::platform;
use crate::replay::{EXTENSION, Owner, Recording};
use crate::settings::Settings;

pub struct Store {
    folders: Folders,
    runs: Runs,
    profile: Option<u64>,
    /// As the game last had them, so that only what it changes is written.
    settings: Settings,
    unwritten_runs: Vec<Recording>,
    unwritten_settings: Vec<Edit>,
    unwritten_progress: Option<Progress>,
    unwritten_name: Option<PlayerName>,
    /// All that is known to have been earned, and whether the disk lacks any of it.
    earned: Earned,
    has_unwritten_earnings: bool,
    /// Why those are still unwritten.
    failures: Vec<Notice>,
    troubles: Troubles,
    fresh_archive: Option<Archive>,
}

/// What has changed since the last one.
pub struct Report {
    pub archive: Option<Archive>,
    pub notices: Vec<Notice>,
}

impl Store {
    pub fn new(folders: Folders) -> Self {
        Self {
            runs: Runs::new(folders.clone()),
            troubles: Troubles::new(folders.damaged()),
            folders,
            profile: None,
            settings: Settings::default(),
            unwritten_runs: Vec::new(),
            unwritten_settings: Vec::new(),
            unwritten_progress: None,
            unwritten_name: None,
            earned: Earned::default(),
            has_unwritten_earnings: false,
            failures: Vec::new(),
            fresh_archive: None,
        }
    }

    pub fn load_settings(&mut self) -> Settings {
        let file = self.folders.settings();
        let text = text_file::read(&file).map_err(|error| Unreadable::Other(error.to_string()));
        match text.and_then(|text| settings_file::parse(&text)) {
            Ok((settings, mistakes)) => {
                self.settings = settings;
                for mistake in mistakes {
                    self.troubles.tell(Notice::BadSetting {
                        file: file.clone(),
                        mistake: mistake.to_string(),
                    });
                }
            }
            Err(cause) => self.troubles.leave_alone(&file, cause),
        }
        self.settings.clone()
    }

    pub fn save_settings(&mut self, settings: Settings) {
        self.unwritten_settings.extend(settings_file::edits(&self.settings, &settings));
        self.settings = settings;
        self.flush();
    }

    pub fn load_progress(&mut self) -> Progress {
        profile::load_progress(&self.folders.progress(), &mut self.troubles)
    }

    pub fn save_progress(&mut self, progress: Progress) {
        self.unwritten_progress = Some(progress);
        self.flush();
    }

    /// As of the last listing.
    pub fn earned(&self) -> &Earned {
        &self.earned
    }

    pub fn earn(&mut self, more: Earned) {
        let before = self.earned.clone();
        self.earned.merge(more);
        self.has_unwritten_earnings |= self.earned != before;
        self.flush();
        if self.earned.profiles != before.profiles {
            self.refresh();
        }
    }

    pub fn load_name(&mut self) -> PlayerName {
        profile::load_name(&self.folders.profile(), &mut self.troubles)
    }

    pub fn save_name(&mut self, name: PlayerName) {
        self.unwritten_name = Some(name);
        self.flush();
    }

    /// False if it is here already.
    pub fn import(&mut self, recording: &Recording) -> io::Result<bool> {
        self.runs.import(recording)
    }

    pub fn folders(&self) -> &Folders {
        &self.folders
    }

    /// A run that has no owner goes out as the player's own.
    pub fn export(&mut self, mut recording: Recording) {
        let summary = &mut recording.summary;
        summary.owner = summary.owner.take().or_else(|| Some(self.owner()));
        let player = String::from_iter(
            summary.name().chars().filter(|letter| letter.is_alphanumeric()).take(24),
        );
        let player = if player.is_empty() { "groundfall" } else { &player };
        let name = format!(
            "{player}-{}-{}-{}.{EXTENSION}",
            summary.setup.mode, summary.score, summary.lineage.sitting
        );
        self.hand_over(&name.to_lowercase(), &recording.to_bytes());
    }

    /// Puts a file where the player can send it on.
    pub fn hand_over(&mut self, name: &str, bytes: &[u8]) {
        let place = self.folders.exports().join(name);
        let written = platform::hand_over(&place, bytes);
        self.tell(failure(Unsaved::Run, place.clone(), written).unwrap_or(Notice::Exported(place)));
    }

    pub fn tell(&mut self, notice: Notice) {
        self.troubles.tell(notice);
    }

    pub fn save(&mut self, mut recording: Recording) {
        let sitting = recording.summary.lineage.sitting;
        self.unwritten_runs.retain(|older| older.summary.lineage.sitting != sitting);
        // Until the disk takes it, it counts as the latest of the player's own.
        recording.summary.written = u64::MAX;
        self.unwritten_runs.push(recording);
        self.flush();
    }

    pub fn load(&mut self, path: &Path) -> Option<Recording> {
        let unwritten =
            self.unwritten_runs.iter().find(|run| self.runs.place(&run.summary).path == path);
        let loaded = unwritten.cloned().map_or_else(|| Recording::read(path), Ok);
        if let Err(error) = &loaded {
            self.troubles.forget(path);
            runs::refuse(path, error, &mut self.troubles);
            self.refresh();
        }
        loaded.ok()
    }

    pub fn delete(&mut self, save: &Path) {
        self.unwritten_runs.retain(|run| self.runs.place(&run.summary).path != save);
        self.runs.delete(save, &mut self.troubles);
        self.refresh();
    }

    /// Tries to write all that is unwritten, and returns why any of it still is.
    pub fn flush(&mut self) -> Vec<Notice> {
        let was_failing = !self.failures.is_empty();
        let failures = [
            failure(Unsaved::Progress, self.folders.profile(), self.write_name()),
            failure(Unsaved::Run, self.folders.data(), self.write_runs()),
            failure(Unsaved::Settings, self.folders.settings(), self.write_settings()),
            failure(Unsaved::Progress, self.folders.progress(), self.write_progress()),
            failure(Unsaved::Progress, self.folders.data(), self.write_earned()),
        ];
        let failures: Vec<Notice> = failures.into_iter().flatten().collect();
        for new in failures.iter().filter(|failure| !self.failures.contains(failure)) {
            self.troubles.tell(new.clone());
        }
        if was_failing && failures.is_empty() {
            self.refresh();
        }
        self.failures.clone_from(&failures);
        failures
    }

    /// Quick however many closed runs there are, since it leaves them out.
    pub fn list_saves(&mut self) -> Archive {
        self.profile =
            profile::load_id(&self.folders.profile(), &mut self.troubles).or(self.profile);
        self.read_earned();
        self.runs.scan_saves(&mut self.troubles);
        let unwritten =
            self.unwritten_runs.iter().map(|run| Arc::new(self.runs.place(&run.summary)));
        Archive::new(
            self.runs.all().chain(&unwritten.collect::<Vec<_>>()),
            self.profile,
            &self.earned.profiles,
        )
    }

    /// Looks at the folders again, for the next report.
    pub fn refresh(&mut self) {
        self.runs.scan_runs(&mut self.troubles);
        self.fresh_archive = Some(self.list_saves());
    }

    pub fn take_report(&mut self) -> Report {
        Report { archive: self.fresh_archive.take(), notices: self.troubles.take() }
    }

    fn write_runs(&mut self) -> io::Result<()> {
        if self.unwritten_runs.is_empty() {
            return Ok(());
        }
        let lock = self.lock();
        let owner = self.owner();
        for run in &mut self.unwritten_runs {
            run.summary.owner = Some(owner.clone());
        }
        let _lock = lock?;
        self.runs.scan_saves(&mut self.troubles);
        let any_closed = self.unwritten_runs.iter().any(|run| run.summary.is_closed());
        if any_closed {
            self.runs.scan_runs(&mut self.troubles);
        }
        let own = self.runs.all().map(|run| &run.summary).filter(|summary| {
            summary.owner.as_ref().is_some_and(|its| its.profile == owner.profile)
        });
        let mut written = own.map(|summary| summary.written).max().unwrap_or(0);
        while let Some(run) = self.unwritten_runs.first_mut() {
            written = written.saturating_add(1);
            run.summary.written = written;
            self.runs.write(run).inspect_err(|_| run.summary.written = u64::MAX)?;
            self.unwritten_runs.remove(0);
        }
        if any_closed {
            self.runs.drop_surplus(owner.profile);
        }
        Ok(())
    }

    /// Its id is kept with the earnings too, so that a lost `profile.toml` makes no stranger of the player.
    fn owner(&mut self) -> Owner {
        let owner = profile::owner(&self.folders.profile(), self.profile, &mut self.troubles);
        self.profile = Some(owner.profile);
        self.has_unwritten_earnings |= self.earned.profiles.insert(owner.profile as i64);
        owner
    }

    /// Where the two copies differ, one was lost or damaged, and is written anew.
    fn read_earned(&mut self) {
        let [first, second] =
            self.folders.earned().map(|file| profile::load::<Earned>(&file, &mut self.troubles));
        self.has_unwritten_earnings |= first != second;
        [first, second].into_iter().for_each(|copy| self.earned.merge(copy));
    }

    fn write_earned(&mut self) -> io::Result<()> {
        if self.has_unwritten_earnings {
            let _lock = self.lock()?;
            self.read_earned();
            self.earned.write(&self.folders.earned())?;
            self.has_unwritten_earnings = false;
        }
        Ok(())
    }

    fn write_name(&mut self) -> io::Result<()> {
        if let Some(name) = &self.unwritten_name {
            let _lock = self.lock()?;
            profile::save_name(&self.folders.profile(), name)?;
            self.unwritten_name = None;
        }
        Ok(())
    }

    fn write_settings(&mut self) -> io::Result<()> {
        if !self.unwritten_settings.is_empty() {
            // The settings may be writable where the data is not.
            let _lock = self.lock();
            text_file::edit(&self.folders.settings(), &self.unwritten_settings)?;
            self.unwritten_settings.clear();
        }
        Ok(())
    }

    fn write_progress(&mut self) -> io::Result<()> {
        if let Some(progress) = &self.unwritten_progress {
            let _lock = self.lock()?;
            profile::save_progress(&self.folders.progress(), progress, &mut self.troubles)?;
            self.unwritten_progress = None;
        }
        Ok(())
    }

    fn lock(&self) -> io::Result<impl Sized + use<>> {
        platform::create_dir_all(self.folders.data())?;
        platform::lock(&self.folders.lock())
    }
}

fn failure(what: Unsaved, place: PathBuf, written: io::Result<()>) -> Option<Notice> {
    written.err().map(|error| Notice::CannotSave { what, place, error: error.to_string() })
}
