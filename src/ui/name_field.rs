use leptos::prelude::*;
use logbook::{Name, Settings};
use web_sys::{Event, HtmlInputElement};

use crate::browser::Book;

/// Edits one of the names in the settings.
#[component]
pub fn NameField(
    label: &'static str,
    placeholder: &'static str,
    read: fn(&Settings) -> &Name,
    write: fn(&mut Settings) -> &mut Name,
) -> impl IntoView {
    let book = Book::get();
    let was_clipped = RwSignal::new(false);
    // Not `maxlength`, which counts an emoji as two characters.
    let rename = move |event: Event| {
        let field: HtmlInputElement = event_target(&event);
        let name = Name::clipped(&field.value());
        was_clipped.set(name.as_str() != field.value());
        if was_clipped.get() {
            field.set_value(name.as_str());
        }
        book.change_settings(|settings| *write(settings) = name);
    };
    view! {
        <div>
            <label class="field">
                <span class="caption">{label}</span>
                <input
                    autocomplete="off"
                    placeholder=placeholder
                    prop:value=move || book.setting(|settings| read(settings).as_str().to_owned())
                    on:input=rename
                />
            </label>
            <p class="note refusal" role="status">
                {move || was_clipped.get().then_some("A name holds up to 24 characters.")}
            </p>
        </div>
    }
}

/// The names of two people who share the device.
#[component]
pub fn FriendNames(labels: [&'static str; 2]) -> impl IntoView {
    let [first, second] = labels;
    view! {
        <div class="friends">
            <NameField
                label=first
                placeholder=first
                read=|settings| &settings.name
                write=|settings| &mut settings.name
            />
            <NameField
                label=second
                placeholder=second
                read=|settings| &settings.friend
                write=|settings| &mut settings.friend
            />
        </div>
    }
}
