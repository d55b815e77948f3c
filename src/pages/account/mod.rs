//! Keeping a name with a password.

mod entry;
mod field;
mod keeping;

use leptos::prelude::*;

use super::lobby::no_server;
use crate::{
    browser::{files, kept},
    play::online::Client,
    ui::{Heading, remount},
};
use entry::Entry;
use keeping::Keeping;

/// Under this name the tab keeps a recovery code through a reload.
const CODE: &str = "account/code";

/// What the forms of this page share.
#[derive(Clone, Copy)]
struct Forms {
    client: Client,
    /// A recovery code that the player has yet to put away, and the session that it belongs to.
    code: RwSignal<Option<(u32, String)>>,
    /// What has just been done.
    news: RwSignal<String>,
}

impl Forms {
    /// After a sign-in, which has ended the last session and its code.
    fn show_code(self, code: Option<String>) {
        let session = untrack(|| self.client.session());
        kept::make_private(CODE);
        kept::keep(CODE, &code);
        self.code.try_set(code.map(|code| (session, code)));
    }
}

#[component]
pub fn Account() -> impl IntoView {
    let Some(client) = Client::get() else { return no_server() };
    let session = untrack(|| client.session());
    let code = RwSignal::new(kept::recall(CODE).flatten().map(|code| (session, code)));
    let forms = Forms { client, code, news: RwSignal::default() };
    client.keep_in_sync();
    let name = Memo::new(move |_| client.account());
    // What was done in one session is not true of the next.
    let news_session = Memo::new(move |_| {
        forms.news.track();
        untrack(|| client.session())
    });
    let stage = remount(move || {
        let session = client.session();
        match (name.get(), code.get().filter(|(issued_in, _)| *issued_in == session)) {
            (None, _) => view! { <Entry forms /> }.into_any(),
            (Some(name), Some((_, code))) => recovery_code(forms, &name, code),
            (Some(name), None) => view! { <Keeping forms name /> }.into_any(),
        }
    });
    view! {
        <div class="page lobby account">
            {stage} <p class="note" role="status">
                {move || (news_session.get() == client.session()).then(|| forms.news.get())}
            </p>
        </div>
    }
    .into_any()
}

/// In place of any form with a password.
fn insecure() -> impl IntoView {
    view! {
        <p>
            "This page came without encryption, so others on the network could read a password. You can play as a guest. For an account, use an address that starts with https, or localhost on the server’s own machine."
        </p>
    }
}

fn recovery_code(forms: Forms, name: &str, code: String) -> AnyView {
    let file = format!("Wardroom account: {name}\nRecovery code: {code}\n");
    view! {
        <Heading text="Save your recovery code" />
        <section class="card">
            <p>
                "Wardroom has no e-mail address for you. If you forget your password, only this code can let you in. It is shown once."
            </p>
            <label class="field">
                <span class="caption">"Recovery code"</span>
                <input class="recovery" translate="no" readonly value=code />
            </label>
            <button on:click=move |_| files::download(
                "wardroom-recovery-code.txt",
                &file,
            )>"Save it as a file"</button>
            <button class="primary" on:click=move |_| forms.show_code(None)>
                "I have saved it"
            </button>
        </section>
    }
    .into_any()
}
