//! The HTML that shows before the wasm arrives. The build runs this program natively to get it, so it
//! comes from the very components that then take its place.

use std::{env, io};

use leptos::prelude::*;
use leptos_router::location::RequestUrl;
use serde_json::{Value, json};

use crate::{
    app::App,
    browser::language,
    lazy::{Lazy, ViewFunction},
    pages::{Instructions, Menu},
    routes::{NOT_FOUND, ROUTES},
    text::{self, LANGUAGES},
    ui::href,
};

/// These are the same for every newcomer. Any other page gets only the header.
const WHOLE_PAGES: [(&str, ViewFunction); 2] =
    [("/", || Menu().into_any()), ("/rules", || Instructions().into_any())];

/// Reads a catalog from standard input, and prints the site in that language as JSON. The arguments
/// are the sub-path, and then `--prefixed` if addresses name the language even where they need not.
pub fn print() {
    let catalog = io::read_to_string(io::stdin()).ok().and_then(text::read);
    let catalog = catalog.expect("the build gives a catalog that it has just compiled");
    language::enter(catalog, env::args().any(|argument| argument == "--prefixed"));
    let routes = ROUTES.iter().map(|&(path, page)| render(Some(path), page));
    let site = json!({
        "languages": LANGUAGES.iter().map(|language| language.tag).collect::<Value>(),
        "name": t!(app_name),
        "description": t!(app_description),
        "routes": routes.chain([render(None, NOT_FOUND)]).collect::<Value>(),
    });
    println!("{site}");
}

/// The page for an unknown path has none.
fn render(path: Option<&str>, page: Lazy) -> Value {
    let whole = WHOLE_PAGES.iter().find(|whole| Some(whole.0) == path);
    if let Some(&(_, view)) = whole {
        page.supply(view);
    }
    let html = Owner::new().with(|| {
        provide_context(RequestUrl::new(&href(path.unwrap_or("/404"))));
        body(App().into_any()).to_html()
    });
    let preview = match path {
        Some("/room") => [t!(preview_room_title), t!(preview_room)],
        Some("/online") => [t!(preview_invitation_title), t!(preview_invitation)],
        _ => [t!(app_name), t!(preview)],
    };
    json!({
        "path": path,
        "module": page.module,
        "html": html,
        "is_whole": whole.is_some(),
        "preview": preview,
    })
}

/// The app, and the notices that `boot.js` can show without it.
fn body(app: AnyView) -> impl IntoView {
    view! {
        <div id="splash">
            {app} <p class="motto awaited">{t!(loading)}</p>
            <div id="slow" class="notice" role="alert" hidden>
                <p>{t!(boot_slow)}</p>
                <button data-reload="">{t!(retry)}</button>
            </div> <noscript>
                <p class="notice">{t!(boot_no_script)}</p>
            </noscript>
        </div>
        <div id="update" class="notice" role="alert" hidden>
            <p>{t!(update_ready)}</p>
            <button data-reload="">{t!(update_now)}</button>
            <button data-dismiss="">{t!(update_later)}</button>
        </div>
        <div id="failure" role="alert" hidden>
            <div class="card">
                <h1>{t!(failure_title)}</h1>
                <p>{t!(failure_detail)}</p>
                <p>{t!(failure_advice)}</p>
                <button class="primary" data-reload="">
                    {t!(reload)}
                </button>
            </div>
        </div>
    }
}
