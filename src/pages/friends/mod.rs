//! The ways to play another person.

mod by_link;
mod fields;
mod offer;
mod same_device;

use leptos::prelude::*;
use protocol::GameKind;

use crate::{
    play::online::Client,
    ui::{Emblem, Heading, LanguageChanges, NavCard, NavCardLabel, fragment},
};
use by_link::ByLink;
use fields::Purpose;
pub use offer::{Offer, OfferForm};
use same_device::{Family, SameDevice};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Way {
    Link,
    Days,
    Device,
    Family,
}

/// The fragment may name the game that an invitation starts with.
#[component]
pub fn Friends() -> impl IntoView {
    let first = fragment().parse::<GameKind>().unwrap_or_default();
    let client = Client::get();
    client.into_iter().for_each(Client::keep_in_sync);
    let open =
        LanguageChanges::carry("way", Some(if client.is_some() { Way::Link } else { Way::Device }));
    let way = move |way, emblem, name: &'static str, detail: &'static str, fields: ViewFn| {
        let is_open = Memo::new(move |_| open.get() == Some(way));
        view! {
            <section class="way">
                <button
                    class="nav-card"
                    aria-expanded=move || is_open.get().to_string()
                    on:click=move |_| open.set((!is_open.get()).then_some(way))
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
        let fields = |purpose| ViewFn::from(move || view! { <ByLink client first purpose /> });
        [
            way(
                Way::Link,
                Emblem::FLAGS,
                t!(friends_link),
                t!(friends_link_detail),
                fields(Purpose::Invitation),
            ),
            way(Way::Days, Emblem::SUN, t!(days_way), t!(days_way_detail), fields(Purpose::Days)),
        ]
    });
    view! {
        <div class="page lobby">
            <Heading text=t!(friends_title) />
            {by_link}
            {way(
                Way::Device,
                Emblem::PHONE,
                t!(friends_device),
                t!(friends_device_detail),
                SameDevice.into(),
            )}
            {way(
                Way::Family,
                Emblem::BOAT,
                t!(friends_family),
                t!(friends_family_detail),
                Family.into(),
            )}
            <NavCard
                route="/challenge"
                emblem=Emblem::ENVELOPE
                name=t!(friends_challenge)
                detail=t!(friends_challenge_detail)
            />
        </div>
    }
}
