use leptos::prelude::*;
use protocol::{Confirmation, PasswordChange};

use super::{Forms, field::Field};
use crate::{
    browser::{files, page},
    play::online::{form, page_of, text},
    text::given_name,
    ui::{Dialog, Heading, href},
};

/// What can be done with an account.
#[component]
pub(super) fn Management(forms: Forms, name: String) -> impl IntoView {
    let (client, is_deleting) = (forms.client, RwSignal::new(false));
    let [password, new_password] = [(); 2].map(|()| RwSignal::new(String::new()));
    let sign_out = move |_| {
        client.sign_out();
        forms.report(t!(account_sign_out_done));
    };
    let change = form::submission(move || {
        let change = PasswordChange { password: password.get(), new_password: new_password.get() };
        async move {
            client.change_password(&change).await.map(|code| {
                client.set_recovery_code(code);
                forms.report(t!(account_change_password_done));
            })
        }
    });
    let download = form::submission(move || async move {
        client.export().await.map(|data| files::download("wardroom-account.json", data.get()))
    });
    let is_secure = page::is_secure();
    let signed_in =
        t!(account_signed_in_html, link = page_of(&name), name = text::alone(&given_name(&name)));
    let password_form = view! {
        <form class="card" on:submit=form::on_submit(change)>
            <input hidden autocomplete="username" value=name />
            <Field
                label=t!(account_current_password)
                autocomplete="current-password"
                text=password
            />
            <Field label=t!(account_new_password) autocomplete="new-password" text=new_password />
            <p class="help">{t!(account_change_password_help)}</p>
            {form::button(change, t!(account_change_password), "")}
            {form::failure(change)}
        </form>
    };
    view! {
        <Heading text=t!(account_title) />
        <section class="card">
            <p inner_html=signed_in />
            <a class="button primary" href=href("/lobby")>
                {t!(account_to_lobby)}
            </a>
            <button on:click=sign_out>{t!(account_sign_out)}</button>
        </section>
        {if is_secure { password_form.into_any() } else { super::insecure().into_any() }}
        <form class="card" on:submit=form::on_submit(download)>
            {form::button(download, t!(account_download), "")}
            {form::failure(download)}
            <button type="button" hidden=!is_secure on:click=move |_| is_deleting.set(true)>
                {t!(account_delete)}
            </button>
        </form>
        <Dialog title=t!(account_delete_title) open=is_deleting>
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
                .map(|()| forms.report(t!(account_delete_done)))
        }
    });
    view! {
        <form on:submit=form::on_submit(delete)>
            <p>{t!(account_delete_detail)}</p>
            <Field label=t!(account_password) autocomplete="current-password" text=password />
            {form::failure(delete)}
            <div class="buttons">
                <button type="button" on:click=move |_| is_deleting.set(false)>
                    {t!(cancel)}
                </button>
                {form::button(delete, t!(account_delete_confirm), "danger")}
            </div>
        </form>
    }
}
