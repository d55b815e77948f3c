//! The HTML that shows before the wasm arrives. The build runs this program natively to get it, so it
//! comes from the very components that then take its place.

use leptos::prelude::*;
use leptos_router::location::RequestUrl;
use serde_json::{Value, json};

use crate::{
    app::App,
    lazy::{Lazy, ViewFunction},
    pages::{Instructions, Menu},
    routes::{NOT_FOUND, ROUTES},
    ui::href,
};

/// These are the same for every newcomer. Any other page gets only the header.
const WHOLE_PAGES: [(&str, ViewFunction); 2] =
    [("/", || Menu().into_any()), ("/rules", || Instructions().into_any())];

/// Prints each route as JSON, and last, with no path, the page for an unknown one.
pub fn print() {
    let routes = ROUTES.iter().map(|&(path, page)| render(Some(path), page));
    println!("{}", routes.chain([render(None, NOT_FOUND)]).collect::<Value>());
}

fn render(path: Option<&str>, page: Lazy) -> Value {
    let whole = WHOLE_PAGES.iter().find(|whole| Some(whole.0) == path);
    if let Some(&(_, view)) = whole {
        page.supply(view);
    }
    let html = Owner::new().with(|| {
        provide_context(RequestUrl::new(&href(path.unwrap_or("/404"))));
        App().to_html()
    });
    json!({ "path": path, "module": page.module, "html": html, "is_whole": whole.is_some() })
}
