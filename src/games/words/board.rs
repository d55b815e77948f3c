//! The two grids that tiles move between: the board or a race's word, and the rack.

use gestures::Rack;
use leptos::prelude::*;
use matches::{Refusal, words::TurnView};
use web_sys::PointerEvent;
use words::{Action, Cell, Direction, Premium};

use super::{TileView, premium_class, premium_marks};
use crate::{
    text::join,
    ui::{Drag, Face, Grid, GridHandle, Point, Square, remount},
};

/// A tile, its square and its style.
type Placed = (TileView, Square, &'static str);

/// Makes a gesture with the player's rack.
pub type Edit = Callback<Box<dyn FnOnce(&mut Rack) -> Result<(), Refusal>>>;

/// Carries a slot's tile to the board, or along the rack.
pub fn tile_drag(board: GridHandle, rack: GridHandle, edit: Edit) -> Drag<usize> {
    let drop = move |slot: usize, at: Point| {
        let place = rack.square_at(at).map_or(slot, |square| square.column.into());
        let target = board.square_at(at).and_then(cell);
        edit.run(Box::new(move |rack| {
            let Some(cell) = target else {
                rack.reorder(slot, place);
                return Ok(());
            };
            rack.put(slot, cell)
        }));
    };
    Drag::new(|_| (), drop)
}

/// The board's grid, or in a race that of the row that the word is written in.
pub fn grid_for(is_race: bool) -> GridHandle {
    if is_race {
        GridHandle::new(1, 7)
    } else {
        GridHandle::new(words::Board::SIDE, words::Board::SIDE)
    }
}

/// All that a board shows.
#[derive(Clone, Default, PartialEq, Eq)]
pub struct BoardView {
    /// The tiles that cannot be moved.
    fixed: Vec<Placed>,
    /// The player's own, of which some may be laid out.
    rack: Option<Rack>,
    /// Whether those make a word that is known not to be one.
    is_wrong: bool,
}

impl BoardView {
    /// The board after these turns, with a play being made.
    pub fn with_rack(turns: &[TurnView], rack: Option<Rack>, is_wrong: bool) -> Self {
        let plays: Vec<_> = turns.iter().filter_map(|turn| turn.play.as_ref()).collect();
        let style = |number| if number == plays.len() { "last" } else { "" };
        let fixed = (1..).zip(&plays).flat_map(|(at, play)| play.laid().map(placed(style(at))));
        Self { fixed: fixed.collect(), rack, is_wrong }
    }

    /// The board after these turns, with the best play that could follow.
    pub fn with_best(turns: &[TurnView], best: &Action) -> Self {
        let (mut board, mut fixed) = (words::Board::default(), Vec::new());
        for play in turns.iter().filter_map(|turn| turn.play.as_ref()) {
            fixed.extend(play.laid().map(placed("")));
            board.place(play);
        }
        if let Action::Place(best) = best {
            fixed.extend(
                board.fit(best).iter().flat_map(words::Play::laid).map(placed("suggested")),
            );
        }
        Self { fixed, ..Self::default() }
    }

    fn tiles(&self, carried: Option<usize>) -> Vec<Placed> {
        let laid =
            self.rack.iter().flat_map(Rack::slots).enumerate().filter_map(|(index, slot)| {
                slot.laid.map(placed(match (Some(index) == carried, self.is_wrong) {
                    (true, _) => "draft lifted",
                    (_, true) => "draft wrong",
                    _ => "draft",
                }))
            });
        self.fixed.iter().copied().chain(laid).collect()
    }
}

#[component]
pub fn Board(
    board: Memo<BoardView>,
    /// Whether it is only the row that a race's word is written in.
    is_race: bool,
    grid: GridHandle,
    /// Carries the tile of a slot.
    drag: Drag<usize>,
    on_tap: Callback<Cell>,
) -> impl IntoView {
    let carried = Memo::new(move |_| drag.carried().map(|(slot, _)| slot));
    let aimed = Memo::new(move |_| grid.square_at(drag.carried()?.1));
    let tiles = Memo::new(move |_| board.read().tiles(carried.get()));
    let next = Memo::new(move |_| board.read().rack.as_ref()?.next());
    let faces = Signal::derive(move || {
        let (tiles, next, aimed) = (tiles.read(), next.get(), aimed.get());
        let face = |at: Square| {
            let Some(cell) = cell(at) else { return Face::default() };
            let tile = tiles.iter().find(|(_, square, _)| *square == at).copied();
            let premium = cell.premium().filter(|_| !is_race);
            let cursor = next.filter(|&(next, _)| next == cell).map(|(_, way)| match way {
                Direction::Across => ("across", t!(words_mark_next_across)),
                Direction::Down => ("down", t!(words_mark_next_down)),
            });
            let place = if is_race { (at.column + 1).to_string() } else { cell.to_string() };
            let classes = [
                premium.map(premium_class),
                (cell == Cell::CENTRE).then_some("centre"),
                cursor.map(|(class, _)| class),
                (aimed == Some(at)).then_some("under"),
                tile.filter(|(.., class)| class.starts_with("draft")).map(|_| "handle"),
            ];
            let note = match tile {
                Some((.., "last")) => Some(t!(words_mark_last)),
                Some((.., "suggested")) => Some(t!(words_mark_best)),
                Some((.., class)) => (!class.is_empty()).then(|| t!(words_mark_draft)),
                None => cursor.map(|(_, note)| note),
            };
            let content = tile.map_or_else(|| vacancy(premium).into(), |(token, ..)| token.name());
            let class = classes.into_iter().flatten().collect::<Vec<_>>().join(" ");
            Face { name: join([place, content]), class, note: note.map(String::from) }
        };
        grid.squares().map(face).collect()
    });
    let tray = Tray {
        grid,
        label: if is_race { t!(words_row) } else { t!(words_board) },
        faces,
        tiles,
        slot: Callback::new(move |at| board.read().rack.as_ref()?.slot_at(cell(at)?)),
        tap: Callback::new(move |at| cell(at).map_or((), |cell| on_tap.run(cell))),
    };
    let ticks = |class: &'static str, tick: fn(u8) -> String| {
        let ticks =
            (0..words::Board::SIDE).map(|at| view! { <span>{tick(at)}</span> }).collect_view();
        view! {
            <div class=class translate="no" aria-hidden="true">
                {ticks}
            </div>
        }
    };
    let frame = (!is_race).then(|| {
        let numbers = ticks("numbers", |column| (column + 1).to_string());
        (numbers, ticks("letters", |row| char::from(b'A' + row).into()))
    });
    view! {
        {frame}
        <div class="spread" style=premium_marks()>
            {tray.draw(drag)}
        </div>
    }
}

#[component]
pub fn RackRow(
    rack: Memo<Option<Rack>>,
    grid: GridHandle,
    drag: Drag<usize>,
    on_tap: Callback<usize>,
) -> impl IntoView {
    let carried = Memo::new(move |_| drag.carried().map(|(slot, _)| slot));
    let tiles = Memo::new(move |_| {
        let Some(rack) = &*rack.read() else { return Vec::new() };
        let resting = (0..).zip(rack.slots()).filter(|(_, slot)| slot.laid.is_none());
        let placed = resting.map(|(column, slot)| {
            let class = match Some(usize::from(column)) {
                this if this == carried.get() => "lifted",
                this if this == rack.selected() => "chosen",
                _ => "",
            };
            (slot.tile.into(), Square { row: 0, column }, class)
        });
        placed.collect::<Vec<Placed>>()
    });
    let tile = move |at| tiles.read().iter().find(|(_, square, _)| *square == at).copied();
    let face = move |at| Face {
        name: tile(at).map_or(t!(words_square_empty).into(), |(token, ..)| token.name()),
        class: tile(at).map(|_| "handle".into()).unwrap_or_default(),
        note: tile(at)
            .filter(|&(.., class)| class == "chosen")
            .map(|_| t!(words_mark_selected).into()),
    };
    let faces = Signal::derive(move || grid.squares().map(face).collect());
    let slot = Callback::new(move |at: Square| tile(at).map(|_| at.column.into()));
    let tap = Callback::new(move |at: Square| on_tap.run(at.column.into()));
    let tray = Tray { grid, label: t!(words_rack), faces, tiles, slot, tap };
    view! { <div class="rack">{tray.draw(drag)}</div> }
}

/// The tile that is being dragged.
#[component]
pub fn Held(rack: Memo<Option<Rack>>, drag: Drag<usize>) -> impl IntoView {
    let carried = Memo::new(move |_| drag.carried().map(|(slot, _)| slot));
    move || {
        let slot = *rack.read().as_ref()?.slots().get(carried.get()?)?;
        let token = slot.laid.map_or(slot.tile.into(), |(_, face)| TileView::from(face));
        Some(drag.follow(token.draw(None, "held")))
    }
}

/// A grid with tiles over it.
struct Tray {
    grid: GridHandle,
    label: &'static str,
    faces: Signal<Vec<Face>>,
    tiles: Memo<Vec<Placed>>,
    /// The slot whose tile can be dragged from a square.
    slot: Callback<Square, Option<usize>>,
    tap: Callback<Square>,
}

impl Tray {
    fn draw(self, drag: Drag<usize>) -> impl IntoView {
        let Self { grid: handle, label, faces, tiles, slot, tap: on_tap } = self;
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
                <Grid handle label faces activate />
                <div class="tiles" aria-hidden="true">
                    {[true, false].map(layer)}
                </div>
            </div>
        }
    }
}

/// What a square with no tile is called.
fn vacancy(premium: Option<Premium>) -> &'static str {
    match premium {
        None => t!(words_square_empty),
        Some(Premium::DoubleLetter) => t!(words_square_double_letter),
        Some(Premium::TripleLetter) => t!(words_square_triple_letter),
        Some(Premium::DoubleWord) => t!(words_square_double_word),
        Some(Premium::TripleWord) => t!(words_square_triple_word),
    }
}

fn cell(Square { row, column }: Square) -> Option<Cell> {
    Cell::new(row, column)
}

fn placed(style: &'static str) -> impl Fn((Cell, words::Face)) -> Placed {
    move |(cell, face)| (face.into(), Square { row: cell.row(), column: cell.column() }, style)
}
