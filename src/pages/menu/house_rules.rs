use battleship::{Earning, Firing, Preset, Rules, RulesError, Setup};
use leptos::prelude::*;
use store::Settings;

use crate::{
    games::battleship::text::lengths,
    ui::{Binding, Choice, Pick, Switch},
};

/// What is in the dialog, which need not be a game yet.
#[derive(Clone)]
struct Form {
    rows: String,
    columns: String,
    fleet: String,
    has_weapons: bool,
    /// Everything else.
    setup: Setup,
}

impl Form {
    fn of(rules: Rules) -> Self {
        let setup = Setup::from(rules);
        let (rows, columns) = (setup.rows.to_string(), setup.columns.to_string());
        Self { rows, columns, fleet: lengths(rules), has_weapons: setup.weapons.is_some(), setup }
    }

    fn rules(&self) -> Result<Rules, Box<dyn std::error::Error>> {
        let side = |text: &str| text.trim().parse().map_err(|_| RulesError::Size);
        let length = |word: &str| {
            word.parse()
                .map_err(|_| format!("“{word}” is not a ship’s length. List them like 5 4 3."))
        };
        let words = self
            .fleet
            .split(|c: char| c.is_whitespace() || ",;.+/".contains(c))
            .filter(|word| !word.is_empty());
        let mut setup = self.setup.clone();
        (setup.rows, setup.columns) = (side(&self.rows)?, side(&self.columns)?);
        // Longest first, so that one fleet has one leaderboard however it is typed.
        setup.fleet = words.map(length).collect::<Result<_, _>>()?;
        setup.fleet.sort_unstable_by(|one, other| other.cmp(one));

        let unarmed = Rules::try_from(setup.clone())?;
        unarmed.check_room()?;
        setup.weapons = self.has_weapons.then(|| Earning::standard(unarmed));
        Ok(setup.try_into()?)
    }
}

/// Every rule that can be changed. A change takes effect at once, if it leaves a playable game.
#[component]
pub(super) fn HouseRules(settings: Binding<Settings>, open: RwSignal<bool>) -> impl IntoView {
    let Settings { rules: before, seating, .. } = untrack(|| settings.get());
    let is_solo = seating.is_none();
    let form = RwSignal::new(Form::of(before));
    let refusal = RwSignal::new(None);
    let shows_more = RwSignal::new(
        before.named_hits() || before.handicap() || Preset::underlying(before).is_none(),
    );
    Effect::watch(
        move || form.read().rules().map_err(|error| error.to_string()),
        move |rules, _, _| {
            refusal.set(rules.clone().err());
            if let Ok(rules) = *rules {
                settings.update(|settings| settings.rules = rules);
            }
        },
        false,
    );
    // What was playable part-way through typing something unplayable was never meant.
    on_cleanup(move || {
        if refusal.read_untracked().is_some() {
            settings.update(|settings| settings.rules = before);
        }
    });
    let field = move |label: &'static str, text: fn(&mut Form) -> &mut String| {
        view! {
            <label class="field">
                <span class="caption">{label}</span>
                <input
                    autocomplete="off"
                    prop:value=move || text(&mut form.get()).clone()
                    on:input=move |event| *text(&mut form.write()) = event_target_value(&event)
                />
            </label>
        }
    };
    let switch = move |name, detail, is_on: fn(&mut Form) -> &mut bool| {
        view! { <Switch name detail is_on=Binding::part(form, is_on) /> }
    };
    let reset = move |_| {
        let rules = settings.get().rules;
        let mut plain =
            Form::of(Preset::underlying(rules).map_or_else(Rules::default, Preset::rules));
        plain.setup.clock = rules.clock();
        form.set(plain);
    };
    view! {
        <Choice
            legend="Shots"
            options=vec![
                Pick::new(Firing::Single, "One a turn"),
                Pick::new(Firing::Streak, "A hit fires again"),
                Pick::new(Firing::Salvo, "Salvo"),
            ]
            value=Binding::part(form, |form| &mut form.setup.firing)
        />
        <p class="help">"In a salvo you fire one shot for each ship that you have left."</p>
        {switch("Weapons", "Earn a Missile, a Blitz and a Nuke.", |form| &mut form.has_weapons)}
        {switch("Ships apart", "They cannot touch, even at corners.", |form| &mut form.setup.apart)}
        <button
            class="quiet unfolds"
            aria-expanded=move || shows_more.get().to_string()
            on:click=move |_| shows_more.set(!shows_more.get())
        >
            "More"
        </button>
        <div class="fields" hidden=move || !shows_more.get()>
            {switch(
                "Named hits",
                "Every hit says which ship it is on.",
                |form| &mut form.setup.named_hits,
            )}
            {is_solo
                .then(|| switch(
                    "Easier computer",
                    "It sometimes fires at random.",
                    |form| &mut form.setup.handicap,
                ))}
            <div class="custom">
                {field("Rows", |form| &mut form.rows)} {field("Columns", |form| &mut form.columns)}
                {field("Ship lengths", |form| &mut form.fleet)}
            </div>
        </div>
        <p class="note refusal" role="status">
            {move || refusal.get()}
        </p>
        <div class="buttons">
            <button on:click=reset>"Reset"</button>
            <button
                class="primary"
                disabled=move || refusal.read().is_some()
                on:click=move |_| open.set(false)
            >
                "Done"
            </button>
        </div>
    }
}
