//! The lines that a chess program sends its engine.

use std::time::Duration;

use anyhow::{Context, bail};
use chess::{Color, Computer, Game, Level, Move, Position};

use crate::choice::named;

pub enum Request {
    Identify,
    IsReady,
    NewGame,
    SetLevel(Level),
    /// An error leaves the engine with no position, rather than with the wrong one.
    Position(anyhow::Result<Game>),
    Go(Go),
    Stop,
    Quit,
}

impl Request {
    /// As the protocol asks, words are skipped until one is a command.
    pub fn parse(line: &str) -> Option<Self> {
        let mut words: &[&str] = &line.split_whitespace().collect::<Vec<_>>();
        loop {
            return Some(match *words.split_off_first()? {
                "uci" => Self::Identify,
                "isready" => Self::IsReady,
                "ucinewgame" => Self::NewGame,
                "setoption" => Self::SetLevel(level(words)?),
                "position" => Self::Position(game(words)),
                "go" => Self::Go(Go::parse(words)),
                "stop" => Self::Stop,
                "quit" => Self::Quit,
                _ => continue,
            });
        }
    }
}

fn level(words: &[&str]) -> Option<Level> {
    let ["name", option, "value", value] = words else { return None };
    named(Level::ALL, Level::name, value).filter(|_| option.eq_ignore_ascii_case("level"))
}

fn game(words: &[&str]) -> anyhow::Result<Game> {
    let mut parts = words.splitn(2, |&word| word == "moves");
    let start = match parts.next() {
        Some(["startpos"]) => Position::default(),
        Some(["fen", fields @ ..]) => fields.join(" ").parse()?,
        _ => bail!("A position is `startpos` or `fen` and its fields, then any `moves`."),
    };
    let (mut position, mut moves) = (start.clone(), Vec::new());
    for &text in parts.next().unwrap_or_default() {
        let mv = position.read_move(text).with_context(|| text.to_owned())?;
        // A move at a time, because the other program may play on past a draw.
        position = Game::replay(position, &[mv])?.position().clone();
        moves.push(mv);
    }
    Ok(Game::replay(start, &moves)?)
}

/// The limits on a search.
pub struct Go {
    pub depth: Option<u8>,
    pub nodes: Option<u64>,
    /// The answer must wait for `stop`, however soon the search ends.
    pub is_infinite: bool,
    move_time: Option<Duration>,
    clocks: [Option<Duration>; 2],
    increments: [Duration; 2],
    /// How many moves the clock must last for, before it is topped up.
    moves_left: Option<u64>,
    /// The words from `searchmoves` on.
    wanted: Vec<String>,
}

impl Go {
    fn parse(words: &[&str]) -> Self {
        let number = |name| {
            let value: i64 = words.iter().skip_while(|&&word| word != name).nth(1)?.parse().ok()?;
            // A clock that has run out may be sent as negative.
            Some(u64::try_from(value).unwrap_or(0))
        };
        let time = |name| number(name).map(Duration::from_millis);
        let plies = number("depth").or(number("mate").map(|moves| moves.saturating_mul(4)));
        Self {
            depth: plies.map(|plies| plies.try_into().unwrap_or(u8::MAX)),
            nodes: number("nodes"),
            is_infinite: words.contains(&"infinite"),
            move_time: time("movetime"),
            clocks: ["wtime", "btime"].map(time),
            increments: ["winc", "binc"].map(|name| time(name).unwrap_or_default()),
            moves_left: number("movestogo").filter(|&moves| moves > 0),
            wanted: words
                .iter()
                .skip_while(|&&word| word != "searchmoves")
                .map(|&word| word.into())
                .collect(),
        }
    }

    /// The legal moves that the search is held to, if any.
    pub fn choices(&self, position: &Position) -> Vec<Move> {
        self.wanted.iter().filter_map(|word| position.read_move(word).ok()).collect()
    }

    /// How long this side may think, if there is a limit.
    pub fn time(&self, turn: Color) -> Option<Duration> {
        /// Left over from a fixed time, for the answer to arrive within it.
        const DELIVERY: Duration = Duration::from_millis(5);
        let share = self.clocks[turn].map(|left| self.share(left, self.increments[turn]));
        let fixed = self.move_time.map(|time| time.saturating_sub(DELIVERY));
        share.into_iter().chain(fixed).min()
    }

    fn share(&self, left: Duration, increment: Duration) -> Duration {
        let usual = Computer::time_for_move(left, increment);
        // One move more than it must last for, so that the last never takes all that is left.
        let moves = self.moves_left.and_then(|moves| u32::try_from(moves + 1).ok());
        moves.map_or(usual, |moves| (left / moves + increment / 2).min(left / 2))
    }

    /// Whether the search ends without being told to.
    pub fn is_bounded(&self, turn: Color) -> bool {
        !self.is_infinite
            && (self.depth.is_some() || self.nodes.is_some() || self.time(turn).is_some())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_clock_is_shared_among_the_moves_to_go() {
        let seconds = |moves| {
            let go = Go::parse(&["wtime", "60000", "movestogo", moves]);
            go.time(Color::White).map(|time| time.as_secs())
        };
        assert_eq!(["1", "5", "59"].map(seconds), [30, 10, 1].map(Some));
    }
}
