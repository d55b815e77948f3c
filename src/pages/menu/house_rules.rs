use battleship::{Earning, Firing, Preset, Rules, RulesError, Setup};
use leptos::prelude::*;
use store::Settings;

use crate::{
    games::battleship::text::lengths,
    text::{self, Explain},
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

    fn rules(&self) -> Result<Rules, String> {
        let side = |text: &str| text.trim().parse().map_err(|_| RulesError::Size.explain());
        let length = |word: &str| word.parse().map_err(|_| t!(menu_not_a_length, word));
        let words = self
            .fleet
            .split(|c: char| c.is_whitespace() || ",;.+/".contains(c))
            .filter(|word| !word.is_empty());
        let mut setup = self.setup.clone();
        (setup.rows, setup.columns) = (side(&self.rows)?, side(&self.columns)?);
        // Longest first, so that one fleet has one leaderboard however it is typed.
        setup.fleet = words.map(length).collect::<Result<_, _>>()?;
        setup.fleet.sort_unstable_by(|one, other| other.cmp(one));

        let unarmed = Rules::try_from(setup.clone()).map_err(|error| error.explain())?;
        unarmed.check_room().map_err(|error| error.explain())?;
        setup.weapons = self.has_weapons.then(|| Earning::standard(unarmed));
        Rules::try_from(setup).map_err(|error| error.explain())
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
        move || form.read().rules(),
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
        let (rules, local) = (settings.get().rules, text::language().rules);
        let mut plain = Form::of(match Preset::underlying(rules) {
            Some(preset) if preset != local.preset => preset.rules(),
            _ => Settings::local(local).rules,
        });
        plain.setup.clock = rules.clock();
        form.set(plain);
    };
    view! {
        <Choice
            legend=t!(menu_firing)
            options=vec![
                Pick::new(Firing::Single, t!(menu_firing_single)),
                Pick::new(Firing::Streak, t!(menu_firing_streak)),
                Pick::new(Firing::Three, t!(menu_firing_three)),
                Pick::new(Firing::Salvo, t!(menu_firing_salvo)),
            ]
            value=Binding::part(form, |form| &mut form.setup.firing)
        />
        <p class="help">{t!(menu_firing_help)}</p>
        {switch(t!(menu_weapons), t!(menu_weapons_help), |form| &mut form.has_weapons)}
        {switch(t!(menu_apart), t!(menu_apart_help), |form| &mut form.setup.apart)}
        <button
            class="quiet unfolds"
            aria-expanded=move || shows_more.get().to_string()
            on:click=move |_| shows_more.set(!shows_more.get())
        >
            {t!(menu_more_rules)}
        </button>
        <div class="fields" hidden=move || !shows_more.get()>
            {switch(
                t!(menu_named_hits),
                t!(menu_named_hits_help),
                |form| &mut form.setup.named_hits,
            )}
            {is_solo
                .then(|| switch(
                    t!(menu_handicap),
                    t!(menu_handicap_help),
                    |form| &mut form.setup.handicap,
                ))}
            <div class="custom">
                {field(t!(menu_rows), |form| &mut form.rows)}
                {field(t!(menu_columns), |form| &mut form.columns)}
                {field(t!(menu_lengths), |form| &mut form.fleet)}
            </div>
        </div>
        <p class="note refusal" role="status">
            {move || refusal.get()}
        </p>
        <div class="buttons">
            <button on:click=reset>{t!(menu_reset)}</button>
            <button
                class="primary"
                disabled=move || refusal.read().is_some()
                on:click=move |_| open.set(false)
            >
                {t!(menu_done)}
            </button>
        </div>
    }
}
