use battleship::{Draft, Fleet};
use leptos::prelude::*;
use store::{Storage, battleship::Challenge};

use super::route;
use crate::{
    browser::{StoreSignals, WebStorage, kept},
    games::battleship::{FleetEditor, text::rules_name},
    ui::{Binding, NameField, ShareContent, Sharer, href},
};

/// In this tab's own storage, so that a reload loses no ship.
const DRAFT: &str = "wardroom/battleship/challenge";

/// Once a duel is over its fleet is known, and must not be offered for the next.
pub(super) fn forget_fleet() {
    WebStorage::session().remove(DRAFT);
}

#[component]
pub(super) fn Laying(
    /// The challenge that has been sunk, if this fleet is the answer to one.
    #[prop(optional)]
    answering: Option<Challenge>,
    /// A way back from an answer.
    #[prop(optional)]
    children: Option<Children>,
) -> impl IntoView {
    let (settings, post) = (untrack(|| StoreSignals::get().setting(Clone::clone)), Sharer::new());
    let rules = answering
        .as_ref()
        .map_or(settings.rules.bare(), |challenge| challenge.hunt.fleet().rules());
    // An answer must not start from a fleet that its reader may have sunk before.
    let key = answering
        .as_ref()
        .map_or(DRAFT.into(), |challenge| format!("{DRAFT}/{}", challenge.hunt.fleet()));
    let kept = WebStorage::session().get(&key).and_then(|text| Draft::parse(rules, &text).ok());
    let draft = RwSignal::new(kept.unwrap_or(Draft::new(rules)));
    let store = StoreSignals::get();
    let save = Callback::new(move |changed: Draft| {
        // Another language's rules would have no place for these ships.
        store.change_settings(|settings| settings.rules_follow_language = false);
        draft.set(changed);
        // Where this is blocked, only a reload loses the ships.
        _ = WebStorage::session().set(&key, &changed.to_string());
    });
    let name = answering.as_ref().map_or(settings.name, |sunk| sunk.hunter.clone());
    let name = match answering {
        Some(_) => Binding::from(RwSignal::new(name)),
        None => Binding::from(kept::signal("challenge/setter".into(), name)),
    };
    let (title, about) = if let Some(sunk) = &answering {
        let aim = t!(challenge_answer_about, count = sunk.hunt.reports().len());
        let back = children.map(|children| children());
        (t!(challenge_answer_title), view! { <p>{aim} " " {back}</p> }.into_any())
    } else {
        let about = t!(challenge_about_html, link = href("/"), rules = rules_name(rules));
        (t!(challenge_title), view! { <p inner_html=about /> }.into_any())
    };
    let finish = Callback::new(move |fleet: Fleet| {
        let sent = match answering.clone() {
            Some(sunk) => Challenge { hunter: name.get(), ..sunk }.answer(fleet),
            None => Challenge::new(name.get(), fleet),
        };
        post.send(ShareContent::link(&route("challenge", sent)));
    });
    view! {
        <FleetEditor
            title=title.into()
            draft
            is_solo=true
            save
            action=Sharer::action([t!(challenge_copy_link), t!(challenge_send_link)])
            finish
        >
            {about}
            <NameField
                label=t!(challenge_your_name)
                placeholder=t!(challenge_name_optional)
                kept=name
            />
        </FleetEditor>
        {post.receipt(t!(challenge_link))}
    }
}
