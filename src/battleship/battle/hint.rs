use battleship::{Shot, Weapon};
use leptos::prelude::*;
use workers::battleship::{Heat, Hint};

use super::{Adviser, Gunnery, adviser::Advice};
use crate::{
    battleship::{
        shading::Shading,
        words::{percent, volley},
    },
    browser::Thinker,
    ui::{Confirm, GridHandle},
};

/// Gives a hint each time that one is `asked` for. The first time, it says what a hint costs.
#[component]
pub(super) fn Hints(
    gunnery: Gunnery,
    asked: RwSignal<u32>,
    target: Signal<GridHandle>,
) -> impl IntoView {
    let (Adviser { bridge, last }, thinker) = (Adviser::get(), Thinker::new());
    let give = move || {
        // Once the dialog has given the focus back.
        request_animation_frame(move || target.try_get().map_or((), GridHandle::focus));
        if !bridge.can_fire() {
            return bridge.set_refusal(Some("Not yet: wait for your turn.".into()));
        }
        let (turn, briefing) =
            (bridge.game().turns().len(), bridge.game().briefing(bridge.viewer()));
        let in_hand = gunnery.aimed().into_iter().map(Shot::weapon).chain([gunnery.weapon()]);
        let blast = in_hand
            .filter(|&weapon| weapon != Weapon::Blitz)
            .rfind(|&weapon| weapon != Weapon::Bomb);
        thinker.ask(&Hint(briefing.clone(), blast.unwrap_or(Weapon::Bomb)), move |answer| {
            match answer {
                // A hint that comes too late to be seen costs no rank.
                Some(_) if bridge.is_over() || turn != bridge.game().turns().len() => {}
                Some((heat, best)) => {
                    bridge.note_hint();
                    let shading = Shading::new(briefing.chart(), &heat, &best);
                    last.set(Some(Advice { turn, shading, remark: remark(&heat, &best) }));
                }
                None => {
                    bridge.set_refusal(Some(
                        "The hint could not be worked out in this browser.".into(),
                    ));
                }
            }
        });
    };
    let warning = RwSignal::new(false);
    Effect::watch(
        move || asked.get(),
        move |_, _, _| if bridge.is_hinted() { give() } else { warning.set(true) },
        true,
    );
    view! {
        <Confirm
            title="Take a hint?"
            detail="It shows each cell’s chance of holding a ship. A game with hints is kept in your history, but is not ranked."
            action="Show hint"
            class="primary"
            open=warning
            confirmed=give
        />
    }
}

fn remark(heat: &Heat, best: &[Shot]) -> String {
    let about = if heat.is_estimate { "about " } else { "" };
    match best {
        &[Shot::Bomb(cell)] => {
            format!("Hint: {cell} is likeliest, at {about}{}.", percent(heat.at(cell)))
        }
        _ => format!("Hint: {}.", volley(best)),
    }
}
