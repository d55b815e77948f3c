use leptos::prelude::*;
use words::{Bag, Level, Premium, Tile};

use super::Chapter;
use crate::{
    games::words::{TileView, premium_class},
    play::level_list,
};

const PREMIUMS: [(Premium, &str); 4] = [
    (Premium::DoubleLetter, "Doubles the tile."),
    (Premium::TripleLetter, "Triples the tile."),
    (Premium::DoubleWord, "Doubles each word through it. So does the centre."),
    (Premium::TripleWord, "Triples each word through it."),
];

#[component]
pub(super) fn WordsRules() -> impl IntoView {
    let bag = Bag::with_blanks().tiles();
    let tile = |tile: Tile| {
        let (token, copies) = (TileView::from(tile), bag.count(tile));
        view! {
            <li>
                <span role="img" aria-label=token.name()>
                    {token.draw(None, "")}
                </span>
                <small>"×" {copies}</small>
            </li>
        }
    };
    let premium = |(premium, effect): (Premium, &'static str)| {
        view! {
            <dt class=premium_class(premium)>
                <span class="unseen">{premium_class(premium)}</span>
            </dt>
            <dd>{effect}</dd>
        }
    };
    view! {
        <Chapter
            id="words"
            title="Words"
            motto="Seven tiles on your rack, and a word each turn. Rare letters score most."
        />
        <div class="columns" inner_html=include_str!("words.html") />
        <div class="columns">
            <section class="card">
                <h3>"The tiles"</h3>
                <ul class="tile-set">{Tile::all().map(tile).collect_view()}</ul>
                <p>"A blank stands for any letter and scores nothing. A race has none."</p>
            </section>
            <section class="card">
                <h3>"Premium squares"</h3>
                <p>"Each counts only on the turn that a tile is laid on it."</p>
                <dl class="premiums">{PREMIUMS.map(premium)}</dl>
                <h3>"The Words levels"</h3>
                {level_list::<Level>()}
            </section>
        </div>
    }
}
