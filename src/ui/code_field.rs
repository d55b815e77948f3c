use leptos::prelude::*;

/// A box for an invitation's code or link.
#[component]
pub fn CodeField(
    typed: RwSignal<String>,
    placeholder: &'static str,
    #[prop(optional)] label: Option<&'static str>,
) -> impl IntoView {
    view! {
        <input
            required
            aria-label=label
            placeholder=placeholder
            autocomplete="off"
            autocapitalize="characters"
            spellcheck="false"
            enterkeyhint="go"
            prop:value=move || typed.get()
            on:input=move |event| typed.set(event_target_value(&event))
        />
    }
}
