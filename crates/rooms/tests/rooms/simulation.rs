//! Whole events, with leavers, latecomers, removals, pauses, repeated messages and restarts. Each
//! player's points are counted here too, from what they were told.

use std::collections::{BTreeMap, BTreeSet};

use battleship::{Cell, Preset};
use protocol::rooms::{Activity, Format, Pick, RoomSettings, RoomStatus, RoomTerms, RoomView};
use rand::{
    RngExt,
    seq::{IndexedRandom, IteratorRandom},
};
use rooms::{Detail, NewPairing, Outcome, Time};

use crate::support::{HOST, Table, name};

const STEP: Time = 900;

struct Simulation {
    table: Table,
    joined: usize,
    removed: BTreeSet<String>,
    points: BTreeMap<String, u32>,
    /// The last pick that was accepted from each, in the round that is open.
    picks: BTreeMap<String, Cell>,
    rounds_counted: u8,
    /// Since when each has been here, ready and without a game.
    free_since: BTreeMap<String, Time>,
}

impl Simulation {
    fn run(format: Format, players: usize, seed: u64) -> Self {
        let terms =
            RoomTerms { rules: Some(Preset::Quick.rules()), minutes: 1, ..RoomTerms::new(format) };
        let (removed, points, picks, free_since) = Default::default();
        let mut run = Self {
            table: Table::new(terms, players, seed),
            joined: players,
            removed,
            points,
            picks,
            rounds_counted: 0,
            free_since,
        };
        run.table.start();
        while run.table.room.status() == RoomStatus::Playing {
            assert!(run.table.now < 3_600_000, "{format:?} of {players}, seed {seed}, never ends");
            run.disturb();
            run.play();
            run.table.wait(STEP);
            run.check();
        }
        run
    }

    fn disturb(&mut self) {
        let table = &mut self.table;
        let someone = name(table.rng.random_range(..self.joined));
        match table.rng.random_range(0..40) {
            0..3 => _ = table.away.insert(someone),
            3..8 => table.away.clear(),
            8 => self.joined += usize::from(table.join(&name(self.joined)).is_ok()),
            9 => assert_eq!(table.join(&someone).is_ok(), !self.removed.contains(&someone)),
            10 if self.removed.len() < self.joined / 4 => {
                assert_eq!(table.room.remove(HOST, &someone).is_ok(), self.removed.insert(someone));
            }
            11 => _ = table.room.set_ready(&someone, true),
            12 => {
                for is_paused in [true, true, false] {
                    let settings =
                        RoomSettings { is_paused: Some(is_paused), ..RoomSettings::default() };
                    table.room.set(HOST, settings, table.now, &mut table.rng).unwrap();
                    table.advance();
                    table.wait(if is_paused { 20_000 } else { 0 });
                }
                self.free_since.clear();
            }
            13..16 => {
                let stored =
                    serde_json::from_str(&serde_json::to_string(&table.room).unwrap()).unwrap();
                assert_eq!(std::mem::replace(&mut table.room, stored), table.room);
            }
            _ => {}
        }
        table.advance();
        self.count_round();
    }

    fn play(&mut self) {
        let table = &mut self.table;
        if let RoomView { round: Some(round), hunt: Some(hunt), .. } = table.view(HOST) {
            let chart = hunt.chart(Preset::Quick.rules()).unwrap();
            let open: Vec<_> = chart
                .rules()
                .size()
                .cells()
                .filter(|&cell| chart.check_target(cell).is_ok())
                .collect();
            for player in (0..self.joined).map(name).sample(&mut table.rng, 1 + self.joined / 5) {
                let pick =
                    Pick { round: round.number, cell: *open.choose(&mut table.rng).unwrap() };
                let answers = [(); 2].map(|()| table.room.pick(&player, pick).is_ok());
                assert_eq!(answers, [!self.removed.contains(&player); 2]);
                self.picks.insert(player, pick.cell);
            }
        }
        for NewPairing { game, seats } in
            table.games.extract_if(.., |_| table.rng.random_ratio(1, 6)).collect::<Vec<_>>()
        {
            let seat = table.rng.random_range(..2);
            let (outcome, points) = match table.rng.random_range(0..12) {
                0 => (Outcome::Drawn, [1, 1]),
                1 => (Outcome::Missed([true, false]), [0, 2]),
                2 => (Outcome::Missed([seat == 0; 2]), [0, 0]),
                _ => (
                    Outcome::Won { seat, shots: Some(30) },
                    [0, 1].map(|own| 2 * u32::from(own == seat)),
                ),
            };
            for (entrant, points) in
                seats.into_iter().zip(points).filter_map(|(seat, points)| Some((seat?, points)))
            {
                self.free_since.remove(&entrant.player);
                *self.points.entry(entrant.player).or_default() += points;
            }
            table.room.record(game, outcome);
            table.room.record(game, Outcome::Drawn);
        }
        table.advance();
        self.count_round();
    }

    fn count_round(&mut self) {
        let views = self.table.room.views(0, None, 0);
        let closed = views
            .of(None, Detail::Whole)
            .hunt
            .and_then(|hunt| hunt.reveal)
            .map_or(0, |reveal| reveal.number);
        if std::mem::replace(&mut self.rounds_counted, closed) < closed {
            for (player, cell) in std::mem::take(&mut self.picks)
                .into_iter()
                .filter(|(player, _)| !self.removed.contains(player))
            {
                let score = views.of(Some(&player), Detail::Brief).you.unwrap().score.unwrap();
                assert!(score.cell == cell && score.share <= 100);
                *self.points.entry(player).or_default() += score.share + score.bonus;
            }
        }
    }

    fn check(&mut self) {
        self.count_round();
        let (table, view) = (&self.table, self.table.view(HOST));
        let playing: Vec<_> =
            table.pairs().into_iter().flatten().filter(|player| !player.is_empty()).collect();
        assert_eq!(
            playing.iter().collect::<BTreeSet<_>>().len(),
            playing.len(),
            "nobody has two games"
        );
        assert_eq!(view.standings.len(), self.joined - self.removed.len());
        assert!(view.standings.is_sorted_by(
            |higher, lower| higher.points >= lower.points && higher.rank <= lower.rank
        ));
        if view.terms.format != Format::Knockout {
            view.standings.iter().for_each(|line| {
                assert_eq!(line.points, self.points.get(&line.name).copied().unwrap_or(0));
            });
        }
        if view.terms.format == Format::Arena && view.ends_in > Some(0) {
            let views = table.room.views(0, None, table.now);
            let is_ready = |player: &str| {
                views.of(Some(player), Detail::Brief).you.unwrap().activity == Activity::Ready
            };
            let names = view.standings.into_iter().map(|line| line.name);
            let free = names.filter(|player| {
                !playing.contains(player) && !table.away.contains(player) && is_ready(player)
            });
            self.free_since = free
                .map(|player| {
                    (player.clone(), self.free_since.get(&player).copied().unwrap_or(table.now))
                })
                .collect();
            assert!(
                self.free_since.values().all(|since| table.now + STEP - since <= 5000),
                "{:?}",
                self.free_since
            );
        }
    }
}

fn each_size(format: Format, check: impl Fn(RoomView)) {
    let sizes = (2..=9).cycle().take(40).chain([17, 30, 31, 64, 300]);
    for (players, seed) in sizes.zip(1..) {
        check(Simulation::run(format, players, seed).table.view(HOST));
    }
}

#[test]
fn all_hands_loses_no_pick_and_counts_none_twice() {
    each_size(Format::AllHands, |view| {
        assert!((3..=20).contains(&view.hunt.unwrap().reveal.unwrap().number));
    });
}

#[test]
fn an_arena_pairs_within_five_seconds_and_counts_each_game_once() {
    each_size(Format::Arena, |view| {
        assert!(
            view.games.is_empty() && view.standings.iter().any(|line| !line.results.is_empty())
        );
    });
}

#[test]
fn a_knockout_ends_with_its_winner_on_top() {
    each_size(Format::Knockout, |view| {
        let last = &view.bracket.last().unwrap()[0];
        if let Some(protocol::rooms::Side::Player(winner)) =
            last.winner.map(|side| &last.sides[side])
        {
            assert_eq!(&view.standings[0].name, winner);
        }
    });
}
