use leptos::prelude::*;

use super::href;

/// A card's picture: a colour, and a drawing 24 wide.
#[derive(Clone, Copy)]
pub struct Emblem(&'static str, &'static str);

impl Emblem {
    pub const SIGHTS: Self = Self("#bf3326", "M12 2v6m0 8v6M2 12h6m8 0h6M12 5a7 7 0 1 0 .01 0");
    pub const FLAGS: Self = Self("#14487a", "M7 21 15 5l7 3-2 4-6.3-3M17 21 9 5 2 8l2 4 6.3-3");
    pub const RADAR: Self =
        Self("#0f6a78", "M12 3a9 9 0 1 0 .01 0M12 12l6-6.5M12 7.5a4.5 4.5 0 1 0 4.5 4.5");
    pub const SUN: Self =
        Self("#8a5f10", "M2 17h20M6 21h12M7 17a5 5 0 0 1 10 0M12 5v3M4 9l2.5 2.5M20 9l-2.5 2.5");
    pub const ROOK: Self =
        Self("#46596b", "M6 3v5l2 2-1 7-2 4h14l-2-4-1-7 2-2V3M10 3v3m4-3v3M7 17h10M7 8h10");
    pub const LETTER: Self = Self("#1b6e4c", "m4 6 4 12 4-10 4 10 4-12");
    pub const BOOK: Self =
        Self("#5b4a8a", "M12 7C9 5 6 5 3 5v13c3 0 6 0 9 2 3-2 6-2 9-2V5c-3 0-6 0-9 2v13");
    pub const CUP: Self = Self(
        "#a8501a",
        "M7 4h10v6a5 5 0 0 1-10 0zM7 6H3c0 4 2 6 4 6m10-6h4c0 4-2 6-4 6m-5 3v5m-4 0h8",
    );
    pub const KEY: Self =
        Self("#0f6a78", "M8 11a4.5 4.5 0 1 0 .01 0M11 12l9-9m-3 3 3 3m-6 0 2.5 2.5");
    pub const PHONE: Self = Self("#46596b", "M8 3h8v18H8zM4 9l-2 3 2 3m16-6 2 3-2 3");
    pub const BOAT: Self = Self("#1b6e4c", "M3 17h18l-3 4H6zM11 17V3l8 11H5l6-7");
    pub const CROWD: Self = Self(
        "#5b4a8a",
        "M12 4a3 3 0 1 0 .01 0M6 21c0-9 12-9 12 0M5 8a2 2 0 1 0 .01 0M19 8a2 2 0 1 0 .01 0M1.5 19c0-3 1.5-4.5 4-4.5m17 4.5c0-3-1.5-4.5-4-4.5",
    );
    pub const ENVELOPE: Self = Self("#a8501a", "M3 6h18v13H3zm0 0 9 8 9-8");

    pub fn view(self) -> impl IntoView {
        let Self(colour, path) = self;
        let drawing = format!(r#"<svg viewBox="0 0 24 24"><path d="{path}"/></svg>"#);
        view! {
            <i
                class="emblem"
                aria-hidden="true"
                style=["background:", colour].concat()
                inner_html=drawing
            />
        }
    }
}

/// What is written on a card.
#[component]
pub fn NavCardLabel(
    emblem: Emblem,
    name: &'static str,
    /// Whether the card has the second line as its description, and so is called by its name alone.
    #[prop(optional)]
    is_described: bool,
    children: Children,
) -> impl IntoView {
    view! {
        {emblem.view()}
        <b>{name}</b>
        " "
        <small aria-hidden=is_described.then_some("true")>{children()}</small>
    }
}

/// A link to somewhere that matters.
#[component]
pub fn NavCard(
    route: &'static str,
    emblem: Emblem,
    name: &'static str,
    /// A line under the name.
    #[prop(into)]
    detail: Signal<String>,
    /// Whether something there awaits the player.
    #[prop(optional, into)]
    is_waiting: Signal<bool>,
    /// Whether the detail is its accessible description, and no part of its name.
    #[prop(optional)]
    is_described: bool,
) -> impl IntoView {
    view! {
        <a
            class="nav-card"
            class:waiting=move || is_waiting.get()
            href=href(route)
            aria-description=move || is_described.then(|| detail.get())
        >
            <NavCardLabel emblem name is_described>
                {move || detail.get()}
            </NavCardLabel>
        </a>
    }
}
