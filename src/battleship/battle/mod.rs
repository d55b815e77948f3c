//! The battle, and its end.

mod admiral;
mod adviser;
mod armoury;
mod bridge;
mod controls;
mod ending;
mod front;
mod gunnery;
mod hint;
mod line;
mod log;
mod narration;
mod scoreboard;
mod sounds;
mod timer;

use battleship::{Firing, Level, Side};
use leptos::prelude::*;
use logbook::{Battle, Seating};

use super::{Seat, sea::grid_for};
use crate::ui::{Cover, GridHandle, lazy::lazy, remount};
use adviser::Adviser;
use bridge::{Bridge, Rival};
use controls::Controls;
use front::Front;
use gunnery::Gunnery;
use narration::Narration;
use scoreboard::Scoreboard;
pub(super) use sounds::cue;

lazy!(Admiral(bridge: Bridge) in admiral = admiral::Admiral);
lazy!(Armoury(gunnery: Gunnery, target: Signal<GridHandle>) in extras = armoury::Armoury);
lazy!(Ending(bridge: Bridge, is_fresh: bool) in leaderboard = ending::Ending);

#[component]
pub fn BattleBoard(seat: Seat, battle: Battle) -> impl IntoView {
    let (rules, was_live) = (battle.game.rules(), battle.game.outcome().is_none());
    // Each side's waters, by their owner.
    let grids = Side::BOTH.map(|_| grid_for(rules.size()));
    let bridge = Bridge::new(seat, battle);
    let gunnery = Gunnery::new(bridge);
    Adviser::provide(bridge);

    let has_admiral = bridge.rival == Rival::Computer(Level::Admiral) && was_live;

    let traits = [
        (rules.weapons().is_some(), " armed"),
        (rules.weapons().is_some() || rules.firing() != Firing::Single, " wordy"),
        (bridge.rival == Rival::Friend(Seating::Together), " together"),
    ];
    let traits: String =
        traits.iter().filter(|(applies, _)| *applies).map(|&(_, class)| class).collect();
    let is_covered = Memo::new(move |_| bridge.is_covered());
    let theatre = remount(move || {
        if is_covered.get() {
            let detail = format!(
                "Your fleet is about to be shown. {} must look away.",
                bridge.name(bridge.viewer().other())
            );
            let lift = Callback::new(move |()| bridge.set_covered(false));
            view! { <Cover name=bridge.name(bridge.viewer()) detail lift /> }.into_any()
        } else {
            view! { <Theatre gunnery grids was_live /> }.into_any()
        }
    });
    view! {
        <div class=move || format!("battle{traits}{}", if bridge.is_over() { " over" } else { "" })>
            <Scoreboard bridge />
            <Narration gunnery />
            {theatre}
            {has_admiral.then(|| view! { <Admiral bridge /> })}
        </div>
    }
}

/// Both sides' waters, and what can be done about them.
#[component]
fn Theatre(gunnery: Gunnery, grids: [GridHandle; 2], was_live: bool) -> impl IntoView {
    document().set_title("Battle · Wardroom");
    let bridge = gunnery.bridge;
    let is_over = Memo::new(move |_| bridge.is_over());
    let target = Signal::derive(move || grids[bridge.viewer().other()]);
    let is_armed = bridge.game().rules().weapons().is_some();
    Effect::new(move || {
        if !is_over.get() {
            target.get().focus();
        }
    });
    let commands = remount(move || {
        if is_over.get() {
            return view! { <Ending bridge is_fresh=was_live /> }.into_any();
        }
        view! {
            <h1 class="unseen">"Battle"</h1>
            {is_armed.then(|| view! { <Armoury gunnery target /> })}
            <Controls gunnery target />
        }
        .into_any()
    });
    view! {
        <Front gunnery owner=Side::Away grid=grids[Side::Away] />
        <Front gunnery owner=Side::Home grid=grids[Side::Home] />
        {commands}
    }
}
