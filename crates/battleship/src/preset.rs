use crate::{Firing, Rules, Size};

/// A well-known set of rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Preset {
    /// 4×4; ships 3, 2.
    Skirmish,
    /// 7×7; ships 4, 3, 2.
    Quick,
    /// 10×10; ships 5, 4, 3, 3, 2.
    Classic,
    /// 11×11; ships 5, 4, 4, 3, 3, 2, 2.
    Prolonged,
    /// 12×12; ships 5, 4, 4, 3, 3, 3, 2, 2, 2, 2.
    Marathon,
    /// 10×10; ships 4, 3, 3, 2, 2, 2, 1, 1, 1, 1, kept apart; a hit earns another shot.
    Russian,
    /// 10×10; ships 5, 4, 4, 3, 3, 3, 2, 2, 2, 2, kept apart.
    German,
}

impl Preset {
    /// Every preset.
    pub const ALL: &[Self] = &[
        Self::Skirmish,
        Self::Quick,
        Self::Classic,
        Self::Prolonged,
        Self::Marathon,
        Self::Russian,
        Self::German,
    ];

    /// Its name, capitalised.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Skirmish => "Skirmish",
            Self::Quick => "Quick",
            Self::Classic => "Classic",
            Self::Prolonged => "Prolonged",
            Self::Marathon => "Marathon",
            Self::Russian => "Russian",
            Self::German => "German",
        }
    }

    /// The rules that it names.
    pub fn rules(self) -> Rules {
        let war = |side, fleet: &[u8]| Rules::plain(Size::square(side), fleet);
        match self {
            Self::Skirmish => war(4, &[3, 2]),
            Self::Quick => war(7, &[4, 3, 2]),
            Self::Classic => war(10, &[5, 4, 3, 3, 2]),
            Self::Prolonged => war(11, &[5, 4, 4, 3, 3, 2, 2]),
            Self::Marathon => war(12, &[5, 4, 4, 3, 3, 3, 2, 2, 2, 2]),
            Self::Russian => {
                let mut rules = war(10, &[4, 3, 3, 2, 2, 2, 1, 1, 1, 1]);
                rules.apart = true;
                rules.firing = Firing::Streak;
                rules
            }
            Self::German => {
                let mut rules = war(10, &[5, 4, 4, 3, 3, 3, 2, 2, 2, 2]);
                rules.apart = true;
                rules
            }
        }
    }

    /// The preset with the same board and fleet as `rules`, whatever their house rules.
    pub fn underlying(rules: Rules) -> Option<Self> {
        Self::ALL.iter().copied().find(|preset| preset.rules().is_same_war(rules))
    }
}
