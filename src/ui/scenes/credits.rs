//! The cast takes a bow, beside the sunrise.

use bevy::prelude::*;

use super::timing::During;
use crate::art::palette::Ink;
use crate::game::Scene;
use crate::rules::Rules;
use crate::text::elided;
use crate::ui::moment::Moment;
use crate::ui::screen::{Depth, beside_the_sun, screen};
use crate::ui::widgets::*;
use crate::view::Art;
use crate::words::{Words, fl};

const MOST_CAST: usize = 12;
const NAME_ROOM: usize = 11;
const WIDTH: f32 = 280.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Moment::Scene(Scene::Credits)), spawn_credits);
}

fn spawn_credits(mut commands: Commands, rules: Res<Rules>, art: Res<Art>, words: Res<Words>) {
    let cast = (0_u8..).zip(rules.cast().into_iter().take(MOST_CAST)).map(|(nth, id)| {
        let portrait = (
            Node {
                overflow: Overflow::clip(),
                height: px(22),
                max_width: percent(100),
                ..row(0.0)
            },
            children![art.named(&rules.enemies[id].sprite).icon()],
        );
        let name = paragraph(elided(&words.enemy(&rules, id), NAME_ROOM), Ink::MIST);
        (
            During::rest_from(0.03 * f32::from(nth)),
            Node { width: px(62), ..column(1.0) },
            children![portrait, name],
        )
    });
    let frame = (
        Node { width: px(WIDTH), row_gap: px(6), ..panel(WIDTH) },
        paint(Ink::BLACK),
        children![
            outline(paint(Ink::YELLOW)),
            heading(fl!(words, "credits-cast"), 1, Ink::STEEL),
            (
                Node { flex_wrap: FlexWrap::Wrap, row_gap: px(4), ..row(2.0) },
                Children::spawn(each(cast))
            ),
            (During::rest_from(0.42), paragraph(fl!(words, "credits-by"), Ink::WHITE)),
            (During::rest_from(0.52), paragraph(fl!(words, "credits-engine"), Ink::MIST)),
            (During::rest_from(0.68), heading(fl!(words, "credits-thanks"), 1, Ink::YELLOW)),
        ],
    );
    commands.spawn((
        screen("Credits", Depth::Banner, beside_the_sun()),
        DespawnOnExit(Moment::Scene(Scene::Credits)),
        children![frame],
    ));
}
