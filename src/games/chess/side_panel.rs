use chess::{Color, Piece, Role};
use leptos::prelude::*;

use super::{Figurine, Stepped};
use crate::{
    play::{Called, Opponent, SeatClock, Wins},
    text::{Localised, list},
    ui::PlayerName,
};

/// One side's name, what it has captured, and its clock.
#[component]
pub(super) fn SidePanel(game: Stepped, color: Color) -> impl IntoView {
    let (play, seat) = (game.play, color.into());
    let captured = Memo::new(move |_| play.view().game.game.captured_by(color, game.ply()));
    let lead = move || {
        let position = game.position();
        position
            .material(color)
            .checked_sub(position.material(color.other()))
            .filter(|&lead| lead > 0)
            .map(|lead| format!("+{lead}"))
    };
    let prizes = move || {
        let roles = Some(captured.get()).filter(|roles| !roles.is_empty())?;
        let label = t!(chess_captured, pieces = list(roles.iter().map(Role::localised)));
        let prize = |role| {
            view! {
                <Figurine piece=Piece {
                    color: color.other(),
                    role,
                } />
            }
        };
        Some(view! {
            <span class="prizes" role="img" aria-label=label>
                {roles.into_iter().map(prize).collect_view()}
            </span>
        })
    };
    let clock = play.view().game.control.map(|_| {
        view! {
            <div class="timer">
                <SeatClock play seat label=t!(chess_clock, color = color.localised()) />
            </div>
        }
    });
    let computer = Opponent::at(play, seat);
    let king = move || {
        view! {
            <span class="badge">
                <Figurine piece=Piece { color, role: Role::King } />
            </span>
        }
        .into_any()
    };
    // The colours change hands between games, so a count by colour alone would mislead.
    let is_named = play.view().players.0.iter().any(|player| !player.name.is_blank());
    let wins = (is_named || play.view().players.has_remote()).then(|| view! { <Wins play seat /> });
    view! {
        <section
            class=["side plays-white", "side plays-black"][color]
            class:to-move=move || play.view().awaits(color)
            aria-label=color.localised().to_string()
        >
            {computer.map_or_else(king, |computer| computer.face().into_any())}
            <p>
                <PlayerName name=Signal::derive(move || play.view().called(color)) />
                {computer.map(|computer| (" ", computer.level()))}
                {wins}
            </p>
            {prizes}
            <small>{lead}</small>
            {computer.map(Opponent::line)}
            {clock}
        </section>
    }
}
