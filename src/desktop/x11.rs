//! What only the X server knows or does: the letters on the keys, its monitors and its screen saver.
//!
//! Without one, each key's letter is learned from its first press.

use std::collections::HashMap;
use std::error::Error;

use bevy::prelude::*;
use bevy::winit::converters::convert_physical_key_code;
use winit::keyboard::PhysicalKey;
use winit::platform::scancode::PhysicalKeyExtScancode;
use x11rb::connection::Connection;
use x11rb::protocol::Event;
use x11rb::protocol::randr::{self, ConnectionExt as _};
use x11rb::protocol::screensaver::ConnectionExt as _;
use x11rb::protocol::xkb::{self, ConnectionExt as _};
use x11rb::rust_connection::RustConnection;

use crate::input::KeyLabels;
use crate::session::Request;

/// X11 numbers keys this much higher than the kernel does.
const X11_OFFSET: u32 = 8;

type Answer<T> = Result<T, Box<dyn Error>>;

pub(super) fn plugin(app: &mut App) {
    if let Ok(server) = watch_layout() {
        watch_monitors(&server).ok();
        app.insert_resource(XServer(server))
            .add_systems(Startup, read_layout)
            .add_systems(First, listen);
    }
}

#[derive(Resource)]
struct XServer(RustConnection);

/// It stays suspended for as long as the connection is open.
pub(super) fn suspend_screen_saver() -> Answer<RustConnection> {
    let (server, _) = x11rb::connect(None)?;
    server.screensaver_suspend(1)?.check()?;
    Ok(server)
}

fn keyboard() -> xkb::DeviceSpec {
    xkb::ID::USE_CORE_KBD.into()
}

fn watch_layout() -> Answer<RustConnection> {
    let (server, _) = x11rb::connect(None)?;
    server.xkb_use_extension(1, 0)?.reply()?;
    let group = xkb::StatePart::GROUP_STATE;
    let state = xkb::SelectEventsAuxStateNotify { affect_state: group, state_details: group };
    let (keymaps, keys) =
        (xkb::EventType::NEW_KEYBOARD_NOTIFY | xkb::EventType::MAP_NOTIFY, xkb::MapPart::KEY_SYMS);
    let details = xkb::SelectEventsAux::new().state_notify(state);
    server.xkb_select_events(keyboard(), default(), keymaps, keys, keys, &details)?.check()?;
    Ok(server)
}

/// `winit` can miss a monitor going, and keep it in its list.
fn watch_monitors(server: &RustConnection) -> Answer<()> {
    server.randr_query_version(1, 2)?.reply()?;
    for screen in &server.setup().roots {
        server.randr_select_input(screen.root, randr::NotifyMask::CRTC_CHANGE)?.check()?;
    }
    Ok(())
}

fn listen(mut commands: Commands, server: Res<XServer>, mut requests: MessageWriter<Request>) {
    while let Ok(Some(event)) = server.0.poll_for_event() {
        match event {
            Event::RandrNotify(_) => _ = requests.write(Request::Pause),
            _ => commands.run_system_cached(read_layout),
        }
    }
}

fn read_layout(server: Res<XServer>, mut labels: ResMut<KeyLabels>) {
    if let Ok(letters) = printed_letters(&server.0) {
        labels.set_if_neq(KeyLabels(letters));
    }
}

/// A keymap holds every installed layout, as groups.
fn printed_letters(server: &RustConnection) -> Answer<HashMap<KeyCode, char>> {
    let group = u8::from(server.xkb_get_state(keyboard())?.reply()?.group);
    let keys = xkb::MapPart::KEY_SYMS;
    let map = server
        .xkb_get_map(
            keyboard(),
            keys,
            default(),
            0,
            0,
            0,
            0,
            0,
            0,
            0,
            0,
            default(),
            0,
            0,
            0,
            0,
            0,
            0,
        )?
        .reply()?;
    let keys = (u32::from(map.first_key_sym)..).zip(map.map.syms_rtrn.unwrap_or_default());
    let letters = keys.filter_map(|(number, key)| {
        let group = group.checked_rem(key.group_info & 0x0f)?;
        let symbol = key.syms.get(usize::from(group) * usize::from(key.width))?;
        let letter = xkeysym::Keysym::new(*symbol)
            .key_char()
            .filter(|&letter| letter > ' ' && !letter.is_control())?;
        Some((
            convert_physical_key_code(PhysicalKey::from_scancode(number.checked_sub(X11_OFFSET)?)),
            letter,
        ))
    });
    Ok(letters.collect())
}
