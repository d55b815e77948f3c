//! A route's page, whose code is fetched when it is first shown. Without the `split` feature all
//! the code is in one file.

use std::pin::Pin;

use leptos::{prelude::*, task::spawn_local};
use leptos_router::{hooks::use_location, location::Location};
use wasm_split_helpers::SplitLoaderError;

use crate::ui::remount;

pub type Fetched = Result<fn() -> AnyView, SplitLoaderError>;

/// `lazy!(Page in module)` is the view of a route. Pages that name one module arrive together.
macro_rules! lazy {
    ($page:ident in $module:ident) => {{
        use $crate::lazy::{Fetched, show};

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

        || show(Box::pin($page()))
    }};
}
pub(crate) use lazy;

/// Shows a page once it has arrived, and builds it afresh whenever the fragment changes.
pub fn show(fetching: Pin<Box<dyn Future<Output = Fetched>>>) -> AnyView {
    let fetched = ArcRwSignal::new(None);
    spawn_local({
        let fetched = fetched.clone();
        async move { fetched.set(Some(fetching.await.unwrap_or(not_loaded))) }
    });
    let Location { pathname, hash, .. } = use_location();
    let own_path = pathname.get_untracked();
    remount(move || {
        hash.read();
        // The router keeps a page until the next is built. It must end before that one starts, and
        // must not take that one's fragment for its own.
        let is_current = pathname.read().trim_end_matches('/') == own_path.trim_end_matches('/');
        fetched.get().filter(|_| is_current).map_or_else(|| ().into_any(), |page| page())
    })
}

fn not_loaded() -> AnyView {
    view! {
        <div class="notice" role="alert">
            <p>"This part of Wardroom could not be loaded. Check your connection, then reload."</p>
            <button onclick="location.reload()">"Reload"</button>
        </div>
    }
    .into_any()
}
