use leptos::prelude::*;
use leptos_router::components::Router;
use store::Health;

use crate::{
    browser::{Speaker, StoreSignals, page},
    lazy::lazy,
    pages,
    play::online::{Alerts, Client, Queue},
    routes::CurrentPage,
    ui::{Header, LanguageChanges, Presses, StorageNotices},
};

#[component]
pub fn App() -> impl IntoView {
    let store = StoreSignals::provide();
    Speaker::provide(store);
    Presses::provide();
    LanguageChanges::provide();
    let client = Client::provide(store);
    let queue = Queue::provide(client);
    // Once fetched it stays, since it may have begun a request.
    let is_online = Memo::new(move |was_online| {
        was_online == Some(&true)
            || client.is_some_and(|client| client.is_online() || queue.wanted.read().is_some())
    });
    let background = lazy!(pages::Background in online);
    let is_signed_in = Memo::new(move |_| client.and_then(Client::account).is_some());
    let has_trouble = Memo::new(move |_| store.health() != Health::default());
    let theme = Memo::new(move |_| store.setting(|settings| settings.theme));
    Effect::new(move || page::set_theme(theme.get()));
    view! {
        <Router base=page::base()>
            {LanguageChanges::follow(move || view! { <Header is_signed_in /> }.into_any())}
            {move || is_online.get().then(|| background.show_quietly())}
            <main>{LanguageChanges::follow(|| CurrentPage().into_any())}</main>
            <div id="notices">
                {move || {
                    has_trouble
                        .get()
                        .then(|| LanguageChanges::follow(|| StorageNotices().into_any()))
                }}
            </div> {client.map(|client| view! { <Alerts client /> })}
        </Router>
    }
}
