//! Draws invaders and bosses, each in the look that its state calls for.

use bevy::ecs::entity::EntityHashMap;
use bevy::ecs::query::QueryData;
use bevy::math::ops;
use bevy::prelude::*;

use super::brush::{Brush, ViewTime};
use super::layers::Layer;
use super::pull::Sag;
use super::sheet::Clip;
use super::{Art, ViewSystems};
use crate::art::StockSprite;
use crate::art::palette::Ink;
use crate::game::Cue;
use crate::game::body::{Body, Serial, in_order};
use crate::game::climate::Climate;
use crate::game::enemies::{
    Boss, BossPart, Invader, March, MemberOf, Posture, Segment, Sortie, SortieStep,
};
use crate::rules::{Band, Burst, Enemy, Role, Rules, Stats, field};
use crate::settings::{Settings, share};
use crate::state::InRun;

const FLASH_TICKS: f32 = 4.0;
/// Bosses are large and hit often, so nothing flashes more than three times a second.
const FLASH_GAP: f32 = 21.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Flashes>()
        .add_systems(Update, flash.in_set(ViewSystems::Prepare))
        .add_systems(Update, (hull, invaders).in_set(ViewSystems::Draw).run_if(in_state(InRun)));
}

/// Ticks since each invader was last lit by a hit.
#[derive(Resource, Default)]
struct Flashes(EntityHashMap<f32>);

fn flash(
    mut cues: MessageReader<Cue>,
    mut flashes: ResMut<Flashes>,
    time: Res<ViewTime>,
    settings: Res<Settings>,
) {
    flashes.0.retain(|_, age| {
        *age += time.delta;
        *age < FLASH_GAP
    });
    for cue in cues.read().filter(|_| !settings.reduced_flashing) {
        if let Cue::Hurt { invader, .. } = *cue {
            flashes.0.entry(invader).or_default();
        }
    }
}

#[derive(QueryData)]
struct Drawn {
    entity: Entity,
    serial: &'static Serial,
    invader: &'static Invader,
    body: &'static Body,
    posture: &'static Posture,
    part: Option<&'static BossPart>,
    sortie: Option<&'static Sortie>,
    segment: Option<&'static Segment>,
    carrier: Option<&'static MemberOf>,
}

fn invaders(
    mut brush: Brush,
    invaders: Query<Drawn>,
    art: Res<Art>,
    rules: Res<Rules>,
    flashes: Res<Flashes>,
    carriers: Query<&March>,
    boss: Option<Single<&March, With<Boss>>>,
    sag: Res<Sag>,
    climate: Res<Climate>,
    stats: Res<Stats>,
    settings: Res<Settings>,
) {
    let livery = &rules.sectors[climate.sector].backdrop;
    // A serpent's head goes over its body, and a pod over its twin.
    let order = |drawn: &DrawnItem| {
        if drawn.segment.is_some() { u32::MAX - drawn.serial.0 } else { drawn.serial.0 }
    };
    for DrawnItem { entity, serial, invader, body, posture, part, sortie, segment, carrier } in
        in_order(invaders, order)
    {
        let enemy = &rules.enemies[invader.kind];
        let is_low = rules.bands.with(&stats).at(body.at.y) == Band::Low;
        let is_dragged =
            carrier.is_some_and(|of| carriers.get(of.0).is_ok_and(|march| march.is_dragged));
        let strain = if is_dragged { sag.strength } else { 0.0 };
        let judder = ops::sin(brush.now() * 1.3 + serial.0 as f32 * 2.0)
            * strain
            * share(settings.screen_shake);
        let at = brush.place(body) + Vec2::X * judder.round();
        let active = match (sortie, segment) {
            _ if enemy.bursts.is_some() => is_low,
            (Some(sortie), _) => {
                !matches!(sortie.step, SortieStep::Resting { .. } | SortieStep::Climbing)
            }
            (_, Some(segment)) => segment.leader.is_none(),
            _ => {
                (enemy.hatch.is_some()
                    || enemy.shy
                    || part.is_some_and(|part| part.role == Role::Core))
                    && !posture.is_sealed()
            }
        };
        let white = flashes.0.get(&entity).is_some_and(|&age| age < FLASH_TICKS);
        let sprite = look(&art, enemy, invader, active, livery)
            .sprite(brush.now() + (serial.0 % 4) as f32 * 3.0, white);
        // The low band stays clean.
        if strain > 0.0 && !is_low {
            brush
                .stamp(sprite.clone(), at + Vec2::Y * 7.0 * strain, Layer::Air)
                .color
                .set_alpha(0.1);
        }
        for dot in (0..12_u8).filter(|_| is_low) {
            let Some(Burst { radius, .. }) = enemy.bursts else { break };
            let way = Rot2::turn_fraction(f32::from(dot) / 12.0 + brush.now() * 0.003) * Vec2::X;
            brush.rect(at + way * radius.0, Vec2::splat(2.0), Ink::YELLOW.faded(0.5), Layer::Air);
        }
        brush.stamp(sprite, at, Layer::Invader).flip_x =
            segment.is_some_and(|segment| segment.heading < 0.0);
        let is_shielded =
            posture.rallying && boss.as_ref().is_some_and(|march| march.gathering == 0);
        traits(&mut brush, enemy, posture, is_shielded, &Body { at, ..*body }, sag.strength);
    }
}

/// What it does for its neighbours, and they for it.
fn traits(
    brush: &mut Brush,
    enemy: &Enemy,
    posture: &Posture,
    is_shielded: bool,
    &Body { at, half, .. }: &Body,
    pull: f32,
) {
    if posture.warded {
        brush.sprite(StockSprite::Ward, at, Layer::Invader);
    }
    for side in [-1.0, 1.0].into_iter().filter(|_| enemy.wards) {
        let reach = half.x + (brush.now() * 0.3) % 6.0;
        brush.rect(at + Vec2::X * side * reach, vec2(1.0, 8.0), Ink::CYAN.colour(), Layer::Invader);
    }
    // An Anchor's chain glows as it takes the strain.
    for link in (0..((field::TOP - at.y) / 6.0) as u32).filter(|_| enemy.anchors) {
        let size = if link % 2 == 0 { vec2(4.0, 5.0) } else { vec2(2.0, 7.0) };
        brush.rect(
            at + Vec2::Y * (half.y + 2.0 + link as f32 * 6.0),
            size,
            Ink::SLATE.colour().mix(&Ink::ORANGE.colour(), pull),
            Layer::Air,
        );
    }
    for side in [-1.0, 1.0].into_iter().filter(|_| posture.lift > 0.0) {
        let rise = (brush.now() * (0.25 + 0.5 * pull)) % 12.0;
        brush.rect(
            at + vec2(side * (half.x + 2.0), rise - 6.0),
            vec2(1.0, 5.0),
            Ink::LIME.faded(0.3 + 0.7 * pull),
            Layer::Air,
        );
    }
    for dot in (0..20_u8).filter(|_| is_shielded) {
        let way = Rot2::turn_fraction(f32::from(dot) / 20.0 + brush.now() * 0.004) * Vec2::X;
        brush.rect(at + way * (half + 5.0), Vec2::splat(2.0), Ink::CYAN.colour(), Layer::Effect);
    }
}

fn look<'a>(
    art: &'a Art,
    enemy: &Enemy,
    invader: &Invader,
    active: bool,
    livery: &str,
) -> &'a Clip {
    let variant =
        |wanted: bool, variant: &str| wanted.then(|| art.variant(&enemy.sprite, variant)).flatten();
    let is_down_to = |thirds: u32| {
        u64::from(invader.health) * 3 <= u64::from(invader.full_health) * u64::from(thirds)
    };
    let look = variant(active, "active")
        .or_else(|| variant(is_down_to(1), "broken"))
        .or_else(|| variant(is_down_to(2), "hurt"))
        .or_else(|| variant(true, livery));
    look.unwrap_or_else(|| art.named(&enemy.sprite))
}

fn hull(
    mut brush: Brush,
    boss: Single<(&Boss, &Body)>,
    parts: Query<(&BossPart, &Body)>,
    art: Res<Art>,
    rules: Res<Rules>,
) {
    let (boss, body) = *boss;
    let (design, at) = (&rules.bosses[boss.id], brush.place(body));
    if let Some(hull) = &design.hull {
        brush.named(hull, at, Layer::Hull);
    }
    for (_, part) in
        design.parts.iter().filter(|&(id, _)| parts.iter().all(|(living, _)| living.id != id))
    {
        if let Some(wreck) = art.variant(&rules.enemies[&part.enemy].sprite, "wreck") {
            let at = at + vec2(part.at.0.0, part.at.1.0);
            brush.clip(wreck, at, Layer::Hull);
            brush.sprite(StockSprite::Flame, at + vec2(3.0, 6.0), Layer::Hull);
        }
    }
    let hanging: Vec<Vec2> = parts
        .iter()
        .filter(|(part, _)| part.side != 0.0 && part.role != Role::Armour)
        .map(|(_, body)| brush.place(body) + Vec2::Y * body.half.y)
        .collect();
    chain(&mut brush, &hanging, art.clip(StockSprite::Chain).size().y);
}

/// One chain, up from each hanging part and over a pulley to the next.
fn chain(brush: &mut Brush, shackles: &[Vec2], link: f32) {
    const PULLEYS: f32 = field::TOP - 8.0;
    for &shackle in shackles.iter().filter(|shackle| shackle.y < PULLEYS) {
        for index in 0..((PULLEYS - shackle.y) / link).ceil() as u32 {
            brush.sprite(
                StockSprite::Chain,
                shackle + Vec2::Y * link * (index as f32 + 0.5),
                Layer::Hull,
            );
        }
    }
    if let &[first, second] = shackles {
        for step in 0..=48 {
            let along = step as f32 / 48.0;
            let at = vec2(
                first.x.lerp(second.x, along),
                PULLEYS + 4.0 - 7.0 * ops::sin(along * std::f32::consts::PI),
            );
            brush.rect(
                at,
                vec2(4.0, if step % 2 == 0 { 4.0 } else { 2.0 }),
                if step % 2 == 0 { Ink::SLATE } else { Ink::MIST }.colour(),
                Layer::Hull,
            );
        }
    }
    for shackle in shackles {
        brush.sprite(StockSprite::Pulley, shackle.with_y(PULLEYS), Layer::Hull);
    }
}
