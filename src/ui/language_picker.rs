use leptos::{html, prelude::*, task::spawn_local};
use leptos_router::{NavigateOptions, hooks::use_navigate};
use store::Settings;

use super::Toast;
use crate::{
    browser::{StoreSignals, language, page},
    text::{self, LANGUAGES},
};

/// How many times the player has changed the language. All that is on screen is drawn again each time.
#[derive(Clone, Copy)]
pub struct LanguageChanges(RwSignal<usize>);

impl LanguageChanges {
    pub fn provide() {
        provide_context(Self(RwSignal::new(0)));
    }

    /// Draws a view again, from new elements, in each language.
    pub fn follow(view: impl Fn() -> AnyView + Send + 'static) -> AnyView {
        let Self(changes) = expect_context();
        super::remount(move || {
            changes.track();
            untrack(&view)
        })
    }
}

/// The browser's own list, which shows each language by its own name.
#[component]
pub fn LanguagePicker() -> impl IntoView {
    let (LanguageChanges(changes), store) = (expect_context(), StoreSignals::get());
    let (node, has_failed) = (NodeRef::<html::Select>::new(), RwSignal::new(false));
    let (old, navigate) = (text::language(), use_navigate());
    if changes.get_untracked() > 0 {
        // After the page's heading has taken it.
        node.on_load(|list| request_animation_frame(move || _ = list.focus()));
    }
    let choose = move |event| {
        let (tag, navigate) = (event_target_value(&event), navigate.clone());
        spawn_local(async move {
            let catalog = language::fetch(&tag).await.filter(|catalog| catalog.tag() == tag);
            // Another may have been chosen meanwhile.
            let Some(list) = node.try_get_untracked().flatten().filter(|list| list.value() == tag)
            else {
                return;
            };
            let Some(catalog) = catalog else {
                list.set_value(old.tag);
                return has_failed.set(true);
            };
            language::enter(catalog, false);
            store.change_settings(|settings| {
                settings.language = Some(tag);
                if settings.rules == Settings::local(old.rules).rules {
                    settings.adopt(text::language().rules);
                }
            });
            let stay = NavigateOptions { replace: true, scroll: false, ..Default::default() };
            navigate(&(language::prefix() + &page::route()), stay);
            *changes.write() += 1;
        });
    };
    let option = |language: &text::Language| {
        view! {
            <option value=language.tag lang=language.tag selected=language.tag == old.tag>
                {language.name}
            </option>
        }
    };
    view! {
        <span class="language">
            <i aria-hidden="true" inner_html=include_str!("icons/globe.svg") />
            <select
                aria-label=t!(language)
                title=t!(language)
                translate="no"
                node_ref=node
                on:change=choose
            >
                {LANGUAGES.iter().map(option).collect_view()}
            </select>
        </span>
        <Toast when=has_failed>
            <p>{t!(language_failed)}</p>
            <button on:click=move |_| has_failed.set(false)>{t!(close)}</button>
        </Toast>
    }
}
