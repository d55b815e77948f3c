//! A route's page, whose code is fetched when it is first shown. Without the `split` feature all
//! the code is in one file.

use std::{pin::Pin, time::Duration};

use leptos::{prelude::*, task::spawn_local};
use leptos_router::{hooks::use_location, location::Location};
use wasm_split_helpers::SplitLoaderError;

use crate::{
    browser::time::{Alarm, uptime},
    play::online::Client,
    ui::{href, remount},
};

pub type Fetched = Result<fn() -> AnyView, SplitLoaderError>;

/// `lazy!(Page in module)` is the view of a route. Pages that name one module arrive together.
/// With `quietly` before it, it is a part of every page, which nobody is waiting for.
macro_rules! lazy {
    ($page:ident in $module:ident) => { lazy!(show $page in $module) };
    ($show:ident $page:ident in $module:ident) => {{
        use $crate::lazy::Fetched;

        #[cfg(feature = "split")]
        #[wasm_split_helpers::wasm_split($module, fallible)]
        #[allow(non_snake_case, reason = "the page's name keeps this export apart from the others")]
        fn $page() -> Fetched {
            Ok(|| $crate::pages::$page().into_any())
        }

        #[cfg(not(feature = "split"))]
        #[allow(non_snake_case, reason = "as above")]
        fn $page() -> std::future::Ready<Fetched> {
            std::future::ready(Ok(|| $crate::pages::$page().into_any()))
        }

        || $crate::lazy::$show(|| Box::pin($page()))
    }};
}
pub(crate) use lazy;

/// How long a page may take to arrive before the player is told. It is still awaited after that.
const SLOW_AFTER: Duration = Duration::from_secs(12);

const RETRY_DELAY: Duration = Duration::from_secs(10);

type Fetch = fn() -> Pin<Box<dyn Future<Output = Fetched>>>;

#[derive(Clone, Copy)]
enum Delivery {
    Awaited,
    Stalled,
    Failed,
    Arrived(fn() -> AnyView),
}

/// Shows a page once it has arrived, and builds it afresh whenever the fragment changes or someone
/// signs in or out, since it may be showing what is theirs.
pub fn show(fetch: Fetch) -> AnyView {
    let (delivery, alarm) = (RwSignal::new(Delivery::Awaited), Alarm::new());
    let order = move || {
        delivery.set(Delivery::Awaited);
        alarm.set_at(uptime() + SLOW_AFTER, move || {
            if matches!(delivery.get_untracked(), Delivery::Awaited) {
                delivery.set(Delivery::Stalled);
            }
        });
        spawn_local(async move {
            delivery.try_set(fetch().await.map_or(Delivery::Failed, Delivery::Arrived));
        });
    };
    order();
    let Location { pathname, hash, .. } = use_location();
    let own_path = pathname.get_untracked();
    // The account page is where sessions begin and end, so it outlasts them.
    let client = Client::get().filter(|_| own_path.trim_end_matches('/') != href("/account"));
    remount(move || {
        hash.read();
        client.map(Client::session);
        // The router keeps a page until the next is built. It must end before that one starts, and
        // must not take that one's fragment for its own.
        let is_current = pathname.read().trim_end_matches('/') == own_path.trim_end_matches('/');
        match delivery.get() {
            _ if !is_current => ().into_any(),
            Delivery::Arrived(page) => page(),
            Delivery::Awaited => view! {
                <p class="motto awaited" role="progressbar" aria-label="Loading">
                    "Weighing anchor…"
                </p>
            }
            .into_any(),
            // A download that hangs cannot be started again, except with the page.
            Delivery::Stalled => {
                undelivered("is slow to arrive", || _ = window().location().reload())
            }
            Delivery::Failed => undelivered("could not be loaded", order),
        }
    })
}

/// Shows nothing until it has arrived, and tries again until it has.
pub fn quietly(fetch: Fetch) -> AnyView {
    fn load(fetch: Fetch, arrived: RwSignal<Option<fn() -> AnyView>>, alarm: Alarm) {
        spawn_local(async move {
            match fetch().await {
                Ok(part) => arrived.set(Some(part)),
                Err(_) => alarm.set_at(uptime() + RETRY_DELAY, move || load(fetch, arrived, alarm)),
            }
        });
    }
    let arrived = RwSignal::new(None);
    load(fetch, arrived, Alarm::new());
    (move || arrived.get().map(untrack)).into_any()
}

fn undelivered(what: &str, retry: impl Fn() + 'static) -> AnyView {
    let retry: Box<dyn Fn()> = Box::new(retry);
    view! {
        <div class="card undelivered" role="alert">
            <p>
                {format!(
                    "This part of Wardroom {what}. Check your connection. Your games are safe.",
                )}
            </p>
            <button class="primary" on:click=move |_| retry()>
                "Retry"
            </button>
            <button data-reload="">"Reload"</button>
        </div>
    }
    .into_any()
}
