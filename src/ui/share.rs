//! Passing something on takes one press: through the share sheet, or else the clipboard.

use std::time::Duration;

use leptos::{html, prelude::*, task::spawn_local};

use super::{Dialog, Toast};
use crate::browser::{
    page,
    time::{Alarm, uptime},
};

/// An address, and any words to go before it.
pub struct ShareContent {
    pub text: String,
    pub address: String,
}

impl ShareContent {
    /// The whole address of a route, alone.
    pub fn link(route: &str) -> Self {
        Self { text: String::new(), address: page::address(route) }
    }
}

#[derive(Clone, Copy)]
pub struct Sharer {
    was_copied: RwSignal<bool>,
    /// Neither way would take it, so the player must copy it by hand.
    is_refused: RwSignal<bool>,
    text: RwSignal<String>,
    alarm: Alarm,
}

impl Sharer {
    pub fn new() -> Self {
        let [was_copied, is_refused] = [false; 2].map(RwSignal::new);
        Self { was_copied, is_refused, text: RwSignal::default(), alarm: Alarm::new() }
    }

    /// The first of these names for a button where it copies, and the second where there is a share sheet.
    pub fn action([copy, share]: [&'static str; 2]) -> &'static str {
        if page::can_share() { share } else { copy }
    }

    pub fn send(self, ShareContent { text, address }: ShareContent) {
        spawn_local(async move {
            if page::share(&text, &address).await {
                return;
            }
            let whole = [&text, "\n", &address].concat().trim_start().to_owned();
            let was_copied = page::copy(&whole).await;
            if self.text.try_set(whole).is_none() {
                self.was_copied.set(was_copied);
                self.is_refused.set(!was_copied);
                self.alarm
                    .set_at(uptime() + Duration::from_secs(3), move || self.was_copied.set(false));
            }
        });
    }

    /// Says what became of it.
    pub fn receipt(self, title: &'static str) -> impl IntoView {
        let field = NodeRef::<html::Textarea>::new();
        view! {
            <Toast when=self.was_copied>
                <p>{t!(ui_copied)}</p>
            </Toast>
            <Dialog title open=self.is_refused>
                <p role="status">{t!(ui_copy_refused)}</p>
                <textarea
                    readonly
                    translate="no"
                    rows="5"
                    aria-label=title
                    node_ref=field
                    prop:value=move || self.text.get()
                    on:focus=move |_| field.get().map_or((), |field| field.select())
                />
                <div class="buttons">
                    <button on:click=move |_| self.is_refused.set(false)>{t!(close)}</button>
                </div>
            </Dialog>
        }
    }
}

#[component]
pub fn Share(
    /// As for [`Sharer::action`].
    #[prop(default = [t!(share); 2])]
    action: [&'static str; 2],
    /// Says what it is, if it has to be copied by hand.
    title: &'static str,
    #[prop(into)] parcel: Callback<(), ShareContent>,
    #[prop(optional)] class: &'static str,
) -> impl IntoView {
    let post = Sharer::new();
    view! {
        <button class=class on:click=move |_| post.send(parcel.run(()))>
            {Sharer::action(action)}
        </button>
        {post.receipt(title)}
    }
}
