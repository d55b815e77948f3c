use std::time::Duration;

use battleship::{Clock, Preset, Rules, Setup};
use leptos::prelude::*;
use matches::battleship::{Battleship, Seating};
use store::Settings;

use super::house_rules::HouseRules;
use crate::{
    browser::StoreSignals,
    games::battleship::text::{board_and_fleet, house_rules, preset_name},
    play::{Matchup, Opponents},
    text::{self, LANGUAGES},
    ui::{Binding, Choice, Dialog, Pick},
};

/// In the order of [`MATCHUPS`].
const SEATINGS: [Option<Seating>; 3] = [None, Some(Seating::Pass), Some(Seating::Together)];
const MATCHUPS: &[Matchup] = &[
    Matchup::new(|| t!(menu_computer), 1),
    Matchup { help: Some(|| t!(menu_pass_help)), ..Matchup::new(|| t!(menu_pass), 2) },
    Matchup { help: Some(|| t!(menu_together_help)), ..Matchup::new(|| t!(menu_together), 2) },
];

/// The choices for the next game.
#[component]
pub(super) fn Options() -> impl IntoView {
    let seating = Binding::setting(|settings| &mut settings.seating);
    let matchup = Binding::new(
        move || SEATINGS.iter().position(|&option| option == seating.get()).unwrap_or(0),
        move |place| seating.set(SEATINGS[place]),
    );
    let level = Binding::setting(|settings| &mut settings.level);
    view! {
        {Opponents::<Battleship> {
            matchups: MATCHUPS,
            matchup,
            level,
        }
            .fields(t!(menu_opponent), || ())}
        <RuleFields />
    }
}

/// The war, the clock and the house rules.
#[component]
pub fn RuleFields(
    /// Whether they are for two people, whoever the front page's game is against.
    #[prop(optional)]
    is_for_two: bool,
) -> impl IntoView {
    let store = StoreSignals::get();
    let shown = move || {
        let mut settings = store.setting(Settings::clone);
        settings.seating = settings.seating.or(is_for_two.then_some(Seating::Pass));
        settings
    };
    let keep = move |mut chosen: Settings| {
        store.change_settings(|settings| {
            chosen.seating = settings.seating;
            *settings = chosen;
        });
    };
    let (settings, rules) = (Binding::new(shown, keep), move || shown().next_rules());
    let set_clock = move |clock| {
        store.change_settings(|settings| {
            let mut setup = Setup::from(settings.rules);
            setup.clock = clock;
            settings.rules = Rules::try_from(setup).unwrap_or(settings.rules);
        });
    };
    let clock = Binding::new(move || store.setting(|settings| settings.rules.clock()), set_clock);
    let limits = [3, 5, 10]
        .map(|minutes| Pick::new(Clock::Shared(minutes), t!(menu_clock_minutes, minutes)));
    let clocks =
        [Pick::new(Clock::Unlimited, t!(menu_clock_none))].into_iter().chain(limits).collect();
    let time_each = move || {
        let Clock::Split(minutes) = rules().clock() else { return None };
        let time = text::clock(Duration::from_secs(30 * u64::from(minutes)));
        Some(view! { <p class="help">{t!(menu_clock_each, time)}</p> })
    };
    view! {
        <WarFields settings>
            <Choice legend=t!(menu_clock) options=clocks value=clock />
        </WarFields>
        {time_each}
    }
}

/// The war and the house rules, with any other field beside the way to them.
#[component]
pub fn WarFields(
    /// Where the choices are kept.
    settings: Binding<Settings>,
    #[prop(optional)] children: Option<Children>,
) -> impl IntoView {
    let (editing, rules) = (RwSignal::new(false), move || settings.get().next_rules());
    let local = text::language().rules;
    let preset = Binding::new(
        move || Preset::underlying(rules()),
        move |preset| {
            settings.update(|settings| match preset {
                Some(preset) if preset != local.preset => settings.choose_preset(preset),
                _ => settings.choose_local(local),
            });
        },
    );
    let option = |preset| {
        let (name, size) = (preset_name(preset), preset.rules().size().to_string());
        let label = if name == size { name } else { t!(menu_preset_and_size, preset = name, size) };
        Pick::new(Some(preset), label)
    };
    let presets = presets().into_iter().map(option).collect();
    view! {
        <Choice legend=t!(menu_board) class="wars" options=presets value=preset />
        <p class="help">
            {move || board_and_fleet(rules()) + &house_rules(rules(), Rules::default())}
        </p>
        <div class="last-options">
            {children.map(|children| children())}
            <button on:click=move |_| editing.set(true)>{t!(menu_house_rules)}</button>
        </div>
        <Dialog title=t!(menu_house_rules) open=editing>
            <HouseRules settings open=editing />
        </Dialog>
    }
}

/// Every preset, with the language's own first. The default language has them in their own order.
fn presets() -> Vec<Preset> {
    let (language, mut presets) = (text::language(), Preset::ALL.to_vec());
    if language.tag != LANGUAGES[0].tag {
        presets.retain(|&preset| preset != language.rules.preset);
        presets.insert(0, language.rules.preset);
    }
    presets
}
