use chess::{Color, Piece, Role};
use leptos::prelude::*;

use super::{Desk, Figurine};
use crate::{
    browser::time::keep_watch,
    ui::{Dial, Reading, text::list},
};

/// One side's name, what it has captured, and its clock.
#[component]
pub(super) fn Side(desk: Desk, color: Color) -> impl IntoView {
    let (name, has_clock) =
        untrack(|| (desk.table().players.name(color).to_owned(), desk.table().control.is_some()));
    let captured = Memo::new(move |_| desk.table().game.captured_by(color, desk.ply()));
    let lead = move || {
        let position = desk.position();
        position
            .material(color)
            .checked_sub(position.material(color.other()))
            .filter(|&lead| lead > 0)
            .map(|lead| format!("+{lead}"))
    };
    let prizes = move || {
        let roles = Some(captured.get()).filter(|roles| !roles.is_empty())?;
        let label = format!("Captured: {}", list(roles.iter().copied().map(Role::name)));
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
    let clock = has_clock.then(|| {
        let tick = Trigger::new();
        keep_watch(move || {
            tick.notify();
            untrack(|| desk.watch_time());
        });
        let reading = Signal::derive(move || {
            tick.track();
            if desk.table().ticking() == Some(color) {
                Reading::Down(desk.left(color))
            } else {
                Reading::Idle(desk.left(color))
            }
        });
        view! {
            <div class="timer">
                <Dial label=["White’s clock", "Black’s clock"][color].into() reading />
            </div>
        }
    });
    view! {
        <section
            class=["side white", "side black"][color]
            class:to-move=move || desk.is_live() && desk.table().game.position().turn() == color
            aria-label=["White", "Black"][color]
        >
            <span class="badge">
                <Figurine piece=Piece { color, role: Role::King } />
            </span>
            <bdi>{name}</bdi>
            {prizes}
            <small>{lead}</small>
            {clock}
        </section>
    }
}
