//! Makes a game on the server look, to a screen, like any other match.

use std::time::Duration;

use leptos::prelude::*;
use matches::{
    Clock, ClockView, Input, Kind, Name, Player, Players, Refusal, View, Viewer, Waiting,
};
use protocol::{Command, GameView, Online, Status, Timing};
use store::{Flaw, SavedMatch};

use super::GameConnection;
use crate::{
    browser::{Speaker, StoreSignals, WorkerClient, kept},
    play::{MatchHandle, Playable, driver::ending_cue},
    ui::{Notice, navigator},
};

/// None if the game's state makes no sense.
pub fn handle<G: Playable + Online>(online: GameConnection) -> Option<MatchHandle<G>> {
    let draft = kept::signal(format!("{}/draft", online.id), String::new());
    let read = move || {
        view::<G>(online, draft).inspect_err(|cause| untrack(|| online.ask_again(cause))).ok()
    };
    let first = untrack(read)?;
    let view = Memo::new(move |last: Option<&View<G>>| {
        read().unwrap_or_else(|| last.unwrap_or(&first).clone())
    });
    announce(online, view);
    let send = move |input: Input<G>| match input {
        Input::Act(_, action) if G::is_draft(&action) => {
            draft.set(G::write_move(&action));
            true
        }
        Input::Act(_, action) => match view.get_untracked().obstacle {
            Some(obstacle) => {
                online.notice.set(Some(Notice::Refusal(obstacle)));
                false
            }
            None => online.send(Command::Move(&G::write_move(&action))),
        },
        Input::Resign(_) => online.send(Command::Resign),
        Input::OfferDraw(_) => online.send(Command::Draw),
        // Nothing else can be done online, and the screens offer nothing else.
        _ => false,
    };
    let (store, navigate) = (StoreSignals::get(), navigator());
    let go_to = Callback::new(move |route: String| navigate(&route));
    let next = online.fact(|view| view.rematch);
    let rematch = move |_| match next.get_untracked() {
        Some(next) => go_to.run(format!("/online#{next}")),
        None => _ = online.send(Command::Rematch),
    };
    Some(MatchHandle {
        id: online.id,
        notice: online.notice,
        worker: WorkerClient::new(),
        rematch: Callback::new(rematch),
        open: Callback::new(move |saved: SavedMatch<G>| {
            store.set_current::<G>(saved.id);
            go_to.run(G::ROUTE.into());
        }),
        view: view.into(),
        send: Callback::new(send),
    })
}

/// Plays the sound of each move and of the end, as they arrive.
fn announce<G: Playable>(online: GameConnection, view: Memo<View<G>>) {
    let (speaker, progress) =
        (Speaker::get(), online.fact(|view| Some((view.moves, view.status == Status::Over))));
    let sound = move |now: &Option<(u32, bool)>, before: Option<&Option<(u32, bool)>>, _| {
        let view = view.read_untracked();
        let has_moved =
            now.map(|(moves, _)| moves) != before.and_then(|progress| Some((*progress)?.0));
        let cues = if has_moved { G::cues(&view) } else { Vec::new() };
        speaker.play(cues.into_iter().chain(view.is_over().then(|| ending_cue(&view))).collect());
        online.notice.set(None);
    };
    Effect::watch(move || progress.get(), sound, false);
}

fn view<G: Online>(online: GameConnection, draft: RwSignal<String>) -> Result<View<G>, Flaw> {
    let synced = online.synced.read();
    let invalid = || Flaw::Altered;
    let latest = synced.view().ok_or_else(invalid)?;
    let finished =
        latest.record.as_ref().map(|text| SavedMatch::<G>::read(text.get())).transpose()?;
    let finished = finished.map(|saved| saved.record);
    let mut game = match &finished {
        Some(record) => record.game.view(latest.seat.map_or(Viewer::Spectator, Viewer::Seat)),
        None => G::read_state(serde_json::from_str(latest.state.get())?).ok_or_else(invalid)?,
    };
    let sent = synced.unanswered().map(|act| Command::read(&act.action));
    let (obstacle, waiting) = match sent {
        _ if !latest.status.is_open() => (Some(Refusal::Over), Waiting::No),
        _ if !latest.awaits_caller() => (Some(Refusal::NotYourTurn), Waiting::No),
        Some(Command::Move(text)) => {
            G::predict(&mut game, text);
            (Some(Refusal::NotYourTurn), Waiting::Check)
        }
        _ => {
            G::predict(&mut game, &draft.read());
            (None, Waiting::No)
        }
    };
    let running = latest.clock.running.map(|seat| (seat, online.arrived.get_value()));
    Ok(View {
        game,
        seat: latest.seat.unwrap_or_default(),
        players: players(latest),
        to_act: latest.to_act.clone(),
        obstacle,
        clock: ClockView::new(clock(latest), running),
        waiting: if latest.status == Status::Waiting { Waiting::Players } else { waiting },
        draw_offer: latest.draw_offer,
        outcome: finished.and_then(|record| record.outcome()),
        wins: latest.players.iter().map(|player| player.wins).collect(),
        is_untouched: latest.moves == 0,
        local: None,
    })
}

fn players<G: Online>(latest: &GameView) -> Players<G> {
    let names = latest
        .players
        .iter()
        .map(|player| Name::clipped(player.name.as_deref().unwrap_or_default()));
    let mut players = Players(names.map(|name| Player { name, kind: Kind::Remote }).collect());
    players.seat_here(latest.seat);
    players
}

fn clock(latest: &GameView) -> Clock {
    match (latest.timing, &latest.clock.left, latest.clock.used) {
        (Some(Timing::Live { minutes, increment }), Some(left), _) => Clock::Each {
            left: left.iter().copied().map(Duration::from_millis).collect(),
            start: Duration::from_secs(60 * u64::from(minutes)),
            increment: Duration::from_secs(increment.into()),
        },
        (.., Some(used)) => Clock::Shared { used: Duration::from_millis(used), limit: None },
        _ => Clock::Off,
    }
}
