mod backup;

use leptos::prelude::*;
use store::{Pace, Theme};

use crate::{
    browser::{page, server},
    games::battleship::AdmiralMemory,
    ui::{
        AVATARS, Binding, Choice, Emblem, Heading, NameField, NavCard, Pick, Portrait, Switch, href,
    },
};
use backup::Backup;

/// A publisher may name the build, say for its commit.
const VERSION: &str = match option_env!("WARDROOM_VERSION") {
    Some(version) => version,
    None => env!("CARGO_PKG_VERSION"),
};

#[component]
pub fn Settings() -> impl IntoView {
    let avatars = AVATARS.map(|(avatar, name, _)| {
        Pick::new(
            avatar,
            view! {
                <Portrait avatar />
                <span class="unseen">{name}</span>
            },
        )
    });
    let buzzes = opposite(Binding::setting(|settings| &mut settings.mutes_buzz));
    let talks = opposite(Binding::setting(|settings| &mut settings.mutes_characters));
    view! {
        <div class="page settings">
            <Heading text="Settings" />
            <p class="help">"Changes are saved as you make them, in this browser only."</p>
            <section class="card">
                <NameField
                    label="Name"
                    placeholder="You"
                    kept=Binding::setting(|settings| &mut settings.name)
                />
                <Choice
                    legend="Picture"
                    class="pictures"
                    options=avatars.into()
                    value=Binding::setting(|settings| &mut settings.avatar)
                />
            </section>
            <section class="card">
                <Choice
                    legend="Theme"
                    options=vec![
                        Pick::new(Theme::System, "Automatic"),
                        Pick::new(Theme::Light, "Light"),
                        Pick::new(Theme::Dark, "Dark"),
                    ]
                    value=Binding::setting(|settings| &mut settings.theme)
                />
                <Choice
                    legend="Speed"
                    options=vec![
                        Pick::new(Pace::Relaxed, "Slow"),
                        Pick::new(Pace::Normal, "Normal"),
                        Pick::new(Pace::Instant, "Instant"),
                    ]
                    value=Binding::setting(|settings| &mut settings.pace)
                />
                <p class="help">
                    "How long the computer waits before it fires back. Instant also turns off the explosions."
                </p>
                <Switch
                    name="The computer talks"
                    detail="Short remarks during a game."
                    is_on=talks
                />
            </section>
            <section class="card">
                <Switch
                    name="Music"
                    detail="A quiet tune while you play."
                    is_on=Binding::setting(|settings| &mut settings.sound.music)
                />
                <Switch
                    name="Sound effects"
                    detail="Shots, splashes and sinkings."
                    is_on=Binding::setting(|settings| &mut settings.sound.effects)
                />
                {page::can_vibrate()
                    .then(|| {
                        view! {
                            <Switch
                                name="Vibration"
                                detail="A phone buzzes when your ship is hit."
                                is_on=buzzes
                            />
                        }
                    })}
            </section>
            {server::address()
                .map(|_| {
                    view! {
                        <NavCard
                            route="/account"
                            emblem=Emblem::KEY
                            name="Account"
                            detail="For ratings, and other devices"
                        />
                    }
                })}
            <Backup />
            <AdmiralMemory />
            <p class="help">
                "Wardroom " {VERSION} " · " <a href=href("/licences.txt") rel="external">
                    "Licences"
                </a>
            </p>
        </div>
    }
}

fn opposite(switch: Binding<bool>) -> Binding<bool> {
    Binding::new(move || !switch.get(), move |is_on: bool| switch.set(!is_on))
}
