//! The game's grid against a nested loop. The grid is built anew, as in a tick, and both share one exact test.

use bevy::prelude::*;
use groundfall::game::body::Body;
use groundfall::game::grid::TargetGrid;
use groundfall::game::random::Generator;
use groundfall::game::sweep::{Hit, first_touch, overlaps};
use groundfall::rules::field;
use rand::{RngExt, SeedableRng};

use crate::report::{against, in_turns, time};

pub type Finder = fn(&[Body], &[Body]) -> Vec<Option<Hit>>;

pub fn measure() {
    // A first wave, and a late one under a strong gun.
    for size in [(4, 50), (40, 70)] {
        compare(size, "a nested loop", &[with_loop], 1.0);
    }
}

/// With the fastest of `others`.
pub fn compare((bullets, invaders): (usize, usize), name: &str, others: &[Finder], most: f64) {
    let mut generator = Generator::seed_from_u64(bullets as u64);
    let mut scatter = |count, half, velocity: Vec2| -> Vec<Body> {
        let mut place = || {
            let x = generator.random_range(-field::WALL..field::WALL);
            vec2(x, generator.random_range(field::GROUND..field::TOP))
        };
        (0..count).map(|_| place()).map(|was| Body { was, at: was + velocity, half }).collect()
    };
    let shots = scatter(bullets, vec2(3.0, 7.0), vec2(0.0, 8.7));
    let targets = scatter(invaders, vec2(8.0, 6.0), vec2(0.4, 0.0));

    let races = others.iter().map(|&other| {
        assert_eq!(other(&shots, &targets), with_grid(&shots, &targets));
        in_turns(3, [with_grid, other], |find| time(|| find(&shots, &targets)))
    });
    let [grid, other] = races.min_by_key(|&[_, other]| other).expect("there is a baseline");
    against(
        &format!("Collision, {bullets} bullets by {invaders} invaders"),
        grid,
        (name, other),
        most,
    );
}

fn with_grid(shots: &[Body], targets: &[Body]) -> Vec<Option<Hit>> {
    let grid = TargetGrid::new(targets, shots.len());
    shots.iter().map(|shot| grid.first_hit(shot, |_| true)).collect()
}

fn with_loop(shots: &[Body], targets: &[Body]) -> Vec<Option<Hit>> {
    let first = |shot: &Body| {
        let area = shot.swept();
        first_of(
            (0..targets.len()).filter(|&index| overlaps(area, targets[index].swept())),
            shot,
            targets,
        )
    };
    shots.iter().map(first).collect()
}

pub fn first_of(near: impl Iterator<Item = usize>, shot: &Body, targets: &[Body]) -> Option<Hit> {
    near.filter_map(|index| Some(Hit { index, along: first_touch(shot, &targets[index])? }))
        .min_by(|a, b| a.along.total_cmp(&b.along).then(a.index.cmp(&b.index)))
}
