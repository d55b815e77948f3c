use leptos::prelude::*;

use super::Binding;

/// Something that is on or off, with a line on what it does.
#[component]
pub fn Switch(name: &'static str, detail: &'static str, is_on: Binding<bool>) -> impl IntoView {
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
                on:change=move |event| is_on.set(event_target_checked(&event))
            />
        </label>
    }
}

/// The header's buttons for music and effects.
#[component]
pub fn SoundSwitches() -> impl IntoView {
    let button = |name: &'static str, icon: &'static str, is_on: Binding<bool>| {
        view! {
            <button
                class="quiet sound"
                aria-label=name
                title=name
                aria-pressed=move || is_on.get().to_string()
                on:click=move |_| is_on.set(!is_on.get())
                inner_html=icon
            />
        }
    };
    let music = Binding::setting(|settings| &mut settings.sound.music);
    let effects = Binding::setting(|settings| &mut settings.sound.effects);
    view! {
        {button(t!(ui_music), include_str!("icons/music.svg"), music)}
        {button(t!(ui_sound_effects), include_str!("icons/effects.svg"), effects)}
    }
}
