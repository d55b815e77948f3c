use std::{fmt::Write, time::Duration};

use leptos::{ev, html, prelude::*, task::spawn_local};
use protocol::{CODE_LENGTH, Origin, Status};
use qrcodegen::{QrCode, QrCodeEcc};

use super::{GameConnection, text};
use crate::{
    browser::{
        listen, page,
        time::{Alarm, uptime},
    },
    text::list,
};

const HIDE_DELAY: Duration = Duration::from_millis(1200);

/// The link, its QR code and the short code, for as long as a seat is empty.
#[component]
pub(super) fn Invitation(online: GameConnection, terms: String) -> impl IntoView {
    let code = online.fact(|view| view.invite.clone()).get_untracked()?;
    let is_full = online.fact(|view| Some(view.status != Status::Waiting));
    // It says who has come before it goes, and does not move the board under a drag.
    let (is_done, is_pressed, alarm) = (RwSignal::new(false), RwSignal::new(false), Alarm::new());
    listen(ev::pointerdown, move |_| is_pressed.set(true));
    listen(ev::pointerup, move |_| is_pressed.set(false));
    listen(ev::pointercancel, move |_| is_pressed.set(false));
    Effect::new(move || {
        let may_go = is_full.get() == Some(true) && !is_pressed.get();
        alarm.set_at(uptime() + HIDE_DELAY, move || is_done.update(|is_done| *is_done |= may_go));
    });
    let address = page::address(&format!("/online#{}-{code}", online.id));
    let picture = qr_code(&address);
    let is_open = online.fact(|view| Some(view.origin)).get_untracked() == Some(Origin::Open);
    let title = if is_open { t!(open_game_listed) } else { t!(online_invitation_title) };
    let arrivals = move || {
        let rivals = online.with(text::rivals)?;
        Some(t!(online_invitation_joined, count = rivals.len(), names = list(rivals)))
    };
    Some(view! {
        <section
            class="card invitation"
            aria-label=t!(online_invitation_label)
            hidden=move || is_done.get()
        >
            <div class="offer" class:taken=move || is_full.get() == Some(true)>
                <div class="qr" role="img" aria-label=t!(online_invitation_qr) inner_html=picture />
                <div class="about">
                    <h2>{title}</h2>
                    <p class="help">{terms}</p>
                    <p>
                        <span class="caption">{t!(online_invitation_code)} " "</span>
                        <b class="code" translate="no">
                            {dashed(&code)}
                        </b>
                    </p>
                </div>
                <InvitationLink address advice=t!(online_invitation_meanwhile) />
            </div>
            <p class="motto arrival" aria-live="polite">
                {move || is_full.get().filter(|&is_full| is_full).and_then(|_| arrivals())}
            </p>
        </section>
    })
}

/// A link in a box, and the button that sends or copies it.
#[component]
pub fn InvitationLink(
    address: String,
    #[prop(optional)] advice: &'static str,
    #[prop(default = t!(online_invitation_link))] label: &'static str,
    #[prop(default = t!(online_invitation_copied))] copied: &'static str,
) -> impl IntoView {
    let (field, news) = (NodeRef::<html::Input>::new(), RwSignal::new(advice));
    let select = move || field.get_untracked().map_or((), |field| field.select());
    let link = StoredValue::new(address.clone());
    let share = move |_| {
        let address = link.get_value();
        spawn_local(async move {
            if page::share("", &address).await {
                return;
            }
            let advice =
                if page::copy(&address).await { copied } else { t!(online_invitation_selected) };
            if news.try_set(advice).is_none() {
                select();
            }
        });
    };
    view! {
        <div class="ways">
            <input
                readonly
                translate="no"
                aria-label=label
                node_ref=field
                value=address
                on:focus=move |_| select()
            />
            <button class:primary=!advice.is_empty() on:click=share>
                {if page::can_share() {
                    t!(online_invitation_send)
                } else {
                    t!(online_invitation_copy)
                }}
            </button>
            <p class="help" aria-live="polite">
                {move || news.get()}
            </p>
        </div>
    }
}

/// `KTM4-RX7P`.
pub fn dashed(code: &str) -> String {
    code.split_at_checked(CODE_LENGTH / 2).map_or(code.into(), |(first, second)| {
        format!("{first}-{}", second.trim_start_matches('-'))
    })
}

/// As SVG, black on white in either theme, with the margin that a camera needs.
pub fn qr_code(text: &str) -> String {
    let Ok(code) = QrCode::encode_binary(text.as_bytes(), QrCodeEcc::Low) else {
        return String::new();
    };
    let (mut path, side) = (String::new(), code.size());
    for (x, y) in (0..side)
        .flat_map(|y| (0..side).map(move |x| (x, y)))
        .filter(|&(x, y)| code.get_module(x, y))
    {
        _ = write!(path, "M{x} {y}h1v1h-1z");
    }
    format!(
        r#"<svg viewBox="-3 -3 {0} {0}" shape-rendering="crispEdges"><path d="{path}"/></svg>"#,
        side + 6
    )
}
