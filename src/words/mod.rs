//! The screens of Words. They draw the engine's state and send it intents; no rule lives here.

mod controls;
mod desk;
mod dialogs;
mod draft;
mod hand;
mod keys;
mod new_game;
mod news;
mod panels;
pub mod phrases;
mod race;
mod seat;
mod surface;
mod tile;

use leptos::prelude::*;
use logbook::words::Table;
use words::{Level, Mode};

use crate::ui::{Cover, Heading, Levels, remount};
use controls::Controls;
use desk::Desk;
use hand::Hand;
use new_game::NewGame;
use news::News;
use panels::{History, Scores, Unseen};
pub use seat::first_game;
use surface::{Held, Rack, Surface};
pub use tile::{Token, premium_class};

pub const LEVELS: Levels<Level> =
    Levels { all: Level::ALL, name: Level::name, manner: Level::manner };

#[component]
pub fn WordsTable(
    table: Table,
    /// Puts another game on screen.
    show: Callback<Table>,
) -> impl IntoView {
    let is_race = table.game.mode() == Mode::Race;
    let desk = Desk::new(table);
    let hand = Hand::new(desk);
    let drag = surface::drag(hand);
    keys::listen_to(hand);
    // Whose rack is covered, and whether the game is still on.
    let stage = Memo::new(move |_| (desk.is_covered().then(|| desk.viewer()), desk.is_live()));
    let near_side = remount(move || match stage.get() {
        (Some(seat), _) => {
            let name = untrack(|| desk.table().name(seat).to_owned());
            let lift = Callback::new(move |()| desk.uncover());
            view! {
                <div class="handover">
                    <Cover name detail="The others should look away.".into() lift />
                    <NewGame desk show />
                </div>
            }
            .into_any()
        }
        (None, is_live) => view! {
            <div class="unseen">
                <Heading text="Words" />
            </div>
            {is_live.then(|| view! { <Rack hand drag /> })}
            <Controls hand show is_live />
        }
        .into_any(),
    });
    view! {
        <div class="words table" class:race=is_race>
            <Scores desk />
            <Surface hand drag />
            <News hand />
            {near_side}
            <History desk />
            <Unseen desk />
            <Held hand drag />
        </div>
    }
}
