use leptos::prelude::*;
use protocol::{Confirmation, Done, PasswordChange, Problem};
use serde_json::value::RawValue;

use super::{Forms, field::Field};
use crate::{
    browser::{files, page, server},
    play::online::{Client, Errand, page_of},
    ui::{Dialog, Heading, PlayerName, href},
};

/// What can be done with an account.
#[component]
pub(super) fn Keeping(forms: Forms, name: String) -> impl IntoView {
    let (client, is_deleting) = (forms.client, RwSignal::new(false));
    let [changing, downloading] = [(); 2].map(|()| Errand::telling(forms.news));
    let [password, new_password] = [(); 2].map(|()| RwSignal::new(String::new()));
    let sign_out = move |_| {
        client.sign_out();
        forms.news.set("You are signed out.".into());
    };
    let change = move |event| {
        let change = PasswordChange { password: password.get(), new_password: new_password.get() };
        changing.run(&event, async move {
            forms.show_code(client.change_password(&change).await?);
            Ok("Your password is changed, and your other devices are signed out.".into())
        });
    };
    let download = move |event| {
        downloading.run(&event, async move {
            files::download(
                "wardroom-account.json",
                client.ask::<Box<RawValue>>("/account/data").await?.get(),
            );
            Ok(String::new())
        });
    };
    let (is_secure, own_page) = (page::is_secure(), page_of(&name));
    let password_form = view! {
        <form class="card" on:submit=change>
            <input hidden autocomplete="username" value=name.clone() />
            <Field label="Current password" autocomplete="current-password" text=password />
            <Field label="New password" autocomplete="new-password" text=new_password />
            <p class="help">
                "This signs out your other devices, and gives you a new recovery code."
            </p>
            {changing.button("Change password", "")}
            {changing.news()}
        </form>
    };
    view! {
        <Heading text="Account" />
        <section class="card">
            <p>
                "You are signed in as " <a href=own_page>
                    <PlayerName name />
                </a> "."
            </p>
            <a class="button primary" href=href("/lobby")>
                "Go to the lobby"
            </a>
            <button on:click=sign_out>"Sign out"</button>
        </section>
        {if is_secure { password_form.into_any() } else { super::insecure().into_any() }}
        <form class="card" on:submit=download>
            {downloading.button("Download my data", "")}
            {downloading.news()}
            <button type="button" hidden=!is_secure on:click=move |_| is_deleting.set(true)>
                "Delete my account"
            </button>
        </form>
        <Dialog title="Delete your account?" open=is_deleting>
            <Deletion forms is_deleting />
        </Dialog>
    }
}

/// If no answer comes, the account's own page tells whether it was done.
async fn delete_account(client: Client, confirmation: &Confirmation) -> Result<(), Problem> {
    let page = format!(
        "/players/{}",
        js_sys::encode_uri_component(&client.membership().account.unwrap_or_default())
    );
    if let Err(problem) = client.post::<Done>("/account/delete", confirmation).await {
        let is_gone = async || {
            server::request::<Done>(&page, None, None)
                .await
                .is_err_and(|it| it.error == "no_such_player")
        };
        if problem.error != server::UNREACHABLE || !is_gone().await {
            return Err(problem);
        }
    }
    // Another tab may have found out first.
    if client.membership().account.is_some() {
        client.sign_out();
    }
    client.dismiss_signed_out();
    Ok(())
}

#[component]
fn Deletion(forms: Forms, is_deleting: RwSignal<bool>) -> impl IntoView {
    let (errand, password) = (Errand::telling(forms.news), RwSignal::new(String::new()));
    let delete = move |event| {
        let confirmation = Confirmation { password: password.get() };
        errand.run(&event, async move {
            delete_account(forms.client, &confirmation).await?;
            Ok("Your account is deleted.".into())
        });
    };
    view! {
        <form on:submit=delete>
            <p>
                "You resign any games under way, and lose your name and ratings for good. Your rivals keep their games, without your name. Your solo games stay in this browser."
            </p>
            <Field label="Password" autocomplete="current-password" text=password />
            {errand.news()}
            <div class="buttons">
                <button type="button" on:click=move |_| is_deleting.set(false)>
                    "Cancel"
                </button>
                {errand.button("Delete for good", "danger")}
            </div>
        </form>
    }
}
