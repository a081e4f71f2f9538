//! One byte can stand for a whole struct of defaults, so lists are limited while they are read.

use std::fmt;

use serde::de::{Deserialize, Deserializer, Error, SeqAccess, Visitor};

/// Well above what a recording keeps.
const MOST: usize = 400_000;

struct Weighed<T>(fn(&T) -> usize);

impl<'de, T: Deserialize<'de>> Visitor<'de> for Weighed<T> {
    type Value = Vec<T>;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a list")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<Vec<T>, A::Error> {
        let (mut items, mut room) = (Vec::new(), MOST);
        while let Some(item) = list.next_element()? {
            room =
                room.checked_sub(self.0(&item)).ok_or_else(|| A::Error::custom("a longer list"))?;
            items.push(item);
        }
        Ok(items)
    }
}

pub fn list<'de, T: Deserialize<'de>, D: Deserializer<'de>>(from: D) -> Result<Vec<T>, D::Error> {
    weighed(from, |_| 1)
}

/// Each item counts for its `weight`.
pub fn weighed<'de, T: Deserialize<'de>, D: Deserializer<'de>>(
    from: D,
    weight: fn(&T) -> usize,
) -> Result<Vec<T>, D::Error> {
    from.deserialize_seq(Weighed(weight))
}
