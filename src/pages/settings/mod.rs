mod backup;
mod lettering;

use leptos::prelude::*;
use store::{Pace, Theme};

use crate::{
    browser::{page, server},
    games::battleship::AdmiralMemory,
    lazy::lazy,
    pages,
    ui::{AVATARS, Binding, Choice, Emblem, Heading, NameField, NavCard, Pick, Portrait, Switch},
};
use backup::Backup;
use lettering::LetteringChoice;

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
                <span class="unseen">{name()}</span>
            },
        )
    });
    let buzzes = opposite(Binding::setting(|settings| &mut settings.mutes_buzz));
    let talks = opposite(Binding::setting(|settings| &mut settings.mutes_characters));
    view! {
        <div class="page settings">
            <Heading text=t!(settings_title) />
            <p class="help">{t!(settings_help)}</p>
            <section class="card">
                <NameField
                    label=t!(settings_name)
                    placeholder=t!(you)
                    kept=Binding::setting(|settings| &mut settings.name)
                />
                <Choice
                    legend=t!(settings_picture)
                    class="pictures"
                    options=avatars.into()
                    value=Binding::setting(|settings| &mut settings.avatar)
                />
            </section>
            <section class="card">
                <Choice
                    legend=t!(settings_theme)
                    options=vec![
                        Pick::new(Theme::System, t!(settings_theme_system)),
                        Pick::new(Theme::Light, t!(settings_theme_light)),
                        Pick::new(Theme::Dark, t!(settings_theme_dark)),
                    ]
                    value=Binding::setting(|settings| &mut settings.theme)
                />
                <LetteringChoice />
                <Choice
                    legend=t!(settings_pace)
                    options=vec![
                        Pick::new(Pace::Relaxed, t!(settings_pace_relaxed)),
                        Pick::new(Pace::Normal, t!(settings_pace_normal)),
                        Pick::new(Pace::Instant, t!(settings_pace_instant)),
                    ]
                    value=Binding::setting(|settings| &mut settings.pace)
                />
                <p class="help">{t!(settings_pace_help)}</p>
                <Switch name=t!(settings_talk) detail=t!(settings_talk_help) is_on=talks />
            </section>
            <section class="card">
                <Switch
                    name=t!(settings_music)
                    detail=t!(settings_music_help)
                    is_on=Binding::setting(|settings| &mut settings.sound.music)
                />
                <Switch
                    name=t!(settings_effects)
                    detail=t!(settings_effects_help)
                    is_on=Binding::setting(|settings| &mut settings.sound.effects)
                />
                {page::can_vibrate()
                    .then(|| {
                        view! {
                            <Switch
                                name=t!(settings_buzz)
                                detail=t!(settings_buzz_help)
                                is_on=buzzes
                            />
                        }
                    })}
            </section>
            {server::address()
                .map(|_| {
                    view! {
                        <section class="card">
                            {lazy!(pages::PushSwitch in online).show_quietly()}
                        </section>
                        <NavCard
                            route="/account"
                            emblem=Emblem::KEY
                            name=t!(settings_account)
                            detail=t!(settings_account_detail)
                        />
                    }
                })}
            <Backup />
            <AdmiralMemory />
            <p class="help">
                "Wardroom " {VERSION} " · " <a href=page::base() + "/licences.txt" rel="external">
                    {t!(settings_licences)}
                </a>
            </p>
        </div>
    }
}

fn opposite(switch: Binding<bool>) -> Binding<bool> {
    Binding::new(move || !switch.get(), move |is_on: bool| switch.set(!is_on))
}
