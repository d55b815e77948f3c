//! Chess's screens.

mod board;
mod controls;
mod figurine;
mod live;
mod move_field;
mod new_game;
mod pgn;
mod playable;
mod review;
mod score_sheet;
mod side_panel;
mod standings;
mod text;

use chess::{Color, Move, Position};
use leptos::prelude::*;
use matches::{Refusal, Violation, Waiting, chess::Chess};
use protocol::GameKind;

use crate::{
    browser::{kept, page},
    play::MatchHandle,
    text::Localised,
    ui::{GridHandle, Heading, Notice},
};
use board::{Board, BoardView};
use controls::Controls;
pub use figurine::Figurine;
pub use live::LiveChess;
pub use pgn::FoundGames;
pub use review::review;
use score_sheet::ScoreSheet;
use side_panel::SidePanel;

/// A match, at the move that the player has stepped to.
#[derive(Clone, Copy)]
struct Stepped {
    play: MatchHandle<Chess>,
    /// How many moves are shown as played, while the player looks back.
    looking_back: RwSignal<Option<usize>>,
    /// A move to make when the other side has made theirs, and how many had been played when it was chosen.
    premove: RwSignal<Option<(usize, Move)>>,
}

impl Stepped {
    /// How many moves the board shows as played.
    fn ply(self) -> usize {
        let last = self.play.view().game.game.moves().len();
        self.looking_back.get().map_or(last, |ply| ply.min(last))
    }

    fn position(self) -> Position {
        self.play.view().game.game.positions()[self.ply()].clone()
    }

    fn go_to(self, ply: usize) {
        self.looking_back
            .set(Some(ply).filter(|&ply| ply < self.play.view().game.game.moves().len()));
        self.play.clear_notice();
    }

    /// Why a person cannot move now, unless they can.
    fn obstacle(self) -> Option<Refusal> {
        let view = self.play.view();
        if view.game.imported.is_some() {
            Some(Violation::ImportedGame.into())
        } else if self.looking_back.get().is_some() && !view.is_over() {
            Some(Violation::EarlierPosition.into())
        } else {
            view.obstacle.clone()
        }
    }

    /// Plays a move in any English notation, and tells whether it could.
    fn order(self, text: &str) -> bool {
        let read = || self.position().read_move(text).map_err(Refusal::illegal);
        let next =
            self.obstacle().map_or_else(read, Err).map_err(|reason| self.play.refuse(reason));
        next.is_ok_and(|next| self.play.act(next))
    }

    /// The player's own side, while the other is to move.
    fn waiting_side(self) -> Option<Color> {
        let view = self.play.view();
        let is_live = !view.to_act.is_empty() && self.looking_back.get().is_none();
        view.players.you().map(Color::from).filter(|&side| is_live && !view.awaits(side))
    }

    fn make(self, next: Move) {
        match self.waiting_side() {
            Some(_) => self.premove.set(Some((self.ply(), next))),
            None => _ = self.order(&next.to_string()),
        }
    }

    fn touch(self) {
        self.premove.set(None);
        let is_idle = self.play.view().is_over() || self.waiting_side().is_some();
        self.obstacle()
            .filter(|_| !is_idle)
            .map_or_else(|| self.play.clear_notice(), |obstacle| self.play.refuse(obstacle));
    }

    /// Makes the premove if the reply has come and it is legal. Otherwise it is dropped.
    fn follow_up(self) {
        let Some((ply, next)) = self.premove.write().take() else { return };
        if self.ply() != ply + 1 || self.play.view().is_over() {
            return;
        }
        if self.position().legal_moves().contains(&next) {
            self.order(&next.to_string());
        } else {
            self.play.refuse(Violation::IllegalPremove(next.from, next.to));
        }
    }

    fn hint(self) -> Option<Move> {
        self.play.view().hint().copied().filter(|_| self.looking_back.get().is_none())
    }

    fn board(self) -> BoardView {
        let last = self.ply().checked_sub(1).map(|ply| self.play.view().game.game.moves()[ply]);
        let position = self.position();
        let mover = self.obstacle().map_or(Some(position.turn()), |_| self.waiting_side());
        let premove = self.premove.get().map(|(_, next)| next);
        BoardView { last, hint: self.hint(), premove, mover, ..BoardView::still(position) }
    }

    fn news(self) -> Notice {
        let view = self.play.view();
        self.play.notice.get().unwrap_or_else(|| {
            if let Some((_, Move { from, to, .. })) = self.premove.get() {
                let [from, to] = [from, to].map(|square| square.to_string());
                return Notice::Advice(t!(chess_news_premove, from, to));
            }
            Notice::Advice(match self.hint() {
                _ if view.waiting == Waiting::Hint => t!(chess_news_seeking_hint).into(),
                Some(best) => text::hint(&self.position(), best),
                None => text::news(&view, self.ply()),
            })
        })
    }
}

/// [`screen`], for a page that fetches it only when it is needed.
#[component]
pub fn ChessScreen() -> impl IntoView {
    screen(expect_context())
}

pub fn screen(play: MatchHandle<Chess>) -> AnyView {
    page::mark("at-table");
    let looking_back = kept::signal(format!("{}/ply", play.id), None);
    let game = Stepped { play, looking_back, premove: RwSignal::new(None) };
    let progress = play.fact(|view| (view.game.game.moves().len(), view.is_over()));
    let catch_up = move || {
        looking_back.set(None);
        game.follow_up();
    };
    Effect::watch(move || progress.get(), move |_, _, _| catch_up(), false);

    let (grid, is_flipped) = (
        GridHandle::new(8, 8),
        kept::signal(format!("{}/flipped", play.id), play.view().is_you(Color::Black)),
    );
    let news = Memo::new(move |_| game.news());
    let is_over =
        move || play.view().game.game.outcome().is_some() && game.looking_back.get().is_none();
    // The result card says the same.
    let is_told =
        move || is_over() && play.view().game.imported.is_none() && play.notice.read().is_none();
    view! {
        <div
            class="chess table"
            class:flipped=move || is_flipped.get()
            class:reviewing=move || game.looking_back.get().is_some()
        >
            <div class="unseen">
                <Heading text=GameKind::Chess.localised().to_string() />
            </div>
            <SidePanel game color=Color::Black />
            <Board
                board=Memo::new(move |_| game.board())
                is_flipped
                grid
                on_move=Callback::new(move |next| game.make(next))
                on_touch=Callback::new(move |()| game.touch())
            />
            <SidePanel game color=Color::White />
            <div class="card news" class:final=is_over class:unseen=is_told role="status">
                <p class:refusal=move || {
                    news.read().is_refusal()
                }>{move || news.get().text()}</p>
            </div>
            <Controls game grid is_flipped />
            <ScoreSheet game />
        </div>
    }
    .into_any()
}
