//! The club that runs this server: what it says of itself, and the way in if it is members-only.

use leptos::{prelude::*, task::spawn_local};
use protocol::ClubInfo;

use super::{Client, form};
use crate::{
    browser::server::{self, RequestError},
    ui::{CodeField, Dialog, href},
};

/// Its name and how to reach it, if its operator has given either.
#[component]
pub fn ClubLine() -> impl IntoView {
    let info = Client::get()?.club_info();
    Some(move || {
        let ClubInfo { name, contact, .. } = info.get()?;
        (name.is_some() || contact.is_some()).then(|| {
            view! {
                <p class="club-line" translate="no">
                    {name.map(|name| view! { <b dir="auto">{name}</b> })}
                    " "
                    {contact.map(|contact| view! { <span dir="auto">{contact}</span> })}
                </p>
            }
        })
    })
}

impl Client {
    /// None until the server has answered, which it need do only once for a tab.
    pub fn club_info(self) -> ReadSignal<Option<ClubInfo>> {
        let info = self.club.info;
        if info.read_untracked().is_none() && window().navigator().on_line() {
            spawn_local(async move {
                if let Ok(answer) = server::request("/club", None, None).await {
                    info.set(Some(answer));
                }
            });
        }
        info.read_only()
    }

    /// For a box that takes any code. Tells whether this is a club that has one, and so whether it was tried.
    pub async fn try_club_code(self, code: String) -> Result<bool, RequestError> {
        let ClubInfo { is_members_only, .. } = server::request("/club", None, None).await?;
        if is_members_only && self.membership().token.is_none() {
            self.become_guest(Some(code)).await?;
        }
        Ok(is_members_only)
    }

    async fn enter_club(self, code: String) -> Result<(), RequestError> {
        self.become_guest(Some(code.clone())).await?;
        self.club.is_asked.set(false);
        self.club.code.set(Some(code));
        Ok(())
    }
}

/// It opens over whatever page was refused, and that page then goes on at the same address.
#[component]
pub(super) fn ClubEntry(client: Client) -> impl IntoView {
    let (open, typed) = (client.club.is_asked, RwSignal::new(String::new()));
    let enter = form::submission(move || client.enter_club(typed.get()));
    view! {
        <Dialog title=t!(club_entry_title) open>
            <form class="club-entry" on:submit=form::on_submit(enter)>
                <p>{t!(club_entry_help)}</p>
                <label class="field">
                    <span class="caption">{t!(club_entry_code)}</span>
                    <CodeField typed placeholder="KTM4R-X7PB2" />
                </label>
                {form::failure(enter)}
                <div class="buttons">
                    <button type="button" on:click=move |_| open.set(false)>
                        {t!(close)}
                    </button>
                    {form::button(enter, t!(club_entry_action), "primary")}
                </div>
                <a href=href("/account#sign-in") on:click=move |_| open.set(false)>
                    {t!(club_entry_sign_in)}
                </a>
                <ClubLine />
            </form>
        </Dialog>
    }
}
