use battleship::{
    Firing::{self, Single, Streak, Three},
    Lettering::{self, Columns, Rows},
    Preset::{self, Classic, German, Russian as TenShips},
};
use store::LocalRules;

/// Each has a folder in `locales/`. They are offered in this order, and the first is the default.
pub static LANGUAGES: &[Language] = &[
    Language::new("en", "English", Rows, Classic, Single),
    Language::new("de", "Deutsch", Rows, German, Single),
    Language::new("es", "Español", Columns, TenShips, Streak),
    Language::new("fr", "Français", Columns, Classic, Single),
    Language::new("it", "Italiano", Lettering::Italian, TenShips, Single),
    Language::new("nl", "Nederlands", Columns, Classic, Single),
    Language::new("pl", "Polski", Columns, TenShips, Streak),
    Language::new("pt", "Português", Columns, TenShips, Three),
    Language::new("tr", "Türkçe", Columns, Classic, Single),
    Language::new("ru", "Русский", Lettering::Russian, TenShips, Streak),
    Language::new("uk", "Українська", Lettering::Ukrainian, TenShips, Streak),
    Language::new("zh", "简体中文", Rows, Classic, Single),
];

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
