use leptos::prelude::*;
use protocol::{GameKind, NewGame, Timing};

use super::fields::{Purpose, TermsFields};
use crate::{
    pages::join::CodeForm,
    play::online::{Client, form},
    ui::NameField,
};

/// Where a game is offered, or a code typed in.
#[component]
pub(super) fn ByLink(client: Client, first: GameKind, purpose: Purpose) -> impl IntoView {
    let clock = (purpose == Purpose::Days).then_some(Timing::USUAL_DAYS);
    let (name, fields) = (client.name(), TermsFields::new(purpose, first, clock));
    let invite = form::submission(move || {
        let terms = NewGame { name: Some(name.get()), ..fields.terms() };
        async move { client.create_game(&terms).await.map(|id| format!("/online#{id}")) }
    });
    form::open_route(invite, false);
    view! {
        {fields.view()}
        <form on:submit=form::on_submit(invite)>
            <NameField label=t!(friends_name) placeholder=t!(friends_name_optional) kept=name />
            {form::button(invite, t!(friends_invite), "primary")}
            {form::failure(invite)}
        </form>
        {clock
            .is_none()
            .then(|| view! { <CodeForm label=t!(friends_code) action=t!(friends_find) /> })}
    }
}
