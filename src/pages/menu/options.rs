use battleship::{Clock, Preset, Rules, Setup};
use leptos::prelude::*;
use matches::battleship::{Battleship, Seating};
use store::Settings;

use super::house_rules::HouseRules;
use crate::{
    browser::StoreSignals,
    games::battleship::text::{board_and_fleet, house_rules, preset_name, time_each},
    play::{Matchup, Opponents},
    ui::{Binding, Choice, Dialog, Pick},
};

/// In the order of [`MATCHUPS`].
const SEATINGS: [Option<Seating>; 3] = [None, Some(Seating::Pass), Some(Seating::Together)];
const MATCHUPS: &[Matchup] = &[
    Matchup::new("Computer", 1),
    Matchup {
        help: Some("Each sees their own ships. They are hidden between turns."),
        ..Matchup::new("Pass the device", 2)
    },
    Matchup {
        help: Some("Place your ships in secret, then share the screen."),
        ..Matchup::new("Sit together", 2)
    },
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
            .fields("Opponent", || ())}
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
    let limits =
        [3, 5, 10].map(|minutes| Pick::new(Clock::Shared(minutes), format!("{minutes} min")));
    let clocks = [Pick::new(Clock::Unlimited, "No limit")].into_iter().chain(limits).collect();
    view! {
        <WarFields settings>
            <Choice legend="Clock" options=clocks value=clock />
        </WarFields>
        {move || {
            time_each(rules())
                .map(|each| view! { <p class="help">"You have a clock each: " {each} "."</p> })
        }}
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
    let preset = Binding::new(
        move || Preset::underlying(rules()),
        move |preset| {
            settings.update(|settings| settings.choose_preset(preset.unwrap_or(Preset::Classic)));
        },
    );
    let option = |&preset: &Preset| {
        let (name, size) = (preset_name(preset), preset.rules().size().to_string());
        Pick::new(Some(preset), if name == size { name } else { format!("{name} {size}") })
    };
    let presets = Preset::ALL.iter().map(option).collect();
    view! {
        <Choice legend="Board" class="wars" options=presets value=preset />
        <p class="help">
            {move || board_and_fleet(rules()) + &house_rules(rules(), Rules::default())}
        </p>
        <div class="last-options">
            {children.map(|children| children())}
            <button on:click=move |_| editing.set(true)>"House rules"</button>
        </div>
        <Dialog title="House rules" open=editing>
            <HouseRules settings open=editing />
        </Dialog>
    }
}
