//! Who is ahead.

use std::cmp::Ordering;

use leptos::prelude::*;
use protocol::{
    GameKind,
    rooms::{Format, Mark, RoomStatus, Standing},
};

use super::{Screen, reports::Reports};
use crate::{
    play::online::RoomConnection,
    ui::{AVATARS, PlayerName, Portrait, remount},
};

/// How many lines are shown until the end, on a projector and on a phone.
const LINES: [usize; 2] = [8, 5];
/// Enough for a few who are level.
const PODIUM_STEPS: usize = 5;
const LATEST_GAMES: usize = 5;

/// A picture that goes with a player throughout.
pub(super) fn badge(number: usize) -> impl IntoView {
    view! { <Portrait avatar=AVATARS[number % AVATARS.len()].0 /> }
}

#[component]
pub(super) fn Standings(screen: Screen) -> impl IntoView {
    let Screen { room, is_personal, is_large, .. } = screen;
    let (terms, is_over) =
        untrack(|| room.with(|view| (view.terms.clone(), view.status == RoomStatus::Over)))?;
    let limit = if is_over { usize::MAX } else { LINES[usize::from(!is_large)] };
    let own = room.fact(|view| Some(view.you.as_ref()?.standing.number));
    let lines = Memo::new(move |_| {
        let shown = room.with(|view| {
            let mut lines: Vec<_> = view.standings.iter().take(limit).cloned().collect();
            let own = view.you.as_ref().map(|you| you.standing.clone());
            lines.extend(own.filter(|own| is_personal && !lines.contains(own)));
            lines
        });
        shown.unwrap_or_default()
    });
    // Each line slides from where it was last drawn.
    let drawn = StoredValue::new(Vec::new());
    let rows = move || {
        let lines = lines.get();
        let before = std::mem::replace(
            &mut *drawn.write_value(),
            lines.iter().map(|line| line.number).collect(),
        );
        let row = |(place, line): (usize, Standing)| {
            let from = before
                .iter()
                .position(|&number| number == line.number)
                .unwrap_or(place.max(before.len()));
            let rise = from.cast_signed() - place.cast_signed();
            let latest = if terms.format == Format::AllHands {
                (!is_over).then(|| gain(&line)).into_any()
            } else {
                marks(&line.results).into_any()
            };
            let is_leader = line.rank == 1 && line.points > 0;
            let is_own = is_personal && own.get() == Some(line.number);
            view! {
                <tr
                    class:leader=is_leader
                    aria-current=is_own.then_some("true")
                    style=format!("--rise:{rise}")
                >
                    <td>{line.rank}</td>
                    <th scope="row">
                        <div>{badge(line.number)} <PlayerName name=line.name /></div>
                    </th>
                    <td class="latest-result">{latest}</td>
                    <td>{line.points}</td>
                </tr>
            }
        };
        view! { <tbody>{lines.into_iter().enumerate().map(row).collect_view()}</tbody> }.into_any()
    };
    let ties = (terms.format == Format::Arena).then(|| {
        if terms.game == GameKind::Battleship { t!(room_ties_shots) } else { t!(room_ties_moves) }
    });
    Some(view! {
        <div class="stack">
            <table class="room-table" aria-label=t!(room_standings)>
                <thead class="unseen">
                    <tr>
                        {[t!(room_place), t!(room_name), t!(room_latest), t!(room_points)]
                            .map(|name| view! { <th scope="col">{name}</th> })}
                    </tr>
                </thead>
                {remount(rows)}
            </table>
            {ties.map(|ties| view! { <p class="help small-print">{ties}</p> })}
            {is_personal.then(|| view! { <Reports room /> })}
        </div>
    })
}

/// `▲ 2 +110`.
fn gain(line: &Standing) -> String {
    let points = if line.gain > 0 { format!("+{}", line.gain) } else { String::new() };
    match line.climb.cmp(&0) {
        Ordering::Greater => format!("▲ {} · {points}", line.climb),
        Ordering::Equal | Ordering::Less => points,
    }
}

fn marks(results: &[Mark]) -> impl IntoView + use<> {
    let dot = |mark: &Mark| match mark {
        Mark::Win => '●',
        Mark::Draw => '◐',
        Mark::Loss | Mark::Missed => '○',
    };
    let [wins, draws, losses] =
        ['●', '◐', '○'].map(|kind| results.iter().filter(|mark| dot(mark) == kind).count());
    let dots: String =
        results[results.len().saturating_sub(LATEST_GAMES)..].iter().map(dot).collect();
    view! {
        <span role="img" aria-label=t!(room_record, wins, draws, losses)>
            {dots}
        </span>
    }
}

/// The first three places, of those who have played.
#[component]
pub(super) fn Podium(room: RoomConnection) -> impl IntoView {
    let best = room.fact(|view| {
        Some(
            view.standings
                .iter()
                .take(PODIUM_STEPS)
                .filter(|line| line.rank <= 3)
                .filter(|line| line.points > 0 || line.results.contains(&Mark::Loss))
                .cloned()
                .collect::<Vec<_>>(),
        )
    });
    let step = |line: Standing| {
        let Standing { number, name, rank, .. } = line;
        view! {
            <li class:champion=rank == 1 style=format!("--rank:{rank}")>
                {badge(number)}
                <PlayerName name />
                <b>{rank}</b>
            </li>
        }
    };
    view! {
        <ol class="podium" aria-label=t!(room_podium)>
            {move || best.get().into_iter().flatten().map(step).collect_view()}
        </ol>
    }
}
