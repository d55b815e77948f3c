//! Two matches that differ only in what a viewer may not see look the same to that viewer.

use battleship::{Draft, Fleet, Mark, Side};
use matches::{
    Game, Input, Job, Record, Reply, Screen, Seat, Viewer,
    battleship::{Battleship, Placing, Seating, Stage},
    chess::Chess,
    words::{Action, Words},
};
use proptest::prelude::*;
use rand::{RngExt, seq::IteratorRandom};

use crate::{
    host::{Host, Rng, rng, seeded},
    setups::{Bot, battle, friends, shot, solo},
};

fn seen<G: Game>(record: &Record<G>, viewer: Viewer) -> matches::View<G> {
    Host::new(record.clone()).running.view(viewer)
}

/// Plays on for this many actions, but never to the end.
fn play<G: Bot>(record: &mut Record<G>, actions: usize, rng: &mut Rng) {
    for _ in 0..actions {
        let (seat, mut game) = (record.game.to_act()[0], record.game.clone());
        let action = G::action(&seen(record, Viewer::Seat(seat)), rng);
        game.apply(seat, action, record.clock.elapsed(), rng).unwrap();
        if game.outcome().is_none() {
            record.game = game;
        }
    }
}

/// The same game, with this side's ships that nobody has struck somewhere else.
fn with_ships_moved(game: &Battleship, owner: Side, rng: &mut Rng) -> Battleship {
    let mut other = game.clone();
    let Some(battle) = game.battle() else {
        let Stage::Placing(sides) = &mut other.stage else { unreachable!() };
        let fleet = Fleet::shuffle(game.rules, rng).unwrap();
        sides[owner] = match sides[owner] {
            Placing::Ready(_) => Placing::Ready(fleet),
            Placing::Draft(draft) if draft.placed().next().is_none() => return other,
            Placing::Draft(_) => Placing::Draft(fleet.into()),
        };
        return other;
    };
    let is_unknown = |span: battleship::Span| {
        span.cells().all(|cell| battle.chart(owner.other()).mark(cell) == Mark::Unknown)
    };
    let mut draft = Draft::from(*battle.fleet(owner));
    for _ in 0..30 {
        for (ship, span) in Fleet::shuffle(game.rules, rng).unwrap().ships() {
            if is_unknown(span)
                && draft.span(ship).is_some_and(is_unknown)
                && draft.check(ship, span).is_ok()
            {
                draft.place(ship, span).unwrap();
            }
        }
    }
    let mut fleets = Side::BOTH.map(|side| *battle.fleet(side));
    fleets[owner] = draft.finish().unwrap();
    let start = battleship::Game::new(fleets, game.opener).unwrap();
    other.stage = Stage::Battle(Box::new(start.replay(&battle.notation()).unwrap()));
    other
}

/// A round in which the viewer passes, and each of the others swaps two tiles of their own choosing.
fn after_secret_swaps(mut record: Record<Words>, viewer: Viewer, rng: &mut Rng) -> Record<Words> {
    for _ in record.players.seats() {
        let Some(&seat) = record.game.to_act().first() else { break };
        let table = record.game.game.view();
        let action = if viewer == Viewer::Seat(seat) || !table.can_swap(2) {
            words::Action::Pass.into()
        } else {
            let action =
                words::Action::Swap(table.rack.iter().sample(rng, 2).into_iter().collect());
            Action { best: Some((action.clone(), rng.random_range(1..99))), action }
        };
        record.game.apply(seat, action, record.clock.elapsed(), rng).unwrap();
    }
    record
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn battleship_hides_where_the_other_ships_are(seed: u64, actions in 0..16_usize, is_home: bool) {
        let (rng, owner) = (&mut rng(seed), if is_home { Side::Home } else { Side::Away });
        let mut record = Battleship::any(rng);
        play(&mut record, actions, rng);
        let other = Record { game: with_ships_moved(&record.game, owner, rng), ..record.clone() };
        prop_assume!(other != record);

        for viewer in [Viewer::Seat(owner.other().into()), Viewer::Spectator] {
            prop_assert_eq!(seen(&record, viewer), seen(&other, viewer));
        }
        let own = Viewer::Seat(owner.into());
        prop_assert_ne!(seen(&record, own), seen(&other, own));
        if record.players.computer().is_none() {
            prop_assert_eq!(Host::new(record).screen(), Host::new(other).screen());
        }
    }

    #[test]
    fn words_hides_racks_swaps_and_missed_plays(seed: u64, actions in 0..8_usize, seat in 0..5_usize) {
        let rng = &mut rng(seed);
        let mut record = Words::any(rng);
        play(&mut record, actions, rng);
        let viewer = record.players.seats().nth(seat).map_or(Viewer::Spectator, Viewer::Seat);
        let [one, other] = [(); 2].map(|()| after_secret_swaps(record.clone(), viewer, rng));
        prop_assume!(one != other && one.game.outcome().is_none());

        prop_assert_eq!(seen(&one, viewer), seen(&other, viewer));
        let [one, other] = [one, other].map(|record| Host::new(record).screen());
        if one.screen() == Screen::Covered {
            prop_assert_eq!(one, other);
        }
    }

    /// The board is open to all, so its one secret is the advice that a player was given.
    #[test]
    fn chess_hides_the_other_players_hint(seed: u64, actions in 0..20_usize) {
        let rng = &mut rng(seed);
        let mut record = Record { players: friends(2), ..Chess::any(rng) };
        play(&mut record, actions, rng);
        let seat = record.game.to_act()[0];
        let [one, other] = [(); 2].map(|()| {
            let mut host = Host::new(record.clone());
            host.send(Input::Hint(seat)).unwrap();
            host.answer(Reply::Hint(Chess::hint(&host.screen(), rng))).unwrap();
            host.running
        });
        prop_assume!(one.screen() != other.screen());

        for viewer in [Viewer::Seat(seat.other()), Viewer::Spectator] {
            prop_assert_eq!(one.view(viewer), other.view(viewer));
        }
    }
}

#[test]
fn the_computer_is_given_its_own_view_and_no_more() {
    let mut host = battle(battleship::Rules::default(), Seating::Pass, solo(0));
    host.act(shot("A1"));
    let (_, task) = host.task.unwrap();
    assert!(matches!(task.job, Job::Play(battleship::Level::Medium)));
    assert_eq!(task.view.seat, Seat(1));
    assert_eq!(task.view.game.battle().unwrap().fleets.map(|fleet| fleet.is_some()), [false, true]);
}
