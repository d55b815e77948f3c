use std::any::Any;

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
pub struct LanguageChanges {
    count: RwSignal<usize>,
    /// The signals that the last drawing has left for the next, by name.
    carried: StoredValue<Vec<(&'static str, Box<dyn Any + Send + Sync>)>>,
    /// Whether the last change was made with the keyboard, whose user may want to go on through the list.
    is_by_key: StoredValue<bool>,
}

impl LanguageChanges {
    pub fn provide() {
        provide_context(Self {
            count: RwSignal::default(),
            carried: StoredValue::default(),
            is_by_key: StoredValue::default(),
        });
    }

    pub fn count() -> Signal<usize> {
        expect_context::<Self>().count.into()
    }

    /// Draws a view again, from new elements, in each language.
    pub fn follow(view: impl Fn() -> AnyView + Send + 'static) -> AnyView {
        let Self { count, .. } = expect_context();
        super::remount(move || {
            count.track();
            untrack(&view)
        })
    }

    /// A form's signal, which keeps its value through a change of language. It is never stored, so it may be a password.
    pub fn carry<T: Send + Sync + 'static>(name: &'static str, first: T) -> RwSignal<T> {
        let Self { count, carried, .. } = expect_context();
        let left = carried.write_value().extract_if(.., |(other, _)| *other == name).last();
        let left = left.and_then(|(_, signal)| signal.downcast::<ArcRwSignal<T>>().ok());
        let signal = left.map_or_else(|| ArcRwSignal::new(first), |left| *left);
        let (kept, drawn) = (signal.clone(), count.get_untracked());
        on_cleanup(move || {
            if count.try_get_untracked().is_some_and(|count| count != drawn) {
                carried.write_value().push((name, Box::new(kept)));
            }
        });
        signal.into()
    }
}

/// The browser's own list, which shows each language by its own name.
#[component]
pub fn LanguagePicker() -> impl IntoView {
    let (LanguageChanges { count, is_by_key, .. }, store) = (expect_context(), StoreSignals::get());
    let (node, has_failed) = (NodeRef::<html::Select>::new(), RwSignal::new(false));
    let (old, navigate) = (text::language(), use_navigate());
    if is_by_key.get_value() {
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
            store.with(|store| store.defaults = Settings::local(text::language().rules));
            store.change_settings(|settings| settings.language = Some(tag));
            let stay = NavigateOptions { replace: true, scroll: false, ..Default::default() };
            navigate(&(language::prefix() + &page::route()), stay);
            *count.write() += 1;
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
                on:keydown=move |_| is_by_key.set_value(true)
                on:pointerdown=move |_| is_by_key.set_value(false)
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
