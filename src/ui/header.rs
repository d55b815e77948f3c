use leptos::prelude::*;
use leptos_router::hooks::use_location;

use super::{LanguagePicker, SoundSwitches, href, is_route};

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
            <LanguagePicker />
            <SoundSwitches />
            <button
                class="unfold quiet"
                aria-expanded=move || unfolded.get().to_string()
                on:click=move |_| unfolded.update(|unfolded| *unfolded = !*unfolded)
            >
                {t!(nav_menu)}
            </button>
            <div class="scrim" on:click=move |_| unfolded.set(false) />
            <nav aria-label=t!(nav_label) on:click=move |_| unfolded.set(false)>
                {link("/", t!(nav_battleship))}
                {link("/lobby", t!(nav_lobby))}
                {link("/daily", t!(nav_daily))}
                {link("/puzzles", t!(nav_puzzles))}
                {link("/learn", t!(nav_learn))}
                {link("/chess", t!(nav_chess))}
                {link("/words", t!(nav_words))}
                {link("/rules", t!(nav_rules))}
                {link("/leaderboard", t!(nav_leaderboard))}
                {link("/progress", t!(nav_progress))}
                {move || {
                    if is_signed_in.get() {
                        link("/account", t!(nav_account))
                    } else {
                        link("/account#sign-in", t!(nav_sign_in))
                    }
                }}
                {link("/settings", t!(nav_settings))}
            </nav>
        </header>
    }
}
