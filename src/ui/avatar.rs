use leptos::prelude::*;
use store::Avatar;

type Name = fn() -> &'static str;

/// Each avatar with its name and its drawing.
pub const AVATARS: [(Avatar, Name, &str); 10] = [
    (Avatar::Anchor, || t!(ui_avatar_anchor), include_str!("avatars/anchor.svg")),
    (Avatar::Compass, || t!(ui_avatar_compass), include_str!("avatars/compass.svg")),
    (Avatar::Helm, || t!(ui_avatar_helm), include_str!("avatars/helm.svg")),
    (Avatar::Lighthouse, || t!(ui_avatar_lighthouse), include_str!("avatars/lighthouse.svg")),
    (Avatar::Whale, || t!(ui_avatar_whale), include_str!("avatars/whale.svg")),
    (Avatar::Octopus, || t!(ui_avatar_octopus), include_str!("avatars/octopus.svg")),
    (Avatar::Gull, || t!(ui_avatar_gull), include_str!("avatars/gull.svg")),
    (Avatar::Sloop, || t!(ui_avatar_sloop), include_str!("avatars/sloop.svg")),
    (Avatar::Lifebuoy, || t!(ui_avatar_lifebuoy), include_str!("avatars/lifebuoy.svg")),
    (Avatar::Trident, || t!(ui_avatar_trident), include_str!("avatars/trident.svg")),
];

#[component]
pub fn Portrait(#[prop(into)] avatar: Signal<Avatar>) -> impl IntoView {
    let drawing =
        move || AVATARS.iter().find(|(own, ..)| *own == avatar.get()).map(|&(.., svg)| svg);
    view! { <span class="portrait" aria-hidden="true" inner_html=drawing /> }
}
