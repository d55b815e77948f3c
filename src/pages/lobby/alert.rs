use leptos::prelude::*;
use protocol::GameKind;

use crate::{
    play::online::{Client, Connection, PushFailure, Queue, can_push, form},
    text::Localised,
    ui::Binding,
};

/// Under an empty queue: the way to be told when someone comes, or to be told no more.
#[component]
pub(super) fn QueueAlert(
    client: Client,
    game: Binding<GameKind>,
    is_empty: Signal<bool>,
) -> impl IntoView {
    let (connection, queue) = (Connection::get(client), Queue::get());
    // It brings nothing to a browser that is not subscribed.
    let alert = Memo::new(move |_| {
        connection
            .lobby
            .read()
            .as_ref()?
            .alert
            .filter(|&alert| alert == game.get() && client.wants_push())
    });
    let toggle = form::submission(move || {
        let wanted = alert.read().is_none().then(|| game.get());
        async move {
            if wanted.is_some() {
                client.enable_push().await?;
            }
            Ok::<_, PushFailure>(client.set_queue_alert(wanted).await?)
        }
    });
    let state = move || match alert.get() {
        Some(game) => t!(lobby_alert_on, game = game.localised()),
        // While one waits, the queue's own status says so.
        None if queue.wanted.read().is_some() => String::new(),
        None => t!(lobby_nobody_waiting).into(),
    };
    let is_busy = toggle.pending();
    view! {
        <form
            class="queue-alert"
            hidden=move || !is_empty.get() && alert.read().is_none()
            on:submit=form::on_submit(toggle)
        >
            <p class="help" aria-live="polite">
                {state}
            </p>
            <button
                class="quiet"
                hidden=!can_push()
                aria-disabled=move || is_busy.get().to_string()
            >
                {move || {
                    if alert.read().is_some() {
                        t!(lobby_alert_stop)
                    } else {
                        t!(lobby_alert_start)
                    }
                }}
            </button>
            {form::failure(toggle)}
        </form>
    }
}
