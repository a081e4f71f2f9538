//! The messages that a real keyboard, pad, mouse and window send.

use bevy::input::ButtonState;
use bevy::input::gamepad::{
    GamepadConnection, GamepadConnectionEvent, RawGamepadAxisChangedEvent,
    RawGamepadButtonChangedEvent, RawGamepadEvent,
};
use bevy::input::keyboard::{Key, KeyboardFocusLost, KeyboardInput, NativeKey};
use bevy::input::mouse::MouseButtonInput;
use bevy::input::touch::TouchPhase;
use bevy::prelude::*;
use bevy::window::WindowFocused;
use groundfall::framing::Placement;
use groundfall::notice::Notice;

use super::TestGame;

const WINDOW: Entity = Entity::PLACEHOLDER;

/// What a US keyboard prints on the key.
fn printed(code: KeyCode) -> Key {
    match format!("{code:?}").strip_prefix("Key") {
        Some(letter) => Key::Character(letter.to_lowercase().into()),
        None => Key::Unidentified(NativeKey::Unidentified),
    }
}

impl TestGame {
    pub fn send(&mut self, message: impl Message) -> &mut Self {
        self.app.world_mut().write_message(message);
        self
    }

    fn key(&mut self, key_code: KeyCode, logical_key: Key, state: ButtonState, repeat: bool) {
        self.send(KeyboardInput {
            key_code,
            logical_key,
            state,
            repeat,
            text: None,
            window: WINDOW,
        });
    }

    pub fn hold(&mut self, code: KeyCode) -> &mut Self {
        self.key(code, printed(code), ButtonState::Pressed, false);
        self
    }

    /// What the system sends again and again for a key that is held.
    pub fn repeat(&mut self, code: KeyCode) -> &mut Self {
        self.key(code, printed(code), ButtonState::Pressed, true);
        self
    }

    pub fn release(&mut self, code: KeyCode) -> &mut Self {
        self.key(code, printed(code), ButtonState::Released, false);
        self
    }

    /// Down and up within one frame, which it then runs.
    pub fn tap(&mut self, code: KeyCode) -> &mut Self {
        self.hold(code).release(code).run_frames(1)
    }

    /// A tap on a layout that prints `letter` on this key.
    pub fn tap_printed(&mut self, code: KeyCode, letter: &str) -> &mut Self {
        for state in [ButtonState::Pressed, ButtonState::Released] {
            self.key(code, Key::Character(letter.into()), state, false);
        }
        self.run_frames(1)
    }

    pub fn lose_focus(&mut self) -> &mut Self {
        self.send(WindowFocused { window: WINDOW, focused: false });
        self.send(KeyboardFocusLost).run_frames(1)
    }

    pub fn regain_focus(&mut self) -> &mut Self {
        self.send(WindowFocused { window: WINDOW, focused: true }).run_frames(1)
    }

    /// Returns once the game has said what became of it.
    pub fn drop_file(&mut self, bytes: &[u8]) -> &mut Self {
        self.drop_named("run.gfr", bytes)
    }

    pub fn drop_named(&mut self, name: &str, bytes: &[u8]) -> &mut Self {
        let folder = tempfile::tempdir().unwrap();
        let file = folder.path().join(name);
        std::fs::write(&file, bytes).unwrap();
        let mut notices = self.get::<Messages<Notice>>().get_cursor_current();
        self.send(FileDragAndDrop::DroppedFile { window: WINDOW, path_buf: file });
        while notices.read(self.wait_for_the_disk().get::<Messages<Notice>>()).count() == 0 {
            std::thread::yield_now();
        }
        self.wait_for_the_disk().run_frames(1)
    }

    pub fn plug_in_pad(&mut self) -> Entity {
        let pad = self.app.world_mut().spawn_empty().id();
        let connected =
            GamepadConnection::Connected { name: "Pad".into(), vendor_id: None, product_id: None };
        self.send(GamepadConnectionEvent::new(pad, connected)).run_frames(1);
        pad
    }

    pub fn unplug(&mut self, pad: Entity) -> &mut Self {
        self.send(GamepadConnectionEvent::new(pad, GamepadConnection::Disconnected)).run_frames(1)
    }

    pub fn set_button(&mut self, pad: Entity, button: GamepadButton, value: f32) -> &mut Self {
        self.send(RawGamepadEvent::Button(RawGamepadButtonChangedEvent::new(pad, button, value)))
    }

    pub fn tap_button(&mut self, pad: Entity, button: GamepadButton) -> &mut Self {
        self.set_button(pad, button, 1.0).set_button(pad, button, 0.0).run_frames(1)
    }

    pub fn tilt(&mut self, pad: Entity, axis: GamepadAxis, value: f32) -> &mut Self {
        self.send(RawGamepadEvent::Axis(RawGamepadAxisChangedEvent::new(pad, axis, value)))
    }

    pub fn move_mouse(&mut self, delta: Option<Vec2>) -> &mut Self {
        self.send(CursorMoved { window: WINDOW, position: Vec2::ZERO, delta })
    }

    /// Puts the mouse on this text, in a game that is laid out.
    #[track_caller]
    pub fn point_at(&mut self, label: &str) -> &mut Self {
        let at = self.place_of(label);
        let at = self.in_window(at);
        self.window().set_cursor_position(Some(at));
        self
    }

    /// From the canvas to the window's logical pixels.
    fn in_window(&mut self, at: Vec2) -> Vec2 {
        let Placement { corner, scale, .. } = *self.get();
        (corner + at * scale) / self.window().scale_factor()
    }

    /// One finger, at this place on the canvas, for a frame.
    pub fn touch(&mut self, phase: TouchPhase, at: Vec2) -> &mut Self {
        let position = self.in_window(at);
        self.send(TouchInput { phase, position, window: WINDOW, force: None, id: 1 }).run_frames(1)
    }

    #[track_caller]
    pub fn touch_text(&mut self, label: &str) -> &mut Self {
        let at = self.place_of(label);
        self.touch(TouchPhase::Started, at).touch(TouchPhase::Ended, at).run_frames(1)
    }

    #[track_caller]
    fn place_of(&mut self, label: &str) -> Vec2 {
        let text = self
            .run_frames(2)
            .shown_texts()
            .into_iter()
            .find(|(_, text)| text.eq_ignore_ascii_case(label));
        let (text, _) = text.unwrap_or_else(|| panic!("no `{label}` is shown"));
        self.area(text).center()
    }

    #[track_caller]
    pub fn click(&mut self, label: &str) -> &mut Self {
        self.point_at(label);
        for state in [ButtonState::Pressed, ButtonState::Released] {
            self.send(MouseButtonInput { button: MouseButton::Left, state, window: WINDOW });
        }
        self.run_frames(1)
    }

    pub fn window(&mut self) -> Mut<'_, Window> {
        let world = self.app.world_mut();
        world.query::<&mut Window>().single_mut(world).unwrap()
    }
}
