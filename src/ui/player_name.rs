use leptos::prelude::*;
use matches::Name;
use protocol::BOT_MARK;

/// A person's name and nothing else. It keeps its own direction, and is not translated.
#[component]
pub fn PlayerName(#[prop(into)] name: Signal<String>) -> impl IntoView {
    // The element does the work of a sentence's isolates, which would hide the direction from it.
    let bare = move || name.read().replace(Name::ISOLATES, "").replace(BOT_MARK, "");
    // A long name is cut at its end, so a bot's mark is drawn before it.
    let is_bot = move || name.read().contains(BOT_MARK);
    view! {
        <bdi translate="no" class:bot-name=is_bot>
            {bare}
            {move || is_bot().then(|| view! { <span class="unseen">{BOT_MARK}</span> })}
        </bdi>
    }
}
