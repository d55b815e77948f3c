use leptos::prelude::*;
use matches::Name;
use web_sys::{Event, HtmlInputElement};

use super::Binding;

#[component]
pub fn NameField(
    #[prop(into)] label: String,
    #[prop(into)] placeholder: String,
    kept: Binding<Name>,
) -> impl IntoView {
    let was_clipped = RwSignal::new(false);
    // Not `maxlength`, which counts an emoji as two characters.
    let rename = move |event: Event| {
        let field: HtmlInputElement = event_target(&event);
        let name = Name::clipped(&field.value());
        was_clipped.set(field.value().chars().count() > Name::MAX_LENGTH);
        if name.as_str() != field.value() {
            field.set_value(name.as_str());
        }
        kept.set(name);
    };
    view! {
        <div>
            <label class="field">
                <span class="caption">{label}</span>
                <input
                    autocomplete="off"
                    placeholder=placeholder
                    prop:value=move || kept.get().as_str().to_owned()
                    on:input=rename
                />
            </label>
            <p
                class="note refusal"
                aria-live="polite"
                role=move || was_clipped.get().then_some("status")
            >
                {move || was_clipped.get().then(|| t!(ui_name_too_long, count = Name::MAX_LENGTH))}
            </p>
        </div>
    }
}
