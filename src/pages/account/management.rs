use leptos::prelude::*;
use protocol::{Confirmation, PasswordChange};

use super::{Forms, field::Field};
use crate::{
    browser::{files, page},
    play::online::{form, page_of},
    ui::{Dialog, Heading, PlayerName, href},
};

/// What can be done with an account.
#[component]
pub(super) fn Management(forms: Forms, name: String) -> impl IntoView {
    let (client, is_deleting) = (forms.client, RwSignal::new(false));
    let [password, new_password] = [(); 2].map(|()| RwSignal::new(String::new()));
    let sign_out = move |_| {
        client.sign_out();
        forms.report("You are signed out.");
    };
    let change = form::submission(move || {
        let change = PasswordChange { password: password.get(), new_password: new_password.get() };
        async move {
            client.change_password(&change).await.map(|code| {
                forms.show_code(code);
                forms.report("Your password is changed, and your other devices are signed out.");
            })
        }
    });
    let download = form::submission(move || async move {
        client.export().await.map(|data| files::download("wardroom-account.json", data.get()))
    });
    let (is_secure, own_page) = (page::is_secure(), page_of(&name));
    let password_form = view! {
        <form class="card" on:submit=form::on_submit(change)>
            <input hidden autocomplete="username" value=name.clone() />
            <Field label="Current password" autocomplete="current-password" text=password />
            <Field label="New password" autocomplete="new-password" text=new_password />
            <p class="help">
                "This signs out your other devices, and gives you a new recovery code."
            </p>
            {form::button(change, "Change password", "")}
            {form::failure(change)}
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
        <form class="card" on:submit=form::on_submit(download)>
            {form::button(download, "Download my data", "")}
            {form::failure(download)}
            <button type="button" hidden=!is_secure on:click=move |_| is_deleting.set(true)>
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
    let password = RwSignal::new(String::new());
    let delete = form::submission(move || {
        let confirmation = Confirmation { password: password.get() };
        async move {
            forms
                .client
                .delete_account(&confirmation)
                .await
                .map(|()| forms.report("Your account is deleted."))
        }
    });
    view! {
        <form on:submit=form::on_submit(delete)>
            <p>
                "You resign any games under way, and lose your name and ratings for good. Your rivals keep their games, without your name. Your solo games stay in this browser."
            </p>
            <Field label="Password" autocomplete="current-password" text=password />
            {form::failure(delete)}
            <div class="buttons">
                <button type="button" on:click=move |_| is_deleting.set(false)>
                    "Cancel"
                </button>
                {form::button(delete, "Delete for good", "danger")}
            </div>
        </form>
    }
}
