//! Chess on the leaderboard.

use chess::Level;
use matches::{Reason, Seat, chess::Chess};
use store::{Entry, League, Settings, Standings};

use crate::{
    play::{Listed, Playable},
    text::chess_ending,
    ui::href,
};

impl Listed for Chess {
    fn win_columns() -> [&'static str; 2] {
        [t!(chess_figure_moves), t!(chess_figure_side)]
    }

    fn detail_columns() -> Vec<&'static str> {
        vec![t!(chess_figure_moves), t!(chess_figure_score)]
    }

    fn no_wins() -> String {
        t!(chess_no_wins_html, link = href(Self::ROUTE))
    }

    fn first_league(_: &Settings) -> League<Self> {
        League::new(None, Some(Level::default()))
    }

    fn figures(standings: &Standings<Self>, is_solo: bool) -> Vec<(&'static str, String)> {
        let [won, lost] = if is_solo {
            [t!(chess_figure_won), t!(chess_figure_lost)]
        } else {
            [t!(chess_figure_white_won), t!(chess_figure_black_won)]
        };
        let figures = [
            (t!(chess_figure_ranked), standings.played.len()),
            (won, standings.won),
            (t!(chess_figure_drawn), standings.drawn),
            (lost, standings.lost()),
        ];
        figures.map(|(name, games)| (name, games.to_string())).into()
    }

    fn win(entry: &Entry<Self>, winner: Seat) -> [String; 2] {
        [entry.figures.moves.to_string(), Self::seat_name(winner)]
    }

    fn details(entry: &Entry<Self>) -> Vec<String> {
        let score = entry.figures.ending.result().replace("1/2", "½").replace('-', "–");
        vec![entry.figures.moves.to_string(), score]
    }

    fn remark(entry: &Entry<Self>) -> Option<String> {
        Some(chess_ending(entry.figures.ending, entry.outcome.reason == Reason::Absence).into())
    }
}
