use battleship::{Cell, Fleet, Hunt};
use leptos::prelude::*;
use matches::Name;
use store::battleship::{Challenge, Duel, Duellist, Setter};

use super::{Laying, laying::forget_fleet, route};
use crate::{
    browser::{StoreSignals, kept, page},
    games::battleship::{HuntBoard, Par, text::board_and_fleet},
    ui::{Binding, NameField, ResultCard, Share, ShareContent, href, remount, text::count},
};

/// The shots are kept in the address and by the tab, so that neither a reload nor the link itself
/// starts the hunt again.
#[component]
pub(super) fn Hunting(sent: Challenge) -> impl IntoView {
    let fleet = *sent.hunt.fleet();
    let (title, aim) = billing(&sent);
    let apart = if fleet.rules().apart() { ", kept apart" } else { "" };
    let (name, cells) = (kept_name(&fleet), fired_at(&fleet));
    let is_hunter = cells.is_some() || !sent.hunt.is_over();
    let further = cells.filter(|cells| cells.starts_with(&sent.hunt.cells()));
    let hunt = further.and_then(|cells| Hunt::after(fleet, &cells).ok()).unwrap_or(sent.hunt);
    // Whoever hunts may be a guest, so this name signs only the link.
    let owner = untrack(|| StoreSignals::get().setting(|settings| settings.name.clone()));
    let first_name =
        if sent.hunter.is_blank() && is_hunter && sent.setter != Setter::Friend(owner.clone()) {
            owner
        } else {
            sent.hunter.clone()
        };
    let sent = RwSignal::new(Challenge { hunt, ..sent });
    let hunter = Binding::from(kept::signal(format!("{name}/hunter"), first_name));
    let is_answering = kept::signal(format!("{name}/answering"), false);
    let signed = move || Challenge { hunter: hunter.get(), ..sent.get() };
    let fire = Callback::new(move |cell| {
        sent.write().hunt.fire(cell)?;
        kept::keep(
            &name,
            &sent.read().hunt.cells().iter().map(Cell::to_string).collect::<String>(),
        );
        page::replace_address(&route("challenge", signed()));
        Ok(())
    });
    let review = move || {
        view! {
            <a class="button" href=move || href(&route("review", signed()))>
                "Review"
            </a>
        }
    };
    let afterwards = move || {
        if sent.read().rival.is_some() {
            return view! { <DuelResult sent=signed()>{review()}</DuelResult> }.into_any();
        }
        view! {
            <Sunk sent=Signal::derive(signed) hunter is_answering>
                {review()}
            </Sunk>
        }
        .into_any()
    };
    remount(move || {
        let answering =
            is_answering.get().then(|| untrack(signed)).filter(Challenge::can_be_answered);
        answering.map_or_else(
            || {
                view! {
                    <HuntBoard
                        title=title.clone()
                        detail=format!("{aim} · {}{apart}", board_and_fleet(fleet.rules()))
                        hunt=Memo::new(move |_| sent.read().hunt.clone())
                        fire
                        par=Par::of(&fleet)
                        afterwards
                    />
                }
                .into_any()
            },
            |answering| {
                view! {
                    <Laying answering>
                        <button class="quiet back" on:click=move |_| is_answering.set(false)>
                            "Back"
                        </button>
                    </Laying>
                }
                .into_any()
            },
        )
    })
}

fn kept_name(fleet: &Fleet) -> String {
    format!("challenge/{}/{fleet}", board_and_fleet(fleet.rules()))
}

/// The shots that this tab has fired at a fleet.
fn fired_at(fleet: &Fleet) -> Option<Vec<Cell>> {
    Cell::parse_list(&kept::recall::<String>(&kept_name(fleet))?).ok()
}

/// Whether this very hunt was made in this tab.
fn has_fired(hunt: &Hunt) -> bool {
    fired_at(hunt.fleet()) == Some(hunt.cells())
}

/// The page's title, and what is to be done.
fn billing(Challenge { setter, rival, .. }: &Challenge) -> (String, String) {
    match (setter, rival) {
        (Setter::Daily(day), _) => {
            (format!("The fleet of {}", day.in_full()), "Fewest shots wins".into())
        }
        (Setter::Friend(name), None) => (
            format!("A challenge from {}", Name::isolate(name.or("a friend"))),
            "Fewest shots wins".into(),
        ),
        (Setter::Friend(name), Some(rival)) => (
            format!("An answer from {}", Name::isolate(name.or("a friend"))),
            format!("The score to beat is {}", count(rival.reports().len(), "shot")),
        ),
    }
}

/// The end of a first hunt, which a friend's fleet can be answered from.
#[component]
fn Sunk(
    sent: Signal<Challenge>,
    hunter: Binding<Name>,
    is_answering: RwSignal<bool>,
    children: Children,
) -> impl IntoView {
    let (shots, can_answer) = sent.with_untracked(|challenge| {
        (count(challenge.hunt.reports().len(), "shot"), challenge.can_be_answered())
    });
    let dare =
        if can_answer { " Now place your own ships, and see if they can do better." } else { "" };
    view! {
        <ResultCard
            heading=view! { <h2>"All sunk"</h2> }.into_any()
            account=format!("It took {shots}.{dare}")
            is_won=true
        >
            <NameField label="Your name" placeholder="Optional" kept=hunter />
            <button class="primary" hidden=!can_answer on:click=move |_| is_answering.set(true)>
                "Challenge back"
            </button>
            {children()}
            <Share
                action=["Copy replay link", "Share replay link"]
                title="Replay link"
                parcel=move || ShareContent::link(&route("review", sent.get()))
            />
        </ResultCard>
    }
}

/// Who won.
#[component]
fn DuelResult(sent: Challenge, children: Children) -> impl IntoView {
    let duel = Duel::of(&sent)?;
    forget_fleet();
    let Duel { challenger, defender } = &duel;
    let reader = [challenger, defender].into_iter().find(|duellist| has_fired(duellist.hunt));
    let is_challenger = reader == Some(challenger);
    let verdict = duel
        .winner()
        .map_or("It is a draw".into(), |winner| format!("{} wins the challenge", winner.title()));
    // Without names, the two need to be told which they are.
    let gloss = |duellist: &Duellist, deed: &str| match duellist.is_named() {
        true => String::new(),
        false if reader == Some(duellist) => " (you)".into(),
        false => format!(", who sent the {deed},"),
    };
    let account = format!(
        "{}{} took {}, and {}{} took {}.",
        challenger.title(),
        gloss(challenger, "first link"),
        count(challenger.shots(), "shot"),
        defender.name(),
        gloss(defender, "answer"),
        defender.shots()
    );
    let is_won = reader.is_some() && reader == duel.winner();
    let link = route("challenge", sent.clone());
    Some(view! {
        <ResultCard heading=view! { <h2>{verdict}</h2> }.into_any() account is_won>
            <Share
                class=if is_challenger { "primary" } else { "" }
                action=["Copy the result", "Send the result"]
                title="The result"
                parcel=move || ShareContent {
                    text: "See who won our challenge.".into(),
                    ..ShareContent::link(&link)
                }
            />
            <a class="button" class:primary=!is_challenger href=href("/challenge")>
                "Play again"
            </a>
            {children()}
        </ResultCard>
    })
}
