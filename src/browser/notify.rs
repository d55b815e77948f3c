//! Reaching a player who is looking at something else.

use js_sys::Reflect;
use leptos::prelude::*;
use store::GameId;
use wasm_bindgen::{JsCast, closure::Closure};
use wasm_bindgen_futures::JsFuture;
use web_sys::{Notification, NotificationOptions, NotificationPermission};

/// Whether the browser has notifications, and may be asked for them.
pub fn is_possible() -> bool {
    Reflect::has(&window(), &"Notification".into()) == Ok(true) && window().is_secure_context()
}

/// Asks the player's permission, and tells whether it is given.
pub async fn ask() -> bool {
    let Ok(answer) = Notification::request_permission() else { return false };
    JsFuture::from(answer).await.is_ok_and(|answer| answer == "granted")
}

pub fn is_allowed() -> bool {
    is_possible() && Notification::permission() == NotificationPermission::Granted
}

/// Shows a notification that leads back to this tab, if it may. It replaces any other of the same game.
pub fn show(game: GameId, text: &str) {
    let options = NotificationOptions::new();
    options.set_tag(&game.to_string());
    options.set_renotify(true);
    if is_allowed()
        && let Ok(notification) = Notification::new_with_options(text, &options)
    {
        // Chrome does not bring the tab forward by itself.
        let clicked = notification.clone();
        let come_forward = Closure::once_into_js(move || {
            _ = window().focus();
            clicked.close();
        });
        notification.set_onclick(Some(come_forward.unchecked_ref()));
    }
}

/// Puts a mark before the tab's title, or takes it away.
pub fn mark_title(mark: Option<&str>) {
    let title = document().title();
    let plain = title
        .strip_prefix("● ")
        .and_then(|marked| marked.split_once(" · "))
        .map_or(&*title, |(_, plain)| plain);
    document().set_title(&mark.map_or(plain.into(), |mark| format!("● {mark} · {plain}")));
}
