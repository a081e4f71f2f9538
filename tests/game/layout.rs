//! Bevy's real text and UI layout, with no renderer: nothing is squeezed, cut off or out of reach.

use std::borrow::Cow;

use std::sync::Arc;

use bevy::prelude::*;
use bevy::text::TextLayoutInfo;
use bevy::window::WindowResolution;
use groundfall::art::faces;
use groundfall::bot::Skill;
use groundfall::framing::Canvas;
use groundfall::game::loadout::Loadout;
use groundfall::game::score::Score;
use groundfall::game::scrap::Scrap;
use groundfall::game::{Pick, Players, RunPhase, Seed, WaveNumber};
use groundfall::headless;
use groundfall::host::Host;
use groundfall::input::Device;
use groundfall::rules::{Difficulty, Id, Mode, Rules, Upgrade};
use groundfall::session::{Launch, RunOrder};
use groundfall::state::GameState;
use groundfall::view::Typeface;
use groundfall::words::{Words, languages};

use crate::support::*;

/// A player who has met and opened everything, and has a friend and thirty rules files.
fn veteran(words: Words) -> TestGame {
    veteran_in(words, (1280, 720))
}

fn veteran_in(words: Words, window: (u32, u32)) -> TestGame {
    let mods = Vec::from_iter((1..=30).map(|nth| format!("rules/harder_campaign_v{nth:02}.toml")));
    let mut files = Vec::from_iter(mods.iter().map(|name| (name.as_str(), &b""[..])));
    files.push(("progress.toml", b"reached = 25"));
    let rules = Rules::default();
    let met = rules
        .enemies
        .named()
        .map(|(key, _)| format!("enemy-{key}"))
        .chain(rules.bosses.named().map(|(key, _)| format!("boss-{key}")))
        .chain(rules.upgrades.named().map(|(key, _)| format!("upgrade-{key}")));
    let (earned, friend) = (
        format!("met = {:?}", Vec::from_iter(met)),
        friends_run("7777 7777 7777 7777", 1, SECOND).to_bytes(),
    );
    files.extend([
        ("earned.toml", earned.as_bytes()),
        ("runs/friend.gfr", &friend),
        ("settings.toml", b"open_everything = true\nthreat = 6"),
    ]);
    let mut app = TestGame::without_renderer(window.into());
    app.insert_resource(words);
    TestGame::with_files(app, &files)
}

/// Keeps the start of the text, by which the tests find a row.
fn longer(text: &str) -> Cow<'_, str> {
    let more = text.chars().filter(|letter| letter.is_alphabetic()).count() * 2;
    let padding = "aeiou nm".chars().cycle().take(more.div_ceil(5));
    text.chars().chain(padding).collect::<String>().into()
}

fn canvas(game: &TestGame) -> Rect {
    Rect::from_corners(Vec2::ZERO, game.get::<Canvas>().size)
}

/// The row that this key names, in whichever language.
#[track_caller]
fn open<'a>(game: &'a mut TestGame, key: &str) -> &'a mut TestGame {
    let label = game.get::<Words>().find(key).unwrap_or(key.into());
    game.choose(&label)
}

#[track_caller]
fn assert_every_text_fits(game: &mut TestGame) {
    let mut texts = game.run_frames(3).shown_texts();
    texts.retain(|(_, text)| !text.trim().is_empty());
    assert!(texts.len() >= 3);
    for (place, (entity, text)) in texts.iter().enumerate() {
        let (own, node) = (game.area(*entity), game.app.world().entity(*entity));
        let parent = game.area(node.get::<ChildOf>().unwrap().parent());
        let room = parent.intersect(canvas(game)).inflate(1.0);
        let glyphs = &node.get::<TextLayoutInfo>().unwrap().glyphs;
        let is_whole =
            !glyphs.is_empty() && glyphs.iter().all(|glyph| glyph.position.cmple(own.size()).all());
        assert!(
            is_whole && room.contains(own.min) && room.contains(own.max),
            "`{text}` at {own:?} in {room:?}"
        );

        let face = &faces()[if node.get() == Some(&Typeface::Body) { "text" } else { "heading" }];
        assert!(
            text.chars().all(|letter| letter == '\n' || face.has(letter)),
            "`{text}` lacks a glyph"
        );

        for (other, under) in &texts[..place] {
            let overlaps = !game.area(*other).intersect(own.inflate(-1.0)).is_empty();
            assert!(
                !overlaps || screen(game, *other) != screen(game, *entity),
                "`{text}` covers `{under}`"
            );
        }
    }
}

fn screen(game: &TestGame, part: Entity) -> Entity {
    game.app.world().get::<ChildOf>(part).map_or(part, |child| screen(game, child.parent()))
}

fn tour_of_a_run(game: &mut TestGame, order: RunOrder, look: fn(&mut TestGame)) {
    look(game.ask(Launch::New(order)));
    look(game.tap(KeyCode::Escape));
    look(open(game, "restart"));
    look(game.tap(KeyCode::Escape).tap(KeyCode::Escape).run_to_the_end());
    game.tap(KeyCode::Enter);
}

fn tour_of_the_menus(game: &mut TestGame, look: fn(&mut TestGame)) {
    open(game, "start").run_frames(9).tap(KeyCode::Escape);
    look(open(game, "main-menu"));
    let files = (*game.get::<Host>() == Host::Browser).then_some("files");
    for page in ["start", "co-op-title", "mode-Practice", "scores", "replays", "settings"]
        .into_iter()
        .chain(files)
    {
        look(open(game, page));
        game.tap(KeyCode::Escape);
    }
    for page in ["replays", "friends", "7777", "claim"] {
        look(open(game, page));
    }
    (0..4).for_each(|_| _ = game.tap(KeyCode::Escape));
    look(open(game, "field-manual"));
    for page in ["scoring", "feats", "invaders", "upgrades", "evolutions", "statistics"] {
        look(open(game, &format!("manual-{page}")));
        game.tap(KeyCode::Escape);
    }
    game.tap(KeyCode::Escape);
    look(open(game, "saved-runs"));
    look(game.tap(KeyCode::Enter));
    look(open(game, "delete"));
    (0..3).for_each(|_| _ = game.tap(KeyCode::Escape));
    open(open(game, "settings"), "controls");
    (0..4).for_each(|_| look(open(game, "device")));
    game.tap(KeyCode::Escape).tap(KeyCode::Escape);
}

fn tour(mut game: TestGame, look: fn(&mut TestGame)) {
    let (seed, wave, difficulty) = (Some(Seed(1)), WaveNumber(25), Difficulty::Hard);
    let orders = [
        RunOrder { players: Players::Two, difficulty, seed, wave, ..default() },
        RunOrder { mode: Mode::Classic, ..default() },
        RunOrder { mode: Mode::Daily, wave: WaveNumber(99), ..default() },
    ];
    orders.into_iter().for_each(|order| tour_of_a_run(&mut game, order, look));
    tour_of_the_menus(&mut game, look);
    watch_to_the_cards(&mut game, default());
    let title = game.get::<Words>().get("choose-upgrade");
    look(game.assert_shows(&title));
}

fn watch_to_the_cards(game: &mut TestGame, rules: Rules) {
    let run =
        headless::play(&mut headless::bot_run(rules, campaign(1, 23), Skill::Daring), 2 * MINUTE);
    game.ask(Launch::Watch(Arc::new(run)));
    game.run_until(
        |game| matches!(game.tap(KeyCode::ArrowUp).get(), RunPhase::Pick(pick) if pick.guard == 0),
    );
    game.tap(KeyCode::Space).run_frames(1);
}

#[test]
fn every_screen_fits_in_every_language() {
    for words in every_language() {
        tour(veteran(words), assert_every_text_fits);
    }
}

fn every_language() -> impl Iterator<Item = Words> {
    languages().into_iter().map(|tag| Words::new(&[tag]))
}

/// As it would be after a touch.
fn assert_it_fits_a_finger(game: &mut TestGame) {
    assert_every_text_fits(game);
    game.app.insert_resource(Device::Touch);
    assert_every_text_fits(game);
}

#[test]
fn every_screen_fits_with_text_that_is_two_fifths_longer() {
    tour(veteran(Words::transformed(longer)), assert_every_text_fits);
}

#[test]
fn every_word_on_screen_comes_from_the_language_file() {
    let marked = Words::transformed(|text| format!("{text}°").into());
    tour(veteran(marked), |game| {
        for (_, text) in game.shown_texts() {
            // A key that is named by its letter is no word.
            let has_a_word =
                text.split(|letter: char| !letter.is_alphabetic()).any(|word| word.len() > 1);
            assert!(!has_a_word || text.contains('°'), "`{text}`");
        }
    });
}

#[test]
fn every_screen_fits_a_phone_held_either_way() {
    for (language, window) in [("en", (390, 760)), ("ru", (390, 760)), ("de", (844, 390))] {
        let mut game = veteran_in(Words::new(&[language.into()]), window);
        game.app.insert_resource(Host::Browser);
        tour(game, assert_it_fits_a_finger);
    }
}

#[test]
fn every_menu_fits_the_shortest_upright_canvas() {
    let mut game = veteran_in(default(), (375, 540));
    game.choose("Classic").run_to_the_end().tap(KeyCode::Enter);
    tour_of_the_menus(&mut game, assert_it_fits_a_finger);
}

#[test]
fn the_longest_names_that_rules_can_give_fit() {
    let long = "Wollmammut-Weltraumwesen ".repeat(4)[..80].to_owned();
    let built_in = Rules::default();
    let upgrades = built_in
        .upgrades
        .named()
        .map(|(key, _)| format!("upgrades.{key} = {{ name = '{long}', text = '{long}' }}"));
    let enemies = built_in.enemies.named().map(|(key, _)| format!("enemies.{key}.name = '{long}'"));
    let waves = built_in
        .waves
        .named()
        .map(|(key, _)| format!("waves.{key} = {{ name = '{long}', hint = '{long}' }}"));
    let rest = ["bosses.carrier", "sectors.harbour"].map(|key| format!("{key}.name = '{long}'"));
    let changes = Vec::from_iter(upgrades.chain(enemies).chain(waves).chain(rest)).join("\n");
    let order = RunOrder {
        rules: Rules::with_changes(&changes).unwrap(),
        seed: Some(Seed(1)),
        ..default()
    };

    let mut game = TestGame::laid_out();
    for wave in [1, 5].map(WaveNumber) {
        tour_of_a_run(&mut game, RunOrder { wave, ..order.clone() }, assert_every_text_fits);
    }
    watch_to_the_cards(&mut game, order.rules);
    assert_every_text_fits(&mut game);
}

#[test]
fn every_card_and_the_largest_build_fit() {
    every_language().chain([Words::transformed(longer)]).for_each(deal_every_card);
}

fn deal_every_card(words: Words) {
    let all = Vec::from_iter(Rules::default().upgrades.iter().map(|(id, _)| id));
    let mut game = veteran(words);
    game.ask(Launch::New(default())).run_frames(9);
    let deal = |game: &mut TestGame, offers: &[Id<Upgrade>]| {
        let pick = Pick {
            offers: offers.into(),
            cursor: 0,
            chooser: default(),
            guard: 0,
            is_prize: false,
        };
        game.app
            .insert_resource(RunPhase::Pick(pick))
            .world_mut()
            .resource_mut::<Scrap>()
            .hands_dealt += 1;
        assert_every_text_fits(game.run_frames(SECOND));
    };
    all.chunks(3).for_each(|offers| deal(&mut game, offers));
    game.app.insert_resource(Loadout {
        upgrades: all.iter().map(|&id| (id, 1)).collect(),
        ..default()
    });
    assert_every_text_fits(game.tap(KeyCode::Escape));
    open(&mut game, "your-build");
    all.iter().for_each(|_| assert_every_text_fits(game.tap(KeyCode::ArrowDown)));
}

#[test]
fn a_score_of_any_size_shows_every_digit_on_one_line() {
    for mode in [Mode::Campaign, Mode::Classic] {
        let mut game = TestGame::laid_out();
        game.ask(Launch::New(RunOrder { mode, ..default() }));
        for points in (1..=11).map(|digits| 10_u64.pow(digits) / 9 * 8) {
            game.app.world_mut().resource_mut::<Score>().points = points;
            assert_every_text_fits(
                game.run_frames(2).assert_shows(&Words::default().grouped(points)),
            );
        }
    }
}

#[test]
fn thirty_rules_files_can_be_told_apart() {
    let mut game = veteran(default());
    for nth in 1..=30 {
        assert!(
            game.choose("Rules").focused_row().ends_with(&format!("harder_campaign_v{nth:02}"))
        );
    }
    assert_every_text_fits(&mut game);
}

#[test]
fn in_any_window_the_mouse_finds_start() {
    let windows = [(1366, 705, 1.0), (1920, 1080, 1.5), (3440, 1440, 2.0), (720, 1280, 1.0)];
    for (width, height, scale) in windows {
        let resolution = WindowResolution::new(width, height).with_scale_factor_override(scale);
        let mut game = TestGame::with_files(TestGame::without_renderer(resolution), &[]);
        assert_eq!(game.click("Start").state(), GameState::Playing, "{width}x{height}");
    }
}

#[test]
fn every_scene_and_a_victory_at_a_threat_fit_in_every_language() {
    every_language().chain([Words::transformed(longer)]).for_each(watch_the_end);
}

fn watch_the_end(words: Words) {
    let mut game = veteran(words);
    let rules = Rules::with_changes(
        "cannon.stats.shield = 1\ndifficulty.normal.pressure.boss_health = 0.1",
    )
    .unwrap();
    let threat = groundfall::rules::Threat(5);
    game.ask(Launch::New(RunOrder {
        rules,
        threat,
        wave: WaveNumber(25),
        seed: Some(Seed(1)),
        bot: Some(Skill::Daring),
        ..default()
    }));
    while game.frames_last(0.1).run_frames(5).state() == GameState::Playing {
        let texts = game.frames_last(0.0).run_frames(3).shown_texts();
        if texts.iter().filter(|(_, text)| !text.trim().is_empty()).count() >= 5 {
            assert_every_text_fits(&mut game);
        }
    }
    let victory = game.get::<Words>().get("victory");
    assert_every_text_fits(game.frames_last(0.1).run_frames(9).assert_shows(&victory));
}
