//! The document around the app. `index.html` holds the other half of each of these.

use leptos::prelude::*;
use store::Theme;
use wasm_bindgen::JsValue;
use wasm_bindgen_futures::JsFuture;

use super::{IS_PRESENT, language};

/// The sub-path that the site is served under, with no slash at its end.
pub fn base() -> String {
    let base = if IS_PRESENT { attribute("base", "href") } else { std::env::args().nth(1) };
    base.unwrap_or_default().trim_end_matches('/').into()
}

/// An attribute of the first element that matches.
pub(super) fn attribute(selector: &str, name: &str) -> Option<String> {
    IS_PRESENT.then(document)?.query_selector(selector).ok()??.get_attribute(name)
}

/// The path in the address bar.
pub fn path() -> String {
    window().location().pathname().unwrap_or_default()
}

/// The route in the address bar, with any query and fragment.
pub fn route() -> String {
    let (location, path) = (window().location(), path());
    let route = Some(language::split(&path).1).filter(|route| !route.is_empty()).unwrap_or("/");
    [route, &location.search().unwrap_or_default(), &location.hash().unwrap_or_default()].concat()
}

pub fn set_title(screen: &str) {
    if IS_PRESENT {
        document().set_title(&format!("{screen} · Wardroom"));
    }
}

/// Logs a panic's message. The trap that follows is what `boot.js` shows to the player.
pub fn log_panics() {
    std::panic::set_hook(Box::new(|panic| web_sys::console::error_1(&panic.to_string().into())));
}

/// Tells the page's scripts of something: `app-mounting`, or `language-entered`.
pub fn announce(event: &str) {
    if let Ok(event) = web_sys::Event::new(event) {
        _ = window().dispatch_event(&event);
    }
}

/// Gives the document a class for as long as the current component lives. A `:has()` on the body would
/// do the same, but has the browser restyle the whole page after every move.
pub fn mark(class: &'static str) {
    let set = move |is_on| {
        if let Some(root) = document().document_element() {
            _ = root.class_list().toggle_with_force(class, is_on);
        }
    };
    set(true);
    on_cleanup(move || set(false));
}

pub fn set_theme(theme: Theme) {
    let name = match theme {
        Theme::System => "system",
        Theme::Light => "light",
        Theme::Dark => "dark",
    };
    if let Some(root) = document().document_element() {
        _ = root.set_attribute("data-theme", name);
    }
}

/// Whether nobody on the network can read what the page sends.
pub fn is_secure() -> bool {
    window().is_secure_context()
}

/// Whether the tab is in sight.
pub fn is_visible() -> bool {
    !document().hidden()
}

/// The whole address of a route, to give to someone else. It names no language, so it opens in theirs.
pub fn address(route: &str) -> String {
    let public = attribute("meta[name=public-origin]", "content");
    public.map_or_else(|| own_address(route), |origin| origin + &base() + route)
}

/// The same, as this browser has reached the site.
pub(super) fn own_address(route: &str) -> String {
    window().location().origin().unwrap_or_default() + &base() + route
}

/// Changes the address, without a new entry in the history and without the router knowing.
pub fn replace_address(route: &str) {
    if let Ok(history) = window().history() {
        let state = history.state().unwrap_or_default();
        _ = history.replace_state_with_url(
            &state,
            "",
            Some(&own_address(&(language::prefix() + route))),
        );
    }
}

/// Puts text on the clipboard, and tells whether the browser allowed it.
pub async fn copy(text: &str) -> bool {
    let clipboard = window().navigator().clipboard();
    // A page that is not served securely has none.
    !clipboard.is_undefined() && JsFuture::from(clipboard.write_text(text)).await.is_ok()
}

/// Whether the device has a share sheet.
pub fn can_share() -> bool {
    navigator_has("share")
}

/// Offers an address, after any text, through the share sheet. Tells whether the player was shown one.
pub async fn share(text: &str, address: &str) -> bool {
    if !can_share() {
        return false;
    }
    let data = web_sys::ShareData::new();
    data.set_url(address);
    if !text.is_empty() {
        data.set_text(text);
    }
    let shared = JsFuture::from(window().navigator().share_with_data(&data)).await;
    shared.err().is_none_or(|error| js_sys::Error::from(error).name() == "AbortError")
}

pub fn can_vibrate() -> bool {
    navigator_has("vibrate")
}

/// Vibrates and rests by turns, for these many milliseconds.
pub fn vibrate(pattern: &[u16]) {
    if can_vibrate() {
        let pattern: js_sys::Array = pattern.iter().copied().map(JsValue::from).collect();
        window().navigator().vibrate_with_pattern(&pattern);
    }
}

pub fn prefers_reduced_motion() -> bool {
    !IS_PRESENT
        || matches!(window().match_media("(prefers-reduced-motion: reduce)"), Ok(Some(query)) if query.matches())
}

pub(super) fn navigator_has(name: &str) -> bool {
    js_sys::Reflect::has(&window().navigator(), &name.into()) == Ok(true)
}
