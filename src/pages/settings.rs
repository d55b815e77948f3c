use leptos::prelude::*;
use logbook::{Name, Pace, Theme};
use web_sys::{Event, HtmlInputElement};

use crate::{
    browser::Book,
    ui::{AVATARS, Choice, Heading, Pick, Portrait},
};

#[component]
pub fn Settings() -> impl IntoView {
    let book = Book::get();
    let avatars = AVATARS.map(|(avatar, name, _)| {
        Pick::new(
            avatar,
            view! {
                <Portrait avatar />
                <span class="unseen">{name}</span>
            },
        )
    });
    view! {
        <div class="page settings">
            <Heading text="Settings" />
            <p class="help">"Changes are saved as you make them, in this browser only."</p>
            <section class="card">
                <NameField />
                <Choice
                    legend="Avatar"
                    class="pictures"
                    options=avatars.into()
                    chosen=move || book.setting(|settings| settings.avatar)
                    choose=move |avatar| book.change_settings(|settings| settings.avatar = avatar)
                />
            </section>
            <section class="card">
                <Choice
                    legend="Theme"
                    options=vec![
                        Pick::new(Theme::System, "System"),
                        Pick::new(Theme::Light, "Light"),
                        Pick::new(Theme::Dark, "Dark"),
                    ]
                    chosen=move || book.setting(|settings| settings.theme)
                    choose=move |theme| book.change_settings(|settings| settings.theme = theme)
                />
                <Choice
                    legend="Pace"
                    options=vec![
                        Pick::new(Pace::Relaxed, "Relaxed"),
                        Pick::new(Pace::Normal, "Normal"),
                        Pick::new(Pace::Instant, "Instant"),
                    ]
                    chosen=move || book.setting(|settings| settings.pace)
                    choose=move |pace| book.change_settings(|settings| settings.pace = pace)
                />
                <p class="help">"How long the computer waits before it fires back."</p>
            </section>
        </div>
    }
}

#[component]
fn NameField() -> impl IntoView {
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
        book.change_settings(|settings| settings.name = name);
    };
    view! {
        <label class="field">
            <span class="caption">"Name"</span>
            <input
                autocomplete="nickname"
                placeholder="You"
                prop:value=move || book.setting(|settings| settings.name.as_str().to_owned())
                on:input=rename
            />
        </label>
        <p class="note refusal" role="status">
            {move || was_clipped.get().then_some("A name holds up to 24 characters.")}
        </p>
    }
}
