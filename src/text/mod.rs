//! Text in the player's language. The messages are in `locales/`, and `docs/languages.md` is the manual.

/// `t!(shots_left, count = 3)` is the message `shots-left`. With no arguments it is a `&'static str`,
/// and with some a `String`. An argument alone stands for `count = count`.
macro_rules! t {
    ($id:ident $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $crate::text::accessors::$id { $($name: &t!(@value $name $($value)?)),* }.text()
    };
    (@value $name:ident) => { $name };
    (@value $name:ident $value:expr) => { $value };
}

mod catalog;
mod cells;
mod chess;
mod errors;
mod formats;
mod languages;
mod levels;
mod names;

pub use catalog::{accessors, decimal_mark, install, language, read};
pub use cells::{labels, lettering, set_lettering};
pub use chess::{chess_ending, piece_letters};
pub use errors::Explain;
pub use formats::{
    clock, date, day, day_in_brief, day_in_full, duration, join, list, percent, score, tenths,
};
pub use languages::{LANGUAGES, Language};
pub use levels::LevelText;
pub use messages::Term;
pub use names::{Localised, given_name, given_name_or_guest, you};
