//! The one list of routes. None has a parameter, so a table does the work of `<Routes>` in a tenth of
//! the core's download.

use leptos::{ev, prelude::*};
use leptos_router::{
    hooks::use_location,
    location::{BrowserUrl, Location, LocationProvider},
};

use crate::{
    browser::{StoreSignals, language, listen, page},
    lazy::{Lazy, lazy},
    pages,
    play::online::Client,
    text,
    ui::{is_route, remount},
};

/// The splitter makes a file for each set of modules that share code, so one more module can double
/// the parts.
pub static ROUTES: &[(&str, Lazy)] = &[
    ("/", lazy!(pages::Menu in battle)),
    ("/play", lazy!(pages::Play in battle)),
    ("/review", lazy!(pages::Review in scores)),
    ("/daily", lazy!(pages::Daily in study)),
    ("/puzzles", lazy!(pages::Puzzles in study)),
    ("/learn", lazy!(pages::Learn in study)),
    ("/challenge", lazy!(pages::Challenge in study)),
    ("/chess", lazy!(pages::Chess in chess)),
    ("/words", lazy!(pages::Words in words)),
    ("/online", lazy!(pages::Online in online)),
    ("/friends", lazy!(pages::Friends in extras)),
    ("/join", lazy!(pages::Join in extras)),
    ("/room", lazy!(pages::Room in rooms)),
    ("/lobby", lazy!(pages::Lobby in online)),
    ("/player", lazy!(pages::PlayerPage in online)),
    ("/account", lazy!(pages::Account in online)),
    ("/leaderboard", lazy!(pages::Leaderboard in scores)),
    ("/progress", lazy!(pages::Progress in study)),
    ("/rules", lazy!(pages::Instructions in study)),
    ("/settings", lazy!(pages::Settings in extras)),
];

pub static NOT_FOUND: Lazy = lazy!(pages::NotFound in extras);

pub fn page_at(path: &str) -> Lazy {
    ROUTES.iter().find(|(route, _)| is_route(path, route)).map_or(NOT_FOUND, |&(_, page)| page)
}

/// The page at the address. It is built afresh whenever the fragment changes or someone signs in or
/// out, since it may be showing what is theirs.
#[component]
pub fn CurrentPage() -> impl IntoView {
    let Location { pathname, hash, .. } = use_location();
    let (address_bar, client) = (use_context::<BrowserUrl>(), Client::get());
    // After a link is followed, the router waits for this before it changes the address bar.
    Effect::new(move || {
        pathname.read();
        address_bar.iter().for_each(BrowserUrl::ready_to_complete);
    });
    // Going back may lead to an address from before the language was changed.
    listen(ev::popstate, |_| page::replace_address(&page::route()));
    let path = Memo::new(move |_| page::base() + language::split(&pathname.read()).1);
    let store = StoreSignals::get();
    remount(move || {
        let path = path.get();
        hash.read();
        // The account page is where sessions begin and end, so it outlasts them.
        if let Some(client) = client.filter(|_| !is_route(&path, "/account")) {
            client.session();
            client.club.code.track();
        }
        text::set_lettering(untrack(|| store.setting(|settings| settings.lettering)));
        page_at(&path).show()
    })
}
