use battleship::Setup;
use leptos::prelude::*;
use matches::battleship::Seating;
use protocol::{GameKind, NewGame, Timing};
use rand::RngExt;
use store::Settings;
use words::Mode;

use crate::{
    browser::{StoreSignals, kept, rng},
    games::battleship::text::rules_name,
    games::words::mode_name,
    pages::{join::CodeForm, menu::WarFields},
    play::online::{Client, form, text},
    text::Localised,
    ui::{Change, Choice, LanguageChanges, NameField, Pick, remount},
};

/// Where a game is offered, or a code typed in.
#[component]
pub(super) fn ByLink(client: Client, first: GameKind) -> impl IntoView {
    let name = client.name();
    let choices = kept::signal("invitation/rules".into(), first_choices());
    let (game, clock) =
        (LanguageChanges::carry("game", first), kept::signal("lobby/clock".into(), None));
    let colour = LanguageChanges::carry("colour", Some(0));
    let mode = LanguageChanges::carry("mode", Mode::default());
    let seats = LanguageChanges::carry("seats", 2);
    // Chess is used to an increment, and a battle has none.
    let timing = move || match (clock.get(), game.get()) {
        (Some(Timing::Live { minutes, .. }), GameKind::Chess) => {
            Some(Timing::Live { minutes, increment: minutes / 2 + 1 })
        }
        (timing, _) => timing,
    };
    let invite = form::submission(move || {
        let mut terms = NewGame {
            game: game.get(),
            clock: timing(),
            name: Some(name.get()),
            ..NewGame::default()
        };
        match game.get() {
            GameKind::Battleship => terms.rules = Some(choices.read().rules),
            GameKind::Chess => terms.seat = colour.get().or_else(|| Some(rng().random_range(0..2))),
            GameKind::Words => (terms.mode, terms.seats) = (Some(mode.get()), Some(seats.get())),
        }
        async move { client.create_game(&terms).await.map(|id| format!("/online#{id}")) }
    });
    form::open_route(invite, false);
    let own_fields = remount(move || match game.get() {
        GameKind::Battleship => {
            let is_open = RwSignal::new(false);
            let summary = Signal::derive(move || rules_name(choices.read().rules));
            view! {
                <Change summary is_open />
                {move || is_open.get().then(|| view! { <WarFields settings=choices.into() /> })}
            }
            .into_any()
        }
        GameKind::Chess => {
            let options = vec![
                Pick::new(Some(0), t!(seat_white)),
                Pick::new(Some(1), t!(seat_black)),
                Pick::new(None, t!(friends_colour_either)),
            ];
            view! { <Choice legend=t!(friends_colour) options value=colour /> }.into_any()
        }
        GameKind::Words => view! {
            <Choice
                legend=t!(friends_mode)
                options=[Mode::Board, Mode::Race]
                    .map(|mode| Pick::new(mode, mode_name(mode)))
                    .into()
                value=mode
            />
            <Choice
                legend=t!(friends_players)
                options=vec![
                    Pick::new(2, t!(friends_players_two)),
                    Pick::new(3, t!(friends_players_three)),
                    Pick::new(4, t!(friends_players_four)),
                ]
                value=seats
            />
        }
        .into_any(),
    });
    let live = [3, 5, 10].map(|minutes| {
        Pick::new(Some(Timing::Live { minutes, increment: 0 }), t!(menu_clock_minutes, minutes))
    });
    let days = [1, 3]
        .map(|days| Pick::new(Some(Timing::Correspondence { days }), t!(friends_clock_days, days)));
    let clocks =
        [Pick::new(None, t!(menu_clock_none))].into_iter().chain(live).chain(days).collect();
    view! {
        <Choice
            legend=t!(friends_game)
            options=GameKind::ALL.map(|kind| Pick::new(kind, kind.localised().text)).into()
            value=game
        />
        {own_fields}
        <Choice legend=t!(menu_clock) class="clocks" options=clocks value=clock />
        {move || {
            timing()
                .map(|timing| {
                    view! {
                        <p class="help">
                            {t!(friends_clock_help, timing = text::timing(Some(timing)))}
                        </p>
                    }
                })
        }}
        <form on:submit=form::on_submit(invite)>
            <NameField label=t!(friends_name) placeholder=t!(friends_name_optional) kept=name />
            {form::button(invite, t!(friends_invite), "primary")}
            {form::failure(invite)}
        </form>
        <CodeForm label=t!(friends_code) action=t!(friends_find) />
    }
}

/// A copy of the solo rules, without those that only a game on one device has.
fn first_choices() -> Settings {
    let mut choices = untrack(|| StoreSignals::get().setting(Settings::clone));
    let mut setup = Setup::from(choices.rules.untimed());
    setup.handicap = false;
    (choices.rules, choices.seating) = (setup.try_into().unwrap_or_default(), Some(Seating::Pass));
    choices
}
