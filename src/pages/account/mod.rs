//! Keeping a name with a password.

mod entry;
mod field;
mod management;
mod transfer;

use leptos::prelude::*;
use store::battleship::without_trailer;

use super::lobby::no_server;
use crate::{
    browser::files,
    play::online::{Client, ClubLine},
    ui::{Emblem, Heading, NavCard, fragment, remount},
};
use entry::Entry;
use management::Management;
use transfer::Transfer;

/// What the forms of this page share.
#[derive(Clone, Copy)]
struct Forms {
    client: Client,
    /// What has just been done, and the only session of which that is true.
    status: RwSignal<Option<(u32, &'static str)>>,
}

impl Forms {
    fn report(self, done: &'static str) {
        self.status.try_set(Some((untrack(|| self.client.session()), done)));
    }

    fn status(self) -> Option<&'static str> {
        let current = self.client.session();
        self.status.get().and_then(|(session, done)| (session == current).then_some(done))
    }
}

/// The fragment is `sign-in`, `move`, or `move-` and a code.
#[component]
pub fn Account() -> impl IntoView {
    let Some(client) = Client::get() else { return no_server() };
    let forms = Forms { client, status: RwSignal::default() };
    client.keep_in_sync();
    if let Some(rest) = without_trailer(&fragment()).strip_prefix("move") {
        return view! { <Transfer client code=rest.strip_prefix('-').map(String::from) /> }
            .into_any();
    }
    let name = Memo::new(move |_| client.account());
    let stage = remount(move || match (name.get(), client.recovery_code()) {
        (None, _) => view! { <Entry forms /> }.into_any(),
        (Some(name), Some(code)) => recovery_code(client, &name, code),
        (Some(name), None) => view! { <Management forms name /> }.into_any(),
    });
    view! {
        <div class="page lobby account">
            {stage} <p class="note" role="status">
                {move || forms.status()}
            </p>
            {move || {
                client
                    .recovery_code()
                    .is_none()
                    .then(|| {
                        view! {
                            <NavCard
                                route="/account#move"
                                emblem=Emblem::PHONE
                                name=t!(transfer_title)
                                detail=t!(transfer_detail)
                            />
                        }
                    })
            }} <ClubLine />
        </div>
    }
    .into_any()
}

/// In place of any form with a password.
fn insecure() -> impl IntoView {
    view! { <p>{t!(account_insecure)}</p> }
}

fn recovery_code(client: Client, name: &str, code: String) -> AnyView {
    let file = t!(account_code_file, name, code) + "\n";
    view! {
        <Heading text=t!(account_code_title) />
        <section class="card">
            <p>{t!(account_code_help)}</p>
            <label class="field">
                <span class="caption">{t!(account_recovery_code)}</span>
                <input class="recovery" translate="no" readonly value=code />
            </label>
            <button on:click=move |_| files::download(
                "wardroom-recovery-code.txt",
                &file,
            )>{t!(account_code_download)}</button>
            <button class="primary" on:click=move |_| client.set_recovery_code(None)>
                {t!(account_code_done)}
            </button>
        </section>
    }
    .into_any()
}
