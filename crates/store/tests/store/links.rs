use std::time::Duration;

use base64::{Engine, engine::general_purpose::URL_SAFE_NO_PAD};
use battleship::{Clock, Earning, Firing, Fleet, Game, Level, Preset, Rules, Setup, Shot, Side};
use crc::{CRC_32_ISO_HDLC, Crc};
use matches::{
    Ending, Game as _, Name, Players, Seat,
    battleship::{Action, Stage},
};
use proptest::{prelude::*, sample::Index, test_runner::RngSeed};
use store::{
    SavedMatch,
    battleship::{Challenge, Duel, Link, LinkError, Replay, Setter},
};

use crate::support::{finished, play, rng, solo, started};

fn fragment(seed: u64) -> String {
    Link::Battle(Box::new(Replay::of(&finished(seed).record).unwrap())).fragment()
}

fn challenge(seed: u64) -> Link {
    let fleet = Fleet::shuffle(Preset::Russian.rules(), &mut rng(seed)).unwrap();
    Link::Hunt(Box::new(Challenge::new(Name::clipped("<b>Zoë</b>"), fleet)))
}

#[test]
fn a_duel_carries_both_names_fleets_and_hunts_at_each_step() {
    let [first, second] =
        [1, 2].map(|seed| Fleet::shuffle(Rules::default(), &mut rng(seed)).unwrap());
    let mut duel =
        Challenge { hunter: Name::clipped("Bo"), ..Challenge::new(Name::clipped("Ada"), first) };
    let sink = |duel: &mut Challenge| {
        for cell in Rules::default().size().cells() {
            assert!(!duel.can_be_answered() || duel.hunt.is_over());
            _ = duel.hunt.fire(cell);
            let link = Link::Hunt(Box::new(duel.clone()));
            assert_eq!(Link::read(&link.fragment()), Ok(link));
        }
    };
    sink(&mut duel);
    assert!(duel.can_be_answered());
    let mut answer = duel.clone().answer(second);
    sink(&mut answer);
    assert!(!answer.can_be_answered());
    assert_eq!((answer.hunter.as_str(), &answer.setter), ("Ada", &Setter::Friend(duel.hunter)));
    assert_eq!(answer.rival, Some(duel.hunt));
}

#[test]
fn a_duel_has_one_winner_whatever_names_were_given() {
    let [first, second] =
        [1, 2].map(|seed| Fleet::shuffle(Rules::default(), &mut rng(seed)).unwrap());
    let told = |challenger, defender| {
        let mut sent = Challenge::new(Name::clipped(challenger), first);
        sent.hunter = Name::clipped(defender);
        Rules::default().size().cells().for_each(|cell| _ = sent.hunt.fire(cell));
        let mut answer = sent.answer(second);
        assert_eq!(Duel::of(&answer), None);
        second
            .ships()
            .flat_map(|(_, span)| span.cells())
            .for_each(|cell| _ = answer.hunt.fire(cell));
        let duel = Duel::of(&answer).unwrap();
        assert_eq!(duel.winner(), Some(&duel.challenger));
        let [winner, loser] =
            [duel.challenger, duel.defender].map(|one| one.name().unwrap_or("?".into()));
        format!("{winner} beat {loser}")
    };
    assert_eq!(told("ada", "Bo"), "ada beat Bo");
    assert_eq!(told("", " "), "? beat ?");
    assert_eq!(told("", "Bo"), "? beat Bo");
    assert_eq!(told("Sam", "sam "), "? beat ?");
    assert_eq!(told("דנה", ""), "\u{2068}דנה\u{2069} beat ?");
}

fn bytes(fragment: &str) -> Vec<u8> {
    URL_SAFE_NO_PAD.decode(&fragment[2..fragment.len() - 8]).unwrap()
}

/// A link that someone has made by hand, with a good checksum.
fn forged(bytes: &[u8]) -> String {
    let text = format!("1-{}", URL_SAFE_NO_PAD.encode(bytes));
    format!("{text}{:08x}", Crc::<u32>::new(&CRC_32_ISO_HDLC).checksum(text.as_bytes()))
}

#[test]
fn the_longest_classic_game_makes_a_short_link() {
    let fleet = Fleet::parse(Rules::default(), "J6-J10 A1-A4 C1-C3 E1-E3 G1-G2").unwrap();
    let mut game = Game::new([fleet; 2], Side::Home).unwrap();
    for cell in Rules::default().size().cells().flat_map(|cell| [cell; 2]).take(199) {
        game.fire(&[Shot::Bomb(cell)], Duration::ZERO).unwrap();
    }
    let players = Players::solo(Name::clipped(&"⚓".repeat(24)), Seat(0), Level::Admiral);
    let replay =
        Replay { players, game, time: Duration::from_secs(9999), hinted: true, was_left: false };
    let link = Link::Battle(Box::new(replay));
    assert!(link.fragment().len() < 430, "{}", link.fragment().len());
    assert_eq!(Link::read(&link.fragment()), Ok(link));
}

#[test]
fn a_challenge_shows_no_cell_and_survives_a_chat() {
    let fragment = challenge(1).fragment();
    for trailer in ["", ".", ")", ").", "]", "%29", "%E2%80%9D", "!?", "_", "--", ",", "*", "…"] {
        assert_eq!(Link::read(&format!("{fragment}{trailer}")), Ok(challenge(1)), "{trailer}");
    }
}

#[test]
fn each_fault_is_named() {
    let good = fragment(1);
    assert_eq!(Link::read("hello"), Err(LinkError::NotOurs));
    assert_eq!(Link::read(&good.repeat(20)), Err(LinkError::TooLong));
    assert_eq!(Link::read(&good.replacen('1', "2", 1)), Err(LinkError::Newer));
    assert_eq!(Link::read(&good[..60]), Err(LinkError::Damaged));
    // The second ship is laid on the first.
    let mut overlapping = bytes(&good);
    let (first, last) = (overlapping[2], overlapping[3]);
    (overlapping[4], overlapping[5]) = (first, last - (last - first) / 4);
    let Err(LinkError::Illegal(flaw)) = Link::read(&forged(&overlapping)) else { panic!() };
    assert_eq!(flaw.to_string(), "The Battleship would overlap the Carrier.");
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 120,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn any_finished_game_comes_back_move_for_move(
        preset in prop::sample::select(Preset::ALL),
        firing in prop::sample::select(&[Firing::Single, Firing::Streak, Firing::Salvo, Firing::Three]),
        clock in prop::sample::select(&[Clock::Unlimited, Clock::Shared(30), Clock::Split(30)]),
        turns in 0..200_usize,
        seed: u64,
    ) {
        let mut setup = Setup::from(preset.rules());
        (setup.firing, setup.clock) = (firing, clock);
        setup.weapons = Some(Earning { misses: 3, behind: 3 });
        let mut saved = started(solo(setup.try_into()?), seed);
        play(&mut saved, turns);
        let Stage::Battle(battle) = &mut saved.record.game.stage else { unreachable!() };
        if !battle.call_time(Duration::from_secs(9999)) {
            _ = battle.resign(Side::Home, saved.record.clock.elapsed());
        }

        let sent = Replay::of(&saved.record).unwrap();
        let Link::Battle(got) = Link::read(&Link::Battle(Box::new(sent.clone())).fragment()).unwrap() else { unreachable!() };
        let whole = |replay: &Replay| {
            let sides = Side::BOTH.map(|side| (*replay.game.fleet(side), replay.game.moves(side)));
            (replay.players.clone(), replay.time, replay.game.outcome(), sides)
        };
        prop_assert_eq!(whole(&got), whole(&sent));
    }

    #[test]
    fn a_link_that_is_cut_or_altered_never_opens(seed in 0..5_u64, at: Index, letter in "[a-zA-Z0-9é ]") {
        let good = fragment(seed);
        let (start, end) = good.split_at(at.index(good.len()));
        prop_assert!(Link::read(start).is_err());
        let altered = format!("{start}{letter}{}", &end[1..]);
        prop_assert!(altered == good || Link::read(&altered).is_err());
    }

    #[test]
    fn a_forged_link_is_refused_or_is_a_legal_game(
        seed in 0..6_u64,
        changes in prop::collection::vec(any::<(Index, u8)>(), 1..4),
        noise: Vec<u8>,
        text: String,
    ) {
        let mut changed = bytes(&if seed % 2 == 0 { fragment(seed) } else { challenge(seed).fragment() });
        for (at, byte) in changes {
            *at.get_mut(&mut changed) = byte;
        }
        for fragment in [forged(&changed), forged(&noise), text] {
            if let Ok(link) = Link::read(&fragment) {
                prop_assert_eq!(Link::read(&link.fragment()), Ok(link));
            }
        }
    }
}

#[test]
fn a_turn_that_was_passed_is_stored_and_linked() {
    let mut saved = started(solo(Rules::default()), 1);
    let game = &mut saved.record.game;
    game.apply(Seat(0), Action::Pass, Duration::ZERO, &mut rng(1)).unwrap();
    game.end(Ending::Resignation(Seat(0)), Duration::ZERO).unwrap();
    let link = Link::Battle(Box::new(Replay::of(&saved.record).unwrap()));
    assert_eq!(Link::read(&link.fragment()), Ok(link));
    assert_eq!(SavedMatch::read(&saved.write()), Ok(saved));
}
