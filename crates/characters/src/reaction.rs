use matches::{Game, Seat, View};

use crate::{Character, Mood, Occasion, Script};

/// A run of this many misses shows on a face.
const GLUM_AFTER: usize = 3;

/// A game whose levels are characters.
pub trait HasCharacters: Game {
    /// Who plays at a level.
    fn character(level: Self::Level) -> Character;
    /// What they can say in this game.
    fn script(level: Self::Level) -> Script;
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
    pub ship: Option<&'static str>,
}

/// The last thing that a character said.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Line {
    /// What it was about.
    pub occasion: Occasion,
    /// The words.
    pub text: String,
    /// Whether it was about the last turn of either side.
    pub is_fresh: bool,
}

/// How a character takes a game as it stands.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reaction {
    /// Who it is.
    pub character: Character,
    /// What their face shows.
    pub mood: Mood,
    /// What they last said.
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
        let ship = turns.get(at).and_then(|turn| turn.ship).unwrap_or_default();
        let line = G::script(level).line(occasion, times, games).map(|text| Line {
            occasion,
            text: text.replace("{ship}", ship),
            is_fresh: turns.len() <= at + 3,
        });
        let mood = result.map_or_else(|| mood(&turns, view.awaits(own)), |(mood, _)| mood);
        Some(Self { character: G::character(level), mood, line })
    }
}

/// A blow outlasts the turn after it, which may follow at once.
fn mood(turns: &[Turn], is_to_act: bool) -> Mood {
    match turns {
        [.., last] if last.is_blow && last.is_own => Mood::Pleased,
        [.., last] if last.is_blow => Mood::Hit,
        _ if is_to_act => Mood::Aiming,
        [.., before, _] if before.is_blow && !before.is_own => Mood::Hit,
        [.., last] if last.is_own && last.misses >= GLUM_AFTER => Mood::Glum,
        _ => Mood::Calm,
    }
}
