//! Who the computer is at each level.

use battleship::Level;
use leptos::prelude::*;

pub struct Character {
    pub name: &'static str,
    /// What they say of their own play.
    pub line: &'static str,
    face: &'static str,
}

impl Character {
    pub const fn of(level: Level) -> Self {
        let (name, line, face) = match level {
            Level::Recruit => {
                ("Pip", "I just like the splashes.", include_str!("faces/recruit.svg"))
            }
            Level::Easy => {
                ("Cook", "One bite, and I finish the plate.", include_str!("faces/easy.svg"))
            }
            Level::Medium => (
                "Mr Plumb",
                "Every second square, in good order.",
                include_str!("faces/medium.svg"),
            ),
            Level::Hard => (
                "Captain Vane",
                "I have counted every place you could be.",
                include_str!("faces/hard.svg"),
            ),
            Level::Admiral => (
                "The Admiral",
                "I know where you hid them last time.",
                include_str!("faces/admiral.svg"),
            ),
        };
        Self { name, line, face }
    }

    pub fn portrait(&self) -> impl IntoView + use<> {
        view! { <span class="portrait" aria-hidden="true" inner_html=self.face /> }
    }
}
