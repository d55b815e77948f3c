use leptos::prelude::*;
use matches::words::Words;
use words::{Bag, Premium, Tile};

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
        <p>"You have seven tiles, and make a word each turn. Rare letters score most."</p>
        <div class="columns" inner_html=include_str!("words.html") />
        <div class="columns">
            <section>
                <h3>"The tiles"</h3>
                <ul class="tile-set">{Tile::all().map(tile).collect_view()}</ul>
                <p>"A blank stands for any letter and scores nothing. A race has none."</p>
            </section>
            <section>
                <h3>"Bonus squares"</h3>
                <p>"Each counts only on the turn that a tile is put on it."</p>
                <dl class="premiums">{PREMIUMS.map(premium)}</dl>
                <h3>"The Words levels"</h3>
                {level_list::<Words>()}
            </section>
        </div>
    }
}
