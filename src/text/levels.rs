/// One of the computer's levels.
pub trait LevelText: Copy {
    /// Its name, and how it plays.
    fn text(self) -> [&'static str; 2];

    fn title(self) -> &'static str {
        self.text()[0]
    }
}

impl LevelText for battleship::Level {
    fn text(self) -> [&'static str; 2] {
        match self {
            Self::Recruit => [t!(level_recruit), t!(manner_battle_recruit)],
            Self::Easy => [t!(level_easy), t!(manner_battle_easy)],
            Self::Medium => [t!(level_medium), t!(manner_battle_medium)],
            Self::Hard => [t!(level_hard), t!(manner_battle_hard)],
            Self::Admiral => [t!(level_admiral), t!(manner_battle_admiral)],
        }
    }
}

impl LevelText for chess::Level {
    fn text(self) -> [&'static str; 2] {
        match self {
            Self::Recruit => [t!(level_recruit), t!(manner_chess_recruit)],
            Self::Cadet => [t!(level_cadet), t!(manner_chess_cadet)],
            Self::Ensign => [t!(level_ensign), t!(manner_chess_ensign)],
            Self::Lieutenant => [t!(level_lieutenant), t!(manner_chess_lieutenant)],
            Self::Captain => [t!(level_captain), t!(manner_chess_captain)],
            Self::Admiral => [t!(level_admiral), t!(manner_chess_admiral)],
        }
    }
}

impl LevelText for words::Level {
    fn text(self) -> [&'static str; 2] {
        match self {
            Self::Cadet => [t!(level_cadet), t!(manner_words_cadet)],
            Self::Ensign => [t!(level_ensign), t!(manner_words_ensign)],
            Self::Captain => [t!(level_captain), t!(manner_words_captain)],
            Self::Admiral => [t!(level_admiral), t!(manner_words_admiral)],
        }
    }
}
