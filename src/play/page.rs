//! The page that a game is played on.

use leptos::prelude::*;
use matches::Record;
use store::{SavedMatch, Settings};

use super::{MatchHandle, Playable, driver};
use crate::{
    browser::{StoreSignals, page},
    ui::{DeadEnd, fragment, href, remount},
};

/// Shows the match that the fragment names as `game-ID`; or else this tab's own; or else the one
/// last played; or else the `first`.
pub fn match_page<G: Playable>(
    first: fn(&Settings) -> Result<Record<G>, String>,
    screen: fn(MatchHandle<G>) -> AnyView,
) -> AnyView {
    let (store, fragment) = (StoreSignals::get(), fragment());
    let named = fragment.strip_prefix("game-");
    let found = match named {
        Some(id) => {
            id.parse().ok().and_then(|id| store.with(|store| store.load(id))).ok_or_else(|| {
                let reason = t!(match_missing_reason);
                (t!(match_missing), reason.into(), G::invitation(), G::ROUTE)
            })
        }
        None => store
            .resume()
            .map_or_else(|| store.setting(first).map(|record| store.begin(record)), Ok)
            .map_err(|reason| (t!(match_cannot_start), reason, t!(match_change_rules), "/")),
    };
    let saved = match found {
        Ok(saved) => saved,
        Err((title, reason, action, route)) => {
            return view! { <DeadEnd title reason action to=href(route) /> }.into_any();
        }
    };
    // Looking over an old match must not take the place of the one in hand.
    let looked_over = named.map(|_| saved.id);
    let shown = RwSignal::new(saved);
    let open = Callback::new(move |saved: SavedMatch<G>| {
        // The address may still name the match before.
        page::replace_address(G::ROUTE);
        shown.set(saved);
    });
    remount(move || {
        let mut saved = shown.get();
        if looked_over != Some(saved.id) {
            store.set_current::<G>(saved.id);
        }
        untrack(|| {
            // A name may have been given in Settings since the match began.
            let name = store.setting(|settings| settings.name.clone());
            if !saved.is_finished() && !name.or("").is_empty() {
                saved.record.players.rename(name);
            }
            screen(driver::run(saved, open))
        })
    })
}
