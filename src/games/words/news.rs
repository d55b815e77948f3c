use leptos::prelude::*;
use matches::{Screen, Waiting, words::TurnView};
use words::PlayError;

use super::{MoveInput, text};
use crate::text::{Explain, list};

/// What has just happened, or what the tiles laid out would come to; and the best play missed.
#[component]
pub(super) fn News(input: MoveInput) -> impl IntoView {
    let (play, looking_at) = (input.play, input.looking_at);
    let message = Memo::new(move |_| message(input));
    // The viewer's last turn, while there is nothing else to say.
    let last_own = Memo::new(move |_| {
        let view = play.view();
        let is_idle =
            !input.has_laid() && play.notice.read().is_none() && looking_at.get().is_none();
        let own = view.game.turns.iter().enumerate().rfind(|(_, turn)| turn.seat == view.seat)?;
        // Online, nobody looks for the best play.
        (is_idle && view.screen() == Screen::Open && !view.is_over() && !view.players.has_remote())
            .then(|| (own.0, own.1.clone()))
    });
    let afterthought = move || match last_own.get().map(|(_, turn)| turn) {
        None => {
            let is_early = play.view().game.turns.len() < play.view().players.0.len();
            text::english_notice().filter(|_| is_early).map(String::from)
        }
        Some(TurnView { score, missed: Some((best, top)), .. }) => {
            Some(t!(words_news_missed, score, word = text::word(&best), best = top))
        }
        Some(TurnView { score, .. }) => (score > 0).then(|| t!(words_news_found, score)),
    };
    let to_show = move || {
        last_own.get().filter(|(_, turn)| !input.is_race && turn.missed.is_some()).map(|(at, _)| at)
    };
    let is_looking = move || looking_at.get().is_some();
    view! {
        <div class="card news" class:unseen=move || play.view().is_over() && !is_looking()>
            <div role="status">
                <p class=move || message.read().0>{move || message.get().1}</p>
                <small>{afterthought}</small>
            </div>
            <button
                hidden=move || to_show().is_none() && !is_looking()
                on:click=move |_| looking_at.set(to_show())
            >
                {move || if is_looking() { t!(words_news_back) } else { t!(words_news_show) }}
            </button>
        </div>
    }
}

/// Its style and its text.
fn message(input: MoveInput) -> (&'static str, String) {
    let view = input.play.view();
    let looked_at = input.looking_at.get().and_then(|turn| view.game.turns.get(turn));
    if let Some(TurnView { score, missed: Some((best, top)), .. }) = looked_at {
        return ("", t!(words_news_compared, play = text::located(best), best = top, score));
    }
    let is_held_up = view.is_fetching() && matches!(view.waiting, Waiting::Check | Waiting::Hint);
    match (
        input.play.notice.get(),
        input.rack.get().filter(|_| input.has_laid()).map(|rack| rack.attempt()),
        input.unknown.get(),
    ) {
        (Some(notice), ..) => (if notice.is_refusal() { "refusal" } else { "" }, notice.text()),
        _ if view.is_sending() => ("", t!(words_news_sending).into()),
        _ if is_held_up => ("", t!(words_news_fetching).into()),
        (_, None, _) => ("", text::news(&view)),
        (_, Some(Err(error)), _) => ("help", error.explain()),
        (.., Some(unknown)) if !unknown.is_empty() => {
            ("refusal", PlayError::Unknown(unknown).explain())
        }
        (_, Some(Ok((_, verdict))), unknown) => {
            let text = t!(words_news_draft, words = list(verdict.words), score = verdict.score);
            (if unknown.is_some() { "valid" } else { "help" }, text)
        }
    }
}
