use leptos::prelude::*;
use logbook::Sound;

use crate::browser::Book;

/// Something that is on or off, with a line on what it does.
#[component]
pub fn Switch(
    name: &'static str,
    detail: &'static str,
    is_on: Signal<bool>,
    set: Callback<bool>,
) -> impl IntoView {
    view! {
        <label class="switch">
            <span>
                <b>{name}</b>
                " "
                <small>{detail}</small>
            </span>
            <input
                type="checkbox"
                prop:checked=move || is_on.get()
                on:change=move |event| set.run(event_target_checked(&event))
            />
        </label>
    }
}

/// The header's buttons for music and effects.
#[component]
pub fn SoundSwitches() -> impl IntoView {
    let book = Book::get();
    let button =
        move |name: &'static str, icon: &'static str, switch: fn(&mut Sound) -> &mut bool| {
            let is_on = move || *switch(&mut book.setting(|settings| settings.sound));
            view! {
                <button
                    class="quiet sound"
                    aria-label=name
                    title=name
                    aria-pressed=move || is_on().to_string()
                    on:click=move |_| {
                        book.change_settings(|settings| *switch(&mut settings.sound) ^= true);
                    }
                    inner_html=icon
                />
            }
        };
    view! {
        {button("Music", include_str!("icons/music.svg"), |sound| &mut sound.music)}
        {button("Sound effects", include_str!("icons/effects.svg"), |sound| &mut sound.effects)}
    }
}
