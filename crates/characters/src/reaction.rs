use battleship::Class;
use matches::{Game, Seat, View};

use crate::{Character, Line, Mood, Occasion};

/// A run of this many misses shows on a face.
const GLUM_AFTER: usize = 3;
/// A line stays for this many turns, counting both sides', unless a blow makes it old news.
const LINE_TURNS: usize = 8;

/// A game whose levels are characters.
pub trait HasCharacters: Game {
    /// Who plays at a level.
    fn character(level: Self::Level) -> Character;
    /// Every turn so far, as the character in this seat takes it.
    fn turns(view: &Self::View, own: Seat) -> Vec<Turn>;
}

/// One turn, from a character's side.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Turn {
    /// Whether the character took it.
    pub is_own: bool,
    /// Whether it hurt the other side.
    pub is_blow: bool,
    /// How many turns in a row its side has now missed in.
    pub misses: usize,
    /// What there is to say of it.
    pub occasion: Option<Occasion>,
    /// The class of the ship that it sank.
    pub ship: Option<Class>,
}

/// How a character takes a game as it stands.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reaction {
    /// Who it is.
    pub character: Character,
    /// What their face shows.
    pub mood: Mood,
    /// What they say, unless it is old news.
    pub line: Option<Line>,
}

impl Reaction {
    /// None unless the computer plays. `games` counts those finished before, so that each has other lines.
    pub fn of<G: HasCharacters>(view: &View<G>, games: usize) -> Option<Self> {
        let (own, level) = view.players.computer()?;
        let turns = G::turns(&view.game, own);
        let result = view.outcome.as_ref().map(|outcome| match outcome.winner() {
            Some(winner) if winner == own => (Mood::Pleased, Occasion::Won),
            Some(_) => (Mood::Beaten, Occasion::Lost),
            None => (Mood::Calm, Occasion::Drawn),
        });
        let latest =
            turns.iter().enumerate().rev().find_map(|(at, turn)| Some((at, turn.occasion?)));
        let (at, occasion) = match result {
            Some((_, occasion)) => (turns.len(), occasion),
            None => latest.unwrap_or((0, Occasion::Greeting)),
        };
        let times = turns[..at].iter().filter(|turn| turn.occasion == Some(occasion)).count();
        let ship = turns.get(at).and_then(|turn| turn.ship);
        let after_reply = turns.get(at + 2..).unwrap_or_default();
        let is_news =
            turns.len() <= at + LINE_TURNS && !after_reply.iter().any(|turn| turn.is_blow);
        let line = is_news.then(|| Line::new(occasion, ship, times, games));
        let mood = result.map_or_else(|| mood(&turns, view.awaits(own)), |(mood, _)| mood);
        Some(Self { character: G::character(level), mood, line })
    }
}

/// A blow outlasts the turn after it, which may follow at once. One that has a line outlasts even a
/// blow in reply, so that the face agrees with the line.
fn mood(turns: &[Turn], is_to_act: bool) -> Mood {
    match turns {
        [.., before, last]
            if before.is_blow
                && before.occasion.is_some()
                && !before.is_own
                && last.occasion.is_none() =>
        {
            Mood::Hit
        }
        [.., last] if last.is_blow && last.is_own => Mood::Pleased,
        [.., last] if last.is_blow => Mood::Hit,
        _ if is_to_act => Mood::Aiming,
        [.., before, _] if before.is_blow && !before.is_own => Mood::Hit,
        [.., last] if last.is_own && last.misses >= GLUM_AFTER => Mood::Glum,
        _ => Mood::Calm,
    }
}
