//! A fourth game. Given only its rules and its stored fields, it has all that the others have.

use std::{collections::HashMap, time::Duration};

use matches::{
    Clock, Ending, Game, Input, Level, Outcome, Players, Reason, Record, Refusal, Reply, Seat,
    View, Viewer,
};
use rand::seq::IteratorRandom;
use serde::{Deserialize, Serialize};
use store::{
    Collection, Entry, Flaw, GameId, League, Refused, Saved, SavedMatch, Standings, Storage, Store,
    Timestamp,
};

use crate::{
    host::{Host, Rng, rng},
    setups::{Bot, any_two, friends, solo},
};

const LINES: [[u8; 3]; 8] =
    [[0, 1, 2], [3, 4, 5], [6, 7, 8], [0, 3, 6], [1, 4, 7], [2, 5, 8], [0, 4, 8], [2, 4, 6]];

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Noughts {
    squares: Vec<u8>,
    cut_short: Option<Outcome>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Novice;

impl Level for Novice {
    const ALL: &[Self] = &[Self];

    fn name(self) -> &'static str {
        "Novice"
    }
}

impl Game for Noughts {
    const SEATS: &[&str] = &["Crosses", "Noughts"];
    const HAS_DRAW_OFFERS: bool = true;

    type Level = Novice;
    type Action = u8;
    type View = Vec<u8>;
    type Hint = u8;

    fn to_act(&self) -> Vec<Seat> {
        self.outcome().map_or(vec![Seat(self.squares.len() % 2)], |_| Vec::new())
    }

    fn apply(
        &mut self,
        _: Seat,
        square: u8,
        _: Duration,
        _: &mut impl rand::Rng,
    ) -> Result<(), Refusal> {
        if square > 8 || self.squares.contains(&square) {
            // A game of the app has an error of its own, which `Violation` wraps.
            return Err(Refusal::Unavailable);
        }
        self.squares.push(square);
        Ok(())
    }

    fn end(&mut self, ending: Ending, _: Duration) -> Result<(), Refusal> {
        self.cut_short = Some(match ending {
            Ending::Resignation(seat) => Outcome::new(Some(seat.other()), Reason::Resignation),
            Ending::Time(seat) => Outcome::new(Some(seat.other()), Reason::Time),
            Ending::Agreement => Outcome::new(None, Reason::Agreement),
        });
        Ok(())
    }

    fn outcome(&self) -> Option<Outcome> {
        let has_line = |seat: &Seat| {
            let own: Vec<_> = self.squares.iter().skip(seat.0).step_by(2).collect();
            LINES.iter().any(|line| line.iter().all(|square| own.contains(&square)))
        };
        let winner = [Seat(0), Seat(1)].into_iter().find(has_line);
        let is_played_out = winner.is_some() || self.squares.len() == 9;
        self.cut_short.clone().or(is_played_out.then(|| Outcome::new(winner, Reason::Play)))
    }

    fn view(&self, _: Viewer) -> Vec<u8> {
        self.squares.clone()
    }

    fn has_acted(&self, seat: Seat) -> bool {
        self.squares.len() > seat.0
    }

    fn restart(&self, _: &mut impl rand::Rng) -> Self {
        Self::default()
    }

    fn clock(&self) -> Clock {
        Clock::each(Duration::from_secs(10), Duration::ZERO)
    }
}

#[derive(Serialize, Deserialize)]
pub struct Json {
    game: Noughts,
    players: Players<Noughts>,
    clock: Clock,
    aided: bool,
}

impl Saved for Noughts {
    const KEY: &str = "noughts";

    type Json = Json;
    type Terms = ();
    /// The squares taken.
    type Figures = usize;

    fn write(record: &Record<Self>) -> Json {
        let Record { game, players, clock, is_aided, .. } = record.clone();
        Json { game, players, clock, aided: is_aided }
    }

    fn read(Json { game, players, clock, aided }: Json) -> Result<Record<Self>, Flaw> {
        Ok(Record { clock, is_aided: aided, ..Record::new(game, players) })
    }

    fn entry(
        Json { game, players, aided, .. }: Json,
        id: GameId,
        date: Timestamp,
    ) -> Result<Entry<Self>, Flaw> {
        let outcome = game.outcome().ok_or(Flaw::Unfinished)?;
        Ok(Entry {
            id,
            date,
            players,
            terms: (),
            is_ranked: !aided,
            outcome,
            figures: game.squares.len(),
        })
    }

    fn merit(squares: &usize, _: Seat) -> impl Ord {
        *squares
    }
}

// The game ends here. What follows tests it.

impl Bot for Noughts {
    fn any(rng: &mut Rng) -> Record<Self> {
        Record::new(Self::default(), any_two(rng))
    }

    fn action(view: &View<Self>, rng: &mut Rng) -> u8 {
        (0..9).filter(|square| !view.game.contains(square)).choose(rng).unwrap()
    }

    fn hint(view: &View<Self>, rng: &mut Rng) -> u8 {
        Self::action(view, rng)
    }
}

#[derive(Default)]
struct Memory(HashMap<String, String>);

impl Storage for Memory {
    fn keys(&self, prefix: &str) -> Vec<String> {
        self.0.keys().filter(|key| key.starts_with(prefix)).cloned().collect()
    }

    fn get(&self, key: &str) -> Option<String> {
        self.0.get(key).cloned()
    }

    fn set(&mut self, key: &str, text: &str) -> Result<(), Refused> {
        self.0.insert(key.into(), text.into());
        Ok(())
    }

    fn remove(&mut self, key: &str) {
        self.0.remove(key);
    }
}

fn played(record: Record<Noughts>, squares: &[u8]) -> Record<Noughts> {
    let mut host = Host::new(record);
    for &square in squares {
        host.act(square);
    }
    host.saved
}

#[test]
fn it_resumes_against_the_computer_and_can_be_lost_on_time() {
    let mut store = Store::new(Memory::default());
    let begun = played(Record::new(Noughts::default(), solo(0)), &[4]);
    store.begin(&mut SavedMatch::new(begun, 1, &mut rng(1)));

    let mut host = Host::new(store.unfinished::<Noughts>().remove(0).record);
    host.answer(Reply::Action(0)).unwrap();
    host.wait(500);
    assert_eq!(host.screen().game, [4, 0]);
    assert_eq!(host.send(Input::Act(Seat(0), 4)), Err(Refusal::Unavailable));
    host.wait(10_000);
    assert_eq!(host.screen().outcome, Some(Outcome::new(Some(Seat(1)), Reason::Time)));
}

#[test]
fn friends_get_a_series_a_ranking_and_an_export() {
    const ALL: &[Collection] = &[Collection::of::<Noughts>()];
    let first = played(Record::new(Noughts::default(), friends(2)), &[0, 3, 1, 4, 8, 5]);
    let second = played(first.rematch(&mut rng(1)), &[0, 3, 1, 4, 2]);
    assert_eq!((second.players.bare_name(Seat(0)), second.wins()), ("Bo", vec![2, 0]));

    let [mut here, mut there] = [(); 2].map(|()| Store::new(Memory::default()));
    for (date, record) in (1..).zip([first, second]) {
        here.begin(&mut SavedMatch::new(record, date, &mut rng(date)));
    }
    assert_eq!(there.import(ALL, &here.export(ALL)).unwrap().added, 2);
    let standings = Standings::of(&there.history::<Noughts>(), &League::new((), None));
    assert!(standings.ranking.iter().map(|entry| entry.figures).eq([5, 6]));
}
