use leptos::prelude::*;
use leptos_router::hooks::use_location;

use super::SoundSwitches;
use crate::browser::page;

/// The address of a route, such as `/rules`, under the site's sub-path.
pub fn href(route: &str) -> String {
    page::base() + route
}

/// Whether this path, with or without a slash at its end, is that of a route.
pub fn is_route(path: &str, route: &str) -> bool {
    path.trim_end_matches('/') == href(route).trim_end_matches('/')
}

/// What follows the `#` of the address. A page is built afresh whenever it changes.
pub fn fragment() -> String {
    use_location().hash.read_untracked().trim_start_matches('#').into()
}

/// The rules open at those of the game on screen.
fn rules_section(route: &str, path: &str) -> &'static str {
    let is_played = |section: &&str| is_route(path, &section.replace('#', "/"));
    ["#chess", "#words"].into_iter().find(is_played).filter(|_| route == "/rules").unwrap_or("")
}

#[component]
pub fn Header(is_signed_in: Memo<bool>) -> impl IntoView {
    let path = use_location().pathname;
    // Only narrow screens fold the links away.
    let unfolded = RwSignal::new(false);
    let link = move |route: &'static str, name: &'static str| {
        let page = route.split('#').next().unwrap_or(route);
        let is_here = move || is_route(&path.read(), page);
        view! {
            <a
                class:needs-server=["/lobby", "/account"].contains(&page)
                href=move || href(route) + rules_section(route, &path.read())
                aria-current=move || is_here().then_some("page")
            >
                {name}
            </a>
        }
    };
    let fold_on_escape = move |event: web_sys::KeyboardEvent| {
        if event.key() == "Escape" {
            unfolded.set(false);
        }
    };
    view! {
        <header class="masthead" on:keydown=fold_on_escape>
            <a class="brand" translate="no" href=href("/")>
                "Wardroom"
            </a>
            <SoundSwitches />
            <button
                class="unfold quiet"
                aria-expanded=move || unfolded.get().to_string()
                on:click=move |_| unfolded.update(|unfolded| *unfolded = !*unfolded)
            >
                "Menu"
            </button>
            <div class="scrim" on:click=move |_| unfolded.set(false) />
            <nav aria-label="Pages" on:click=move |_| unfolded.set(false)>
                {link("/", "Battleship")}
                {link("/lobby", "Lobby")}
                {link("/daily", "Daily")}
                {link("/puzzles", "Puzzles")}
                {link("/learn", "Learn")}
                {link("/chess", "Chess")}
                {link("/words", "Words")}
                {link("/rules", "Rules")}
                {link("/leaderboard", "Leaderboard")}
                {link("/progress", "Progress")}
                {move || {
                    if is_signed_in.get() {
                        link("/account", "Account")
                    } else {
                        link("/account#sign-in", "Sign in")
                    }
                }}
                {link("/settings", "Settings")}
            </nav>
        </header>
    }
}
