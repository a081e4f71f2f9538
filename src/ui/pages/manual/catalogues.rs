//! The invaders, bosses, upgrades and evolutions that have been met, each with its picture.

use bevy::ecs::system::SystemParam;
use bevy::input_focus::InputFocus;
use bevy::prelude::*;

use crate::rules::{Role, Rules};
use crate::storage::Earned;
use crate::ui::menu::{Dialog, MenuPage, Row};
use crate::ui::screen::ScreenSystems;
use crate::ui::widgets::*;
use crate::view::Art;
use crate::words::{Words, fl};

pub const INVADERS: MenuPage = MenuPage("Invaders");
pub const UPGRADES: MenuPage = MenuPage("Upgrades");
pub const EVOLUTIONS: MenuPage = MenuPage("Evolutions");
const PICTURE_HEIGHT: f32 = 48.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(INVADERS), spawn_invaders)
        .add_systems(OnEnter(UPGRADES), spawn_upgrades)
        .add_systems(OnEnter(EVOLUTIONS), spawn_evolutions)
        .add_systems(
            Update,
            show_portrait.in_set(ScreenSystems::Highlight).run_if(resource_changed::<InputFocus>),
        );
}

/// The sprite that is shown while its row has the focus.
#[derive(Component)]
struct Portrait(String);

#[derive(Component)]
struct Easel;

#[derive(SystemParam)]
struct Book<'w, 's> {
    commands: Commands<'w, 's>,
    earned: Res<'w, Earned>,
    words: Res<'w, Words>,
}

impl Book<'_, '_> {
    fn entry(&self, key: String, sprite: &str, row: Row) -> Row {
        match self.earned.met.contains(&key) {
            true => row.with(Portrait(sprite.to_owned())),
            false => Row::new(fl!(self.words, "not-met")).help(fl!(self.words, "not-met-help")),
        }
    }

    fn open(&mut self, page: MenuPage, title: String, mut rows: Vec<Row>) {
        rows.push(Row::back(&self.words));
        let easel = (
            Node { height: px(PICTURE_HEIGHT), ..row(0.0) },
            children![(Easel, ImageNode::default(), Visibility::Hidden)],
        );
        self.commands.spawn(
            Dialog { min_width: 370.0, ..Dialog::new(title, rows) }.with_picture(page, Some(easel)),
        );
    }
}

fn spawn_invaders(mut book: Book) {
    let (rules, words) = (Rules::default(), &book.words);
    let kinds = rules.cast().into_iter().map(|id| {
        let (key, enemy) = (rules.enemies.name(id), &rules.enemies[id]);
        let hint = ["enemy-hint", "debut-hint"]
            .into_iter()
            .find_map(|what| words.find(&format!("{what}-{key}")));
        let points = fl!(words, "points", count = enemy.points.0, points = enemy.points.0);
        book.entry(
            format!("enemy-{key}"),
            &enemy.sprite,
            Row::new(words.enemy(&rules, id)).value(points).help(hint.unwrap_or_default()),
        )
    });
    let fights = rules
        .campaign
        .route(true)
        .flat_map(|sector| rules.sectors[sector].waves.iter().flat_map(|place| place.names()));
    let bosses = fights.filter_map(|wave| {
        let key = rules.waves[wave].boss.as_ref()?;
        let id = rules.bosses.id(key);
        let (_, heart) = rules.bosses[id]
            .parts
            .iter()
            .max_by_key(|(_, part)| (part.role == Role::Core, part.role == Role::Vital))?;
        let row = Row::new(words.boss(&rules, id))
            .value(words.boss_title(&rules, id)?)
            .help(words.wave_hint(&rules, rules.waves.id(wave)));
        Some(book.entry(format!("boss-{key}"), &rules.enemies[&heart.enemy].sprite, row))
    });
    let (title, rows) = (fl!(words, "manual-invaders"), kinds.chain(bosses).collect());
    book.open(INVADERS, title, rows);
}

fn upgrade_rows(book: &Book, are_evolutions: bool) -> Vec<Row> {
    let (rules, words) = (Rules::default(), &book.words);
    let listed =
        rules.upgrades.iter().filter(|(_, upgrade)| upgrade.fuses.is_some() == are_evolutions);
    let rows = listed.map(|(id, upgrade)| {
        let halves = upgrade.fuses.as_ref().map(|halves| {
            let [first, second] =
                halves.each_ref().map(|half| words.upgrade(&rules, rules.upgrades.id(half)));
            fl!(words, "halves", first = first, second = second)
        });
        let kind = halves.or((!upgrade.price.is_empty()).then(|| fl!(words, "bargain")));
        let row = Row::new(words.upgrade(&rules, id))
            .value(kind.unwrap_or_default())
            .help(words.upgrade_text(&rules, id));
        book.entry(format!("upgrade-{}", rules.upgrades.name(id)), &upgrade.sprite, row)
    });
    rows.collect()
}

fn spawn_upgrades(mut book: Book) {
    let (title, rows) = (fl!(book.words, "manual-upgrades"), upgrade_rows(&book, false));
    book.open(UPGRADES, title, rows);
}

fn spawn_evolutions(mut book: Book) {
    let (title, rows) = (fl!(book.words, "manual-evolutions"), upgrade_rows(&book, true));
    book.open(EVOLUTIONS, title, rows);
}

fn show_portrait(
    easel: Single<(&mut ImageNode, &mut Node, &mut Visibility), With<Easel>>,
    portraits: Query<&Portrait>,
    focus: Res<InputFocus>,
    art: Res<Art>,
) {
    let (mut image, mut node, mut visibility) = easel.into_inner();
    let clip =
        focus.get().and_then(|row| portraits.get(row).ok()).map(|portrait| art.named(&portrait.0));
    *visibility = visible(clip.is_some());
    if let Some(clip) = clip {
        let size = clip.size() * (PICTURE_HEIGHT / clip.size().y).floor().clamp(1.0, 3.0);
        (*image, *node) = (clip.image_node(), block(size.x, size.y));
    }
}
