use leptos::prelude::*;

use super::Heading;

/// Stands in for a player's secrets while the device changes hands.
#[component]
pub fn Cover(
    /// Who should be holding the device.
    name: String,
    detail: String,
    lift: Callback<()>,
) -> impl IntoView {
    // The second half of a double click on whatever came before must not lift it.
    let on_click = move |event: web_sys::MouseEvent| {
        if event.detail() < 2 {
            lift.run(());
        }
    };
    view! {
        <div class="cover card">
            <Heading text=format!("Over to {name}") />
            <p>{detail}</p>
            <button class="primary" on:click=on_click>
                "I am "
                {name}
            </button>
        </div>
    }
}
