use battleship::{Clock, Level, Preset, Rules, Setup};
use leptos::prelude::*;
use logbook::Seating;

use crate::{
    battleship::words::{house_rules, manner, war},
    browser::Book,
    ui::{Choice, Dialog, Pick, lazy::lazy, remount},
};

lazy!(HouseRules(open: RwSignal<bool>) in extras = super::house_rules::HouseRules);
lazy!(Friends() in extras = super::friends::Friends);

/// The choices for the next game.
#[component]
pub(super) fn Options() -> impl IntoView {
    let book = Book::get();
    let rules = move || book.setting(|settings| settings.next_game().rules);
    let is_solo = Memo::new(move |_| book.setting(|settings| settings.seating.is_none()));
    let editing = RwSignal::new(false);
    let limits =
        [3, 5, 10].map(|minutes| Pick::new(Clock::Shared(minutes), format!("{minutes} min")));
    let set_clock = move |clock| {
        book.change_settings(|settings| {
            let mut setup = Setup::from(settings.rules);
            setup.clock = clock;
            settings.rules = Rules::try_from(setup).unwrap_or(settings.rules);
        });
    };
    view! {
        <Choice
            legend="Opponent"
            options=vec![
                Pick::new(None, "Computer"),
                Pick::new(Some(Seating::Pass), "Pass the device"),
                Pick::new(Some(Seating::Together), "Sit together"),
            ]
            chosen=move || book.setting(|settings| settings.seating)
            choose=move |seating| book.change_settings(|settings| settings.seating = seating)
        />
        {remount(move || if is_solo.get() { Levels().into_any() } else { Friends().into_any() })}
        <Choice
            legend="War"
            class="wars"
            options=Preset::ALL
                .iter()
                .map(|&preset| Pick::new(Some(preset), preset.name()))
                .collect()
            chosen=move || Preset::underlying(rules())
            choose=move |preset| {
                book.change_settings(|settings| {
                    settings.choose_war(preset.unwrap_or(Preset::Classic));
                });
            }
        />
        <p class="help">{move || war(rules()) + &house_rules(rules(), Rules::default())}</p>
        <div class="last-options">
            <Choice
                legend="Clock"
                options=[Pick::new(Clock::Unlimited, "No limit")]
                    .into_iter()
                    .chain(limits)
                    .collect()
                chosen=move || book.setting(|settings| settings.rules.clock())
                choose=set_clock
            />
            <button on:click=move |_| editing.set(true)>"House rules"</button>
        </div>
        <Dialog title="House rules" open=editing>
            <HouseRules open=editing />
        </Dialog>
    }
}

#[component]
fn Levels() -> impl IntoView {
    let book = Book::get();
    let level = move || book.setting(|settings| settings.level);
    view! {
        <Choice
            legend="Level"
            options=Level::ALL.iter().map(|&level| Pick::new(level, level.name())).collect()
            chosen=level
            choose=move |level| book.change_settings(|settings| settings.level = level)
        />
        <p class="help">{move || manner(level())}</p>
    }
}
