//! Moving a guest's games from one browser to another.

use js_sys::decode_uri_component;
use leptos::prelude::*;

use crate::{
    browser::page,
    pages::join::transfer_code_in,
    play::online::{Client, InvitationLink, OnlineGames, form, qr_code},
    text::given_name,
    ui::{CodeField, Heading, LanguageChanges, href},
};

/// With a `code`, it was opened by a link. That changes nothing until a press, since chat apps open links by themselves.
#[component]
pub(super) fn Transfer(client: Client, code: Option<String>) -> impl IntoView {
    let code = code.map(|code| decode_uri_component(&code).map_or(code.clone(), String::from));
    let has_games = client.membership().account.is_none() && untrack(|| client.count_games()) > 0;
    let offer = form::submission(move || client.offer_transfer());
    let leaving = (has_games && code.is_none()).then(|| view! { <Leaving client offer /> });
    // Once there is a code to take elsewhere, the other direction would only confuse.
    let is_leaving = Memo::new(move |_| matches!(*offer.value().read(), Some(Ok(_))));
    let arriving =
        move || (!is_leaving.get()).then(|| view! { <Arriving client code=code.clone() /> });
    view! {
        <div class="page lobby account">
            <Heading text=t!(transfer_title) />
            {leaving}
            {arriving}
        </div>
    }
}

#[component]
fn Leaving(client: Client, offer: form::Submission<String>) -> impl IntoView {
    let code = Memo::new(move |_| offer.value().get()?.ok());
    // The server ends this guest once the code is used.
    let is_gone =
        Memo::new(move |_| code.read().is_some() && client.follow(|own| own.token.is_none()));
    let stage = move || match code.get() {
        _ if is_gone.get() => view! { <p role="status">{t!(transfer_left)}</p> }.into_any(),
        Some(code) => {
            let address = page::address(&format!("/account#move-{code}"));
            view! {
                <div class="transfer-code">
                    <div
                        class="qr"
                        role="img"
                        aria-label=t!(online_invitation_qr)
                        inner_html=qr_code(&address)
                    />
                    <p>
                        <span class="caption">{t!(online_invitation_code)} " "</span>
                        <b translate="no">{code}</b>
                    </p>
                </div>
                <InvitationLink address label=t!(transfer_link) copied=t!(transfer_copied) />
                <p class="help">{t!(transfer_code_help)}</p>
            }
            .into_any()
        }
        None => view! {
            <form on:submit=form::on_submit(offer)>
                <p>{t!(transfer_leave_help)}</p>
                {form::button(offer, t!(transfer_leave_action), "primary")}
                {form::failure(offer)}
            </form>
        }
        .into_any(),
    };
    view! {
        <section class="card">
            <h2 class="caption">{t!(transfer_leave_title)}</h2>
            {stage}
        </section>
    }
}

#[component]
fn Arriving(client: Client, code: Option<String>) -> impl IntoView {
    let help = if code.is_some() { t!(transfer_arrive_by_link) } else { t!(transfer_arrive_help) };
    let typed = LanguageChanges::carry("transfer", code.unwrap_or_default());
    let take = form::submission(move || {
        let typed = typed.get();
        client.take_transfer(transfer_code_in(&typed).unwrap_or(typed))
    });
    let is_done = Memo::new(move |_| matches!(*take.value().read(), Some(Ok(()))));
    let owner = match client.membership().account {
        Some(name) => view! { <p class="help">{t!(transfer_to_account, name = given_name(&name))}</p> }.into_any(),
        None => view! { <p class="help" inner_html=t!(transfer_sign_in_html, link = href("/account#sign-in")) /> }.into_any(),
    };
    view! {
        <section class="card">
            <h2 class="caption">{t!(transfer_arrive_title)}</h2>
            <form hidden=move || is_done.get() on:submit=form::on_submit(take)>
                <p>{help}</p>
                <label class="field">
                    <span class="caption">{t!(online_invitation_code)}</span>
                    <CodeField typed placeholder="KTM4-RX7P-B2CD" />
                </label>
                {form::button(take, t!(transfer_arrive_action), "primary")}
                {form::failure(take)}
                {owner}
            </form>
            <p class="note" role="status">
                {move || is_done.get().then_some(t!(transfer_arrived))}
            </p>
        </section>
        {move || is_done.get().then(OnlineGames)}
    }
}
