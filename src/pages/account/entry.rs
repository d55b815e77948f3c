use leptos::prelude::*;
use protocol::{Login, Recovery};

use super::{Forms, field::Field};
use crate::{
    browser::StoreSignals,
    play::online::Errand,
    ui::{Choice, Heading, Pick, remount},
};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Way {
    Create,
    SignIn,
    Recover,
}

/// The ways into an account.
#[component]
pub(super) fn Entry(forms: Forms) -> impl IntoView {
    let way = RwSignal::new(Way::Create);
    let name =
        RwSignal::new(untrack(|| StoreSignals::get().setting(|it| it.name.as_str().to_owned())));
    let options = vec![
        Pick::new(Way::Create, "Sign up"),
        Pick::new(Way::SignIn, "Sign in"),
        Pick::new(Way::Recover, "Recover"),
    ];
    view! {
        <Heading text="Account" />
        <p class="help">
            "You never need one. It keeps your name, earns a rating, and takes your online games to other devices. The games that you have here come with you."
        </p>
        <section class="card">
            <Choice legend="I want to" options value=way />
            {remount(move || form(forms, way.get(), name))}
        </section>
    }
}

fn form(forms: Forms, way: Way, name: RwSignal<String>) -> AnyView {
    let ([password, code], errand) =
        ([(); 2].map(|()| RwSignal::new(String::new())), Errand::telling(forms.news));
    let enter = move |event| {
        let (name, password, client) = (name.get(), password.get(), forms.client);
        let recovery_code = code.get();
        errand.run(&event, async move {
            forms.admit(match way {
                Way::Create => client.post("/account", &Login { name, password }).await?,
                Way::SignIn => client.post("/account/sign-in", &Login { name, password }).await?,
                Way::Recover => {
                    client
                        .post(
                            "/account/recover",
                            &Recovery { name, recovery_code, new_password: password },
                        )
                        .await?
                }
            });
            Ok(String::new())
        });
    };
    let (label, autocomplete, action) = match way {
        Way::Create => ("Password", "new-password", "Create account"),
        Way::SignIn => ("Password", "current-password", "Sign in"),
        Way::Recover => ("New password", "new-password", "Recover account"),
    };
    view! {
        <form on:submit=enter>
            <Field label="Name" autocomplete="username" text=name />
            {(way == Way::Recover)
                .then(|| view! { <Field label="Recovery code" autocomplete="off" text=code /> })}
            <Field label autocomplete text=password />
            {errand.button(action, "primary")}
            {errand.news()}
        </form>
    }
    .into_any()
}
