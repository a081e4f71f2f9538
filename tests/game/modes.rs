//! Classic, Endless, Daily, Practice and co-op.

use bevy::prelude::*;
use groundfall::bot::Skill;
use groundfall::game::body::Body;
use groundfall::game::bomb::Bomb;
use groundfall::game::bunkers::Bunker;
use groundfall::game::loadout::Loadout;
use groundfall::game::player::Cannon;
use groundfall::game::waves::{Plan, WaveStart};
use groundfall::game::{
    Cue, Intent, Outcome, Pick, Players, RunPhase, RunSetup, Seat, Seed, WaveNumber,
};
use groundfall::rules::{Difficulty, Mode, Rules, Wave};
use groundfall::session::{Launch, Request, RunOrder};
use groundfall::state::GameState;

use crate::support::*;

fn setup(mode: Mode, seed: u64) -> RunSetup {
    RunSetup { mode, ..campaign(seed, 1) }
}

fn endless_wave(seed: u64, number: u32) -> Wave {
    Plan::new(&Rules::default(), &setup(Mode::Endless, seed), WaveNumber(number)).wave
}

/// Every kind in it that is not a boss or a bonus.
fn kinds(wave: &Wave) -> std::collections::BTreeSet<String> {
    let rules = Rules::default();
    let letters = wave.formations.iter().flat_map(|formation| formation.slots());
    let marchers =
        letters.map(|(.., letter)| rules.enemies.name(rules.enemy_by_letter(letter).unwrap()));
    let singles = wave.singles.iter().map(|singles| singles.enemy.as_str());
    marchers.chain(singles).filter(|&kind| kind != "saucer").map(str::to_owned).collect()
}

#[test]
fn classic_pays_one_point_a_kill_and_has_none_of_the_extras() {
    let mut arena = Arena::begin(Rules::default(), setup(Mode::Classic, 1));
    let mut idle = Arena::begin(Rules::default(), setup(Mode::Classic, 1));
    let greedy = Intent { pull: true, lance: true, ..STILL };
    assert_eq!(arena.run(greedy, 5 * SECOND).invaders(), idle.run(STILL, 5 * SECOND).invaders());
    assert!((4..=6).contains(&arena.invaders().len()));

    arena.world.insert_resource(groundfall::bot::Bot::new(Skill::Expert, &default()));
    arena.run_until(STILL, |arena| arena.outcome().is_some());
    let rams = arena.count(|cue| matches!(cue, Cue::CannonLost { .. }));
    assert_eq!(arena.score(), (arena.kills() - rams) as u64);
    assert!(arena.kills() > 50 && arena.bodies::<Bunker>().is_empty());
    assert_eq!(arena.count(|cue| matches!(cue, Cue::BombsDropped { .. } | Cue::LanceReady)), 0);
}

#[test]
fn one_landing_ends_classic_even_on_easy() {
    let easy = RunSetup { difficulty: Difficulty::Easy, ..setup(Mode::Classic, 1) };
    let mut arena = Arena::begin(Rules::default(), easy);
    arena.wait_for(STILL, |cue| matches!(cue, Cue::Landed { .. }));
    assert_eq!(arena.outcome(), Some(Outcome::Landed));
}

#[test]
fn difficulty_changes_patterns_and_timing() {
    let [easy, normal, hard] =
        [Difficulty::Easy, Difficulty::Normal, Difficulty::Hard].map(|difficulty| {
            let wave = "formations = [{ speed = 1, rows = ['g'] }]";
            let mut arena = Arena::new(
                wave,
                "enemies.gunner.attack = 'corona'",
                RunSetup { difficulty, ..default() },
            );
            let wait = arena.run_until(STILL, |arena| !arena.bodies::<Bomb>().is_empty());
            (wait, arena.bodies::<Bomb>().len())
        });
    assert!(easy.0 > normal.0 && normal.0 > hard.0);
    assert_eq!([easy.1, normal.1, hard.1], [4, 7, 10]);
}

#[test]
fn two_new_threats_never_arrive_together() {
    let rules = Rules::default();
    let campaign = |seed| {
        Vec::from_iter(
            (1..=25).map(|number| Plan::new(&rules, &campaign(seed, 1), WaveNumber(number)).wave),
        )
    };
    let endless = (0..30).map(|seed| (1..30).map(|number| endless_wave(seed, number)).collect());
    for waves in endless.chain((0..60).map(campaign)) {
        let mut met = std::collections::BTreeSet::new();
        for wave in &waves {
            let new = kinds(wave).into_iter().filter(|kind| met.insert(kind.clone())).count();
            assert!(new <= 1, "{wave:?}");
        }
        assert!(met.len() >= 7);
    }
}

#[test]
fn endless_has_a_boss_every_fifth_wave_no_ceiling_and_other_waves_on_another_seed() {
    let described = |seed, number| format!("{:?}", endless_wave(seed, number));
    for number in 1..=20 {
        assert_eq!(endless_wave(1, number).boss.is_some(), number % 5 == 0);
        assert!(number % 5 == 0 || described(1, number) != described(2, number));
    }
    assert!(endless_wave(1, 901).pressure.speed.0 > endless_wave(1, 801).pressure.speed.0);
}

#[test]
fn daily_goes_by_the_utc_date_and_is_always_on_normal() {
    let order = RunOrder { mode: Mode::Daily, difficulty: Difficulty::Hard, ..default() };
    let at = |time: &str| order.setup(time.parse().unwrap());
    let tokyo = at("2027-03-05T08:59:00+09:00");
    assert_eq!(tokyo, at("2027-03-03T16:00:00-08:00"));
    assert_ne!(tokyo.seed, at("2027-03-05T09:00:00+09:00").seed);
    assert_eq!(
        (tokyo.difficulty, tokyo.day().unwrap().to_string()),
        (Difficulty::Normal, "2027-03-04".into())
    );
}

#[test]
fn daily_gives_the_same_waves_and_first_offers_however_one_plays() {
    let [calm, bold] = [Skill::Expert, Skill::Daring].map(|skill| {
        let mut arena = Arena::begin(Rules::default(), setup(Mode::Daily, 20270304));
        arena.world.insert_resource(groundfall::bot::Bot::new(skill, &default()));
        arena.run_until(STILL, |arena| arena.is_picking());
        let RunPhase::Pick(Pick { offers, .. }) = arena.get::<RunPhase>().clone() else {
            unreachable!()
        };
        arena.run_until(STILL, |arena| *arena.get::<WaveNumber>() == WaveNumber(6));
        (format!("{:?} {offers:?}", arena.get::<Plan>()), arena.score())
    });
    assert!(calm.0 == bold.0 && calm.1 != bold.1);
}

#[test]
fn a_daily_run_continued_on_another_day_keeps_its_date_and_shows_a_line_to_share() {
    let first = TestGame::new();
    let mut yesterday = bot_recording(setup(Mode::Daily, 20200229), Skill::Idle, SECOND);
    yesterday.summary.marks.clear();
    put(&first.folder().join("saves/daily.gfr"), yesterday.to_bytes());
    let mut game = first.launch_again();
    game.choose("Continue")
        .choose("Resume")
        .run_to_the_end()
        .assert_shows("Groundfall Daily 2020-02-29 · Sentinel · wave 1");
    assert_eq!(game.archive().runs[0].summary.date().to_string(), "2020-02-29");
}

#[test]
fn practice_lists_the_waves_reached_and_plays_one_with_a_fitting_loadout() {
    let mut game = TestGame::new();
    assert!(!game.choose("Practice").assert_shows("4b. Breakwater").text().contains("5. "));
    game.tap(KeyCode::Escape).ask(Launch::New(RunOrder { wave: WaveNumber(5), ..default() }));

    let mut later = game.wait_for_the_disk().launch_again();
    assert!(!later.choose("Practice").text().contains("6. "));
    later.choose("5. Carrier");
    let levels: u32 = later.get::<Loadout>().upgrades.iter().map(|&(_, level)| level).sum();
    assert_eq!((later.get::<WaveStart>().wave, levels), (WaveNumber(5), 2));
    later.run_to_the_end().tap(KeyCode::KeyR);
    assert_eq!((later.state(), later.get::<WaveStart>().wave), (GameState::Playing, WaveNumber(5)));
}

#[test]
fn a_wave_reached_in_the_very_first_frame_is_kept_for_practice() {
    let (mut app, folder) = (TestGame::without_window(), tempfile::tempdir().unwrap());
    let order = RunOrder { wave: WaveNumber(5), ..default() };
    app.add_message::<Request>().world_mut().write_message(Request::from(Launch::New(order)));
    TestGame::on(app, folder.path()).wait_for_the_disk();
    TestGame::in_folder(folder.path()).choose("Practice").assert_shows("5. Carrier");
}

#[test]
fn a_practice_run_ends_with_its_wave() {
    let run = bot_recording(
        RunSetup { mode: Mode::Practice, ..campaign(1, 2) },
        Skill::Expert,
        5 * MINUTE,
    );
    assert_eq!((run.summary.outcome, run.summary.wave.0), (Some(Outcome::Victory), 2));
}

#[test]
fn co_op_players_take_turns_to_pick() {
    let two = RunSetup { players: Players::Two, seed: Seed(1), ..default() };
    let mut arena = Arena::begin(Rules::default(), two);
    arena.world.insert_resource(groundfall::bot::Bot::new(Skill::Expert, &two));
    for expected in [Seat::First, Seat::Second] {
        arena.run_until(STILL, |arena| arena.is_picking());
        assert!(matches!(arena.get(), RunPhase::Pick(pick) if pick.chooser == expected));
        arena.wait_for(STILL, |cue| matches!(cue, Cue::Upgraded { .. }));
    }
}

#[test]
fn a_cannon_lost_with_no_life_left_returns_at_the_next_wave() {
    let wave = "formations = [{ speed = 1, x = 90, rows = ['d'] }]\n\
        singles = [{ enemy = 'faller', after = 0, columns = [-90] }]";
    let two = RunSetup { players: Players::Two, ..default() };
    let mut arena = Arena::new(wave, "lives.start = 1\ncannon.stats.lance_width = 80", two);
    let in_play = |arena: &mut Arena| {
        let mut cannons = arena.world.query::<(&Cannon, &Body)>();
        cannons.iter(&arena.world).filter(|(cannon, _)| !cannon.out).count()
    };
    arena.wait_for(STILL, |cue| matches!(cue, Cue::CannonLost { .. }));
    assert_eq!((in_play(&mut arena), arena.lives(), arena.outcome()), (1, 0, None));
    arena.charge_lance().wait_for(LANCE, |cue| *cue == Cue::WaveBegan);
    assert_eq!(in_play(&mut arena), 2);
}
