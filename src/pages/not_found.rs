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
            <Picture alt=t!(missing_picture) side=5 fleet="A1-A2" shots="C3" />
            <Heading text=t!(missing_title) />
            <p inner_html=move || t!(missing_detail_html, path = path.get()) />
            <div class="buttons">
                <a class="button primary" href=href("/")>
                    {t!(missing_home)}
                </a>
                <a class="button" href=href("/rules")>
                    {t!(missing_rules)}
                </a>
            </div>
        </div>
    }
}
