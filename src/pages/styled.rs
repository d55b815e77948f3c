//! The pages whose style sheets are left out of the first download, and come with their code.

use leptos::prelude::*;

const SHEETS: &str = concat!(
    include_str!("../../style/leaderboard.css"),
    include_str!("../../style/study.css"),
    include_str!("../../style/chess.css"),
);

fn styled(page: impl IntoView) -> impl IntoView {
    (page, view! { <style inner_html=SHEETS /> })
}

#[component]
pub(super) fn Instructions() -> impl IntoView {
    styled(super::rules::Instructions())
}

#[component]
pub(super) fn Leaderboard() -> impl IntoView {
    styled(super::leaderboard::Leaderboard())
}

#[component]
pub(super) fn Review() -> impl IntoView {
    styled(super::review::Review())
}

#[component]
pub(super) fn Daily() -> impl IntoView {
    styled(super::daily::Daily())
}

#[component]
pub(super) fn Challenge() -> impl IntoView {
    styled(super::challenge::Challenge())
}

#[component]
pub(super) fn Chess() -> impl IntoView {
    styled(super::chess::Chess())
}
