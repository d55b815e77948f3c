//! Keeping a name with a password.

mod entry;
mod field;
mod keeping;

use leptos::prelude::*;
use protocol::SignedIn;

use super::lobby::no_server;
use crate::{
    browser::{StoreSignals, files, kept},
    play::online::Client,
    ui::{Heading, remount},
};
use entry::Entry;
use keeping::Keeping;

/// What the forms of this page share.
#[derive(Clone, Copy)]
struct Forms {
    client: Client,
    /// A recovery code that the player has yet to put away.
    code: RwSignal<Option<String>>,
    /// What has just been done.
    news: RwSignal<String>,
}

impl Forms {
    fn admit(self, signed_in: SignedIn) {
        self.code.try_set(signed_in.recovery_code.clone());
        self.client.sign_in(signed_in);
    }
}

#[component]
pub fn Account() -> impl IntoView {
    let Some(client) = Client::get() else { return no_server() };
    let forms = Forms {
        client,
        code: kept::signal("account/code".into(), None),
        news: RwSignal::default(),
    };
    let (name, store) = (Memo::new(move |_| client.account()), StoreSignals::get());
    Effect::new(move || {
        if name.read().is_some() {
            leptos::task::spawn_local(async move {
                client.catch_up().await;
                store.safeguard();
            });
        }
    });
    let stage = remount(move || match (name.get(), forms.code.get()) {
        (None, _) => view! { <Entry forms /> }.into_any(),
        (Some(name), Some(code)) => recovery_code(forms, &name, code),
        (Some(name), None) => view! { <Keeping forms name /> }.into_any(),
    });
    view! {
        <div class="page lobby account">
            {stage} <p class="note" role="status">
                {move || forms.news.get()}
            </p>
        </div>
    }
    .into_any()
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
            <button class="primary" on:click=move |_| forms.code.set(None)>
                "I have saved it"
            </button>
        </section>
    }
    .into_any()
}
