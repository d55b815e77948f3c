//! Words on the leaderboard.

use leptos::prelude::*;
use matches::{Seat, words::Words};
use store::{Entry, League, Settings, Standings};
use words::{Level, Mode};

use super::{new_game::ModeChoice, text};
use crate::{play::Listed, ui::Binding};

impl Listed for Words {
    const FRIENDS: &str = "Friends";
    const WIN_COLUMNS: [&str; 2] = ["Points", "Best word"];
    const DETAIL_COLUMNS: &[&str] = &["Points", "Best word"];
    const NO_WINS: [&str; 3] =
        ["No wins here yet. ", "Win a game", ", with no hint, to take first place."];
    const CLASS: &str = "wordy";

    fn first_league(_: &Settings) -> League<Self> {
        League::new(Mode::default(), Some(Level::default()))
    }

    fn figures(standings: &Standings<Self>, is_solo: bool) -> Vec<(&'static str, String)> {
        let best =
            standings.played.iter().filter_map(best_word).rev().max_by_key(|(_, score)| score);
        let won = is_solo.then(|| ("Won", standings.won.to_string()));
        let played = ("Ranked games", standings.played.len().to_string());
        [played].into_iter().chain(won).chain([("Best word", scored(best))]).collect()
    }

    fn win(Entry { figures, terms, .. }: &Entry<Self>, winner: Seat) -> [String; 2] {
        let pace = (*terms == Mode::Race).then(|| format!(" in {} turns", figures.turns));
        let points = text::signed(figures.totals[winner]) + &pace.unwrap_or_default();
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
