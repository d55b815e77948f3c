//! Chess on the leaderboard.

use chess::Level;
use matches::{Game, Reason, Seat, chess::Chess};
use store::{Entry, League, Settings, Standings};

use super::text::how;
use crate::play::Listed;

impl Listed for Chess {
    const WIN_COLUMNS: [&str; 2] = ["Moves", "Side"];
    const DETAIL_COLUMNS: &[&str] = &["Moves", "Score"];
    const NO_WINS: [&str; 3] =
        ["No wins here yet. ", "Win by checkmate", ", with no undo or hint, to take first place."];

    fn first_league(_: &Settings) -> League<Self> {
        League::new(None, Some(Level::default()))
    }

    fn figures(standings: &Standings<Self>, is_solo: bool) -> Vec<(&'static str, String)> {
        let [won, lost] = if is_solo { ["Won", "Lost"] } else { ["White won", "Black won"] };
        let figures = [
            ("Ranked games", standings.played.len()),
            (won, standings.won),
            ("Drawn", standings.drawn),
            (lost, standings.lost()),
        ];
        figures.map(|(name, games)| (name, games.to_string())).into()
    }

    fn win(entry: &Entry<Self>, winner: Seat) -> [String; 2] {
        [entry.figures.moves.to_string(), Self::SEATS[winner.0].into()]
    }

    fn details(entry: &Entry<Self>) -> Vec<String> {
        let score = entry.figures.ending.result().replace("1/2", "½").replace('-', "–");
        vec![entry.figures.moves.to_string(), score]
    }

    fn remark(entry: &Entry<Self>) -> Option<String> {
        Some(how(entry.figures.ending, entry.outcome.reason == Reason::Absence).into())
    }
}
