use battleship::Size;
use leptos::prelude::*;
use protocol::{Login, Recovery};

use super::{Forms, field::Field};
use crate::{
    browser::{page, server::RequestError},
    play::online::{Client, form},
    text::Explain,
    ui::{Choice, Confirm, Heading, LanguageChanges, Pick, fragment, remount},
};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Way {
    Create,
    SignIn,
    Recover,
}

enum EntryError {
    /// The player has yet to say whose the guest's games are.
    Unanswered,
    Request(RequestError),
}

impl Explain for EntryError {
    fn explain_on(&self, size: Size) -> String {
        match self {
            Self::Unanswered => t!(account_games_unanswered).into(),
            Self::Request(error) => error.explain_on(size),
        }
    }
}

/// The ways into an account, and a guest's way out.
#[component]
pub(super) fn Entry(forms: Forms) -> impl IntoView {
    let client = forms.client;
    let signed_out = client.membership().device.signed_out;
    let is_back = signed_out.is_some() || fragment() == "sign-in";
    let way = LanguageChanges::carry("way in", if is_back { Way::SignIn } else { Way::Create });
    let name = LanguageChanges::carry(
        "name",
        signed_out.unwrap_or_else(|| untrack(|| client.name().get()).as_str().into()),
    );
    let options = vec![
        Pick::new(Way::Create, t!(account_way_create)),
        Pick::new(Way::SignIn, t!(account_way_sign_in)),
        Pick::new(Way::Recover, t!(account_way_recover)),
    ];
    let games = Memo::new(move |_| client.count_games());
    let ways_in = if page::is_secure() {
        view! {
            <Choice legend=t!(account_way) options value=way />
            {remount(move || entry_form(client, way.get(), name, games))}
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
        <Heading text=t!(account_title) />
        <p class="help">{t!(account_purpose)}</p>
        <section class="card">{ways_in}</section>
        <Show when=is_guest>
            <Leaving forms />
        </Show>
    }
}

fn entry_form(client: Client, way: Way, name: RwSignal<String>, games: Memo<usize>) -> AnyView {
    let [password, code] =
        ["password", "code"].map(|name| LanguageChanges::carry(name, String::new()));
    // A guest who makes an account has most likely played those games. One who signs in must say.
    let owns_games = RwSignal::new((way == Way::Create).then_some(true));
    let enter = form::submission(move || {
        let (login, recovery_code) =
            (Login { name: name.get(), password: password.get(), ..Login::default() }, code.get());
        let owns_games = owns_games.get().or((games.get() == 0).then_some(true));
        async move {
            let owns = owns_games.ok_or(EntryError::Unanswered)?;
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
            entered.map(|code| client.set_recovery_code(code)).map_err(EntryError::Request)
        }
    });
    // The club's code is asked for only once the form has been refused for want of it.
    let send_again = move |_: &_, _: Option<&_>, _| {
        if way == Way::Create && matches!(*enter.value().read_untracked(), Some(Err(_))) {
            enter.value().set(None);
            enter.dispatch_local(());
        }
    };
    Effect::watch(move || client.club.code.get(), send_again, false);
    let (label, autocomplete, action) = match way {
        Way::Create => (t!(account_password), "new-password", t!(account_create)),
        Way::SignIn => (t!(account_password), "current-password", t!(account_sign_in)),
        Way::Recover => (t!(account_new_password), "new-password", t!(account_recover)),
    };
    let question = move || {
        let options = vec![
            Pick::new(Some(true), t!(account_games_own)),
            Pick::new(Some(false), t!(account_games_other)),
        ];
        let outcome = move || {
            let first = t!(account_games_count, count = games.get());
            match owns_games.get() {
                None => first,
                Some(true) => t!(sentences, first, second = t!(account_games_own_fate)),
                Some(false) => t!(sentences, first, second = t!(account_games_other_fate)),
            }
        };
        view! {
            <Choice legend=t!(account_games_question) options value=owns_games />
            <p class="help">{outcome}</p>
        }
    };
    view! {
        <form on:submit=form::on_submit(enter)>
            <Field label=t!(account_name) autocomplete="username" text=name />
            {(way == Way::Recover)
                .then(|| {
                    view! { <Field label=t!(account_recovery_code) autocomplete="off" text=code /> }
                })}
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
        forms.report(t!(account_leave_done));
    };
    view! {
        <section class="card">
            <p>{t!(account_guest)}</p>
            <button on:click=move |_| open.set(true)>{t!(account_leave)}</button>
        </section>
        <Confirm
            title=t!(account_leave_title)
            detail=t!(account_leave_detail)
            action=t!(account_leave_confirm)
            open
            confirmed=leave
        />
    }
}
