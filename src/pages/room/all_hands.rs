//! All hands: the board, the pick and the reveal.

use battleship::{Cell, Labels, Report};
use leptos::prelude::*;
use protocol::rooms::{OwnScore, Pick, Reveal, RevealedShot, RoomView};

use super::{Screen, Standings};
use crate::{
    games::battleship::{SharedBoard, SharedView},
    text::{self, Explain, list},
};

#[component]
pub(super) fn AllHands(screen: Screen) -> impl IntoView {
    let Screen { room, is_personal, is_large, .. } = screen;
    let terms = untrack(|| room.with(|view| view.terms.clone()))?;
    let (rules, wanted) = (terms.hunt_rules(), room.outgoing::<Pick>("picks"));
    let (labels, refusal) = (text::labels(rules.size()), RwSignal::new(None::<String>));
    let (round, is_paused) =
        (room.fact(|view| Some(view.round.as_ref()?.number)), room.flag(|view| view.is_paused));
    let (stored, score) =
        (room.fact(|view| view.you.as_ref()?.pick), room.fact(|view| view.you.as_ref()?.score));
    let sending =
        move || wanted.get().filter(|pick| Some(pick.round) == round.get()).map(|pick| pick.cell);
    let scene = room.fact(|view| {
        SharedView::new(view.terms.hunt_rules(), view.hunt.as_ref()?, view.round.is_some())
    });
    let first = scene.get_untracked()?;
    let scene = Memo::new(move |_| scene.get().unwrap_or_else(|| first.clone()));
    let reveal =
        room.fact(|view| view.hunt.as_ref()?.reveal.clone().filter(|_| view.round.is_none()));
    let clear = move |_: &_, _: Option<&_>, _| {
        refusal.set(None);
        room.failure.set(None);
    };
    Effect::watch(move || round.get(), clear, false);

    let pick = Callback::new(move |cell: Result<Cell, String>| {
        let Some(round) = round.get() else { return false };
        let check = |cell| {
            scene
                .read()
                .chart
                .check_target(cell)
                .map(|()| cell)
                .map_err(|error| error.explain_on(rules.size()))
        };
        let checked = cell.and_then(check);
        refusal.set(checked.clone().err());
        checked.map(|cell| wanted.set(Some(Pick { round, cell }))).is_ok()
    });
    let own = Signal::derive(move || {
        let own = if round.read().is_some() {
            sending().or(stored.get())
        } else {
            score.get().map(|score| score.cell)
        };
        own.filter(|_| is_personal)
    });
    let cue = move || match (round.get(), reveal.get()) {
        (None, Some(reveal)) if is_personal => own_result(score.get(), &reveal, labels),
        (None, Some(reveal)) => room_result(&reveal, labels),
        _ if is_paused.get() => t!(room_is_paused).into(),
        (None, None) => String::new(),
        _ if refusal.read().is_some() => refusal.get().unwrap_or_default(),
        _ => match (sending(), own.get()) {
            (Some(cell), _) => t!(room_pick_sending, cell = labels.cell(cell)),
            (None, Some(cell)) => t!(room_picked, cell = labels.cell(cell)),
            (None, None) if terms.needs_pairs => t!(room_pick_typed).into(),
            (None, None) => t!(room_pick).into(),
        },
    };
    let headline = move || match (round.get(), reveal.get()) {
        (Some(number), _) => t!(room_round, number),
        (None, Some(reveal)) => outcome(&reveal, labels),
        (None, None) => t!(room_get_ready).into(),
    };
    let has_hit = move || {
        reveal
            .get()
            .is_some_and(|reveal| reveal.shots.iter().any(|shot| shot.report != Report::Miss))
    };
    let picked = room.fact(progress);
    Some(view! {
        <div class="all-hands">
            <div class="round-news" role="status">
                <h2 class:has-hit=has_hit>{headline}</h2>
                <p class="cue">{cue}</p>
            </div>
            <SharedBoard
                scene
                own
                pick=is_personal.then_some(pick)
                must_type=terms.needs_pairs
                has_sound=is_large
            />
            <div class="stack">
                {is_large.then(|| view! { <p class="help picked">{move || picked.get()}</p> })}
                <Standings screen />
            </div>
        </div>
    })
}

fn progress(view: &RoomView) -> Option<String> {
    view.round.as_ref()?;
    Some(t!(room_picked_count, count = view.hunt.as_ref()?.picked, total = view.players))
}

fn outcome(Reveal { number, shots, .. }: &Reveal, labels: Labels) -> String {
    let cells = |is_wanted: fn(Report) -> bool| {
        let wanted = shots.iter().filter(|shot| is_wanted(shot.report));
        Some(list(wanted.map(|shot| labels.cell(shot.cell)))).filter(|cells| !cells.is_empty())
    };
    match (
        cells(|report| matches!(report, Report::Sunk(..))),
        cells(|report| report != Report::Miss),
    ) {
        (Some(cells), _) => t!(room_round_sunk, number, cells),
        (None, Some(cells)) => t!(room_round_hit, number, cells),
        (None, None) => t!(room_round_miss, number),
    }
}

fn best_cell(reveal: &Reveal, labels: Labels) -> Option<String> {
    reveal
        .shots
        .first()
        .map(|&RevealedShot { cell, .. }| t!(room_best_cell, cell = labels.cell(cell)))
}

fn room_result(reveal: &Reveal, labels: Labels) -> String {
    let favourite = reveal
        .picks
        .first()
        .map(|picks| t!(room_favourite, count = picks.count, cell = labels.cell(picks.cell)));
    sentences([favourite, best_cell(reveal, labels)])
}

fn own_result(score: Option<OwnScore>, reveal: &Reveal, labels: Labels) -> String {
    let Some(OwnScore { cell, share: points, bonus }) = score else {
        return sentences([Some(t!(room_no_pick).into()), best_cell(reveal, labels)]);
    };
    let (cell, bonus) =
        (labels.cell(cell), (bonus > 0).then(|| t!(room_scored_bonus, points = bonus)));
    if points == 100 {
        sentences([Some(t!(room_scored_best, cell, points)), bonus])
    } else {
        sentences([Some(t!(room_scored, cell, points)), bonus, best_cell(reveal, labels)])
    }
}

fn sentences(all: impl IntoIterator<Item = Option<String>>) -> String {
    all.into_iter()
        .flatten()
        .reduce(|first, second| t!(sentences, first, second))
        .unwrap_or_default()
}
