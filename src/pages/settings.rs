use leptos::prelude::*;
use logbook::{Pace, Theme};

use crate::{
    battleship::Lessons,
    browser::Book,
    ui::{AVATARS, Choice, Heading, NameField, Pick, Portrait, Switch},
};

/// A publisher may name the build, say for its commit.
const VERSION: &str = match option_env!("WARDROOM_VERSION") {
    Some(version) => version,
    None => env!("CARGO_PKG_VERSION"),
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
                <NameField
                    label="Name"
                    placeholder="You"
                    read=|settings| &settings.name
                    write=|settings| &mut settings.name
                />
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
            <section class="card">
                <Switch
                    name="Music"
                    detail="A quiet tune for the night watch."
                    is_on=Signal::derive(move || book.setting(|settings| settings.sound.music))
                    set=Callback::new(move |on| {
                        book.change_settings(|settings| settings.sound.music = on);
                    })
                />
                <Switch
                    name="Sound effects"
                    detail="Shots, splashes and sinkings."
                    is_on=Signal::derive(move || book.setting(|settings| settings.sound.effects))
                    set=Callback::new(move |on| {
                        book.change_settings(|settings| settings.sound.effects = on);
                    })
                />
            </section>
            <Lessons />
            <p class="help">"Wardroom " {VERSION}</p>
        </div>
    }
}
