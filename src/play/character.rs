//! The computer as a character: its name, its face and what it says.

use characters::{Character, HasCharacters, Mood, Reaction};
use leptos::prelude::*;
use matches::{Kind, Level, Players, Seat, View};

use super::{MatchHandle, Playable};
use crate::{browser::StoreSignals, ui::remount};

/// What the page calls each seat: as the match does, but the computer by its character's name.
pub trait Called {
    fn called(&self, seat: impl Into<Seat>) -> String;
}

impl<G: HasCharacters> Called for Players<G> {
    fn called(&self, seat: impl Into<Seat>) -> String {
        let seat = seat.into();
        match self.0[seat].kind {
            Kind::Computer(level) => G::character(level).name().into(),
            Kind::Here | Kind::Remote => self.name(seat),
        }
    }
}

impl<G: HasCharacters> Called for View<G> {
    fn called(&self, seat: impl Into<Seat>) -> String {
        self.players.called(seat)
    }
}

/// `Mr Plumb (Medium)`, but `The Admiral`.
pub fn name_and_level<G: HasCharacters>(level: G::Level) -> String {
    match G::character(level) {
        Character::Admiral => Character::Admiral.name().into(),
        character => format!("{} ({})", character.name(), level.name()),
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
            level: play.fact(|view| view.players.level().map_or("", Level::name)),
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
            self.reaction.get().line.filter(|_| self.is_talking.get()).map(|line| line.text)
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
