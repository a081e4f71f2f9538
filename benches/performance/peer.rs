//! The game's grid against `parry2d`'s BVH, which is built anew too.

use groundfall::game::body::Body;
use groundfall::game::sweep::Hit;
use parry2d::bounding_volume::Aabb;
use parry2d::partitioning::{Bvh, BvhBuildStrategy};

use crate::collision::{Finder, compare, first_of};

pub fn measure() {
    let strategies: [Finder; 2] = [
        |shots, targets| with_bvh(shots, targets, BvhBuildStrategy::Binned),
        |shots, targets| with_bvh(shots, targets, BvhBuildStrategy::Ploc),
    ];
    for size in [(4, 50), (200, 200), (2000, 500), (10_000, 1000)] {
        compare(size, "`parry2d`", &strategies, 0.5);
    }
}

fn with_bvh(shots: &[Body], targets: &[Body], strategy: BvhBuildStrategy) -> Vec<Option<Hit>> {
    let aabb = |body: &Body| {
        let area = body.swept();
        Aabb::new(area.min.to_array().into(), area.max.to_array().into())
    };
    let tree = Bvh::from_iter(strategy, targets.iter().map(aabb).enumerate());
    let first = |shot: &Body| {
        first_of(tree.intersect_aabb(&aabb(shot)).map(|index| index as usize), shot, targets)
    };
    shots.iter().map(first).collect()
}
