use leptos::prelude::*;

/// A field that must be filled. `autocomplete` tells a password manager what it is for.
#[component]
pub(super) fn Field(
    label: &'static str,
    autocomplete: &'static str,
    text: RwSignal<String>,
) -> impl IntoView {
    view! {
        <label class="field">
            <span class="caption">{label}</span>
            <input
                required
                type=if autocomplete.ends_with("password") { "password" } else { "text" }
                autocomplete=autocomplete
                spellcheck="false"
                placeholder=(autocomplete == "new-password")
                    .then_some(t!(account_password_placeholder))
                prop:value=move || text.get()
                on:input=move |event| text.set(event_target_value(&event))
            />
        </label>
    }
}
