use battleship::{Cell, Fleet, Hunt};
use leptos::prelude::*;
use matches::Name;
use store::battleship::{Challenge, Setter};

use super::{Laying, duel::DuelResult, route};
use crate::{
    browser::{StoreSignals, kept, page},
    games::battleship::{HuntBoard, Par, text::board_and_fleet},
    text::day_in_full,
    ui::{Binding, NameField, ResultCard, Share, ShareContent, href, remount},
};

/// The shots are kept in the address and by the tab, so that neither a reload nor the link itself
/// starts the hunt again.
#[component]
pub(super) fn Hunting(sent: Challenge) -> impl IntoView {
    let fleet = *sent.hunt.fleet();
    let (title, aim) = billing(&sent);
    let ships = board_and_fleet(fleet.rules());
    let ships = if fleet.rules().apart() { t!(challenge_kept_apart, fleet = ships) } else { ships };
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
                {t!(review)}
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
                        detail=format!("{aim} · {ships}")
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
                            {t!(challenge_back)}
                        </button>
                    </Laying>
                }
                .into_any()
            },
        )
    })
}

fn kept_name(fleet: &Fleet) -> String {
    let size = fleet.rules().size();
    format!("challenge/{}x{}/{fleet}", size.rows(), size.columns())
}

/// The shots that this tab has fired at a fleet.
fn fired_at(fleet: &Fleet) -> Option<Vec<Cell>> {
    Cell::parse_list(&kept::recall::<String>(&kept_name(fleet))?).ok()
}

/// Whether this very hunt was made in this tab.
pub(super) fn has_fired(hunt: &Hunt) -> bool {
    fired_at(hunt.fleet()) == Some(hunt.cells())
}

/// The page's title, and what is to be done.
fn billing(Challenge { setter, rival, .. }: &Challenge) -> (String, String) {
    let title = match (setter, rival) {
        (Setter::Daily(day), _) => t!(challenge_daily_fleet, date = day_in_full(*day)),
        (Setter::Friend(name), None) if name.is_blank() => t!(challenge_from_friend).into(),
        (Setter::Friend(name), None) => t!(challenge_from, name = Name::isolate(name.or(""))),
        (Setter::Friend(name), Some(_)) if name.is_blank() => {
            t!(challenge_answer_from_friend).into()
        }
        (Setter::Friend(name), Some(_)) => {
            t!(challenge_answer_from, name = Name::isolate(name.or("")))
        }
    };
    let to_beat = rival.as_ref().map(|rival| rival.reports().len());
    (title, to_beat.map_or(t!(challenge_aim).into(), |count| t!(challenge_score_to_beat, count)))
}

/// The end of a first hunt, which a friend's fleet can be answered from.
#[component]
fn Sunk(
    sent: Signal<Challenge>,
    hunter: Binding<Name>,
    is_answering: RwSignal<bool>,
    children: Children,
) -> impl IntoView {
    let (count, can_answer) = sent
        .with_untracked(|challenge| (challenge.hunt.reports().len(), challenge.can_be_answered()));
    let taken = t!(challenge_shots_taken, count);
    let account =
        if can_answer { t!(sentences, first = taken, second = t!(challenge_dare)) } else { taken };
    view! {
        <ResultCard
            heading=view! { <h2>{t!(challenge_all_sunk)}</h2> }.into_any()
            account
            is_won=true
        >
            <NameField
                label=t!(challenge_your_name)
                placeholder=t!(challenge_name_optional)
                kept=hunter
            />
            <button class="primary" hidden=!can_answer on:click=move |_| is_answering.set(true)>
                {t!(challenge_answer)}
            </button>
            {children()}
            <Share
                action=[t!(challenge_copy_replay), t!(challenge_share_replay)]
                title=t!(challenge_replay_link)
                parcel=move || ShareContent::link(&route("review", sent.get()))
            />
        </ResultCard>
    }
}
