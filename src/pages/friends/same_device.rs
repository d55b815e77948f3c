use battleship::{RoomError, Rules, Side};
use leptos::prelude::*;
use matches::{
    Name, Record,
    battleship::{Battleship, Seating},
};
use store::Settings;

use crate::{
    browser::{StoreSignals, kept},
    games::battleship::{Launch, text::terms},
    pages::menu::RuleFields,
    play::{Called, name_fields},
    ui::{Change, Choice, Pick, PlayerName},
};

#[component]
pub(super) fn SameDevice() -> impl IntoView {
    let (store, is_open) = (StoreSignals::get(), RwSignal::new(false));
    let settings = move |seating| {
        let mut settings = store.setting(Settings::clone);
        settings.seating = Some(seating);
        settings
    };
    let record = Callback::new(move |seating| settings(seating).next_battle());
    let summary = Signal::derive(move || terms(settings(Seating::Pass).next_rules()));
    view! {
        <Pair first=Seating::Pass record>
            <Change summary is_open />
            {move || is_open.get().then(|| view! { <RuleFields is_for_two=true /> })}
        </Pair>
    }
}

#[component]
pub(super) fn Family() -> impl IntoView {
    let (store, head_start) = (StoreSignals::get(), head_start());
    let players = move || store.setting(|settings| settings.company::<Battleship>(2));
    let record = Callback::new(move |seating| {
        let mut game = Battleship::new(Rules::family(head_start.get()), seating)?;
        game.opener = head_start.get().unwrap_or_default();
        Ok(Record::new(game, players()))
    });
    let player = |side: Side| {
        let name = Signal::derive(move || players().called(side));
        Pick::new(Some(side), view! { <PlayerName name /> })
    };
    let options = [Pick::new(None, t!(friends_head_start_nobody))]
        .into_iter()
        .chain(Side::BOTH.map(player))
        .collect();
    view! {
        <Pair first=Seating::Together record>
            <Choice legend=t!(friends_head_start) options value=head_start />
            <p class="help">{t!(friends_head_start_help)}</p>
        </Pair>
    }
}

/// The side that has the head start. It follows its person when the two change sides, which they
/// may also do on another form or in another tab.
fn head_start() -> RwSignal<Option<Side>> {
    let store = StoreSignals::get();
    let side = kept::signal("family/head-start".into(), None::<Side>);
    let seated = kept::signal("family/seated".into(), <[Name; 2]>::default());
    Effect::new(move || {
        let now =
            store.setting(|settings| Side::BOTH.map(|side| settings.seated(side.into()).clone()));
        let before = std::mem::replace(&mut *seated.write(), now.clone());
        let have_moved = now[0] != before[0] && now[1] != before[1];
        if have_moved && (now[0] == before[1] || now[1] == before[0]) {
            side.update(|side| *side = side.map(Side::other));
        }
    });
    side
}

/// Two people's names, how they share the device, and the way to their battle.
#[component]
fn Pair(
    first: Seating,
    record: Callback<Seating, Result<Record<Battleship>, RoomError>>,
    children: Children,
) -> impl IntoView {
    let (launch, seating) = (Launch::new(), RwSignal::new(first));
    let record = move || record.run(seating.get());
    let options = vec![
        Pick::new(Seating::Pass, t!(menu_pass)),
        Pick::new(Seating::Together, t!(menu_together)),
    ];
    view! {
        {name_fields::<Battleship>(2)}
        <Choice legend=t!(friends_sharing) options value=seating />
        {children()}
        <div class="buttons starts">
            <button class="primary" on:click=move |_| launch.to_placing(record())>
                {t!(play)}
            </button>
            <button on:click=move |_| { launch.to_sea(record()) }>{t!(menu_quick_battle)}</button>
        </div>
        {launch.news()}
    }
}
