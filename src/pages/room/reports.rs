use leptos::prelude::*;
use protocol::Report;

use crate::{
    play::online::{ReportButton, RoomConnection},
    text::given_name,
    ui::Dialog,
};

/// For a player, who cannot remove anyone as the host can. It offers the names that their screen has.
#[component]
pub(super) fn Reports(room: RoomConnection) -> impl IntoView {
    untrack(|| room.with(|view| view.you.is_some() && !view.is_host))?.then_some(())?;
    let open = RwSignal::new(false);
    // They are read as it opens, so that no button moves under a finger.
    let buttons = move || {
        let names = untrack(|| {
            room.with(|view| {
                let own = view.you.as_ref().map(|you| you.standing.number);
                let others = view.standings.iter().filter(|line| Some(line.number) != own);
                others.map(|line| line.name.clone()).collect::<Vec<_>>()
            })
        });
        let button = |name: String| {
            view! { <ReportButton name=given_name(&name) report=Report::Room { id: room.id, name } /> }
        };
        names.into_iter().flatten().map(button).collect_view()
    };
    Some(view! {
        <button class="quiet small-print" on:click=move |_| open.set(true)>
            {t!(report_title)}
        </button>
        <Dialog title=t!(report_title) open>
            {buttons()}
            <div class="buttons">
                <button on:click=move |_| open.set(false)>{t!(close)}</button>
            </div>
        </Dialog>
    })
}
