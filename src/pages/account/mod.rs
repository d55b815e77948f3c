//! Keeping a name with a password.

mod entry;
mod field;
mod management;

use leptos::prelude::*;

use super::lobby::no_server;
use crate::{
    browser::{files, kept},
    play::online::Client,
    ui::{Heading, remount},
};
use entry::Entry;
use management::Management;

/// Under this name the tab keeps a recovery code through a reload.
const CODE: &str = "account/code";

/// Something that is true only of the session in which it was set.
type OfSession<T> = RwSignal<Option<(u32, T)>>;

/// What the forms of this page share.
#[derive(Clone, Copy)]
struct Forms {
    client: Client,
    /// A recovery code that the player has yet to put away.
    code: OfSession<String>,
    /// What has just been done.
    status: OfSession<&'static str>,
}

impl Forms {
    /// After a sign-in, which has ended the last session and its code.
    fn show_code(self, code: Option<String>) {
        // Reading the session first deletes what was kept in the last one.
        untrack(|| self.client.session());
        kept::make_private(CODE);
        kept::keep(CODE, &code);
        self.set(self.code, code);
    }

    fn report(self, done: &'static str) {
        self.set(self.status, Some(done));
    }

    fn set<T: Send + Sync + 'static>(self, signal: OfSession<T>, value: Option<T>) {
        let session = untrack(|| self.client.session());
        signal.try_set(value.map(|value| (session, value)));
    }

    fn get<T: Clone + Send + Sync + 'static>(self, signal: OfSession<T>) -> Option<T> {
        let current = self.client.session();
        signal.get().and_then(|(session, value)| (session == current).then_some(value))
    }
}

#[component]
pub fn Account() -> impl IntoView {
    let Some(client) = Client::get() else { return no_server() };
    let forms = Forms { client, code: RwSignal::default(), status: RwSignal::default() };
    forms.set(forms.code, kept::recall(CODE).flatten());
    client.keep_in_sync();
    let name = Memo::new(move |_| client.account());
    let stage = remount(move || match (name.get(), forms.get(forms.code)) {
        (None, _) => view! { <Entry forms /> }.into_any(),
        (Some(name), Some(code)) => recovery_code(forms, &name, code),
        (Some(name), None) => view! { <Management forms name /> }.into_any(),
    });
    view! {
        <div class="page lobby account">
            {stage} <p class="note" role="status">
                {move || forms.get(forms.status)}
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
