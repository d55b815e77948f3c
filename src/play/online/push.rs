//! Being told of one's games while Wardroom is closed.

use battleship::Size;
use leptos::{prelude::*, task::spawn_local};
use protocol::{Done, PushEndpoint, PushKey, PushSubscription};
use store::{GameId, PushOffer};

use super::{Client, form};
pub use crate::browser::push::is_possible as can_push;
use crate::{
    browser::{
        notify, push,
        server::{self, RequestError, json},
    },
    text::{Explain, language},
    ui::{Binding, LanguageChanges, Switch},
};

pub enum PushFailure {
    Denied,
    /// The browser's own push service is switched off, or out of reach.
    NoService,
    Request(RequestError),
}

impl From<RequestError> for PushFailure {
    fn from(error: RequestError) -> Self {
        Self::Request(error)
    }
}

impl Explain for PushFailure {
    fn explain_on(&self, size: Size) -> String {
        match self {
            Self::Denied => t!(online_notifications_denied).into(),
            Self::NoService => t!(notify_no_service).into(),
            Self::Request(error) => error.explain_on(size),
        }
    }
}

impl Client {
    pub fn wants_push(self) -> bool {
        self.follow(|own| own.wants_push) && notify::is_allowed()
    }

    /// It must follow a press, since it asks the player's permission.
    pub async fn enable_push(self) -> Result<(), PushFailure> {
        if !notify::ask().await {
            return Err(PushFailure::Denied);
        }
        self.subscribe().await?;
        self.edit(|own| (own.wants_push, own.device.push_offer) = (true, PushOffer::Answered));
        Ok(())
    }

    /// A subscription has its player's token and language, and a browser may replace it at any time. So
    /// it is given again on each visit, and whenever one of those changes.
    pub(super) fn keep_push_in_step(self) {
        let changes = LanguageChanges::count();
        let wanted = Memo::new(move |_| {
            changes.track();
            self.follow(|own| own.token)
                .filter(|_| self.wants_push())
                .map(|token| (token, language().tag))
        });
        let follow = move |wanted: &Option<_>, before: Option<&Option<_>>, _| {
            if wanted.is_some() {
                spawn_local(async move {
                    _ = self.subscribe().await;
                    // They may have switched it off, or signed out, meanwhile.
                    if !self.membership().wants_push {
                        self.unsubscribe().await;
                    }
                });
            } else if before.is_some_and(Option::is_some) {
                spawn_local(self.unsubscribe());
            }
        };
        Effect::watch(move || wanted.get(), follow, true);
    }

    async fn subscribe(self) -> Result<(), PushFailure> {
        let PushKey { key } = server::request("/push", None, None).await?;
        let subscription = push::subscribe(&key).await.ok_or(PushFailure::NoService)?;
        let subscription =
            PushSubscription { language: Some(language().tag.into()), ..subscription };
        Ok(self.post_as_player("/push/subscriptions", &subscription).await.map(|Done {}| ())?)
    }

    /// If the server cannot be told, the push service will tell it.
    async fn unsubscribe(self) {
        if let Some(endpoint) = push::unsubscribe().await
            && self.membership().token.is_some()
        {
            _ = self
                .request::<Done>("/push/unsubscribe", Some(&json(&PushEndpoint { endpoint })))
                .await;
        }
    }
}

#[component]
pub fn PushSwitch() -> impl IntoView {
    let client = Client::get()?;
    let enable = form::submission(move || client.enable_push());
    let set = move |is_on| {
        if is_on {
            enable.dispatch_local(());
        } else {
            client.edit(|own| own.wants_push = false);
        }
    };
    let is_on = Binding::new(move || client.wants_push() || enable.pending().get(), set);
    Some(if can_push() {
        view! {
            <Switch name=t!(notify_switch) detail=t!(notify_switch_detail) is_on />
            {form::failure(enable)}
        }
        .into_any()
    } else {
        view! { <p class="help">{t!(notify_impossible)}</p> }.into_any()
    })
}

/// Whether push is on offer in this game. It becomes so in the first that `has_use` for it.
pub(super) fn offer_in(
    client: Client,
    id: GameId,
    is_of_days: bool,
    has_use: Signal<bool>,
) -> Memo<bool> {
    let here = if is_of_days { PushOffer::In(id) } else { PushOffer::InLiveGame(id) };
    let offer = Memo::new(move |_| client.follow(|own| own.device.push_offer));
    let is_due = Memo::new(move |_| has_use.get() && !client.wants_push() && can_push());
    Effect::new(move || {
        let is_free = match offer.get() {
            PushOffer::NotYet => true,
            PushOffer::InLiveGame(_) => is_of_days,
            PushOffer::In(_) | PushOffer::Answered => false,
        };
        if is_due.get() && is_free {
            untrack(|| client.edit(|own| own.device.push_offer = here));
        }
    });
    Memo::new(move |_| is_due.get() && offer.get() == here)
}

#[component]
pub(super) fn Offer(client: Client, question: &'static str) -> impl IntoView {
    let enable = form::submission(move || client.enable_push());
    let decline = move |_| client.edit(|own| own.device.push_offer = PushOffer::Answered);
    view! {
        <form class="push-offer" on:submit=form::on_submit(enable)>
            <p>{question}</p>
            {form::button(enable, t!(notify_accept), "primary")}
            <button type="button" class="quiet" on:click=decline>
                {t!(notify_decline)}
            </button>
            {form::failure(enable)}
        </form>
    }
}
