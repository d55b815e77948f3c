use battleship::{Earning, Preset, Rules};
use leptos::prelude::*;

use super::glossary::topic;
use crate::games::battleship::{
    Picture,
    text::{board_and_fleet, house_rules, preset_name},
};

/// The presets and the house rules.
#[component]
pub(super) fn Variants() -> impl IntoView {
    let preset = |preset: &Preset| {
        let rules = preset.rules();
        view! {
            <dt>{preset_name(*preset)}</dt>
            <dd>{board_and_fleet(rules) + &house_rules(rules, Rules::default())}</dd>
        }
    };
    let house = topic(
        t!(rules_house),
        &[
            [t!(rules_apart), t!(rules_apart_html)],
            [t!(rules_streak), t!(rules_streak_html)],
            [t!(rules_three), t!(rules_three_html)],
            [t!(rules_salvo), t!(rules_salvo_html)],
            [t!(rules_named_hits), t!(rules_named_hits_html)],
            [t!(rules_handicap), t!(rules_handicap_html)],
        ],
    );
    view! {
        <div class="columns">
            <section>
                <h3>{t!(rules_boards)}</h3>
                <p>{t!(rules_boards_text)}</p>
                <dl>{Preset::ALL.iter().map(preset).collect_view()}</dl>
            </section>
            {house}
        </div>
    }
}

#[component]
pub(super) fn Weapons() -> impl IntoView {
    let Earning { misses, behind } = Earning::standard(Rules::default());
    view! {
        <p>{t!(rules_weapons_earning, misses, behind)}</p>
        <ul class="blasts">
            <Blast name=t!(rules_missile) text=t!(rules_missile_text) cells="B3 C2 C4 D3 C3" />
            <Blast name=t!(rules_blitz) text=t!(rules_blitz_text) cells="A2 B5 C1 E2 D4" />
            <Blast
                name=t!(rules_nuke)
                text=t!(rules_nuke_text)
                cells="A3 B2 B3 B4 C1 C2 C4 C5 D2 D3 D4 E3 C3"
            />
        </ul>
        <p>{t!(rules_weapons_firing)}</p>
    }
}

#[component]
fn Blast(name: &'static str, text: &'static str, cells: &'static str) -> impl IntoView {
    view! {
        <li>
            <Picture alt=name side=5 fleet="A5" shots=cells />
            <p>
                <b>{name}</b>
                " "
                {text}
            </p>
        </li>
    }
}
