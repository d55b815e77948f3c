use std::error::Error;

use leptos::prelude::*;
use protocol::{Login, Recovery};

use super::{Forms, field::Field};
use crate::{
    browser::page,
    play::online::form,
    ui::{Choice, Confirm, Heading, Pick, fragment, remount, text::count},
};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Way {
    Create,
    SignIn,
    Recover,
}

/// The ways into an account, and a guest's way out.
#[component]
pub(super) fn Entry(forms: Forms) -> impl IntoView {
    let client = forms.client;
    let signed_out = client.membership().device.signed_out;
    let is_back = signed_out.is_some() || fragment() == "sign-in";
    let way = RwSignal::new(if is_back { Way::SignIn } else { Way::Create });
    let name = RwSignal::new(
        signed_out.unwrap_or_else(|| untrack(|| client.name().get()).as_str().into()),
    );
    let options = vec![
        Pick::new(Way::Create, "Sign up"),
        Pick::new(Way::SignIn, "Sign in"),
        Pick::new(Way::Recover, "Recover"),
    ];
    let games = Memo::new(move |_| client.count_games());
    let ways_in = if page::is_secure() {
        view! {
            <Choice legend="I want to" options value=way />
            {remount(move || entry_form(forms, way.get(), name, games))}
        }
        .into_any()
    } else {
        super::insecure().into_any()
    };
    let is_guest = move || {
        games.get() > 0
            || client
                .follow(|own| own.token.is_some() || own.name.is_some_and(|name| !name.is_blank()))
    };
    view! {
        <Heading text="Account" />
        <p class="help">
            "You never need one. It keeps your name, earns a rating, and takes your online games to other devices."
        </p>
        <section class="card">{ways_in}</section>
        <Show when=is_guest>
            <Leaving forms />
        </Show>
    }
}

fn entry_form(forms: Forms, way: Way, name: RwSignal<String>, games: Memo<usize>) -> AnyView {
    let [password, code] = [(); 2].map(|()| RwSignal::new(String::new()));
    // A guest who makes an account has most likely played those games. One who signs in must say.
    let owns_games = RwSignal::new((way == Way::Create).then_some(true));
    let enter = form::submission(move || {
        let (login, recovery_code) =
            (Login { name: name.get(), password: password.get() }, code.get());
        let (client, owns_games) =
            (forms.client, owns_games.get().or((games.get() == 0).then_some(true)));
        async move {
            let owns = owns_games
                .ok_or("First say whether the online games in this browser are yours.")?;
            let entered = match way {
                Way::Create => client.sign_up(&login, owns).await,
                Way::SignIn => client.sign_in(login, owns).await,
                Way::Recover => {
                    client
                        .recover(
                            &Recovery {
                                name: login.name,
                                recovery_code,
                                new_password: login.password,
                            },
                            owns,
                        )
                        .await
                }
            };
            forms.show_code(entered?);
            Ok::<_, Box<dyn Error>>(())
        }
    });
    let (label, autocomplete, action) = match way {
        Way::Create => ("Password", "new-password", "Create account"),
        Way::SignIn => ("Password", "current-password", "Sign in"),
        Way::Recover => ("New password", "new-password", "Recover account"),
    };
    let question = move || {
        let options = vec![
            Pick::new(Some(true), "They are mine"),
            Pick::new(Some(false), "They are not mine"),
        ];
        let outcome = move || {
            let fate = match owns_games.get() {
                None => "",
                Some(true) => " Yours stay with your account.",
                Some(false) => " Someone else’s are hidden until you sign out.",
            };
            format!("A guest has {} in this browser.{fate}", count(games.get(), "online game"))
        };
        view! {
            <Choice legend="Whose are the games here?" options value=owns_games />
            <p class="help">{outcome}</p>
        }
    };
    view! {
        <form on:submit=form::on_submit(enter)>
            <Field label="Name" autocomplete="username" text=name />
            {(way == Way::Recover)
                .then(|| view! { <Field label="Recovery code" autocomplete="off" text=code /> })}
            <Field label autocomplete text=password />
            <Show when=move || { games.get() > 0 }>{question}</Show>
            {form::button(enter, action, "primary")}
            {form::failure(enter)}
        </form>
    }
    .into_any()
}

/// For a guest at a computer that others use.
#[component]
fn Leaving(forms: Forms) -> impl IntoView {
    let open = RwSignal::new(false);
    let leave = move || {
        forms.client.sign_out();
        forms.report("Your online games and name are gone from this browser.");
    };
    view! {
        <section class="card">
            <p>"You are playing online as a guest. Do others use this computer?"</p>
            <button on:click=move |_| open.set(true)>"Leave this computer"</button>
        </section>
        <Confirm
            title="Leave this computer?"
            detail="Your online results, and your name in Settings, are deleted from this browser, and nobody can go back to your games under way. To keep them, make an account instead."
            action="Leave"
            open
            confirmed=leave
        />
    }
}
