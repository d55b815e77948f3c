//! What the host chooses before the start. Each change goes to the server at once.

use battleship::{Preset, Rules};
use leptos::prelude::*;
use matches::battleship::Seating;
use protocol::{
    GameKind, Timing,
    rooms::{Format, RoomTerms},
};
use store::Settings;
use words::Mode;

use super::{format_about, format_name};
use crate::{
    games::{battleship::text::rules_name, words::mode_name},
    pages::menu::WarFields,
    play::online::{RoomConnection, text::timing},
    text::{self, Localised},
    ui::{Binding, Change, Choice, NameField, Pick, Switch, remount},
};

#[component]
pub(super) fn TermsForm(
    room: RoomConnection,
    wanted: RwSignal<Option<RoomTerms>>,
) -> impl IntoView {
    let stored = room.fact(|view| Some(view.terms.clone()));
    let terms = Binding::new(
        move || wanted.get().or(stored.get()).unwrap_or(RoomTerms::new(Format::AllHands)),
        move |terms| wanted.set(Some(terms)),
    );
    let format = Binding::new(
        move || terms.get().format,
        move |format| terms.update(|terms| choose_format(terms, format)),
    );
    let formats = [Format::AllHands, Format::Arena, Format::Knockout]
        .map(|format| Pick::new(format, format_name(format)));
    let (is_open, kind) =
        (RwSignal::new(false), Memo::new(move |_| (format.get(), terms.get().game)));
    let fields = move || {
        let fields = remount(move || {
            let (format, game) = kind.get();
            untrack(|| {
                if format == Format::AllHands {
                    hunt_fields(terms)
                } else {
                    game_fields(terms, format, game)
                }
            })
        });
        let game = Binding::new(
            move || terms.get().game,
            move |game| terms.update(|terms| choose_game(terms, game)),
        );
        let games = move || GameKind::ALL.map(|kind| Pick::new(kind, kind.localised().text)).into();
        let has_games = Memo::new(move |_| format.get() != Format::AllHands);
        view! {
            <NameField
                label=t!(room_title)
                placeholder=t!(friends_name_optional)
                kept=part(terms, |terms| &mut terms.title)
            />
            {move || {
                has_games
                    .get()
                    .then(|| {
                        view! { <Choice legend=t!(friends_game) options=games() value=game /> }
                    })
            }}
            {fields}
        }
    };
    view! {
        <div class="card fields terms">
            <Choice legend=t!(room_format) options=formats.into() value=format />
            <p class="help">{move || format_about(format.get())}</p>
            <Change summary=Signal::derive(move || summary(&terms.get())) is_open />
            {move || is_open.get().then(|| untrack(fields))}
        </div>
    }
}

fn hunt_fields(terms: Binding<RoomTerms>) -> AnyView {
    let times = [10_u16, 15, 20, 30].map(|seconds| Pick::new(seconds, t!(room_seconds, seconds)));
    // Typing takes longer than tapping.
    let set_pairs = move |is_on| {
        terms.update(|terms| {
            (terms.needs_pairs, terms.seconds) =
                (is_on, terms.seconds.max(if is_on { 20 } else { 0 }));
        });
    };
    view! {
        <Choice
            legend=t!(room_round_time)
            options=times.into()
            value=part(terms, |terms| &mut terms.seconds)
        />
        <Switch
            name=t!(room_pairs)
            detail=t!(room_pairs_help)
            is_on=Binding::new(move || terms.get().needs_pairs, set_pairs)
        />
        <WarFields settings=rule_choices(terms) />
        <p class="help">{t!(room_hunt_rules_help)}</p>
    }
    .into_any()
}

fn game_fields(terms: Binding<RoomTerms>, format: Format, game: GameKind) -> AnyView {
    let lengths =
        [10_u16, 20, 30, 45].map(|minutes| Pick::new(minutes, t!(menu_clock_minutes, minutes)));
    let clocks = [3, 5, 10]
        .map(|minutes| Pick::new(Some(clock(game, minutes)), t!(menu_clock_minutes, minutes)));
    let clocks = clocks.into_iter().chain([Pick::new(None, t!(menu_clock_none))]).collect();
    let own_fields = match game {
        GameKind::Battleship => view! { <WarFields settings=rule_choices(terms) /> }.into_any(),
        GameKind::Chess => ().into_any(),
        GameKind::Words => {
            let modes =
                [Mode::Board, Mode::Race].map(|mode| Pick::new(Some(mode), mode_name(mode)));
            view! {
                <Choice
                    legend=t!(friends_mode)
                    options=modes.into()
                    value=part(terms, |terms| &mut terms.mode)
                />
            }
            .into_any()
        }
    };
    let length = (format == Format::Arena).then(|| {
        view! {
            <Choice
                legend=t!(room_length)
                options=lengths.into()
                value=part(terms, |terms| &mut terms.minutes)
            />
        }
    });
    view! {
        {length}
        <Choice legend=t!(menu_clock) options=clocks value=part(terms, |terms| &mut terms.clock) />
        {own_fields}
    }
    .into_any()
}

/// All hands needs a whole board to tell skill. Games are small, so that several fit in a lesson.
fn choose_format(terms: &mut RoomTerms, format: Format) {
    if format == Format::AllHands {
        choose_game(terms, GameKind::Battleship);
        terms.rules = Some(Settings::local(text::language().rules).rules.bare());
    } else if terms.format == Format::AllHands {
        choose_game(terms, GameKind::Battleship);
    }
    terms.format = format;
}

fn choose_game(terms: &mut RoomTerms, game: GameKind) {
    let (rules, mode, minutes) = match game {
        GameKind::Battleship => (Some(Preset::Quick.rules()), None, 3),
        GameKind::Chess => (None, None, 3),
        GameKind::Words => (None, Some(Mode::Race), 5),
    };
    (terms.game, terms.rules, terms.mode, terms.fen, terms.clock) =
        (game, rules, mode, None, Some(clock(game, minutes)));
}

/// Chess is used to an increment, and a battle has none.
fn clock(game: GameKind, minutes: u8) -> Timing {
    Timing::Live { minutes, increment: if game == GameKind::Chess { minutes / 2 + 1 } else { 0 } }
}

/// The rules, as the menu's fields edit them.
fn rule_choices(terms: Binding<RoomTerms>) -> Binding<Settings> {
    let mut first = Settings::default();
    (first.rules, first.seating) = (terms.get().rules.unwrap_or_default(), Some(Seating::Pass));
    let choices = RwSignal::new(first);
    let set = move |new: Settings| {
        terms.update(|terms| terms.rules = Some(new.next_rules().untimed()));
        choices.set(new);
    };
    Binding::new(move || choices.get(), set)
}

fn part<T: Clone + Send + Sync>(
    terms: Binding<RoomTerms>,
    part: fn(&mut RoomTerms) -> &mut T,
) -> Binding<T> {
    Binding::new(
        move || part(&mut terms.get()).clone(),
        move |new| terms.update(|terms| *part(terms) = new),
    )
}

fn summary(terms: &RoomTerms) -> String {
    let rules: Rules = terms.rules.unwrap_or_default();
    let game = match terms.game {
        GameKind::Battleship => rules_name(rules),
        game @ (GameKind::Chess | GameKind::Words) => game.localised().into(),
    };
    match terms.format {
        Format::AllHands => {
            format!("{} · {}", rules.size(), t!(room_seconds, seconds = terms.seconds))
        }
        Format::Arena => format!(
            "{} · {game} · {}",
            t!(menu_clock_minutes, minutes = terms.minutes),
            timing(terms.clock)
        ),
        Format::Knockout => format!("{game} · {}", timing(terms.clock)),
    }
}
