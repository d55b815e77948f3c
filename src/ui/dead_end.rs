use leptos::prelude::*;

use super::{Heading, href};

/// A page that has nothing to show: why, and the way on.
#[component]
pub fn DeadEnd(
    title: &'static str,
    reason: String,
    #[prop(default = t!(ui_front_page))] action: &'static str,
    #[prop(default = href("/"))] to: String,
) -> impl IntoView {
    view! {
        <div class="page adrift">
            <Heading text=title />
            <p>{reason}</p>
            <a class="button primary" href=to>
                {action}
            </a>
        </div>
    }
}
