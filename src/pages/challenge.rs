//! Laying a fleet for a friend, and sinking one that a friend has laid.

use battleship::{Cell, Draft, Fleet, Hunt};
use leptos::prelude::*;
use matches::Name;
use store::{
    Storage,
    battleship::{self as stored, Link, Setter},
};

use crate::{
    browser::{StoreSignals, WebStorage, kept, page},
    games::battleship::{
        FleetEditor, HuntBoard, Par, spoiler,
        text::{rules_name, war},
    },
    ui::{Binding, CopiedText, CopiedTextDialog, DeadEnd, NameField, Share, fragment, href},
};

const FRIENDLY: &str = "It is a friendly game, not cheat-proof: the fleet is in the link, and anyone who tries can dig it out or start again.";
/// In this tab's own storage, so that a reload loses no ship.
const DRAFT: &str = "wardroom/battleship/challenge";

/// The fragment is a challenge link, or nothing to make one.
#[component]
pub fn Challenge() -> impl IntoView {
    let fragment = fragment();
    match Link::read(&fragment) {
        _ if fragment.is_empty() => Laying().into_any(),
        Ok(Link::Hunt(sent)) => {
            spoiler(&sent.setter).unwrap_or_else(|| view! { <Hunting sent=*sent /> }.into_any())
        }
        Ok(Link::Battle(_)) => view! {
            <DeadEnd
                title="This battle is over"
                reason="This link is the replay of a finished game.".into()
                action="Review"
                to=href(&format!("/review#{fragment}"))
            />
        }
        .into_any(),
        Err(error) => {
            view! { <DeadEnd title="This link cannot be opened" reason=error.to_string() /> }
                .into_any()
        }
    }
}

fn route(page: &str, sent: stored::Challenge) -> String {
    format!("/{page}#{}", Link::Hunt(Box::new(sent)).fragment())
}

#[component]
fn Laying() -> impl IntoView {
    let (store, copied) = (StoreSignals::get(), CopiedText::new());
    let rules = untrack(|| store.setting(|settings| settings.rules.bare()));
    let kept = WebStorage::session().get(DRAFT).and_then(|text| Draft::parse(rules, &text).ok());
    let draft = RwSignal::new(kept.unwrap_or(Draft::new(rules)));
    let save = Callback::new(move |changed: Draft| {
        draft.set(changed);
        // Where this is blocked, only a reload loses the ships.
        _ = WebStorage::session().set(DRAFT, &changed.to_string());
    });
    let finish = Callback::new(move |fleet: Fleet| {
        let setter = Setter::Friend(store.setting(|settings| settings.name.clone()));
        let sent = stored::Challenge { setter, hunter: Name::default(), hunt: Hunt::new(fleet) };
        copied.give(page::address(&route("challenge", sent)));
    });
    view! {
        <FleetEditor
            title="Challenge a friend".into()
            draft
            is_solo=true
            save
            action="Copy link"
            finish
        >
            <p>
                "Lay a fleet and send its link. They sink it against par, and can send back the replay. The war is "
                {rules_name(rules)} ", " <a href=href("/")>"as chosen on the menu"</a> "."
            </p>
        </FleetEditor>
        <CopiedTextDialog copied title="Challenge link" note=FRIENDLY />
    }
}

/// The shots are kept in the address and by the tab, so that neither a reload nor the link itself
/// starts the hunt again.
#[component]
fn Hunting(sent: stored::Challenge) -> impl IntoView {
    let fleet = *sent.hunt.fleet();
    let title = match &sent.setter {
        Setter::Friend(name) => format!("A challenge from {}", name.or("a friend")),
        Setter::Daily(day) => format!("The fleet of {}", day.in_full()),
    };
    let apart = if fleet.rules().apart() { ", kept apart" } else { "" };
    let name = format!("challenge/{}/{fleet}", war(fleet.rules()));
    let cells = kept::recall::<String>(&name).and_then(|cells| Cell::parse_list(&cells).ok());
    let further = cells.filter(|cells| cells.starts_with(&sent.hunt.cells()));
    let hunt = further.and_then(|cells| Hunt::after(fleet, &cells).ok()).unwrap_or(sent.hunt);
    let sent = RwSignal::new(stored::Challenge { hunt, ..sent });
    // Whoever hunts may be a guest, so this name signs only the link.
    let owner = untrack(|| StoreSignals::get().setting(|settings| settings.name.clone()));
    let signer = Some(sent.get_untracked().hunter).filter(|name| !name.is_blank()).unwrap_or(owner);
    let hunter = Binding::from(kept::signal(format!("{name}/hunter"), signer));
    let signed = move || stored::Challenge { hunter: hunter.get(), ..sent.get() };
    let fire = Callback::new(move |cell| {
        sent.write().hunt.fire(cell)?;
        kept::keep(
            &name,
            &sent.read().hunt.cells().iter().map(Cell::to_string).collect::<String>(),
        );
        page::replace_address(&route("challenge", signed()));
        Ok(())
    });
    let afterwards = move || {
        let review = move || route("review", signed());
        view! {
            <NameField label="Your name" placeholder="Optional" kept=hunter />
            <Share
                class="primary"
                action="Copy replay link"
                title="Replay link"
                note="Send it back. It shows every shot that you fired, graded."
                text=move || page::address(&review())
            />
            <a class="button" href=move || href(&review())>
                "Review"
            </a>
            <a class="button" href=href("/challenge")>
                "Challenge back"
            </a>
        }
    };
    view! {
        <HuntBoard
            title
            detail=format!("Fewest shots wins · {}{apart}", war(fleet.rules()))
            hunt=Memo::new(move |_| sent.read().hunt.clone())
            fire
            par=Par::of(&fleet)
            afterwards
        >
            <p class="help">"Par is what the Admiral needs for this fleet. " {FRIENDLY}</p>
        </HuntBoard>
    }
}
