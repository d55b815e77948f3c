use chess::{Piece, Role, Square};
use leptos::{ev, prelude::*};
use web_sys::PointerEvent;

use super::{Figurine, Hand, words};
use crate::{
    browser::listen,
    ui::{self, Dialog, Drag, Face, Grid, GridHandle, is_plain_key, open_while, remount},
};

/// Where a square is drawn, and the other way round.
#[derive(Clone, Copy)]
struct View {
    is_flipped: bool,
}

impl View {
    fn of(hand: Hand) -> Self {
        Self { is_flipped: hand.is_flipped.get() }
    }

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
pub(super) fn Board(hand: Hand, grid: GridHandle) -> impl IntoView {
    let desk = hand.desk;
    let drag = Drag::new(
        |_| (),
        move |from: Square, at| match grid
            .square_at(at)
            .and_then(|cell| View::of(hand).square(cell))
        {
            Some(to) if to == from => hand.lift(from),
            Some(to) => {
                hand.dropped.set_value(Some(chess::Move { from, to, promotion: None }));
                hand.carry(from, to);
            }
            None => hand.put_back(),
        },
    );
    let carried = Memo::new(move |_| drag.carried().map(|(from, _)| from));
    // A piece is selected as it is pressed, and the click that follows must not put it back.
    let just_lifted = StoredValue::new(false);
    listen(ev::keydown, move |event| {
        just_lifted.set_value(false);
        if event.key() == "Escape" && is_plain_key(&event) {
            hand.put_back();
        }
    });
    let grab = move |event: PointerEvent| {
        let square = ui::Square::of(&event).and_then(|cell| View::of(hand).square(cell));
        let square = square.filter(|&square| event.button() == 0 && hand.would_lift(square));
        just_lifted.set_value(square.is_some() && hand.selected() != square);
        if let Some(square) = square {
            hand.lift(square);
            drag.grab(&event, square);
        }
    };
    let activate = Callback::new(move |cell| {
        if let Some(square) =
            View::of(hand).square(cell).filter(|_| !drag.take_click() && !just_lifted.get_value())
        {
            hand.tap(square);
        }
    });

    let faces = Memo::new(move |_| faces(hand));
    let face = Callback::new(move |cell: ui::Square| {
        faces.read()[usize::from(8 * cell.row + cell.column)].clone()
    });
    let shown = Memo::new(move |_| (desk.position(), desk.ply(), hand.is_flipped.get()));
    let pieces = remount(move || {
        let (position, ply, is_flipped) = shown.get();
        let (view, dropped) = (View { is_flipped }, hand.dropped.write_value().take());
        let slid = untrack(|| desk.table().game.moves().get(ply.checked_sub(1)?).copied())
            .filter(|&last| Some(last) != dropped);
        let piece = |square: Square| {
            let piece = position.piece_at(square)?;
            let from = slid.filter(|last| last.to == square).map(|last| last.from);
            let [(row, column), (from_row, from_column)] =
                [square, from.unwrap_or(square)].map(|square| view.place(square));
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
        squares(view).filter_map(piece).collect_view().into_any()
    });
    let in_hand = move || {
        let piece = desk.position().piece_at(carried.get()?)?;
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
            <Grid handle=grid label="Chessboard" face activate />
            <div class="ticks ranks" aria-hidden="true">
                {ticks("87654321")}
            </div>
            <div class="ticks files" aria-hidden="true">
                {ticks("abcdefgh")}
            </div>
            <div class="pieces" aria-hidden="true">
                {pieces}
            </div>
        </div>
        {in_hand}
        <Promotion hand />
    }
}

/// Every square, in reading order.
fn squares(view: View) -> impl Iterator<Item = Square> {
    (0..64).filter_map(move |index| view.square(ui::Square { row: index / 8, column: index % 8 }))
}

fn faces(hand: Hand) -> Vec<Face> {
    let (desk, options) = (hand.desk, hand.options());
    let (position, can_move) = (desk.position(), desk.obstacle().is_none());
    let last = desk.ply().checked_sub(1).map(|ply| desk.table().game.moves()[ply]);
    let hint = desk.hint.get().filter(|_| desk.is_at_end());
    let face = |square: Square| {
        let piece = position.piece_at(square);
        let is_end_of = |next: Option<chess::Move>| {
            next.is_some_and(|next| [next.from, next.to].contains(&square))
        };
        let is_target = options.iter().any(|option| option.to == square);
        let marks = [
            (hand.selected() == Some(square), "selected", "selected"),
            (is_target && piece.is_none(), "target", "legal move"),
            (is_target && piece.is_some(), "capture", "can be taken"),
            (position.checked_king() == Some(square), "check", "in check"),
            (is_end_of(hint), "hinted", "hint"),
            (is_end_of(last), "moved", "last move"),
            (can_move && piece.is_some_and(|piece| piece.color == position.turn()), "handle", ""),
        ];
        let marks = || marks.iter().filter(|(applies, ..)| *applies);
        let notes: Vec<_> =
            marks().map(|&(.., note)| note).filter(|note| !note.is_empty()).collect();
        Face {
            name: format!("{square}, {}", piece.map_or("empty".into(), words::piece)),
            class: marks().flat_map(|&(_, class, _)| [class, " "]).collect(),
            note: (!notes.is_empty()).then(|| notes.join(", ")),
        }
    };
    squares(View::of(hand)).map(face).collect()
}

#[component]
fn Promotion(hand: Hand) -> impl IntoView {
    let open = open_while(hand.promoting);
    let choice = move |role: Role| {
        let piece = Piece { color: untrack(|| hand.desk.position().turn()), role };
        view! {
            <button on:click=move |_| hand.promote(role)>
                <Figurine piece />
                {ui::text::capital(role.name())}
            </button>
        }
    };
    view! {
        <Dialog title="Promote to" open>
            <div class="promotion">
                {[Role::Queen, Role::Rook, Role::Bishop, Role::Knight]
                    .into_iter()
                    .map(choice)
                    .collect_view()}
            </div>
            <div class="buttons">
                <button on:click=move |_| hand.put_back()>"Cancel"</button>
            </div>
        </Dialog>
    }
}
