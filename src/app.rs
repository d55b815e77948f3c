use leptos::prelude::*;
use leptos_router::{
    components::Router,
    hooks::use_location,
    location::{BrowserUrl, Location, LocationProvider},
};
use logbook::Health;

use crate::{
    browser::{Book, Speaker, page},
    pages::{
        Challenge, Chess, Daily, Instructions, Leaderboard, Menu, NotFound, Play, Review, Settings,
        Words,
    },
    ui::{Header, Notices, remount},
};

#[component]
pub fn App() -> impl IntoView {
    let book = Book::provide();
    Speaker::provide(book);
    let has_trouble = Memo::new(move |_| book.health() != Health::default());
    let theme = Memo::new(move |_| book.setting(|settings| settings.theme));
    Effect::new(move || page::set_theme(theme.get()));
    view! {
        <Router base=page::base()>
            <Header />
            <main>{move || has_trouble.get().then(Notices)} <Pages /></main>
        </Router>
    }
}

/// The page for the current path. No route nests or takes parameters, so a `match` does the work
/// of `<Routes>` in a twentieth less download.
#[component]
fn Pages() -> impl IntoView {
    let Location { pathname: path, hash, .. } = use_location();
    let history = expect_context::<BrowserUrl>();
    remount(move || {
        // The router changes the address bar only once it is told that the page is ready.
        history.ready_to_complete();
        hash.read();
        // `scripts/finish-site` gives each of these a file, for hosts that serve only files.
        match path.get().strip_prefix(&page::base()).map(|route| route.trim_end_matches('/')) {
            Some("" | "/index.html") => Menu().into_any(),
            Some("/play") => Play().into_any(),
            Some("/rules") => Instructions().into_any(),
            Some("/leaderboard") => Leaderboard().into_any(),
            Some("/settings") => Settings().into_any(),
            Some("/review") => Review().into_any(),
            Some("/daily") => Daily().into_any(),
            Some("/challenge") => Challenge().into_any(),
            Some("/chess") => Chess().into_any(),
            Some("/words") => Words().into_any(),
            _ => NotFound().into_any(),
        }
    })
}
