//! Words on the leaderboard.

use leptos::prelude::*;
use matches::{Seat, words::Words};
use store::{Entry, League, Settings, Standings};
use words::{Level, Mode};

use super::{new_game::ModeChoice, text};
use crate::{
    play::{Listed, Playable},
    ui::{Binding, href},
};

impl Listed for Words {
    const CLASS: &str = "wordy";
    const VERBATIM: Option<usize> = Some(1);

    fn win_columns() -> [&'static str; 2] {
        [t!(words_figure_points), t!(words_figure_best_word)]
    }

    fn detail_columns() -> Vec<&'static str> {
        Self::win_columns().into()
    }

    fn no_wins() -> String {
        t!(words_no_wins_html, link = href(Self::ROUTE))
    }

    fn friends() -> &'static str {
        t!(words_friends)
    }

    fn first_league(_: &Settings) -> League<Self> {
        League::new(Mode::default(), Some(Level::default()))
    }

    fn figures(standings: &Standings<Self>, is_solo: bool) -> Vec<(&'static str, String)> {
        let best =
            standings.played.iter().filter_map(best_word).rev().max_by_key(|(_, score)| score);
        let won = is_solo.then(|| (t!(words_figure_won), standings.won.to_string()));
        let played = (t!(words_figure_ranked), standings.played.len().to_string());
        [played]
            .into_iter()
            .chain(won)
            .chain([(t!(words_figure_best_word), scored(best))])
            .collect()
    }

    fn win(Entry { figures, terms, .. }: &Entry<Self>, winner: Seat) -> [String; 2] {
        let total = text::signed(figures.totals[winner]);
        let points = match terms {
            Mode::Race => t!(words_figure_pace, total, turns = figures.turns),
            Mode::Board => total,
        };
        [points, scored(figures.best_words[winner].as_ref())]
    }

    fn details(entry: &Entry<Self>) -> Vec<String> {
        let totals = &entry.figures.totals;
        let points = match totals.len() {
            3.. => text::signed(totals[entry.subject()]),
            _ => text::totals(totals.iter().copied()),
        };
        vec![points, scored(best_word(entry))]
    }

    /// Where there are many, the totals go where they are free to wrap.
    fn remark(Entry { figures, .. }: &Entry<Self>) -> Option<String> {
        (figures.totals.len() > 2).then(|| text::totals(figures.totals.iter().copied()))
    }

    fn terms_field(mode: Binding<Mode>, _: Memo<Vec<Entry<Self>>>) -> AnyView {
        view! { <ModeChoice mode /> }.into_any()
    }
}

/// The highest-scoring word that a person at this device played.
fn best_word(entry: &Entry<Words>) -> Option<&(String, u32)> {
    let people = entry.players.seats().filter(|&seat| entry.players.is_here(seat));
    people.filter_map(|seat| entry.figures.best_words[seat].as_ref()).max_by_key(|(_, score)| score)
}

fn scored(word: Option<&(String, u32)>) -> String {
    word.map_or("–".into(), |(word, score)| format!("{word} {score}"))
}
