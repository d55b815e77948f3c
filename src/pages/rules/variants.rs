use battleship::{Earning, Preset, Rules};
use leptos::prelude::*;

use crate::games::battleship::{
    Picture,
    text::{board_and_fleet, house_rules},
};

/// Every way to play besides Classic against the computer.
#[component]
pub(super) fn Variants() -> impl IntoView {
    let preset = |preset: &Preset| {
        let rules = preset.rules();
        view! {
            <dt>{preset.name()}</dt>
            <dd>{board_and_fleet(rules) + &house_rules(rules, Rules::default())}</dd>
        }
    };
    let Earning { misses, behind } = Earning::standard(Rules::default());
    view! {
        <section class="card">
            <h2>"Wars"</h2>
            <p>
                "Choose one on the menu, or set a board and fleet of your own under House rules. Each set of rules has its own leaderboard."
            </p>
            <dl>{Preset::ALL.iter().map(preset).collect_view()}</dl>
        </section>
        <div class="columns" inner_html=include_str!("variants.html") />
        <section class="card">
            <h2>"Weapons"</h2>
            <p>
                {format!(
                    "With weapons on, each side earns a Missile, then a Blitz, then a Nuke, once each. The next comes after a run of misses ({misses} in Classic), or on falling well behind ({behind} hits in Classic, then twice that). A meter shows how near it is.",
                )}
            </p>
            <ul class="blasts">
                <Blast
                    name="Missile"
                    text="The target and its four neighbours."
                    cells="B3 C2 C4 D3 C3"
                />
                <Blast
                    name="Blitz"
                    text="Five random cells, fired at already or not."
                    cells="A2 B5 C1 E2 D4"
                />
                <Blast
                    name="Nuke"
                    text="The 13 cells within two steps of the target."
                    cells="A3 B2 B3 B4 C1 C2 C4 C5 D2 D3 D4 E3 C3"
                />
            </ul>
            <p>
                "A weapon counts as one shot, and a salvo takes one at most. A salvo’s misses count before its hits. Aim it at a cell not yet fired at; its blast stops at the edge, and scores nothing for cells already struck. Where a hit earns another shot, a blast earns one, however much it hits."
            </p>
        </section>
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
