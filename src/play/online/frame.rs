//! What is around an online game: who is there, what they say, and the call to one's turn.

use std::time::Duration;

use leptos::{ev, prelude::*, task::spawn_local};
use protocol::{Command, GameView, Phrase, Status, Timing};

use super::{Link, Seeking, invitation::Invitation, notices::Notices, public, text};
use crate::{
    browser::{
        StoreSignals, listen, notify, page,
        time::{Alarm, uptime},
    },
    ui::{Binding, Confirm, Dialog, PlayerName, Switch, Toast},
};

const PHRASE_SHOWN: Duration = Duration::from_secs(8);

#[component]
pub fn Frame(
    link: Link,
    terms: String,
    /// Whether the viewer came by an invitation.
    is_invited: bool,
    children: Children,
) -> impl IntoView {
    call_to_turn(link);
    let is_seated = link.fact(|view| view.seat).get_untracked().is_some();
    // Nobody is to be called away from one person to another.
    if is_seated && link.fact(|view| Some(view.status.is_open())).get_untracked() == Some(true) {
        Seeking::get().wanted.set(None);
    }
    public::provide_afterword(link);
    let countdown = public::countdown(link);
    let company = move || {
        link.with(|view| {
            let person = |(seat, player): (_, &protocol::SeatView)| {
                let state = if player.is_here { " is here" } else { " is away" };
                view! {
                    <li class:here=player.is_here>
                        <PlayerName name=text::name(view, seat) />
                        {player.account.as_ref().map(|it| format!(" ({})", it.rating))}
                        <span class="presence">{state}</span>
                    </li>
                }
            };
            view.others().filter(|(_, player)| player.name.is_some()).map(person).collect_view()
        })
    };
    let standing = link.fact(|view| match (view.seat, view.status, view.timing) {
        _ if view.is_suspended => Some(text::standing(view)),
        (None, ..) => Some("You are watching".into()),
        (_, Status::Waiting, _) | (_, Status::Playing, Some(Timing::Leisure { .. })) => {
            Some(text::standing(view))
        }
        _ => None,
    });
    let said = last_phrase(link);
    let is_too_late = RwSignal::new(is_invited && !is_seated);
    view! {
        <div class="online">
            <section class="company" aria-label="Players">
                <ul class:hushed=move || {
                    said.read().is_some()
                }>
                    {company} <li class="standing">{move || standing.get()}</li>
                    <li class="standing countdown">{move || countdown.get()}</li>
                </ul>
                <p class="said" aria-live="polite">
                    {move || said.get()}
                </p>
                {is_seated.then(|| view! { <Talk link /> })}
            </section>
            <Invitation link terms />
            {children()}
        </div>
        <Notices link />
        <Toast when=is_too_late>
            <p>"Every seat in this game is taken, so you are watching."</p>
            <button on:click=move |_| is_too_late.set(false)>"Close"</button>
        </Toast>
    }
}

/// The phrases, and the choices about being disturbed.
#[component]
fn Talk(link: Link) -> impl IntoView {
    let [talking, calling_off] = [false; 2].map(RwSignal::new);
    let phrase = move |phrase: Phrase| {
        let say = move |_| {
            talking.set(false);
            link.send(Command::Say(phrase));
        };
        view! { <button on:click=say>{phrase.text()}</button> }
    };
    let (notifies, is_denied) =
        (Binding::setting(|settings| &mut settings.notifies), RwSignal::new(false));
    let ask_leave = move |wants: bool| {
        notifies.set(wants);
        spawn_local(async move {
            if wants && !notify::ask().await && is_denied.try_set(true).is_none() {
                notifies.set(false);
            }
        });
    };
    let notifies = Binding::new(move || notifies.get(), ask_leave);
    let cost = if untrack(|| link.with(|view| view.is_public)) == Some(true) {
        "It is neither a win nor a loss. If you often call games off you wait longer in the queue, unless you had been kept waiting for half a minute."
    } else {
        "It has not begun, so it counts as neither a win nor a loss."
    };
    let can_call_off = link.fact(|view| Some(view.can_call_off));
    view! {
        <button
            class="quiet"
            hidden=move || can_call_off.get() != Some(true)
            on:click=move |_| calling_off.set(true)
        >
            "Call off"
        </button>
        <button class="quiet" on:click=move |_| talking.set(true)>
            "Signals"
        </button>
        <Dialog title="Signals" open=talking>
            <div class="buttons phrases">{Phrase::ALL.map(phrase)}</div>
            <Switch
                name="Mute phrases"
                detail="You will not see what others say."
                is_on=Binding::setting(|settings| &mut settings.mutes_phrases)
            />
            {notify::is_possible()
                .then(|| {
                    view! {
                        <Switch
                            name="Notify me"
                            detail="When it is your turn, and this tab is open but hidden."
                            is_on=notifies
                        />
                    }
                })}
            <p class="note refusal" aria-live="polite">
                {move || {
                    is_denied
                        .get()
                        .then_some("This browser does not allow notifications from Wardroom.")
                }}
            </p>
            <div class="buttons">
                <button on:click=move |_| talking.set(false)>"Close"</button>
            </div>
        </Dialog>
        <Confirm
            title="Call this game off?"
            detail=cost
            action="Call off"
            open=calling_off
            confirmed=move || _ = link.send(Command::CallOff)
        />
    }
}

/// What was said just now, unless it is muted.
fn last_phrase(link: Link) -> RwSignal<Option<String>> {
    let (store, shown, alarm, said) =
        (StoreSignals::get(), RwSignal::new(None), Alarm::new(), link.fact(|view| view.said));
    let show = move |said: &Option<protocol::Said>, _: Option<&_>, _| {
        let Some(said) = said else { return };
        let words = |view: &GameView| match view.seat {
            Some(own) if own == said.seat => Some(format!("You: {}", said.phrase.text())),
            _ if store.setting(|settings| settings.mutes_phrases) => None,
            _ => Some(format!("{}: {}", text::name(view, said.seat), said.phrase.text())),
        };
        shown.set(link.with(words).flatten());
        alarm.set_at(uptime() + PHRASE_SHOWN, move || shown.set(None));
    };
    Effect::watch(move || said.get(), show, false);
    shown
}

/// A hidden tab shows in its title that it is wanted, and notifies if it was asked to.
fn call_to_turn(link: Link) {
    let call = link.fact(|view| match view.status {
        Status::Playing if view.awaits_caller() => Some(("Your turn", view.moves)),
        Status::Over if view.seat.is_some() => Some(("Game over", view.moves)),
        _ => None,
    });
    let (store, alarm) = (StoreSignals::get(), Alarm::new());
    let wanted =
        move || call.get_untracked().filter(|_| !page::is_visible()).map(|(words, _)| words);
    listen(ev::visibilitychange, move |_| notify::mark_title(wanted()));
    let tell = move |_: &_, _: Option<&_>, _| {
        // After the screen, which may set a title of its own.
        alarm.set_at(uptime(), move || notify::mark_title(wanted()));
        if let Some(words) = wanted().filter(|_| store.setting(|settings| settings.notifies)) {
            let game =
                link.with(|view| format!("{} with {}", view.game.name(), text::rivals(view)));
            notify::show(&format!("{words}: {}", game.unwrap_or_default()));
        }
    };
    Effect::watch(move || call.get(), tell, false);
}
