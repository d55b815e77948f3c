//! The few words that the server itself says to players. They are in `locales/`, with the page's.

use std::sync::LazyLock;

use matches::Name;
use messages::Catalog;
use protocol::{GUEST, number_after};

/// `t!(language, push_deadline, hours = 6)` is that message in that language, as in the page.
macro_rules! t {
    ($language:expr, $id:ident $(, $name:ident $(= $value:expr)?)*) => {
        $language.format($crate::text::ids::$id, &[$((stringify!($name), &t!(@value $name $($value)?))),*])
    };
    (@value $name:ident) => { $name };
    (@value $name:ident $value:expr) => { $value };
}
pub(crate) use t;

// Has `COUNT`, `TEXTS` with English first, and the module `ids`, which has each message's place.
include!(concat!(env!("OUT_DIR"), "/messages.rs"));

static CATALOGS: LazyLock<Vec<Catalog>> =
    LazyLock::new(|| TEXTS.iter().filter_map(|text| Catalog::read(text, COUNT)).collect());

#[derive(Clone, Copy)]
pub struct Language(&'static Catalog<'static>);

impl Language {
    pub fn all() -> impl Iterator<Item = Self> {
        CATALOGS.iter().map(Self)
    }

    /// For a tag such as `pt-BR`. It is English for any that Wardroom lacks.
    pub fn nearest(tag: &str) -> Self {
        let tag = tag.split(['-', '_']).next().unwrap_or_default();
        Self::all()
            .find(|language| language.tag().eq_ignore_ascii_case(tag))
            .unwrap_or(Self(&CATALOGS[0]))
    }

    pub const fn tag(self) -> &'static str {
        self.0.tag()
    }

    pub fn format(self, message: usize, named: &[(&str, &dyn messages::Argument)]) -> String {
        let mut named = named.to_vec();
        named.sort_by_key(|(name, _)| *name);
        self.0.format(message, &named.into_iter().map(|(_, value)| value).collect::<Vec<_>>())
    }

    /// A player's name, as it goes into a sentence.
    pub fn given_name(self, name: &str) -> String {
        match number_after(GUEST, name) {
            Some(number) => t!(self, guest) + number,
            None => Name::isolate(name),
        }
    }
}
