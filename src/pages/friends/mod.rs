//! The ways to play another person.

mod by_link;
mod same_device;

use leptos::prelude::*;
use protocol::GameKind;

use crate::{
    play::online::Client,
    ui::{Emblem, Heading, NavCard, NavCardLabel, fragment},
};
use by_link::ByLink;
use same_device::{Family, SameDevice};

/// The fragment may name the game that an invitation starts with.
#[component]
pub fn Friends() -> impl IntoView {
    let first = fragment().parse::<GameKind>().unwrap_or_default();
    let client = Client::get();
    client.into_iter().for_each(Client::keep_in_sync);
    let open = RwSignal::new(if client.is_some() { "By link" } else { "On this device" });
    let way = move |emblem, name: &'static str, detail: &'static str, fields: ViewFn| {
        let is_open = Memo::new(move |_| open.get() == name);
        view! {
            <section class="way">
                <button
                    class="nav-card"
                    aria-expanded=move || is_open.get().to_string()
                    on:click=move |_| open.set(if is_open.get() { "" } else { name })
                >
                    <NavCardLabel emblem name>
                        {detail}
                    </NavCardLabel>
                </button>
                {move || is_open.get().then(|| view! { <div class="fields">{fields.run()}</div> })}
            </section>
        }
    };
    let by_link = client.map(|client| {
        let fields = move || view! { <ByLink client first /> };
        way(Emblem::FLAGS, "By link", "Anywhere, and with no account", fields.into())
    });
    view! {
        <div class="page lobby">
            <Heading text="Play a friend" />
            {by_link}
            {way(Emblem::PHONE, "On this device", "Pass it, or sit together", SameDevice.into())}
            {way(Emblem::BOAT, "Family game", "Small and quick, with a head start", Family.into())}
            <NavCard
                route="/challenge"
                emblem=Emblem::ENVELOPE
                name="Challenge"
                detail="Hide ships for each other. Fewest shots wins"
            />
        </div>
    }
}
