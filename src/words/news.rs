use leptos::prelude::*;
use words::PlayError;

use super::{Desk, Hand, phrases};
use crate::ui::{Remark, text::list};

/// What has just happened, or what the tiles laid out would come to; and the best play missed.
#[component]
pub(super) fn News(hand: Hand) -> impl IntoView {
    let desk = hand.desk;
    let message = Memo::new(move |_| message(hand));
    let missed = Memo::new(move |_| {
        let is_idle = !hand.has_laid() && desk.remark.read().is_none();
        last_own_turn(desk).filter(|_| is_idle && desk.is_live() && desk.looking_at.get().is_none())
    });
    let afterthought = move || {
        let (table, index) = (desk.table(), missed.get()?);
        let score = table.game.turns().get(index)?.score;
        match table.missed(index) {
            Some((best, top)) => Some(format!(
                "You scored {score}; the best was {} for {top}.",
                phrases::brief(best)
            )),
            None => (score > 0).then(|| format!("You found the best play, for {score}.")),
        }
    };
    let to_show =
        move || missed.get().filter(|&it| !hand.is_race && desk.table().missed(it).is_some());
    let is_looking = move || desk.looking_at.get().is_some();
    view! {
        <div class="card news" class:over=move || !desk.is_live() && !is_looking()>
            <div role="status">
                <p class=move || message.read().0>{move || message.get().1}</p>
                <small>{afterthought}</small>
            </div>
            <button
                hidden=move || to_show().is_none() && !is_looking()
                on:click=move |_| desk.looking_at.set(to_show())
            >
                {move || if is_looking() { "Back" } else { "Show" }}
            </button>
        </div>
    }
}

/// Its style and its text.
fn message(hand: Hand) -> (&'static str, String) {
    let (desk, table) = (hand.desk, hand.desk.table());
    if let Some(turn) = desk.looking_at.get()
        && let Some((best, top)) = table.missed(turn)
    {
        let scored = table.game.turns().get(turn).map_or(0, |turn| turn.score);
        return (
            "",
            format!("{} would have scored {top}, against {scored}.", phrases::located(best)),
        );
    }
    match (desk.remark.get(), hand.attempt(), hand.unknown.get()) {
        (Some(Remark::Advice(text)), ..) => ("", text),
        (Some(Remark::Refusal(text)), ..) => ("refusal", text),
        _ if !hand.has_laid() => ("", phrases::news(&table)),
        (_, Err(error), _) => ("help", error.to_string()),
        (.., Some(unknown)) if !unknown.is_empty() => {
            ("refusal", PlayError::Unknown(unknown).to_string())
        }
        (_, Ok((_, verdict)), unknown) => {
            let text = format!("{}: {}.", list(&verdict.words), phrases::points(verdict.score));
            (if unknown.is_some() { "valid" } else { "help" }, text)
        }
    }
}

fn last_own_turn(desk: Desk) -> Option<usize> {
    desk.table().game.turns().iter().rposition(|turn| desk.confides_in(turn.seat))
}
