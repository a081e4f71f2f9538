//! The game's grid against `parry2d`'s BVH. Both are built anew, as in a tick, and share one exact test.

use bevy::prelude::*;
use groundfall::game::body::Body;
use groundfall::game::grid::TargetGrid;
use groundfall::game::random::Generator;
use groundfall::game::sweep::{Hit, first_touch};
use groundfall::rules::field;
use parry2d::bounding_volume::Aabb;
use parry2d::partitioning::{Bvh, BvhBuildStrategy};
use rand::{RngExt, SeedableRng};

use crate::report::{against, time};

pub fn measure() {
    let sizes = [(4, 50, 1.0), (200, 200, 0.5), (2000, 500, 0.5), (10_000, 1000, 0.5)];
    for (bullets, invaders, most) in sizes {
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

        let hits = with_grid(&shots, &targets);
        let peer = [BvhBuildStrategy::Binned, BvhBuildStrategy::Ploc].map(|strategy| {
            assert_eq!(with_bvh(&shots, &targets, strategy), hits);
            time(|| with_bvh(&shots, &targets, strategy))
        });
        let what = format!("Collision, {bullets} bullets by {invaders} invaders");
        against(
            &what,
            time(|| with_grid(&shots, &targets)),
            ("`parry2d`", peer[0].min(peer[1])),
            most,
        );
    }
}

fn with_grid(shots: &[Body], targets: &[Body]) -> Vec<Option<Hit>> {
    let grid = TargetGrid::new(targets, shots.len());
    shots.iter().map(|shot| grid.first_hit(shot, |_| true)).collect()
}

fn with_bvh(shots: &[Body], targets: &[Body], strategy: BvhBuildStrategy) -> Vec<Option<Hit>> {
    let aabb = |body: &Body| {
        let area = body.swept();
        Aabb::new(area.min.to_array().into(), area.max.to_array().into())
    };
    let tree = Bvh::from_iter(strategy, targets.iter().map(aabb).enumerate());
    let first = |shot: &Body| {
        let area = aabb(shot);
        let near = tree.intersect_aabb(&area).map(|index| index as usize);
        near.filter_map(|index| Some(Hit { index, along: first_touch(shot, &targets[index])? }))
            .min_by(|a, b| a.along.total_cmp(&b.along).then(a.index.cmp(&b.index)))
    };
    shots.iter().map(first).collect()
}
