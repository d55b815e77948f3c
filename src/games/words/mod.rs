//! The screens of Words.

mod board;
mod controls;
mod dialogs;
mod keys;
mod live;
mod move_input;
mod new_game;
mod news;
mod panels;
mod playable;
mod race;
mod review;
mod standings;
mod text;
mod tile;

use leptos::prelude::*;
use matches::{Screen, words::Words};
use protocol::GameKind;

use crate::{
    browser::page,
    play::{Cover, MatchHandle},
    text::Localised,
    ui::{GridHandle, Heading, remount},
};
use board::{Board, Held, RackRow, tile_drag};
use controls::Controls;
pub use live::LiveWords;
use move_input::MoveInput;
use new_game::NewGame;
use news::News;
use panels::{History, Scores, Unseen};
use race::RaceTrack;
pub use review::review;
pub use text::mode as mode_name;
pub use tile::{TileView, premium_class, premium_marks};

type Handle = MatchHandle<Words>;

/// [`screen`], for a page that fetches it only when it is needed.
#[component]
pub fn WordsScreen() -> impl IntoView {
    screen(expect_context())
}

pub fn screen(play: Handle) -> AnyView {
    page::mark("at-table");
    let input = MoveInput::new(play);
    keys::listen_to(input);
    let rack_grid = GridHandle::new(1, 7);
    let drag = tile_drag(input.grid, rack_grid, Callback::new(move |gesture| input.make(gesture)));
    let on_tap = Callback::new(move |slot| input.make(|rack| rack.tap_slot(slot)));
    // A tap on an earlier turn's board only puts it away.
    let tap_cell = move |cell| match input.looking_at.get() {
        Some(_) => input.looking_at.set(None),
        None => input.make(|rack| rack.tap_cell(cell)),
    };
    // Whose rack is covered, whether the viewer is still playing, and whether anyone is.
    let stage = play.fact(|view| {
        (
            (view.screen() == Screen::Covered).then_some(view.seat),
            !view.is_over() && !view.is_watching(),
            view.is_over(),
        )
    });
    let near_side = remount(move || match stage.get() {
        (Some(_), ..) => view! {
            <div class="handover">
                <Cover play detail=t!(words_cover) />
                <NewGame play />
            </div>
        }
        .into_any(),
        (None, is_live, _) => view! {
            <div class="unseen">
                <Heading text=GameKind::Words.localised().to_string() />
            </div>
            {is_live.then(|| view! { <RackRow rack=input.rack grid=rack_grid drag on_tap /> })}
            <Controls input is_live />
        }
        .into_any(),
    });
    view! {
        <div class="words table" class:race=input.is_race>
            <Scores play />
            <div class="field-of-play">
                {input.is_race.then(|| view! { <RaceTrack play /> })}
                <Board
                    board=Memo::new(move |_| input.board())
                    is_race=input.is_race
                    grid=input.grid
                    drag
                    on_tap=Callback::new(tap_cell)
                />
            </div>
            <News input />
            {near_side}
            <History input />
            <Unseen play />
            <Held rack=input.rack drag />
        </div>
    }
    .into_any()
}
