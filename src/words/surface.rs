//! The two grids that tiles move between: the board or a race's word, and the rack.

use leptos::prelude::*;
use web_sys::{KeyboardEvent, PointerEvent};
use words::{Action, Board, Cell};

use super::{Hand, Token, premium_class, race::Course};
use crate::ui::{Drag, Face, Grid, GridHandle, Square, remount};

/// A tile, its square and its style.
type Placed = (Token, Square, &'static str);

/// Carries the tile of a slot.
pub(super) fn drag(hand: Hand) -> Drag<usize> {
    let drop = move |slot: usize, at| match hand.surface.square_at(at).and_then(cell) {
        _ if slot >= hand.draft().slots.len() || hand.desk.is_covered() => {}
        Some(cell) => hand.put(slot, cell),
        None => {
            let place = hand.rack.square_at(at).map_or(slot, |square| square.column.into());
            hand.edit(|draft| draft.reorder(slot, place));
        }
    };
    Drag::new(|_| (), drop)
}

#[component]
pub(super) fn Surface(hand: Hand, drag: Drag<usize>) -> impl IntoView {
    let carried = Memo::new(move |_| drag.carried().map(|(slot, _)| slot));
    let aimed = Memo::new(move |_| hand.surface.square_at(drag.carried()?.1));
    let tiles = Memo::new(move |_| tiles(hand, carried.get()));
    let next = Memo::new(move |_| {
        let (desk, draft) = (hand.desk, hand.draft());
        let next = draft.next_cell(desk.table().game.board()).filter(|_| desk.can_play());
        next.zip(draft.cursor.map(|(_, direction)| direction))
    });
    let face = Callback::new(move |at: Square| {
        let Some(cell) = cell(at) else { return Face::default() };
        let tile = tiles.read().iter().find(|(_, square, _)| *square == at).copied();
        let premium = cell.premium().filter(|_| !hand.is_race).map(premium_class);
        let cursor = next.get().filter(|&(next, _)| next == cell).map(|(_, way)| way.to_string());
        let place = if hand.is_race { (at.column + 1).to_string() } else { cell.to_string() };
        let classes = [
            premium,
            (cell == Cell::CENTRE).then_some("centre"),
            cursor.as_deref(),
            (aimed.get() == Some(at)).then_some("under"),
            tile.filter(|(.., class)| class.starts_with("draft")).map(|_| "handle"),
        ];
        let note = match tile {
            Some((.., "last")) => Some("last play".into()),
            Some((.., "best")) => Some("best play".into()),
            Some((.., class)) => (!class.is_empty()).then(|| "not yet played".into()),
            None => cursor.as_ref().map(|way| format!("next tile, {way}")),
        };
        let content = tile.map_or(premium.unwrap_or("empty").into(), |(token, ..)| token.name());
        let class = classes.into_iter().flatten().collect::<Vec<_>>().join(" ");
        Face { name: format!("{place}, {content}"), class, note }
    });
    let commit_on_enter = move |event: KeyboardEvent| {
        if event.key() == "Enter" && hand.has_laid() && hand.draft().selected.is_none() {
            event.stop_propagation();
            event.prevent_default();
            hand.commit();
        }
    };
    let tray = Tray {
        grid: hand.surface,
        label: if hand.is_race { "Your word" } else { "Word board" },
        face,
        tiles,
        slot: Callback::new(move |at| hand.draft().slot_at(cell(at)?)),
        tap: Callback::new(move |at| cell(at).into_iter().for_each(|cell| hand.tap_cell(cell))),
    };
    let ticks = |class: &'static str, tick: fn(u8) -> String| {
        let ticks = (0..Board::SIDE).map(|at| view! { <span>{tick(at)}</span> }).collect_view();
        view! {
            <div class=class aria-hidden="true">
                {ticks}
            </div>
        }
    };
    let frame = if hand.is_race {
        view! { <Course desk=hand.desk /> }.into_any()
    } else {
        let numbers = ticks("numbers", |column| (column + 1).to_string());
        (numbers, ticks("letters", |row| char::from(b'A' + row).into())).into_any()
    };
    view! {
        <div class="field-of-play">
            {frame} <div class="spread" on:keydown:capture=commit_on_enter>
                {tray.draw(drag)}
            </div>
        </div>
    }
}

#[component]
pub(super) fn Rack(hand: Hand, drag: Drag<usize>) -> impl IntoView {
    let carried = Memo::new(move |_| drag.carried().map(|(slot, _)| slot));
    let tiles = Memo::new(move |_| {
        let draft = hand.draft();
        let resting = (0..).zip(&draft.slots).filter(|(_, slot)| slot.laid.is_none());
        let placed = resting.map(|(column, slot)| {
            let class = match Some(usize::from(column)) {
                this if this == carried.get() => "lifted",
                this if this == draft.selected => "selected",
                _ => "",
            };
            (slot.tile.into(), Square { row: 0, column }, class)
        });
        placed.collect::<Vec<Placed>>()
    });
    let tile = move |at| tiles.read().iter().find(|(_, square, _)| *square == at).copied();
    let face = Callback::new(move |at| Face {
        name: tile(at).map_or("empty".into(), |(token, ..)| token.name()),
        class: tile(at).map(|_| "handle".into()).unwrap_or_default(),
        note: tile(at).filter(|&(.., class)| class == "selected").map(|_| "selected".into()),
    });
    let slot = Callback::new(move |at: Square| tile(at).map(|_| at.column.into()));
    let tap = Callback::new(move |at: Square| hand.tap_slot(at.column.into()));
    let tray = Tray { grid: hand.rack, label: "Your rack", face, tiles, slot, tap };
    view! { <div class="rack">{tray.draw(drag)}</div> }
}

/// The tile that is being dragged.
#[component]
pub(super) fn Held(hand: Hand, drag: Drag<usize>) -> impl IntoView {
    let carried = Memo::new(move |_| drag.carried().map(|(slot, _)| slot));
    move || {
        let slot = *hand.draft().slots.get(carried.get()?)?;
        let token = slot.laid.map_or(slot.tile.into(), |(_, face)| Token::from(face));
        Some(drag.follow(token.draw(None, "held")))
    }
}

/// A grid with tiles over it.
struct Tray {
    grid: GridHandle,
    label: &'static str,
    face: Callback<Square, Face>,
    tiles: Memo<Vec<Placed>>,
    /// The slot whose tile can be dragged from a square.
    slot: Callback<Square, Option<usize>>,
    tap: Callback<Square>,
}

impl Tray {
    fn draw(self, drag: Drag<usize>) -> impl IntoView {
        let Self { grid: handle, label, face, tiles, slot, tap: on_tap } = self;
        let grab = move |event: PointerEvent| {
            if let Some(slot) = Square::of(&event).and_then(|at| slot.run(at)) {
                drag.grab(&event, slot);
            }
        };
        let activate = Callback::new(move |at| {
            if !drag.take_click() {
                on_tap.run(at);
            }
        });
        // The tiles of the game are drawn apart, so that laying one out leaves them alone.
        let layer = move |is_settled: bool| {
            let belongs = move |&(.., class): &Placed| matches!(class, "" | "last") == is_settled;
            let own =
                Memo::new(move |_| tiles.get().into_iter().filter(belongs).collect::<Vec<_>>());
            let show = |(token, at, class): Placed| token.draw(Some(at), class);
            remount(move || own.get().into_iter().map(show).collect_view().into_any())
        };
        view! {
            <div class="tray" on:pointerdown=grab>
                <Grid handle label face activate />
                <div class="tiles" aria-hidden="true">
                    {[true, false].map(layer)}
                </div>
            </div>
        }
    }
}

fn cell(Square { row, column }: Square) -> Option<Cell> {
    Cell::new(row, column)
}

/// The tiles played and those laid out; or else the board as it was at a turn, with its best play.
fn tiles(hand: Hand, carried: Option<usize>) -> Vec<Placed> {
    let (table, looking_at) = (hand.desk.table(), hand.desk.looking_at.get());
    let place = |class| {
        move |(cell, face): (Cell, words::Face)| {
            (face.into(), Square { row: cell.row(), column: cell.column() }, class)
        }
    };
    let turns = table.game.turns().iter().take(looking_at.unwrap_or(usize::MAX));
    let plays: Vec<_> = turns.filter_map(|turn| turn.play.as_ref()).collect();
    let (mut board, mut placed) = (Board::default(), Vec::new());
    for (number, play) in (1..).zip(&plays) {
        let is_last = number == plays.len() && looking_at.is_none();
        placed.extend(play.laid().map(place(if is_last { "last" } else { "" })));
        board.place(play);
    }
    if let Some((Action::Place(best), _)) = looking_at.and_then(|turn| table.missed(turn)) {
        placed.extend(board.fit(best).iter().flat_map(words::Play::laid).map(place("best")));
    } else {
        let is_wrong = hand.is_wrong();
        for (index, slot) in hand.draft().slots.into_iter().enumerate() {
            let class = match (Some(index) == carried, is_wrong) {
                (true, _) => "draft lifted",
                (_, true) => "draft wrong",
                _ => "draft",
            };
            placed.extend(slot.laid.map(place(class)));
        }
    }
    placed
}
