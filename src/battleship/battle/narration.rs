//! What just happened and what comes next, for the eye and for screen readers.

use battleship::{Shot, Weapon};
use leptos::prelude::*;

use super::{Adviser, Gunnery, Rival, line::Line};
use crate::ui::text::count;

#[component]
pub(super) fn Narration(gunnery: Gunnery) -> impl IntoView {
    let lines = Memo::new(move |_| latest(gunnery));
    let line = move |index: usize| {
        let line = Memo::new(move |_| lines.read()[index].clone());
        view! { <span aria-atomic="true">{move || line.get().view()} " "</span> }
    };
    // Not atomic as a whole, so that each part is read out only when it changes.
    view! {
        <div class="narration" role="status" aria-atomic="false">
            <p>{line(0)}</p>
            <p>{line(1)} {line(2)}</p>
        </div>
    }
}

/// The viewer's last turn, the reply to it, and what they should do now.
fn latest(gunnery: Gunnery) -> [Line; 3] {
    let bridge = gunnery.bridge;
    let plain = |lead: String| Line { lead, ..Line::default() };
    let [own, reply] = if bridge.is_covered() {
        Default::default()
    } else if bridge.is_paused() {
        [plain("Paused.".into()), Line::default()]
    } else {
        let game = bridge.game();
        let own_last = game.turns().iter().rposition(|turn| turn.side == bridge.viewer());
        let (before, reply) = game.turns().split_at(own_last.map_or(0, |index| index + 1));
        let refusal = bridge.refusal().map(|stress| Line { stress, ..Line::default() });
        [
            Line::of(&before[own_last.unwrap_or(0)..], bridge),
            refusal.unwrap_or_else(|| Line::of(reply, bridge)),
        ]
    };
    let next = match Adviser::get().advice() {
        Some(hint) if gunnery.aimed().is_empty() => hint.remark,
        Some(hint) => format!("{} {}", hint.remark, prompt(gunnery)),
        None => prompt(gunnery),
    };
    [own, reply, plain(next)]
}

fn prompt(gunnery: Gunnery) -> String {
    let (bridge, aimed, left) = (gunnery.bridge, gunnery.aimed(), gunnery.still_to_aim());
    let last_to_fire = bridge.game().turns().last().map(|turn| turn.side);
    if bridge.must_pass() {
        return "End your turn, then pass the device.".into();
    } else if !bridge.can_fire() {
        return String::new();
    }
    let turn = match bridge.rival {
        _ if last_to_fire == Some(bridge.viewer()) => "Fire again".into(),
        Rival::Computer(_) => "Your turn".into(),
        Rival::Friend(_) => format!("Your turn, {}", bridge.name(bridge.viewer())),
    };
    let name = |shot: &Shot| shot.target().map_or("a Blitz".into(), |cell| cell.to_string());
    match (aimed.last(), gunnery.weapon()) {
        (Some(Shot::Blitz(_)), _) if left == 0 => {
            "Blitz ready. Choose any cell to let it fall.".into()
        }
        (Some(shot), _) if left == 0 => format!("Tap {} again to fire.", name(shot)),
        (_, weapon) if weapon != Weapon::Bomb => format!("Aim the {}.", weapon.name()),
        (Some(shot), _) => format!("Aimed {}; {left} to go.", name(shot)),
        (None, _) if left > 1 => format!("{turn}: aim {}.", count(left, "shot")),
        (None, _) if last_to_fire.is_none() => {
            format!("{turn}. Choose a cell in the enemy waters.")
        }
        (None, _) => format!("{turn}."),
    }
}
