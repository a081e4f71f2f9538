//! What a player can read on the screen, and the way to a row.

use bevy::input_focus::InputFocus;
use bevy::prelude::*;
use groundfall::ui::MenuPage;

use super::TestGame;

impl TestGame {
    /// Moves the focus to a row with the arrow keys.
    #[track_caller]
    pub fn focus(&mut self, label: &str) -> &mut Self {
        for _ in 0..40 {
            if self.focused_row().starts_with(label) {
                return self;
            }
            self.tap(KeyCode::ArrowDown);
        }
        panic!("no row is called {label}: {}", self.text());
    }

    #[track_caller]
    pub fn choose(&mut self, label: &str) -> &mut Self {
        self.focus(label).tap(KeyCode::Enter)
    }

    #[track_caller]
    pub fn choose_by_pad(&mut self, pad: Entity, label: &str) -> &mut Self {
        for _ in 0..40 {
            if self.run_frames(1).focused_row().starts_with(label) {
                return self.tap_button(pad, GamepadButton::South);
            }
            self.tap_button(pad, GamepadButton::DPadDown);
        }
        panic!("no row is called {label}: {}", self.text());
    }

    #[track_caller]
    pub fn focused_row(&mut self) -> String {
        let row = self.get::<InputFocus>().get().expect("a menu is open");
        let mut words = self.texts_in(row);
        words.retain(|text| !["◀", "▶", ""].contains(&text.as_str()));
        words.join(" ")
    }

    pub fn page(&self) -> &'static str {
        self.get::<State<MenuPage>>().0
    }

    /// Everything that can be read.
    pub fn text(&mut self) -> String {
        Vec::from_iter(self.shown_texts().into_iter().map(|(_, text)| text)).join("\n")
    }

    #[track_caller]
    pub fn assert_shows(&mut self, words: &str) -> &mut Self {
        let text = self.text();
        assert!(text.to_lowercase().contains(&words.to_lowercase()), "no `{words}` in:\n{text}");
        self
    }

    pub fn shown_texts(&mut self) -> Vec<(Entity, String)> {
        let mut texts = self.app.world_mut().query::<(Entity, &Text)>();
        let shown = texts.iter(self.app.world()).filter(|&(entity, _)| self.is_shown(entity));
        shown.map(|(entity, text)| (entity, text.0.clone())).collect()
    }

    /// The texts of one screen, by its `Name`.
    #[track_caller]
    pub fn texts_of(&mut self, screen: &str) -> Vec<String> {
        let world = self.app.world_mut();
        let mut roots = world.query_filtered::<(Entity, &Name), Without<ChildOf>>();
        let (root, _) = roots.iter(world).find(|(_, name)| name.as_str() == screen).unwrap();
        self.texts_in(root)
    }

    /// On the canvas.
    pub fn area(&self, node: Entity) -> Rect {
        let node = self.app.world().entity(node);
        let centre = node.get::<UiGlobalTransform>().unwrap().translation;
        Rect::from_center_size(centre, node.get::<ComputedNode>().unwrap().size)
    }

    fn texts_in(&self, entity: Entity) -> Vec<String> {
        let entity = self.app.world().entity(entity);
        let children = entity.get::<Children>().into_iter().flatten();
        let own = entity.get::<Text>().map(|text| text.0.clone());
        own.into_iter().chain(children.flat_map(|&child| self.texts_in(child))).collect()
    }

    fn is_shown(&self, entity: Entity) -> bool {
        let entity = self.app.world().entity(entity);
        entity.get() != Some(&Visibility::Hidden)
            && entity.get::<Node>().is_none_or(|node| node.display != Display::None)
            && entity.get::<ChildOf>().is_none_or(|child| self.is_shown(child.parent()))
    }
}
