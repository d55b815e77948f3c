use chess::{Color, Move, Piece, Position, Role, Square};
use gestures::Selection;
use leptos::{ev, prelude::*};
use web_sys::PointerEvent;

use super::Figurine;
use crate::{
    browser::listen,
    text::{self, Localised},
    ui::{self, Dialog, Drag, Face, Grid, GridHandle, is_plain_key, open_while, remount},
};

/// All that a board shows.
#[derive(Clone, PartialEq, Eq)]
pub struct BoardView {
    pub position: Position,
    /// The move that led to it.
    pub last: Option<Move>,
    pub hint: Option<Move>,
    /// A move to find fault with.
    pub blunder: Option<Move>,
    /// A move that waits for its side's turn.
    pub premove: Option<Move>,
    /// The side whose pieces may be moved here.
    pub mover: Option<Color>,
}

impl BoardView {
    /// A position with nothing marked, and nothing to move.
    pub const fn still(position: Position) -> Self {
        Self { position, last: None, hint: None, blunder: None, premove: None, mover: None }
    }

    fn selection(&self) -> Selection {
        Selection::for_side(self.mover.unwrap_or(self.position.turn()), self.position.clone())
    }
}

/// Where a square is drawn, and the other way round.
#[derive(Clone, Copy, PartialEq)]
struct Orientation {
    is_flipped: bool,
}

impl Orientation {
    fn square(self, ui::Square { row, column }: ui::Square) -> Option<Square> {
        if self.is_flipped { Square::new(7 - column, row) } else { Square::new(column, 7 - row) }
    }

    /// The row and the column.
    fn place(self, square: Square) -> (u8, u8) {
        if self.is_flipped {
            (square.rank(), 7 - square.file())
        } else {
            (7 - square.rank(), square.file())
        }
    }
}

#[component]
pub fn Board(
    board: Memo<BoardView>,
    /// Whether Black is at the bottom.
    #[prop(into)]
    is_flipped: Signal<bool>,
    grid: GridHandle,
    /// Given each move that is tried, legal or not.
    on_move: Callback<Move>,
    /// Told when a square is touched, and no move comes of it yet.
    on_touch: Callback<()>,
) -> impl IntoView {
    let position = Memo::new(move |_| board.read().position.clone());
    let fresh = Memo::new(move |_| board.read().selection());
    let selection = RwSignal::new(fresh.get_untracked());
    Effect::watch(
        move || fresh.get(),
        move |now, _, _| {
            selection.update(|selection| *selection = now.clone().following(selection));
        },
        false,
    );
    let make = move |gesture: &dyn Fn(&mut Selection) -> Option<Move>| {
        let tried = board.read().mover.and_then(|_| gesture(&mut selection.write()));
        tried.map_or_else(|| on_touch.run(()), |next| on_move.run(next));
    };
    let facing = move || Orientation { is_flipped: is_flipped.get() };
    // The move that was dragged, and so is already where it goes.
    let dropped = StoredValue::new(None);
    let drag = Drag::new(
        |_| (),
        move |from: Square, at| match grid.square_at(at).and_then(|cell| facing().square(cell)) {
            Some(to) if to == from => {}
            Some(to) => {
                dropped.set_value(Some(Move { from, to, promotion: None }));
                make(&|selection| selection.carry(from, to));
            }
            None => selection.write().put_back(),
        },
    );
    let carried = Memo::new(move |_| drag.carried().map(|(from, _)| from));
    // A piece is selected as it is pressed, and the click that follows must not put it back.
    let just_lifted = StoredValue::new(false);
    listen(ev::keydown, move |event| {
        just_lifted.set_value(false);
        if event.key() == "Escape" && is_plain_key(&event) {
            selection.write().put_back();
            if board.read().premove.is_some() {
                on_touch.run(());
            }
        }
    });
    let grab = move |event: PointerEvent| {
        let square = ui::Square::of(&event).and_then(|cell| facing().square(cell));
        let square = square.filter(|&square| {
            event.button() == 0
                && board.read().mover.is_some()
                && selection.read().would_lift(square)
        });
        just_lifted.set_value(square.is_some() && selection.read().selected() != square);
        if let Some(square) = square {
            selection.write().lift(square);
            on_touch.run(());
            drag.grab(&event, square);
        }
    };
    let activate = Callback::new(move |cell| {
        if let Some(square) =
            facing().square(cell).filter(|_| !drag.take_click() && !just_lifted.get_value())
        {
            make(&|selection| selection.tap(square));
        }
    });

    let faces = Memo::new(move |_| faces(&board.read(), &selection.read(), facing()));
    let shown = Memo::new(move |_| (position.get(), board.read().last, facing()));
    let in_hand = move || {
        let piece = position.read().piece_at(carried.get()?)?;
        Some(drag.follow(view! {
            <div class="held" style=format!("width:{}px", grid.cell_size())>
                <Figurine piece />
            </div>
        }))
    };
    let ticks =
        |ticks: &str| ticks.chars().map(|tick| view! { <span>{tick}</span> }).collect_view();
    view! {
        <div class="chessboard" on:pointerdown=grab>
            <Grid handle=grid label=t!(chess_board) faces activate />
            <div class="ticks ranks" translate="no" aria-hidden="true">
                {ticks("87654321")}
            </div>
            <div class="ticks files" translate="no" aria-hidden="true">
                {ticks("abcdefgh")}
            </div>
            <div class="pieces" aria-hidden="true">
                <Pieces shown dropped carried />
            </div>
        </div>
        {in_hand}
        <Promotion
            selection
            color=Signal::derive(move || board.read().mover.unwrap_or(Color::White))
            promote=Callback::new(move |role| make(&|selection| selection.promote(role)))
        />
    }
}

/// The pieces of a position. The one that has just moved slides to its square, unless it was dropped there.
#[component]
fn Pieces(
    shown: Memo<(Position, Option<Move>, Orientation)>,
    dropped: StoredValue<Option<Move>>,
    carried: Memo<Option<Square>>,
) -> impl IntoView {
    remount(move || {
        let (position, last, facing) = shown.get();
        let dropped = dropped.write_value().take();
        let slid = last.filter(|_| last != dropped);
        let piece = |square: Square| {
            let piece = position.piece_at(square)?;
            let from = slid.filter(|last| last.to == square).map(|last| last.from);
            let [(row, column), (from_row, from_column)] =
                [square, from.unwrap_or(square)].map(|square| facing.place(square));
            let style = format!(
                "--row:{row};--column:{column};--from-row:{from_row};--from-column:{from_column}"
            );
            Some(view! {
                <div
                    class="piece"
                    class:slid=from.is_some()
                    class:lifted=move || carried.get() == Some(square)
                    style=style
                >
                    <Figurine piece />
                </div>
            })
        };
        squares(facing).filter_map(piece).collect_view().into_any()
    })
}

/// Every square, in reading order.
fn squares(facing: Orientation) -> impl Iterator<Item = Square> {
    (0..64).filter_map(move |index| facing.square(ui::Square { row: index / 8, column: index % 8 }))
}

fn faces(board: &BoardView, selection: &Selection, facing: Orientation) -> Vec<Face> {
    let (&BoardView { ref position, last, hint, blunder, premove, mover }, targets) =
        (board, selection.targets());
    let reach = if mover == Some(position.turn()) {
        [t!(chess_mark_target), t!(chess_mark_capture)]
    } else {
        [t!(chess_mark_premove_target); 2]
    };
    let face = |square: Square| {
        let piece = position.piece_at(square);
        let is_end_of =
            |next: Option<Move>| next.is_some_and(|next| [next.from, next.to].contains(&square));
        let is_target = targets.contains(&square);
        let marks = [
            (selection.selected() == Some(square), "selected", t!(chess_mark_selected)),
            (is_target && piece.is_none(), "target", reach[0]),
            (is_target && piece.is_some(), "capture", reach[1]),
            (position.checked_king() == Some(square), "check", t!(chess_mark_check)),
            (is_end_of(hint), "hinted", t!(chess_mark_hint)),
            (is_end_of(blunder), "blundered", t!(chess_mark_blunder)),
            (is_end_of(premove), "premoved", t!(chess_mark_premove)),
            (is_end_of(last), "moved", t!(chess_mark_last)),
            (piece.is_some_and(|piece| Some(piece.color) == mover), "handle", ""),
        ];
        let marks = || marks.iter().filter(|(applies, ..)| *applies);
        let name = match piece {
            Some(Piece { color, role }) => t!(
                chess_square_piece,
                square = square.to_string(),
                color = color.localised(),
                piece = role.localised()
            ),
            None => t!(chess_square_empty, square = square.to_string()),
        };
        let notes: Vec<_> =
            marks().map(|&(.., note)| note).filter(|note| !note.is_empty()).collect();
        Face {
            name,
            class: marks().flat_map(|&(_, class, _)| [class, " "]).collect(),
            note: (!notes.is_empty()).then(|| text::join(notes)),
        }
    };
    squares(facing).map(face).collect()
}

#[component]
fn Promotion(
    selection: RwSignal<Selection>,
    color: Signal<Color>,
    promote: Callback<Role>,
) -> impl IntoView {
    let open = open_while(Memo::new(move |_| selection.read().is_promoting()), move || {
        selection.write().put_back();
    });
    let choice = move |(role, name): (Role, &'static str)| {
        let piece = Piece { color: color.get_untracked(), role };
        view! {
            <button on:click=move |_| promote.run(role)>
                <Figurine piece />
                {name}
            </button>
        }
    };
    let choices = [
        (Role::Queen, t!(chess_promote_queen)),
        (Role::Rook, t!(chess_promote_rook)),
        (Role::Bishop, t!(chess_promote_bishop)),
        (Role::Knight, t!(chess_promote_knight)),
    ];
    view! {
        <Dialog title=t!(chess_promote_title) open>
            <div class="promotion">{choices.into_iter().map(choice).collect_view()}</div>
            <div class="buttons">
                <button on:click=move |_| open.set(false)>{t!(cancel)}</button>
            </div>
        </Dialog>
    }
}
