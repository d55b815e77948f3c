//! The phrases that players send each other, and what else the strip above a game tells them.

use std::time::Duration;

use leptos::{prelude::*, task::spawn_local};
use protocol::{Command, GameView, Offer, Opponent, Origin, Phrase, Report, is_unnamed};

use super::{GameConnection, PushSwitch, ReportButton, text};
use crate::{
    browser::{
        StoreSignals, notify,
        time::{Alarm, uptime},
    },
    ui::{Binding, Confirm, Dialog, Switch},
};

const REMARK_SHOWN: Duration = Duration::from_secs(8);

/// The phrases, and the choices about being disturbed.
#[component]
pub(super) fn QuickChat(online: GameConnection) -> impl IntoView {
    let [talking, calling_off] = [false; 2].map(RwSignal::new);
    let phrase = move |phrase: Phrase| {
        let say = move |_| {
            talking.set(false);
            online.send(Command::Say(phrase));
        };
        view! { <button on:click=say>{text::phrase(phrase)}</button> }
    };
    let (notifies, is_denied) =
        (Binding::setting(|settings| &mut settings.notifies), RwSignal::new(false));
    let ask_permission = move |wants: bool| {
        notifies.set(wants);
        spawn_local(async move {
            if wants && !notify::ask().await && is_denied.try_set(true).is_none() {
                notifies.set(false);
            }
        });
    };
    let notifies = Binding::new(move || notifies.get(), ask_permission);
    let cost = if untrack(|| online.with(|view| view.origin)) == Some(Origin::Queue) {
        t!(online_call_off_cost_queue)
    } else {
        t!(online_call_off_cost)
    };
    // Only a name that its player chose can offend.
    let rival = online.fact(|view| match view.others().collect::<Vec<_>>()[..] {
        [(seat, other)] if !other.is_computer && !is_unnamed(other.name.as_ref()?) => {
            Some(text::name(view, seat))
        }
        _ => None,
    });
    let report = StoredValue::new(Report::Opponent(Opponent::Game(online.id)));
    let can_call_off = online.fact(|view| Some(view.can_call_off));
    view! {
        <button
            class="quiet"
            hidden=move || can_call_off.get() != Some(true)
            on:click=move |_| calling_off.set(true)
        >
            {t!(online_call_off)}
        </button>
        <button class="quiet" on:click=move |_| talking.set(true)>
            {t!(online_chat)}
        </button>
        <Dialog title=t!(online_chat) open=talking>
            <div class="buttons phrases">{Phrase::ALL.map(phrase)}</div>
            <Switch
                name=t!(online_chat_hide)
                detail=t!(online_chat_hide_detail)
                is_on=Binding::setting(|settings| &mut settings.mutes_phrases)
            />
            {notify::is_possible()
                .then(|| {
                    view! {
                        <Switch
                            name=t!(online_notifications)
                            detail=t!(online_notifications_detail)
                            is_on=notifies
                        />
                    }
                })}
            <p class="note refusal" aria-live="polite">
                {move || { is_denied.get().then_some(t!(online_notifications_denied)) }}
            </p>
            <PushSwitch />
            {move || {
                rival.get().map(|name| view! { <ReportButton report=report.get_value() name /> })
            }}
            <div class="buttons">
                <button on:click=move |_| talking.set(false)>{t!(close)}</button>
            </div>
        </Dialog>
        <Confirm
            title=t!(online_call_off_title)
            detail=cost
            action=t!(online_call_off_confirm)
            back=t!(online_call_off_back)
            open=calling_off
            confirmed=move || _ = online.send(Command::CallOff)
        />
    }
}

/// What was said, unless it is muted, or that a draw was declined: just now, or while the viewer was away.
pub(super) fn last_remark(online: GameConnection) -> RwSignal<Option<String>> {
    let (store, shown, alarm) = (StoreSignals::get(), RwSignal::new(None), Alarm::new());
    let remark = move |view: &GameView| {
        let is_muted = store.setting(|settings| settings.mutes_phrases);
        let said = view.said.filter(|said| view.seat == Some(said.seat) || !is_muted).map(|said| {
            let (who, phrase) = (text::who(view, said.seat), text::phrase(said.phrase));
            (said.version, t!(online_chat_said, who, phrase))
        });
        let declined = view
            .declined
            .filter(|declined| declined.offer == Offer::Draw && view.seat != Some(declined.seat));
        said.max(declined.map(|declined| (declined.version, text::declined(view, declined))))
    };
    let version = online.fact(|view| Some(view.version));
    let show = move |current: &Option<u32>, _: Option<&_>, shown_until: Option<u32>| {
        let shown_until = shown_until.unwrap_or_else(|| online.seen_before());
        if let Some((version, words)) = online.with(remark).flatten()
            && version > shown_until
        {
            shown.set(Some(words));
            alarm.set_at(uptime() + REMARK_SHOWN, move || shown.set(None));
        }
        current.unwrap_or(shown_until)
    };
    Effect::watch(move || version.get(), show, true);
    shown
}
