//! A knockout's bracket.

use leptos::prelude::*;
use protocol::rooms::{RoomStatus, Side, Tie};

use super::Screen;
use crate::ui::PlayerName;

/// While a round of more ties than these is open, the open ties are shown as lists.
const MAX_IN_A_COLUMN: usize = 8;

#[component]
pub(super) fn Bracket(screen: Screen) -> impl IntoView {
    let Screen { room, is_personal, .. } = screen;
    let rounds = room.fact(|view| Some(view.bracket.clone()).filter(|rounds| !rounds.is_empty()));
    let (own, players) = (
        room.fact(|view| Some(view.you.as_ref()?.standing.name.clone())),
        room.fact(|view| Some(view.players)),
    );
    let is_over = room.flag(|view| view.status == RoomStatus::Over);
    let tie = move |Tie { sides, winner, game }: Tie| {
        let is_under_way = game.is_some();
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
            <li>
                <div class:under-way=is_under_way>
                    {sides.into_iter().enumerate().map(line).collect_view()}
                </div>
            </li>
        }
    };
    let round = move |mut ties: Vec<Tie>, is_list: bool| {
        let name = match ties.len() {
            1 => t!(room_final).into(),
            2 => t!(room_semi_finals).into(),
            4 => t!(room_quarter_finals).into(),
            count => {
                let size = players.get().unwrap_or(0).next_power_of_two();
                t!(room_round, number = size.ilog2().saturating_sub(count.ilog2()).max(1))
            }
        };
        ties.retain(|tie| !is_list || is_open(tie));
        (!ties.is_empty()).then(|| {
            view! {
                <div>
                    <h2 class="caption">{name}</h2>
                    <ol>{ties.into_iter().map(tie).collect_view()}</ol>
                </div>
            }
        })
    };
    move || {
        let mut rounds = rounds.get()?;
        let is_long = |ties: &Vec<Tie>| ties.len() > MAX_IN_A_COLUMN;
        let is_list =
            !is_over.get() && rounds.iter().any(|ties| is_long(ties) && ties.iter().any(is_open));
        rounds.retain(|ties| is_list || !is_long(ties));
        Some(view! {
            <section
                class="bracket"
                class:long=is_list
                class:tree=!is_list
                tabindex="0"
                aria-label=t!(room_bracket)
            >
                {rounds.into_iter().map(|ties| round(ties, is_list)).collect_view()}
            </section>
        })
    }
}

fn is_open(tie: &Tie) -> bool {
    tie.winner.is_none() && tie.sides.iter().any(|side| matches!(side, Side::Player(_)))
}
