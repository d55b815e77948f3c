use leptos::prelude::*;
use leptos_router::hooks::use_location;

use crate::{
    games::battleship::Picture,
    ui::{Heading, href},
};

#[component]
pub fn NotFound() -> impl IntoView {
    let path = use_location().pathname;
    view! {
        <div class="page adrift">
            <Picture alt="A shot that missed, on an empty board" side=5 fleet="A1-A2" shots="C3" />
            <Heading text="Page not found" />
            <p>
                "A miss: there is nothing at " <code>{move || path.get()}</code>
                ". Your games and scores are safe."
            </p>
            <div class="buttons">
                <a class="button primary" href=href("/")>
                    "Back to the front page"
                </a>
                <a class="button" href=href("/rules")>
                    "Read the rules"
                </a>
            </div>
        </div>
    }
}
