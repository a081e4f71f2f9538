//! Tables keyed by name, with cheap typed handles to their entries.

use std::collections::BTreeMap;
use std::fmt;
use std::marker::PhantomData;
use std::ops::Index;

use serde::{Deserialize, Serialize};

const MAX_ENTRIES: usize = 2000;

#[derive(Clone, Debug, Deserialize)]
#[serde(try_from = "BTreeMap<String, T>")]
pub struct Catalog<T>(Vec<(String, T)>);

/// An entry's place in its [`Catalog`].
#[derive(Serialize)]
#[serde(bound = "")]
pub struct Id<T>(u16, PhantomData<fn() -> T>);

impl<T> Id<T> {
    /// Entries are in the order of their names. [`Catalog::contains`] tells whether there is one here.
    pub fn at(place: u16) -> Self {
        Self(place, PhantomData)
    }

    pub fn place(self) -> u16 {
        self.0
    }
}

impl<T> Catalog<T> {
    pub fn find(&self, name: &str) -> Option<Id<T>> {
        let found = self.0.binary_search_by(|(key, _)| key.as_str().cmp(name));
        found.ok().map(|index| Id(index as u16, PhantomData))
    }

    /// The entry that validated rules refer to by `name`.
    pub fn id(&self, name: &str) -> Id<T> {
        self.find(name).expect("references are checked when rules load")
    }

    pub fn contains(&self, id: Id<T>) -> bool {
        usize::from(id.0) < self.0.len()
    }

    pub fn name(&self, id: Id<T>) -> &str {
        &self.0[usize::from(id.0)].0
    }

    pub fn iter(&self) -> impl ExactSizeIterator<Item = (Id<T>, &T)> {
        let entries = self.0.iter().enumerate();
        entries.map(|(index, (_, entry))| (Id(index as u16, PhantomData), entry))
    }

    pub fn named(&self) -> impl Iterator<Item = (&str, &T)> {
        self.0.iter().map(|(name, entry)| (name.as_str(), entry))
    }
}

impl<T> Default for Catalog<T> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<T> TryFrom<BTreeMap<String, T>> for Catalog<T> {
    type Error = String;

    fn try_from(entries: BTreeMap<String, T>) -> Result<Self, String> {
        match entries.len() {
            1..=MAX_ENTRIES => Ok(Self(entries.into_iter().collect())),
            count => Err(format!("has {count} entries: use 1 to {MAX_ENTRIES}")),
        }
    }
}

impl<T> Index<Id<T>> for Catalog<T> {
    type Output = T;

    fn index(&self, id: Id<T>) -> &T {
        &self.0[usize::from(id.0)].1
    }
}

impl<T> Index<&String> for Catalog<T> {
    type Output = T;

    fn index(&self, name: &String) -> &T {
        &self[self.id(name)]
    }
}

// Written out because a derive would ask the same of `T`.
impl<T> Clone for Id<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for Id<T> {}

impl<T> PartialEq for Id<T> {
    fn eq(&self, other: &Self) -> bool {
        self.0 == other.0
    }
}

impl<T> fmt::Debug for Id<T> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "#{}", self.0)
    }
}
