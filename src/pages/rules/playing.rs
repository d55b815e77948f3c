//! The chapters on how Battleship is played here.

use battleship::{Cell, Rules};
use leptos::prelude::*;

use super::glossary::{glossary, topic};
use crate::text;

#[component]
pub(super) fn Controls() -> impl IntoView {
    let labels = text::labels(Rules::default().size());
    let name =
        |row, column| Cell::new(row, column).map(|cell| labels.cell(cell)).unwrap_or_default();
    let (first, last, cell) = (name(0, 0), name(0, 4), name(1, 6));
    let placing = topic(
        t!(rules_placing),
        &[
            [t!(rules_placing_drag), t!(rules_placing_drag_html)],
            [t!(rules_placing_tap), t!(rules_placing_tap_html)],
            [t!(rules_placing_keys), t!(rules_placing_keys_html)],
            [t!(rules_placing_type), &t!(rules_placing_type_html, first, last)],
        ],
    );
    let battle = topic(
        t!(rules_battle),
        &[
            [t!(rules_battle_fire), &t!(rules_battle_fire_html, cell)],
            [t!(rules_battle_clock), t!(rules_battle_clock_html)],
            [t!(rules_battle_scores), t!(rules_battle_scores_html)],
        ],
    );
    view! { <div class="columns">{placing} {battle}</div> }
}

#[component]
pub(super) fn WithFriends() -> impl IntoView {
    let near = topic(
        t!(rules_near),
        &[
            [t!(rules_pass), t!(rules_pass_html)],
            [t!(rules_together), t!(rules_together_html)],
            [t!(rules_family), t!(rules_family_html)],
            [t!(rules_near_clock), t!(rules_near_clock_html)],
            [t!(rules_again), t!(rules_again_html)],
        ],
    );
    let online = glossary(&[
        [t!(rules_link), t!(rules_link_html)],
        [t!(rules_far_time), t!(rules_far_time_html)],
        [t!(rules_strangers), t!(rules_strangers_html)],
    ]);
    let by_message = glossary(&[
        [t!(rules_challenge), t!(rules_challenge_html)],
        [t!(rules_replay), t!(rules_replay_html)],
    ]);
    view! {
        <div class="columns">
            {near} <section>
                <h3>{t!(rules_far)}</h3>
                <dl class="needs-server">{online}</dl>
                <dl>{by_message}</dl>
            </section>
        </div>
    }
}

#[component]
pub(super) fn Learning() -> impl IntoView {
    let improving = topic(
        t!(rules_improving),
        &[
            [t!(rules_review), t!(rules_review_html)],
            [t!(rules_smart_shots), t!(rules_smart_shots_html)],
            [t!(rules_rank), t!(rules_rank_html)],
            [t!(rules_hint), t!(rules_hint_html)],
        ],
    );
    let solving = topic(
        t!(rules_solving),
        &[[t!(rules_puzzles), t!(rules_puzzles_html)], [t!(rules_daily), t!(rules_daily_html)]],
    );
    view! { <div class="columns">{improving} {solving}</div> }
}
