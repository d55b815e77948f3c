//! Who won, once both fleets are sunk.

use leptos::prelude::*;
use store::battleship::{Challenge, Duel, Duellist};

use super::{hunting::has_fired, laying::forget_fleet, route};
use crate::ui::{ResultCard, Share, ShareContent, href};

#[component]
pub(super) fn DuelResult(sent: Challenge, children: Children) -> impl IntoView {
    let duel = Duel::of(&sent)?;
    forget_fleet();
    let Duel { challenger, defender } = &duel;
    let reader = [challenger, defender].into_iter().find(|duellist| has_fired(duellist.hunt));
    let is_challenger = reader == Some(challenger);
    let (verdict, account) = (verdict(&duel), account(&duel, reader));
    let is_won = reader.is_some() && reader == duel.winner();
    let link = route("challenge", sent);
    Some(view! {
        <ResultCard heading=view! { <h2>{verdict}</h2> }.into_any() account is_won>
            <Share
                class=if is_challenger { "primary" } else { "" }
                action=[t!(challenge_copy_result), t!(challenge_send_result)]
                title=t!(challenge_result)
                parcel=move || ShareContent {
                    text: t!(challenge_share_text).into(),
                    ..ShareContent::link(&link)
                }
            />
            <a class="button" class:primary=!is_challenger href=href("/challenge")>
                {t!(play_again)}
            </a>
            {children()}
        </ResultCard>
    })
}

fn verdict(duel: &Duel) -> String {
    let Some(winner) = duel.winner() else { return t!(challenge_draw).into() };
    match winner.name() {
        Some(name) => t!(challenge_won_by, name),
        None if *winner == duel.challenger => t!(challenge_won_by_challenger).into(),
        None => t!(challenge_won_by_defender).into(),
    }
}

/// Without names, the two need to be told which they are.
fn account(Duel { challenger, defender }: &Duel, reader: Option<&Duellist>) -> String {
    let (count, other) = (challenger.shots(), defender.shots());
    let [is_challenger, is_defender] = [challenger, defender].map(|one| reader == Some(one));
    match (challenger.name(), defender.name()) {
        (Some(challenger), Some(defender)) => {
            t!(challenge_account_named_named, challenger, count, defender, other)
        }
        (Some(challenger), None) if is_defender => {
            t!(challenge_account_named_you, challenger, count, other)
        }
        (Some(challenger), None) => t!(challenge_account_named_unnamed, challenger, count, other),
        (None, Some(defender)) if is_challenger => {
            t!(challenge_account_you_named, count, defender, other)
        }
        (None, Some(defender)) => t!(challenge_account_unnamed_named, count, defender, other),
        (None, None) if is_challenger => t!(challenge_account_you_unnamed, count, other),
        (None, None) if is_defender => t!(challenge_account_unnamed_you, count, other),
        (None, None) => t!(challenge_account_unnamed_unnamed, count, other),
    }
}
