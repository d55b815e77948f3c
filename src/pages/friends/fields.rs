//! The fields that choose an online game: which, under what rules, and on what clock.

use leptos::prelude::*;
use protocol::{GameKind, NewGame, Timing};
use rand::RngExt;
use store::Settings;
use words::Mode;

use crate::{
    browser::{kept, rng},
    games::{battleship::text::rules_name, words::mode_name},
    pages::{
        menu::WarFields,
        terms::{likely_days, usual_choices},
    },
    play::online::text,
    text::Localised,
    ui::{Binding, Change, Choice, LanguageChanges, Pick, remount},
};

/// Who the game is for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Purpose {
    Invitation,
    /// An invitation, with only clocks of days.
    Days,
    Open,
    Challenge,
}

#[derive(Clone, Copy)]
pub struct TermsFields {
    purpose: Purpose,
    game: RwSignal<GameKind>,
    clock: RwSignal<Option<Timing>>,
    choices: RwSignal<Settings>,
    colour: RwSignal<Option<u8>>,
    mode: RwSignal<Mode>,
    seats: RwSignal<u8>,
}

impl TermsFields {
    /// The clock and the rules are as this tab last left them, if it has had this form.
    pub fn new(purpose: Purpose, game: GameKind, clock: Option<Timing>) -> Self {
        let name = match purpose {
            Purpose::Invitation => "invitation",
            Purpose::Days | Purpose::Open => "days",
            Purpose::Challenge => "challenge",
        };
        Self {
            purpose,
            game: LanguageChanges::carry("game", game),
            clock: kept::signal(format!("{name}/clock"), clock),
            choices: kept::signal(format!("{name}/rules"), usual_choices(clock)),
            colour: LanguageChanges::carry("colour", Some(0)),
            mode: LanguageChanges::carry("mode", Mode::default()),
            seats: LanguageChanges::carry("seats", 2),
        }
    }

    /// What has been chosen, with either colour drawn now.
    pub fn terms(self) -> NewGame {
        let is_chess = self.game.get() == GameKind::Chess;
        let seat = is_chess.then(|| self.colour.get().unwrap_or_else(|| rng().random_range(0..2)));
        NewGame { seat, ..self.terms_but_seat() }
    }

    fn terms_but_seat(self) -> NewGame {
        let (game, open) = (self.game.get(), self.purpose == Purpose::Open);
        let mut terms = NewGame { game, open, clock: self.clock.get(), ..NewGame::default() };
        match (game, &mut terms.clock) {
            (GameKind::Battleship, _) => terms.rules = Some(self.choices.read().rules),
            // Chess is used to an increment, and a battle has none.
            (GameKind::Chess, Some(Timing::Live { minutes, increment })) => {
                *increment = *minutes / 2 + 1;
            }
            (GameKind::Chess, _) => {}
            (GameKind::Words, _) => {
                (terms.mode, terms.seats) = (Some(self.mode.get()), Some(self.seats.get()));
            }
        }
        terms
    }

    pub fn view(self) -> AnyView {
        let help = Memo::new(move |_| {
            let terms = self.terms_but_seat();
            let clock = terms.clock?;
            let first = t!(friends_clock_help, timing = text::timing(Some(clock)));
            Some(match clock.is_of_days().then(|| likely_days(&terms)).flatten() {
                Some(days) => t!(sentences, first, second = t!(days_likely_length, days)),
                None => first,
            })
        });
        view! {
            <Choice
                legend=t!(friends_game)
                options=GameKind::ALL.map(|kind| Pick::new(kind, kind.localised().text)).into()
                value=self.game
            />
            {remount(move || self.own_fields())}
            <Choice
                legend=t!(menu_clock)
                class="clocks"
                options=self.clocks()
                value=self.clock_binding()
            />
            {move || help.get().map(|help| view! { <p class="help">{help}</p> })}
        }
        .into_any()
    }

    fn clocks(self) -> Vec<Pick<Option<Timing>>> {
        let live = [3, 5, 10].map(|minutes| {
            Pick::new(Some(Timing::Live { minutes, increment: 0 }), t!(menu_clock_minutes, minutes))
        });
        let days =
            |days| Pick::new(Some(Timing::Correspondence { days }), t!(friends_clock_days, days));
        match self.purpose {
            Purpose::Days | Purpose::Open => [1, 3, 7].map(days).into(),
            Purpose::Invitation | Purpose::Challenge => {
                let none = Pick::new(None, t!(menu_clock_none));
                [none].into_iter().chain(live).chain([1, 3].map(days)).collect()
            }
        }
    }

    /// The firing follows the clock, unless the player has chosen another.
    fn clock_binding(self) -> Binding<Option<Timing>> {
        let usual =
            [None, Some(Timing::USUAL_DAYS)].map(|clock| usual_choices(clock).rules.firing());
        let set = move |clock| {
            let [before, after] = [self.clock.get(), clock]
                .map(|clock| usual[usize::from(clock.is_some_and(Timing::is_of_days))]);
            if self.choices.read().rules.firing() == before {
                self.choices.write().set_firing(after);
            }
            self.clock.set(clock);
        };
        Binding::new(move || self.clock.get(), set)
    }

    fn own_fields(self) -> AnyView {
        let Self { choices, colour, mode, seats, .. } = self;
        match self.game.get() {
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
            GameKind::Words => {
                let modes = [Mode::Board, Mode::Race].map(|mode| Pick::new(mode, mode_name(mode)));
                let players = (self.purpose != Purpose::Challenge).then(|| {
                    let options = vec![
                        Pick::new(2, t!(friends_players_two)),
                        Pick::new(3, t!(friends_players_three)),
                        Pick::new(4, t!(friends_players_four)),
                    ];
                    view! { <Choice legend=t!(friends_players) options value=seats /> }
                });
                view! {
                    <Choice legend=t!(friends_mode) options=modes.into() value=mode />
                    {players}
                }
                .into_any()
            }
        }
    }
}
