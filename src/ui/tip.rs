use leptos::prelude::*;
use store::Learned;

use super::Binding;

/// A prompt over a board, until the player has once done what it says.
#[component]
pub fn Tip(
    step: fn(&mut Learned) -> &mut bool,
    #[prop(into)] is_done: Signal<bool>,
    children: Children,
) -> impl IntoView {
    let is_learned = Binding::setting(move |settings| step(&mut settings.learned));
    (!untrack(|| is_learned.get())).then(|| {
        Effect::new(move || {
            if is_done.get() && !untrack(|| is_learned.get()) {
                is_learned.set(true);
            }
        });
        view! {
            <p class="tip" role="note" hidden=move || is_learned.get()>
                {children()}
            </p>
        }
    })
}
