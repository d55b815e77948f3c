//! The computer as a character: its name, its face and what it says.

use characters::{Character, Line, Mood, Reaction};
use leptos::prelude::*;
use matches::{Kind, Players, Seat, View};

use super::{MatchHandle, Playable};
use crate::{
    browser::StoreSignals,
    text::{self, LevelText, Localised, Term},
    ui::remount,
};

/// What the page calls each seat.
pub trait Called {
    /// Its player's own name, the computer's character's, "You", or else the seat's.
    fn called(&self, seat: impl Into<Seat>) -> String;
    /// The same as the subject of a sentence, in which the reader is always "You".
    fn who(&self, seat: impl Into<Seat>) -> Term;
}

impl<G: Playable> Called for Players<G> {
    fn called(&self, seat: impl Into<Seat>) -> String {
        let seat = seat.into();
        let player = &self.0[seat];
        match player.kind {
            Kind::Computer(level) => G::character(level).localised().into(),
            // A record of Words stores the English name of a seat whose player gave none.
            _ if player.name.as_str() == G::SEATS[seat.0] => G::seat_name(seat),
            _ if !player.name.is_blank() => text::given_name(player.name.or("")),
            _ if self.you() == Some(seat) => text::you().into(),
            Kind::Here | Kind::Remote => G::seat_name(seat),
        }
    }

    fn who(&self, seat: impl Into<Seat>) -> Term {
        let seat = seat.into();
        if self.you() == Some(seat) { text::you() } else { Term::new(self.called(seat), "") }
    }
}

impl<G: Playable> Called for View<G> {
    fn called(&self, seat: impl Into<Seat>) -> String {
        self.players.called(seat)
    }

    fn who(&self, seat: impl Into<Seat>) -> Term {
        self.players.who(seat)
    }
}

/// `Mr Plumb (Medium)`, but `The Admiral`.
pub fn name_and_level<G: Playable>(level: G::Level) -> String {
    match G::character(level) {
        Character::Admiral => Character::Admiral.localised().into(),
        character => t!(character_and_level, name = character.localised(), level = level.title()),
    }
}

pub fn battle_lines(character: Character, line: Line) -> String {
    let occasion = Term::new("", line.occasion.into());
    let ship = line.ship.map(|class| class.localised()).unwrap_or_default();
    match character {
        Character::Pip => t!(battle_lines_pip, occasion, ship),
        Character::Cook => t!(battle_lines_cook, occasion, ship),
        Character::Plumb | Character::Finch => t!(battle_lines_plumb, occasion, ship),
        Character::Vane => t!(battle_lines_vane, occasion, ship),
        Character::Admiral => t!(battle_lines_admiral, occasion, ship),
    }
}

pub(super) fn table_lines(character: Character, line: Line) -> String {
    let occasion = Term::new("", line.occasion.into());
    match character {
        Character::Pip => t!(table_lines_pip, occasion),
        Character::Cook => t!(table_lines_cook, occasion),
        Character::Plumb => t!(table_lines_plumb, occasion),
        Character::Finch => t!(table_lines_finch, occasion),
        Character::Vane => t!(table_lines_vane, occasion),
        Character::Admiral => t!(table_lines_admiral, occasion),
    }
}

pub fn portrait(character: Character) -> impl IntoView {
    view! { <span class="portrait" aria-hidden="true" inner_html=character.face(Mood::Calm) /> }
}

/// The computer in a match.
#[derive(Clone, Copy)]
pub struct Opponent {
    reaction: Memo<Reaction>,
    level: Memo<&'static str>,
    lines: fn(Character, Line) -> String,
    is_animated: bool,
    /// Whether the player wants its lines.
    pub is_talking: Memo<bool>,
}

impl Opponent {
    /// None unless the computer has this seat.
    pub fn at<G: Playable>(play: MatchHandle<G>, seat: Seat) -> Option<Self> {
        let (store, view) = (StoreSignals::get(), play.view());
        // Without this one, so that its last line is the same after a reload.
        let games = store.with(|store| store.count_finished::<G>());
        let games = games.saturating_sub(view.is_over().into());
        let first = Reaction::of(&view, games).filter(|_| !view.players.is_person(seat))?;
        Some(Self {
            reaction: Memo::new(move |_| {
                Reaction::of(&play.view(), games).unwrap_or(first.clone())
            }),
            level: play.fact(|view| view.players.level().map_or("", LevelText::title)),
            lines: G::lines,
            is_animated: !store.is_motion_reduced(),
            is_talking: Memo::new(move |_| !store.setting(|settings| settings.mutes_characters)),
        })
    }

    pub fn face(self) -> impl IntoView {
        let look = Memo::new(move |_| self.reaction.with(|now| (now.character, now.mood)));
        let mood = move || -> &str { look.get().1.into() };
        view! {
            <span
                class="portrait"
                aria-hidden="true"
                class:animated=self.is_animated
                data-mood=mood
                inner_html=move || look.with(|&(character, mood)| character.face(mood))
            />
        }
    }

    pub fn level(self) -> impl IntoView {
        view! { <span class="level">{move || self.level.get()}</span> }
    }

    /// It is not a live region: a screen reader has enough to say of each turn.
    pub fn line(self) -> impl IntoView {
        let text = Memo::new(move |_| {
            let Reaction { character, line, .. } = self.reaction.get();
            let line = line.filter(|_| self.is_talking.get())?;
            line.among(&(self.lines)(character, line)).map(str::to_owned)
        });
        // Each line is a new element, so that it has its entrance.
        remount(move || {
            let quote = |text| {
                view! {
                    <q class="speech" class:animated=self.is_animated>
                        {text}
                    </q>
                }
            };
            text.get().map(quote).into_any()
        })
    }
}
