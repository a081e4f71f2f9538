//! Each kind's job.

use bevy::prelude::*;
use groundfall::game::bomb::Bomb;
use groundfall::game::bunkers::Bunker;
use groundfall::game::enemies::{Posture, Sortie, SortieStep};
use groundfall::game::loadout::Loadout;
use groundfall::game::pickups::Capsule;
use groundfall::game::{Cue, Outcome};
use groundfall::rules::{Rules, field};

use crate::support::*;

fn is_warning(cue: &Cue) -> bool {
    matches!(cue, Cue::Warned { .. })
}

fn is_dive(cue: &Cue) -> bool {
    matches!(cue, Cue::Dived { .. })
}

fn is_loss(cue: &Cue) -> bool {
    matches!(cue, Cue::CannonLost { .. })
}

fn stage(arena: &mut Arena) -> SortieStep {
    arena.all::<Sortie>()[0].step
}

#[test]
fn a_gunner_aims_at_the_cannon_but_only_from_the_bottom_of_its_column() {
    let mut arena = Arena::rows(&["g", "d"], "");
    assert_eq!(arena.run(STILL, 6 * SECOND).count(is_warning), 0);
    arena.shoot().drive_to(-120.0).wait_for(STILL, is_loss);
}

#[test]
fn a_bulwark_takes_three_hits() {
    let mut arena = Arena::rows(&["b"], "");
    assert_eq!(arena.shoot().shoot().kills(), 0);
    assert_eq!(arena.shoot().kills(), 1);
}

#[test]
fn a_splitter_breaks_into_two_small_fast_invaders() {
    let mut arena = Arena::rows(&["s"], "");
    let shards = arena.shoot().named("shard");
    let [left, right] = [shards[0].1.velocity(), shards[1].1.velocity()];
    assert!(shards.len() == 2 && left.x < -0.5 && right.x > 0.5 && left.y < 0.0);
}

#[test]
fn a_diver_warns_and_hits_a_cannon_that_stays() {
    let mut arena = Arena::open("formations = [{ speed = 1, x = 100, rows = ['v'] }]", "");
    arena.wait_for(STILL, is_warning);
    assert!(arena.wait_for(STILL, is_dive) >= SECOND / 2);
    arena.wait_for(STILL, is_loss);
}

#[test]
fn a_diver_that_misses_pulls_up_before_the_ground_and_returns() {
    let mut arena = Arena::rows(&["v"], "");
    arena.run_until(STILL, |arena| matches!(stage(arena), SortieStep::Striking { .. }));
    arena.run_until(LEFT, |arena| {
        assert!(arena.invaders()[0].1.bottom() > field::GROUND);
        matches!(stage(arena), SortieStep::Resting { .. })
    });
    assert_eq!((arena.lives(), arena.invaders()[0].1.at.y > 280.0), (3, true));
}

#[test]
fn a_diver_pays_double_in_the_dive() {
    let mut arena = Arena::rows(&["v"], "cannon.stats.lance_width = 400");
    arena.wait_for(STILL, is_dive);
    assert_eq!(arena.charge_lance().run(LANCE, 1).score(), 2 * 25);
}

#[test]
fn a_hunter_goes_around_a_bunker_warns_and_lunges() {
    let wave = "formations = [{ speed = 1, rows = ['h'] }]";
    let mut arena = Arena::new(wave, "bunkers.at = [0]", default());
    let whole = arena.all::<Bunker>()[0].cells();
    arena.wait_for(STILL, is_warning);
    assert!(arena.wait_for(STILL, is_dive) >= SECOND / 2);
    arena.wait_for(STILL, is_loss);
    assert_eq!(arena.all::<Bunker>()[0].cells(), whole);
}

#[test]
fn a_hunter_climbs_again_after_a_miss() {
    let mut arena = Arena::rows(&["h"], "");
    arena.wait_for(STILL, is_warning);
    arena.run_until(LEFT, |arena| matches!(stage(arena), SortieStep::Resting { .. }));
    assert!(arena.invaders()[0].1.at.y > 150.0);
    assert_eq!((arena.lives(), arena.outcome()), (3, None));
}

#[test]
fn a_warden_shields_its_neighbours_until_it_dies() {
    let mut arena = Arena::rows(&["wd."], "");
    assert_eq!(arena.shoot().kills(), 0);
    assert_eq!(arena.drive_to(-24.0).shoot().shoot().kills(), 1);
    assert_eq!(arena.drive_to(4.0).shoot().kills(), 2);
}

#[test]
fn a_warden_shields_neither_its_own_column_nor_another_warden() {
    let mut arena = Arena::rows(&["dwwd", ".dd."], "");
    assert_eq!(arena.all::<Posture>().iter().filter(|posture| posture.warded).count(), 2);
    assert_eq!(arena.drive_to(14.0).shoot().shoot().shoot().kills(), 2);
}

#[test]
fn the_lance_goes_through_a_wardens_shield() {
    assert_eq!(Arena::rows(&["wd."], "").charge_lance().run(LANCE, 1).kills(), 1);
}

#[test]
fn a_meteor_marks_its_column_falls_straight_and_lands_if_ignored() {
    let mut arena = Arena::open("singles = [{ enemy = 'meteor', after = 0, columns = [90] }]", "");
    assert_eq!(arena.count(|cue| matches!(cue, Cue::ColumnMarked { .. })), 1);
    assert!(arena.run_until(STILL, |arena| arena.invaders()[0].1.is_on_screen()) >= SECOND / 2);
    arena.run_until(STILL, |arena| arena.outcome() == Some(Outcome::Landed));
    assert_eq!(arena.invaders()[0].1.at.x, 90.0);
}

const SAUCER: &str = "singles = [{ enemy = 'saucer', after = 3 }]\n\
    formations = [{ speed = 1, x = -150, rows = ['d'] }]";

#[test]
fn a_saucer_crosses_the_top_and_leaves() {
    let mut arena = Arena::open(SAUCER, "");
    arena.run_until(STILL, |arena| !arena.named("saucer").is_empty());
    assert!(arena.run_until(STILL, |arena| arena.named("saucer").is_empty()) > 4 * SECOND);
    assert_eq!((arena.score(), arena.outcome()), (0, None));
}

#[test]
fn a_saucer_that_is_shot_pays_and_drops_a_pickup_that_runs_out() {
    let mut arena = Arena::open(SAUCER, "");
    arena.run_until(STILL, |arena| {
        arena.named("saucer").iter().any(|(_, body)| body.at.x.abs() < 5.0)
    });
    arena.charge_lance().run(LANCE, 1);
    assert_eq!((arena.score(), arena.bodies::<Capsule>().len()), (150, 1));
    arena.run_until(STILL, |arena| !arena.get::<Loadout>().boosts.is_empty());
    assert!(arena.run_until(STILL, |arena| arena.get::<Loadout>().boosts.is_empty()) >= 4 * SECOND);
}

#[test]
fn every_built_in_attack_warns_for_half_a_second() {
    for (name, attack) in Rules::default().attacks.named() {
        assert!(attack.warning.ticks() >= SECOND / 2, "{name}");
    }
}

#[test]
fn nothing_fires_from_off_screen() {
    let changes = "pacing.entry_speed = 1\nattacks.aimed.every = 0.1\n\
        waves.first_contact.formations = [{ speed = 1, rows = ['g'] }]";
    let mut arena = Arena::begin(Rules::with_changes(changes).unwrap(), default());
    assert_eq!(arena.run(STILL, 10 * SECOND).invaders().len(), 1);
    assert!(arena.bodies::<Bomb>().is_empty() && arena.count(is_warning) == 0);
}
