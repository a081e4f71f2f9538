//! Reads and shakes pads through `gilrs`. Unlike `bevy_gilrs`, it keeps buttons that have no name.

use std::time::Duration;

use bevy::input::InputSystems;
use bevy::input::gamepad::{
    GamepadConnection, GamepadConnectionEvent, GamepadRumbleRequest, RawGamepadAxisChangedEvent,
    RawGamepadButtonChangedEvent, RawGamepadEvent,
};

use bevy::platform::collections::HashMap;
use bevy::prelude::*;
use gilrs::ff::{BaseEffect, BaseEffectType, Effect, EffectBuilder, Repeat, Replay};
use gilrs::{Axis, Button, EventType, GamepadId, Gilrs};

use crate::input::unnamed_button;

pub(super) fn plugin(app: &mut App) {
    match Gilrs::new() {
        Ok(gilrs) => {
            let at_launch = gilrs.gamepads().map(|(id, _)| id).collect();
            app.insert_non_send(Pads { gilrs, at_launch, entities: default() })
                .add_systems(PreUpdate, read_pads.before(InputSystems))
                .add_systems(PostUpdate, rumble);
        }
        Err(error) => warn!("Pads cannot be used: {error}"),
    }
}

/// In a browser, it cannot leave its thread.
struct Pads {
    gilrs: Gilrs,
    /// No event announces these.
    at_launch: Vec<GamepadId>,
    entities: HashMap<GamepadId, Entity>,
}

fn read_pads(
    mut commands: Commands,
    mut pads: NonSendMut<Pads>,
    mut changes: MessageWriter<RawGamepadEvent>,
    mut connections: MessageWriter<GamepadConnectionEvent>,
) {
    let Pads { gilrs, at_launch, entities } = &mut *pads;

    while let Some((id, event)) = (at_launch.pop().map(|id| (id, EventType::Connected)))
        .or_else(|| gilrs.next_event().map(|event| (event.id, event.event)))
    {
        let entity = *entities.entry(id).or_insert_with(|| commands.spawn_empty().id());
        let change = translate(event, &gilrs.gamepad(id), entity);
        if let Some(RawGamepadEvent::Connection(connection)) = &change {
            connections.write(connection.clone());
        }
        changes.write_batch(change);
    }
}

/// An effect stops when it is dropped, so each pad's is kept. A shorter one does not cut it off.
fn rumble(
    mut requests: MessageReader<GamepadRumbleRequest>,
    mut pads: NonSendMut<Pads>,
    mut playing: Local<HashMap<Entity, (Effect, Duration)>>,
    time: Res<Time<Real>>,
) {
    let Pads { gilrs, entities, .. } = &mut *pads;
    for request in requests.read() {
        let &GamepadRumbleRequest::Add { gamepad, intensity, duration } = request else { continue };
        let until = time.elapsed() + duration;
        if playing.get(&gamepad).is_some_and(|&(_, busy_until)| busy_until + duration / 2 > until) {
            continue;
        }
        let ids = Vec::from_iter(
            entities.iter().filter(|&(_, &entity)| entity == gamepad).map(|(&id, _)| id),
        );
        let [strong, weak] = [intensity.strong_motor, intensity.weak_motor]
            .map(|share| (share * f32::from(u16::MAX)) as u16);
        let motor = |kind| BaseEffect {
            kind,
            scheduling: Replay { play_for: duration.into(), ..default() },
            ..default()
        };
        let effect = EffectBuilder::new()
            .add_effect(motor(BaseEffectType::Strong { magnitude: strong }))
            .add_effect(motor(BaseEffectType::Weak { magnitude: weak }))
            .repeat(Repeat::For(duration.into()))
            .gamepads(&ids)
            .finish(gilrs);
        // Many pads have no motor.
        if let Ok(effect) = effect
            && effect.play().is_ok()
        {
            playing.insert(gamepad, (effect, until));
        }
    }
}

fn translate(event: EventType, pad: &gilrs::Gamepad, entity: Entity) -> Option<RawGamepadEvent> {
    let connection = |change| GamepadConnectionEvent::new(entity, change).into();
    Some(match event {
        EventType::Connected => connection(GamepadConnection::Connected {
            name: pad.name().to_owned(),
            vendor_id: pad.vendor_id(),
            product_id: pad.product_id(),
        }),
        EventType::Disconnected => connection(GamepadConnection::Disconnected),
        EventType::ButtonChanged(button, value, code) => {
            let is_known = pad.button_code(Button::South).is_some();
            let button = named(button).unwrap_or_else(|| unnamed_button(code.into_u32(), is_known));
            RawGamepadButtonChangedEvent::new(entity, button, value).into()
        }
        EventType::AxisChanged(Axis::LeftStickX, value, _) => {
            RawGamepadAxisChangedEvent::new(entity, GamepadAxis::LeftStickX, value).into()
        }
        EventType::AxisChanged(Axis::LeftStickY, value, _) => {
            RawGamepadAxisChangedEvent::new(entity, GamepadAxis::LeftStickY, value).into()
        }
        _ => return None,
    })
}

fn named(button: Button) -> Option<GamepadButton> {
    macro_rules! by_name {
        ($($name:ident)*) => {
            match button {
                $(Button::$name => Some(GamepadButton::$name),)*
                Button::Unknown => None,
            }
        };
    }
    by_name!(South East North West C Z LeftTrigger LeftTrigger2 RightTrigger RightTrigger2
        Select Start Mode LeftThumb RightThumb DPadUp DPadDown DPadLeft DPadRight)
}
