use leptos::prelude::*;
use matches::words::Words;
use words::{Bag, Premium, Tile};

use super::glossary::topic;
use crate::{
    games::words::{TileView, premium_class, premium_marks},
    play::level_list,
};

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
    let premiums = [
        (Premium::DoubleLetter, t!(rules_double_letter), t!(rules_double_letter_text)),
        (Premium::TripleLetter, t!(rules_triple_letter), t!(rules_triple_letter_text)),
        (Premium::DoubleWord, t!(rules_double_word), t!(rules_double_word_text)),
        (Premium::TripleWord, t!(rules_triple_word), t!(rules_triple_word_text)),
    ];
    let premium = |(premium, name, effect): (Premium, &'static str, &'static str)| {
        view! {
            <dt class=premium_class(premium)>
                <span class="unseen">{name}</span>
            </dt>
            <dd>{effect}</dd>
        }
    };
    let modes = topic(
        t!(rules_words_modes),
        &[
            [t!(rules_words_board), t!(rules_words_board_html)],
            [t!(rules_words_end), t!(rules_words_end_html)],
            [t!(rules_words_race), t!(rules_words_race_html)],
            [t!(rules_words_stuck), t!(rules_words_stuck_html)],
        ],
    );
    let here = topic(
        t!(rules_words_here),
        &[
            [t!(rules_words_place), t!(rules_words_place_html)],
            [t!(rules_words_keys), t!(rules_words_keys_html)],
            [t!(rules_words_list), t!(rules_words_list_html)],
            [t!(rules_words_scores), t!(rules_words_scores_html)],
        ],
    );
    view! {
        <p>{t!(rules_words_aim)}</p>
        <div class="columns">{modes} {here}</div>
        <div class="columns">
            <section>
                <h3>{t!(rules_tiles)}</h3>
                <ul class="tile-set">{Tile::all().map(tile).collect_view()}</ul>
                <p>{t!(rules_tiles_blank)}</p>
            </section>
            <section>
                <h3>{t!(rules_premiums)}</h3>
                <p>{t!(rules_premiums_text)}</p>
                <dl class="premiums" style=premium_marks()>
                    {premiums.map(premium)}
                </dl>
                <h3>{t!(rules_words_levels)}</h3>
                {level_list::<Words>()}
            </section>
        </div>
    }
}
