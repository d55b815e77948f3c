//! One box for any code or link, of a game or of a room.

use js_sys::decode_uri_component;
use leptos::prelude::*;
use protocol::{CLUB_CODE_LENGTH, CODE_LENGTH, FoundInvitation, Invitation};
use store::GameId;

use crate::{
    play::online::{Client, form},
    ui::{CodeField, Heading, LanguageChanges, fragment},
};

/// The fragment is what was typed on the front page, and is tried at once.
#[component]
pub fn Join() -> impl IntoView {
    let typed = decode_uri_component(&fragment()).map_or_else(|_| fragment(), String::from);
    if Client::get().is_none() {
        return super::lobby::no_server();
    }
    view! {
        <div class="page lobby">
            <Heading text=t!(room_join_title) />
            <div class="card">
                <CodeForm label=t!(room_code_label) action=t!(online_join) typed />
            </div>
        </div>
    }
    .into_any()
}

#[component]
pub(super) fn CodeForm(
    label: &'static str,
    action: &'static str,
    /// Text to try at once. The form's page is then dropped from the history.
    #[prop(optional)]
    typed: String,
) -> impl IntoView {
    let client = Client::get()?;
    let is_given = !typed.trim().is_empty();
    let typed = LanguageChanges::carry("invitation", typed);
    let find = form::submission(move || {
        let typed = typed.get();
        async move {
            if let Some(code) = transfer_code_in(&typed) {
                return Ok(format!("/account#move-{code}"));
            }
            if let Some(route) = route_in(&typed) {
                return Ok(route);
            }
            if is_club_code(&typed) && client.try_club_code(typed.clone()).await? {
                return Ok("/lobby".into());
            }
            // Any words before the code, as in "Code KTM4-RX7P", are passed over.
            let characters: Vec<char> =
                typed.chars().filter(|character| character.is_alphanumeric()).collect();
            let code =
                String::from_iter(&characters[characters.len().saturating_sub(CODE_LENGTH)..]);
            let route = |FoundInvitation { invitation: Invitation { id, invite }, is_room }| {
                format!("{}#{id}-{invite}", page(is_room))
            };
            client.find_invitation(&code).await.map(route)
        }
    });
    form::open_route(find, is_given);
    if is_given {
        find.dispatch_local(());
    }
    Some(view! {
        <form class="by-code" on:submit=form::on_submit(find)>
            <label class="field">
                <span class="caption">{label}</span>
                <CodeField typed placeholder="KTM4-RX7P" />
            </label>
            {form::button(find, action, "")}
            {form::failure(find)}
        </form>
    })
}

/// Two groups of five, as in `KTM4R-X7PB2`.
fn is_club_code(text: &str) -> bool {
    let groups: Vec<_> = text
        .split(|sign: char| !sign.is_alphanumeric())
        .filter(|group| !group.is_empty())
        .collect();
    let lengths: Vec<_> = groups.iter().map(|group| group.chars().count()).collect();
    lengths == [CLUB_CODE_LENGTH / 2; 2] || lengths == [CLUB_CODE_LENGTH]
}

/// Three groups of four, as in `KTM4-RX7P-B2CD`, wherever they are in what was pasted.
pub(super) fn transfer_code_in(text: &str) -> Option<String> {
    let is_group = |group: &&str| group.chars().count() == 4;
    text.split(|character: char| !character.is_alphanumeric() && character != '-').find_map(
        |word| {
            let groups: Vec<_> = word.strip_prefix("move-").unwrap_or(word).split('-').collect();
            (groups.len() == 3 && groups.iter().all(is_group)).then(|| groups.join("-"))
        },
    )
}

const fn page(is_room: bool) -> &'static str {
    if is_room { "/room" } else { "/online" }
}

/// The route of a game's link or a room's, wherever that is in what was pasted.
fn route_in(text: &str) -> Option<String> {
    let text = text.replace("%23", "#");
    let befores = [""].into_iter().chain(text.split('#'));
    befores.zip(text.split('#')).find_map(|(before, rest)| {
        let is_part = |character: &char| character.is_ascii_alphanumeric() || *character == '-';
        let fragment: String = rest.trim_start().chars().take_while(is_part).collect();
        let id = fragment.split('-').next()?;
        let page = page(before.trim_end_matches('/').ends_with("room"));
        id.parse::<GameId>()
            .is_ok_and(|read| read.to_string() == id)
            .then(|| format!("{page}#{fragment}"))
    })
}
