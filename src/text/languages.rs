use battleship::{
    Firing::{self, Single},
    Lettering::{self, Rows},
    Preset,
};
use store::LocalRules;

/// Each has a folder in `locales/`. They are offered in this order, and the first is the default.
pub static LANGUAGES: &[Language] =
    &[Language::new("en", "English", Rows, Preset::Classic, Single)];

pub struct Language {
    /// Such as `pl`. It names its folder, and begins its addresses.
    pub tag: &'static str,
    /// In the language itself.
    pub name: &'static str,
    /// What its speakers call the cells.
    pub lettering: Lettering,
    pub rules: LocalRules,
}

impl Language {
    const fn new(
        tag: &'static str,
        name: &'static str,
        lettering: Lettering,
        preset: Preset,
        firing: Firing,
    ) -> Self {
        Self { tag, name, lettering, rules: LocalRules { preset, firing } }
    }

    pub fn find(tag: &str) -> Option<&'static Self> {
        LANGUAGES.iter().find(|language| language.tag == tag)
    }
}
