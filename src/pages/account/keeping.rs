use leptos::prelude::*;
use protocol::{Confirmation, Done, PasswordChange};
use serde_json::value::RawValue;

use super::{Forms, field::Field};
use crate::{
    browser::files,
    play::online::{Errand, page_of},
    ui::{Dialog, Heading, PlayerName, href},
};

/// What can be done with an account.
#[component]
pub(super) fn Keeping(forms: Forms, name: String) -> impl IntoView {
    let (client, is_deleting) = (forms.client, RwSignal::new(false));
    let [leaving, changing, downloading] = [(); 3].map(|()| Errand::telling(forms.news));
    let [password, new_password] = [(); 2].map(|()| RwSignal::new(String::new()));
    let sign_out = move |event| {
        leaving.run(&event, async move {
            client.post::<Done>("/account/sign-out", &()).await?;
            client.forget();
            Ok("You are signed out.".into())
        });
    };
    let change = move |event| {
        let change = PasswordChange { password: password.get(), new_password: new_password.get() };
        changing.run(&event, async move {
            forms.admit(client.post("/account/password", &change).await?);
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
    view! {
        <Heading text="Account" />
        <form class="card" on:submit=sign_out>
            <p>
                "You are signed in as " <a href=page_of(&name)>
                    <PlayerName name=name.clone() />
                </a> "."
            </p>
            <a class="button primary" href=href("/lobby")>
                "Go to the lobby"
            </a>
            {leaving.button("Sign out", "")}
            {leaving.news()}
        </form>
        <form class="card" on:submit=change>
            <input hidden autocomplete="username" value=name />
            <Field label="Current password" autocomplete="current-password" text=password />
            <Field label="New password" autocomplete="new-password" text=new_password />
            <p class="help">
                "This signs out your other devices, and gives you a new recovery code."
            </p>
            {changing.button("Change password", "")}
            {changing.news()}
        </form>
        <form class="card" on:submit=download>
            {downloading.button("Download my data", "")}
            {downloading.news()}
            <button type="button" on:click=move |_| is_deleting.set(true)>
                "Delete my account"
            </button>
        </form>
        <Dialog title="Delete your account?" open=is_deleting>
            <Deletion forms is_deleting />
        </Dialog>
    }
}

#[component]
fn Deletion(forms: Forms, is_deleting: RwSignal<bool>) -> impl IntoView {
    let (errand, password) = (Errand::telling(forms.news), RwSignal::new(String::new()));
    let delete = move |event| {
        let confirmation = Confirmation { password: password.get() };
        errand.run(&event, async move {
            forms.client.post::<Done>("/account/delete", &confirmation).await?;
            forms.client.forget();
            Ok("Your account is deleted.".into())
        });
    };
    view! {
        <form on:submit=delete>
            <p>
                "You resign any games under way, and lose your name and ratings for good. Your rivals keep their games, without your name. What this browser has stored stays."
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
