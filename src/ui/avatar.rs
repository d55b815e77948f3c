use leptos::prelude::*;
use store::Avatar;

/// Each avatar with its name and its drawing.
pub const AVATARS: [(Avatar, &str, &str); 10] = [
    (Avatar::Anchor, "Anchor", include_str!("avatars/anchor.svg")),
    (Avatar::Compass, "Compass", include_str!("avatars/compass.svg")),
    (Avatar::Helm, "Helm", include_str!("avatars/helm.svg")),
    (Avatar::Lighthouse, "Lighthouse", include_str!("avatars/lighthouse.svg")),
    (Avatar::Whale, "Whale", include_str!("avatars/whale.svg")),
    (Avatar::Octopus, "Octopus", include_str!("avatars/octopus.svg")),
    (Avatar::Gull, "Gull", include_str!("avatars/gull.svg")),
    (Avatar::Sloop, "Sloop", include_str!("avatars/sloop.svg")),
    (Avatar::Lifebuoy, "Lifebuoy", include_str!("avatars/lifebuoy.svg")),
    (Avatar::Trident, "Trident", include_str!("avatars/trident.svg")),
];

#[component]
pub fn Portrait(#[prop(into)] avatar: Signal<Avatar>) -> impl IntoView {
    let drawing =
        move || AVATARS.iter().find(|(own, ..)| *own == avatar.get()).map(|&(.., svg)| svg);
    view! { <span class="portrait" aria-hidden="true" inner_html=drawing /> }
}
