//! The points that a search has yet to visit, nearest first.
//!
//! The two ways round a bunker are often equally long, so replays rest on which of two equal
//! entries leaves this heap first. The standard library's does not promise to keep its choice.

#[derive(Default)]
pub(super) struct Frontier(Vec<Waypoint>);

#[derive(Clone, Copy)]
struct Waypoint {
    length: u32,
    point: usize,
}

impl Frontier {
    pub fn push(&mut self, length: u32, point: usize) {
        self.0.push(Waypoint { length, point });
        self.raise(self.0.len() - 1);
    }

    pub fn pop(&mut self) -> Option<(u32, usize)> {
        let nearest = (!self.0.is_empty()).then(|| self.0.swap_remove(0))?;
        // The new root sinks to a leaf by the shorter child, or the right one of equals, and then rises.
        let mut place = 0;
        while let Some(child) = [2 * place + 2, 2 * place + 1]
            .into_iter()
            .filter(|&child| child < self.0.len())
            .min_by_key(|&child| self.0[child].length)
        {
            self.0.swap(place, child);
            place = child;
        }
        self.raise(place);
        Some((nearest.length, nearest.point))
    }

    fn raise(&mut self, mut place: usize) {
        while place > 0 && self.0[place].length < self.0[(place - 1) / 2].length {
            self.0.swap(place, (place - 1) / 2);
            place = (place - 1) / 2;
        }
    }
}
