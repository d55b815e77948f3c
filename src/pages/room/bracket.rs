//! A knockout's bracket.

use leptos::prelude::*;
use protocol::rooms::{Side, Tie};

use super::Screen;
use crate::ui::PlayerName;

/// More ties than these are shown as a list, and only while they are being played.
const MAX_IN_A_COLUMN: usize = 8;

#[component]
pub(super) fn Bracket(screen: Screen) -> impl IntoView {
    let Screen { room, is_personal, .. } = screen;
    let rounds = room.fact(|view| Some(view.bracket.clone()).filter(|rounds| !rounds.is_empty()));
    let (own, players) = (
        room.fact(|view| Some(view.you.as_ref()?.standing.name.clone())),
        room.fact(|view| Some(view.players)),
    );
    let tie = move |Tie { sides, winner, game }: Tie| {
        let line = |(place, side): (usize, Side)| {
            let is_own = is_personal && own.get().is_some_and(|own| side == Side::Player(own));
            let name = match side {
                Side::Undecided => ().into_any(),
                Side::Nobody => view! { <small>{t!(room_bye)}</small> }.into_any(),
                Side::Player(name) => view! { <PlayerName name /> }.into_any(),
            };
            let has_won = winner == Some(place);
            view! {
                <p
                    class:through=has_won
                    class:knocked-out=winner == Some(1 - place)
                    aria-current=is_own.then_some("true")
                >
                    {name}
                    {has_won
                        .then(|| view! { <span class="unseen">" " {t!(room_went_through)}</span> })}
                </p>
            }
        };
        view! {
            <li class:under-way=game
                .is_some()>{sides.into_iter().enumerate().map(line).collect_view()}</li>
        }
    };
    let round = move |mut ties: Vec<Tie>| {
        let is_long = ties.len() > MAX_IN_A_COLUMN;
        let name = match ties.len() {
            1 => t!(room_final).into(),
            2 => t!(room_semi_finals).into(),
            4 => t!(room_quarter_finals).into(),
            count => {
                let size = players.get().unwrap_or(0).next_power_of_two();
                t!(room_round, number = size.ilog2().saturating_sub(count.ilog2()).max(1))
            }
        };
        ties.retain(|tie| {
            !is_long
                || tie.winner.is_none()
                    && tie.sides.iter().all(|side| matches!(side, Side::Player(_)))
        });
        (!ties.is_empty()).then(|| {
            view! {
                <div class:long=is_long>
                    <h2 class="caption">{name}</h2>
                    <ol>{ties.into_iter().map(tie).collect_view()}</ol>
                </div>
            }
        })
    };
    move || {
        let (long, short): (Vec<_>, Vec<_>) =
            rounds.get()?.into_iter().partition(|ties| ties.len() > MAX_IN_A_COLUMN);
        Some(view! {
            <section class="bracket" aria-label=t!(room_bracket)>
                {long.into_iter().map(round).collect_view()}
                <div class="tree" tabindex="0" role="group" aria-label=t!(room_bracket)>
                    {short.into_iter().map(round).collect_view()}
                </div>
            </section>
        })
    }
}
