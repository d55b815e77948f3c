use leptos::prelude::*;
use leptos_router::{
    components::{Route, Router, Routes},
    path,
};
use store::Health;

use crate::{
    browser::{Speaker, StoreSignals, page},
    lazy::lazy,
    play::online::{Alerts, Client, Queue},
    ui::{Header, Presses, StorageNotices},
};

#[component]
pub fn App() -> impl IntoView {
    let store = StoreSignals::provide();
    Speaker::provide(store);
    Presses::provide();
    let client = Client::provide(store);
    let queue = Queue::provide(client);
    // Once fetched it stays, since it may have begun a request.
    let is_online = Memo::new(move |was_online| {
        was_online == Some(&true)
            || client.is_some_and(|client| client.is_online() || queue.wanted.read().is_some())
    });
    let has_trouble = Memo::new(move |_| store.health() != Health::default());
    let theme = Memo::new(move |_| store.setting(|settings| settings.theme));
    Effect::new(move || page::set_theme(theme.get()));
    view! {
        <Router base=page::base()>
            <Header />
            {move || is_online.get().then(|| untrack(lazy!(quietly Background in online)))}
            <main>
                <Pages />
            </main>
            <div id="notices">{move || has_trouble.get().then(StorageNotices)}</div>
            {client.map(|client| view! { <Alerts client /> })}
        </Router>
    }
}

/// The one list of routes. The xtask reads it, to give each a file that preloads its module.
///
/// The splitter makes a file for each set of modules that share code, so one more module can
/// double the parts.
#[component]
fn Pages() -> impl IntoView {
    view! {
        <Routes fallback=lazy!(NotFound in extras)>
            <Route path=path!("/") view=lazy!(Menu in front) />
            <Route path=path!("/play") view=lazy!(Play in battle) />
            <Route path=path!("/review") view=lazy!(Review in study) />
            <Route path=path!("/daily") view=lazy!(Daily in study) />
            <Route path=path!("/puzzles") view=lazy!(Puzzles in study) />
            <Route path=path!("/learn") view=lazy!(Learn in study) />
            <Route path=path!("/challenge") view=lazy!(Challenge in study) />
            <Route path=path!("/chess") view=lazy!(Chess in chess) />
            <Route path=path!("/words") view=lazy!(Words in words) />
            <Route path=path!("/online") view=lazy!(Online in online) />
            <Route path=path!("/friends") view=lazy!(Friends in online) />
            <Route path=path!("/lobby") view=lazy!(Lobby in online) />
            <Route path=path!("/player") view=lazy!(PlayerPage in online) />
            <Route path=path!("/account") view=lazy!(Account in online) />
            <Route path=path!("/rules") view=lazy!(Instructions in extras) />
            <Route path=path!("/leaderboard") view=lazy!(Leaderboard in extras) />
            <Route path=path!("/settings") view=lazy!(Settings in extras) />
        </Routes>
    }
}
