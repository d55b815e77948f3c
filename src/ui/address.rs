//! Routes, such as `/rules`, as addresses in the site's sub-path and the page's language.

use leptos::prelude::*;
use leptos_router::{
    NavigateOptions,
    hooks::{use_location, use_navigate},
};

use crate::browser::{language, page};

pub fn href(route: &str) -> String {
    page::base() + &language::prefix() + route
}

/// Whether this path, in any language and with or without a slash at its end, is that of a route.
pub fn is_route(path: &str, route: &str) -> bool {
    language::split(path).1 == route.trim_end_matches('/')
}

/// What follows the `#` of the address. A page is built afresh whenever it changes.
pub fn fragment() -> String {
    use_location().hash.read_untracked().trim_start_matches('#').into()
}

/// A function that goes to a route, as a link would.
pub fn navigator() -> impl Fn(&str) + Clone + Send + Sync {
    let navigate = use_navigate();
    move |route| navigate(&(language::prefix() + route), NavigateOptions::default())
}
