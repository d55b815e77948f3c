use battleship::{Earning, Preset, Rules};
use leptos::prelude::*;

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
    view! {
        <div class="columns">
            <section>
                <h3>"Boards"</h3>
                <p>
                    "On the front page, press Change to choose one. Under House rules you can make your own. Each has its own leaderboard."
                </p>
                <dl>{Preset::ALL.iter().map(preset).collect_view()}</dl>
            </section>
            <section inner_html=include_str!("variants.html") />
        </div>
    }
}

#[component]
pub(super) fn Weapons() -> impl IntoView {
    let Earning { misses, behind } = Earning::standard(Rules::default());
    view! {
        <p>
            {format!(
                "Turn on Weapons on the front page. They help whoever is having bad luck. In Classic you get a Missile after {misses} misses in a row, or when you are {behind} hits behind. Then you can earn a Blitz, and then a Nuke. Each works once.",
            )}
        </p>
        <ul class="blasts">
            <Blast
                name="Missile"
                text="Hits the cell that you choose, and the four next to it."
                cells="B3 C2 C4 D3 C3"
            />
            <Blast
                name="Blitz"
                text="Hits five cells at random, even ones already fired at."
                cells="A2 B5 C1 E2 D4"
            />
            <Blast
                name="Nuke"
                text="Hits 13 cells: all those within two steps."
                cells="A3 B2 B3 B4 C1 C2 C4 C5 D2 D3 D4 E3 C3"
            />
        </ul>
        <p>
            "A weapon counts as one shot. A salvo can have one weapon at most, and its misses count before its hits. Aim at a cell that you have not fired at. If a hit fires again, a weapon that hits gives you one more shot."
        </p>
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
