//! Composes Endless waves from the campaign's enemies and bosses, under a rising budget.

use bevy::prelude::default;
use rand::RngExt;
use rand::seq::IndexedRandom;

use super::WaveSource;
use crate::game::body::in_order;
use crate::game::random::{Generator, Stream, draw};
use crate::game::{Seed, WaveNumber};
use crate::rules::{
    Count, Enemy, Factor, Formation, List, Offset, Pressure, Seconds, Singles, Speed, Tables, Wave,
};

/// An enemy with its name.
type Kind<'a> = (&'a str, &'a Enemy);

pub(super) fn compose(rules: &Tables, seed: Seed, number: WaveNumber) -> (Wave, WaveSource) {
    let endless = &rules.endless;
    let age = number.index() as f32;
    let rising = |gain: f32| Factor(1.0 + gain * age);
    let pressure = Pressure {
        speed: rising(endless.speed_gain.0),
        attack_rate: rising(endless.attack_gain.0),
        bomb_speed: rising(endless.attack_gain.0 / 4.0),
        boss_health: rising(endless.boss_health_gain.0),
    };
    // Wave 0's stream orders the whole run.
    let mut order = Stream::Layout.of(seed, WaveNumber(0));
    let bosses = loosely_sorted(
        rules.bosses.named().filter(|(_, boss)| !boss.secret),
        &mut order,
        |(_, boss)| {
            let health = boss.parts.iter().map(|(_, part)| {
                u64::from(part.copies.0) * u64::from(rules.enemies[&part.enemy].health.0)
            });
            health.sum::<u64>() as f32
        },
    );
    let bosses_met = (number.0 / endless.boss_every.0) as usize;
    if number.0.is_multiple_of(endless.boss_every.0) {
        let (key, _) = bosses[(bosses_met - 1) % bosses.len()];
        let wave = Wave {
            par: endless.boss_par,
            pressure: Pressure { speed: rising(endless.boss_speed_gain.0), ..pressure },
            boss: Some(key.to_owned()),
            ..default()
        };
        return (wave, WaveSource::Boss(rules.bosses.id(key)));
    }

    let priced = rules
        .enemies
        .named()
        .filter(|(name, enemy)| enemy.cost.is_some() && *name != endless.staple);
    let specials = loosely_sorted(priced, &mut order, |(_, enemy)| cost(enemy) as f32);
    let mut generator = Stream::Layout.of(seed, number);
    // Each kind has one wave to itself before it is mixed, so two new threats never arrive together.
    let (cast, new): (Vec<Kind>, _) = match (number.index() - bosses_met).checked_sub(1) {
        None => (Vec::new(), false),
        Some(nth) if nth < specials.len() => (vec![specials[nth]], true),
        Some(_) => {
            let mixed = specials.sample(&mut generator, endless.kinds_mixed.0 as usize);
            (mixed.copied().collect(), false)
        }
    };
    let mut kinds: Vec<_> = cast.iter().map(|(name, _)| rules.enemies.id(name)).collect();
    if kinds.is_empty() {
        kinds.push(rules.enemies.id(&endless.staple));
    }

    let (marchers, loners): (Vec<Kind>, Vec<Kind>) =
        cast.into_iter().partition(|(_, enemy)| enemy.letter.is_some());
    let budget = endless.budget.0 + endless.budget_gain.0 * number.index() as u32;
    let count = budget.div_ceil(endless.formation_budget.0).min(endless.most_formations.0);
    let formations = (0..count).map(|nth| {
        let after = Seconds(endless.formation_gap.0 * nth as f32);
        formation(rules, &marchers, budget / count, after, &mut generator)
    });
    let formations = List(formations.collect());
    let singles = |enemy: &str, after, count| Singles {
        enemy: enemy.to_owned(),
        after: Seconds(after),
        count: Count(count),
        every: endless.singles_every,
        columns: default(),
    };
    let rain = loners.iter().map(|(key, enemy)| {
        singles(
            key,
            endless.singles_after.0,
            (budget / 3 / cost(enemy)).clamp(1, endless.most_singles.0),
        )
    });
    let (soonest, latest) = endless.bonus_between;
    let bonus = singles(&endless.bonus_enemy, generator.random_range(soonest.0..latest.0), 1);
    let wave = Wave {
        par: Seconds(budget as f32 * endless.par_per_cost.0),
        pressure,
        formations,
        singles: List(rain.chain([bonus]).collect()),
        ..default()
    };
    (wave, WaveSource::Kinds { kinds, new })
}

fn cost(enemy: &Enemy) -> u32 {
    enemy.cost.map_or(1, |cost| cost.0)
}

/// Roughly from the lightest to the heaviest, and differently for each seed.
fn loosely_sorted<T>(
    items: impl Iterator<Item = T>,
    generator: &mut Generator,
    weight: impl Fn(&T) -> f32,
) -> Vec<T> {
    let weighed =
        items.map(|item| ((weight(&item) * generator.random_range(60.0..160.0)) as u64, item));
    in_order(weighed, |&(weight, _)| weight).into_iter().map(|(_, item)| item).collect()
}

/// Fills a shape from the top, symmetrically, until the budget is spent.
fn formation(
    rules: &Tables,
    specials: &[Kind],
    budget: u32,
    after: Seconds,
    generator: &mut Generator,
) -> Formation {
    let staple = &rules.enemies[&rules.endless.staple];
    let shape = &rules.endless.shapes[draw(&rules.endless.shapes, generator)];
    let special_rows = f64::from(rules.endless.special_rows.0) / 100.0;
    let (mut spent, mut rows) = (0, Vec::new());
    for cells in shape.iter() {
        if spent >= budget {
            break;
        }
        let special = specials
            .choose(generator)
            .map(|&(_, enemy)| enemy)
            .filter(|_| rows.is_empty() || generator.random_bool(special_rows));
        // The dearer the kind, the further apart its members stand.
        let stride = special.map_or(1, |enemy| cost(enemy).clamp(2, 5) as usize);
        let (width, shift) = (cells.chars().count(), generator.random_range(0..2));
        let letters = cells.chars().enumerate().map(|(column, cell)| {
            let from_edge = column.min(width - 1 - column);
            let enemy = special.filter(|_| from_edge % stride == shift).unwrap_or(staple);
            let letter = enemy.letter.filter(|_| cell == '#');
            letter.inspect(|_| spent += cost(enemy)).unwrap_or('.')
        });
        rows.push(letters.collect());
    }
    let twist = generator.random_range(0..4);
    Formation {
        rows: List(rows),
        speed: Speed(rules.endless.speed.0 * generator.random_range(0.9..1.15)),
        after,
        x: Offset(0.0),
        top: Formation::usual_top(),
        spacing: Formation::usual_spacing(),
        leftward: generator.random(),
        weave: if twist == 0 { rules.endless.sway } else { Offset(0.0) },
        ripple: if twist == 1 { rules.endless.sway } else { Offset(0.0) },
        enters: rules.endless.paths.choose(generator).cloned(),
    }
}
