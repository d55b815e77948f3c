//! Makes a game on the server look, to a screen, like any other match.

use std::time::Duration;

use leptos::prelude::*;
use leptos_router::{NavigateOptions, hooks::use_navigate};
use matches::{
    Clock, ClockView, Input, Kind, Name, Player, Players, Refusal, Screen, View, Viewer, Waiting,
};
use protocol::{ClockReading, Command, GameView, Online, Status};
use store::{Flaw, SavedMatch};

use super::Link;
use crate::{
    browser::{Speaker, StoreSignals, WorkerClient, kept},
    play::{MatchHandle, Playable, driver::ending_cue},
};

/// None if the game's state makes no sense.
pub fn handle<G: Playable + Online>(link: Link) -> Option<MatchHandle<G>> {
    let draft = kept::signal(format!("{}/draft", link.id), String::new());
    let read =
        move || view::<G>(link, draft).inspect_err(|cause| untrack(|| link.ask_again(cause))).ok();
    let first = untrack(read)?;
    let view = Memo::new(move |last: Option<&View<G>>| {
        read().unwrap_or_else(|| last.unwrap_or(&first).clone())
    });
    announce(link, view);
    let send = move |input: Input<G>| match input {
        Input::Act(_, action) if G::is_draft(&action) => {
            draft.set(G::write_move(&action));
            true
        }
        Input::Act(_, action) => match view.get_untracked().obstacle {
            Some(obstacle) => {
                link.refuse(obstacle.to_string());
                false
            }
            None => link.send(Command::Move(&G::write_move(&action))),
        },
        Input::Resign(_) => link.send(Command::Resign),
        Input::OfferDraw(_) => link.send(Command::Draw),
        // Nothing else can be done online, and the screens offer nothing else.
        _ => false,
    };
    let (store, navigate) = (StoreSignals::get(), use_navigate());
    let go_to = Callback::new(move |route: String| navigate(&route, NavigateOptions::default()));
    let rematch = link.fact(|view| view.rematch);
    let follow =
        move || rematch.get_untracked().map(|next| go_to.run(format!("/online#{next}"))).is_some();
    Effect::watch(move || rematch.get(), move |_, _, _| follow(), false);
    Some(MatchHandle {
        id: link.id,
        notice: link.news.notice,
        worker: WorkerClient::new(),
        rematch: Callback::new(move |_| _ = follow() || link.send(Command::Rematch)),
        open: Callback::new(move |saved: SavedMatch<G>| {
            store.set_current::<G>(saved.id);
            go_to.run(G::ROUTE.into());
        }),
        view: view.into(),
        send: Callback::new(send),
    })
}

/// Plays the sound of each move and of the end, as they arrive.
fn announce<G: Playable>(link: Link, view: Memo<View<G>>) {
    let (speaker, progress) =
        (Speaker::get(), link.fact(|view| Some((view.moves, view.status == Status::Over))));
    let sound = move |now: &Option<(u32, bool)>, before: Option<&Option<(u32, bool)>>, _| {
        let view = view.read_untracked();
        let has_moved = now.map(|(moves, _)| moves) != before.and_then(|it| Some((*it)?.0));
        let cues = if has_moved { G::cues(&view) } else { Vec::new() };
        speaker.play(cues.into_iter().chain(view.is_over().then(|| ending_cue(&view))).collect());
        link.news.notice.set(None);
    };
    Effect::watch(move || progress.get(), sound, false);
}

fn view<G: Online>(link: Link, draft: RwSignal<String>) -> Result<View<G>, Flaw> {
    let mirror = link.news.mirror.read();
    let senseless = || Flaw::damaged("The game’s state makes no sense.");
    let told = mirror.view().ok_or_else(senseless)?;
    let finished =
        told.record.as_ref().map(|text| SavedMatch::<G>::read(text.get())).transpose()?;
    let finished = finished.map(|saved| saved.record);
    let mut game = match &finished {
        Some(record) => record.game.view(told.seat.map_or(Viewer::Spectator, Viewer::Seat)),
        None => G::read_state(serde_json::from_str(told.state.get())?).ok_or_else(senseless)?,
    };
    let sent = mirror.unanswered().map(|act| Command::read(&act.action));
    let (obstacle, waiting) = match sent {
        _ if !told.status.is_open() => (Some(Refusal::Over), Waiting::No),
        _ if !told.awaits_caller() => (Some(Refusal::NotYourTurn), Waiting::No),
        Some(Command::Move(text)) => {
            G::foresee(&mut game, text);
            (Some(Refusal::NotYourTurn), Waiting::Check)
        }
        _ => {
            G::foresee(&mut game, &draft.read());
            (None, Waiting::No)
        }
    };
    let running = told.clock.running.map(|seat| (seat, link.news.arrived.get_value()));
    Ok(View {
        game,
        seat: told.seat.unwrap_or_default(),
        players: players(told),
        to_act: told.to_act.clone(),
        obstacle,
        screen: Screen::Open,
        clock: ClockView::new(clock(&told.clock), running),
        waiting: if told.status == Status::Waiting { Waiting::Players } else { waiting },
        hint: None,
        draw_offer: told.draw_offer,
        outcome: finished.and_then(|record| record.outcome()),
        wins: told.players.iter().map(|player| player.wins).collect(),
        is_paused: false,
        is_aided: false,
        is_untouched: told.moves == 0,
        is_fetching: false,
    })
}

fn players<G: Online>(told: &GameView) -> Players<G> {
    let names = told.players.iter().map(|it| Name::clipped(it.name.as_deref().unwrap_or_default()));
    let mut players = Players(names.map(|name| Player { name, kind: Kind::Remote }).collect());
    players.seat_here(told.seat);
    players
}

fn clock(reading: &ClockReading) -> Clock {
    match (&reading.left, reading.used) {
        (Some(left), _) => {
            let left = left.iter().copied().map(Duration::from_millis).collect();
            Clock::Each { left, start: Duration::ZERO, increment: Duration::ZERO }
        }
        (_, Some(used)) => Clock::Shared { used: Duration::from_millis(used), limit: None },
        _ => Clock::Off,
    }
}
