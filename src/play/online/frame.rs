//! What is around an online game: who is there, what they say, and the call to one's turn.

use leptos::{ev, prelude::*, task::spawn_local};
use matches::Seat;
use protocol::{GameView, Origin, Status};

use super::{
    BackToRoom, GameConnection, ProjectorLink, Queue, RoomConnection,
    invitation::Invitation,
    notices::Notices,
    quick_chat::{QuickChat, last_remark},
    strangers, text,
    waiting_bar::WaitingBar,
};
use crate::{
    browser::{
        StoreSignals, listen, notify, page, push,
        time::{Alarm, uptime},
    },
    play::{TimeForMove, ending::ExtraActions},
    ui::{Toast, href},
};

#[component]
pub fn Frame(
    online: GameConnection,
    terms: String,
    /// Whether the viewer came by an invitation.
    is_invited: bool,
    children: Children,
) -> impl IntoView {
    announce_turn(online);
    let is_seated = online.fact(|view| view.seat).get_untracked().is_some();
    // Nobody is to be called away from one person to another.
    if is_seated && online.fact(|view| Some(view.status.is_open())).get_untracked() == Some(true) {
        Queue::get().wanted.set(None);
    }
    let (room_id, room) =
        (online.fact(|view| view.room).get_untracked(), RoomConnection::of_game(online));
    match room_id {
        Some(id) => provide_context(ExtraActions {
            view: (move || view! { <BackToRoom id room /> }).into(),
            allows_rematch: false,
        }),
        None => strangers::provide_extra_actions(online),
    }
    let way_back = room_id.filter(|_| !is_seated).map(|id| {
        view! {
            <a class="button quiet" href=href(&format!("/room#{id}"))>
                {t!(room_back)}
            </a>
        }
    });
    // A host who plays has the room's controls there.
    let projector = room.filter(|_| is_seated).map(|room| {
        let is_host = room.flag(|view| view.is_host);
        move || is_host.get().then(|| view! { <ProjectorLink id=room.id class="button quiet" /> })
    });
    let is_shown = RwSignal::new(false);
    if untrack(|| online.with(text::is_of_days)) == Some(true) {
        provide_context(TimeForMove { left: online.fact(text::time_for_move), is_shown });
    }
    let countdown = strangers::countdown(online);
    let company = move || {
        online.with(|view| {
            let come = view.others().filter(|(_, player)| player.name.is_some());
            come.map(|(seat, _)| presence(view, seat)).collect_view()
        })
    };
    let standing = online.fact(|view| match (view.seat, view.status) {
        _ if view.is_suspended => Some(text::standing(view)),
        (None, _) => Some(t!(online_standing_spectator).into()),
        (_, Status::Waiting) => Some(text::standing(view)),
        _ => None,
    });
    let turn = online.fact(|view| text::time_for_move(view).map(|_| text::standing(view)));
    let standing = move || standing.get().or_else(|| turn.get().filter(|_| !is_shown.get()));
    let said = last_remark(online);
    // A player who opens their own game in another browser looks like any spectator.
    let may_be_own = online.fact(|view| {
        let is_among_friends = !matches!(view.origin, Origin::Queue | Origin::Room);
        Some(view.seat.is_none() && view.status.is_open() && is_among_friends)
    });
    let may_be_own = may_be_own.get_untracked() == Some(true);
    let is_explained = RwSignal::new(may_be_own || is_invited && !is_seated);
    let way_to_seat = move || {
        may_be_own.then(|| {
            view! {
                <a class="button" href=href("/account#move")>
                    {t!(transfer_own_game_action)}
                </a>
            }
        })
    };
    let explanation = match (is_invited, may_be_own) {
        (true, true) => t!(sentences, first = t!(online_join_full), second = t!(transfer_own_game)),
        (true, false) => t!(online_join_full).into(),
        (false, _) => t!(transfer_own_game).into(),
    };
    // One press chose them, and there is no invitation to show them.
    let (is_unanswered, offered) = (online.fact(|view| view.challenged), terms.clone());
    let offered = move || {
        is_unanswered.get().map(|_| view! { <p class="help offered-terms">{offered.clone()}</p> })
    };
    view! {
        <div class="online">
            <section class="company" aria-label=t!(online_players_label)>
                <ul class:hushed=move || {
                    said.read().is_some()
                }>
                    {company} <li class="standing">{standing}</li>
                    <li class="standing countdown">{move || countdown.get()}</li>
                </ul>
                <p class="said" aria-live="polite">
                    {move || said.get()}
                </p>
                {is_seated.then(|| view! { <QuickChat online /> })}
                {way_back}
                {projector}
            </section>
            <Invitation online terms />
            {children()}
            {offered}
            {is_seated.then(|| view! { <WaitingBar online /> })}
        </div>
        <Notices online />
        <Toast when=is_explained>
            <p class:lengthy=may_be_own>{explanation.clone()}</p>
            {way_to_seat()}
            <button on:click=move |_| is_explained.set(false)>{t!(close)}</button>
        </Toast>
    }
}

fn presence(view: &GameView, seat: Seat) -> impl IntoView + use<> {
    let (player, name) = (&view.players[seat], text::alone(&text::name(view, seat)));
    let rating = player.account.as_ref().map(|account| text::rating(account.rating));
    let words = match (player.is_here, rating) {
        (true, None) => t!(online_here_html, name),
        (false, None) => t!(online_away_html, name),
        (true, Some(rating)) => t!(online_here_rated_html, name, rating),
        (false, Some(rating)) => t!(online_away_rated_html, name, rating),
    };
    view! { <li class:here=player.is_here inner_html=words /> }
}

/// Why the player is wanted at a game.
#[derive(Clone, Copy, PartialEq)]
enum Call {
    Turn,
    Over,
}

impl Call {
    fn mark(self) -> &'static str {
        match self {
            Self::Turn => t!(online_tab_turn),
            Self::Over => t!(online_tab_over),
        }
    }

    fn notification(self, title: &str) -> String {
        match self {
            Self::Turn => t!(online_notification_turn, title),
            Self::Over => t!(online_notification_over, title),
        }
    }
}

/// A hidden tab shows in its title that it is wanted, and notifies if it was asked to.
fn announce_turn(online: GameConnection) {
    let call = online.fact(|view| match view.status {
        Status::Playing if view.awaits_caller() => Some((Call::Turn, view.moves)),
        Status::Over if view.seat.is_some() => Some((Call::Over, view.moves)),
        _ => None,
    });
    let (store, alarm) = (StoreSignals::get(), Alarm::new());
    let wanted = move || call.get_untracked().filter(|_| !page::is_visible()).map(|(call, _)| call);
    let mark_title = move || notify::mark_title(wanted().map(Call::mark));
    let dismiss = move || {
        if page::is_visible() && notify::is_allowed() {
            spawn_local(async move { _ = push::dismiss(online.id).await });
        }
    };
    dismiss();
    listen(ev::visibilitychange, move |_| {
        mark_title();
        dismiss();
    });
    let tell = move |_: &_, _: Option<&_>, _| {
        // After the screen, which may set a title of its own.
        alarm.set_at(uptime(), mark_title);
        if let Some(call) = wanted().filter(|_| store.setting(|settings| settings.notifies)) {
            notify::show(
                online.id,
                &call.notification(&online.with(text::title).unwrap_or_default()),
            );
        }
    };
    Effect::watch(move || call.get(), tell, false);
}
