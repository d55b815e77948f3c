use strum::VariantArray;

/// One of the computer's characters, from the weakest up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray)]
pub enum Character {
    /// A child, who is thrilled by everything.
    Pip,
    /// The ship's cook, who talks only of food.
    Cook,
    /// A tidy officer, who likes things in order.
    Plumb,
    /// The ship's doctor, who plays only chess.
    Finch,
    /// A cool captain, who counts.
    Vane,
    /// An old hand, who has seen it all.
    Admiral,
}

impl Character {
    /// What they are called.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Pip => "Pip",
            Self::Cook => "Cook",
            Self::Plumb => "Mr Plumb",
            Self::Finch => "Dr Finch",
            Self::Vane => "Captain Vane",
            Self::Admiral => "The Admiral",
        }
    }

    /// What they say of their own play.
    pub const fn motto(self) -> &'static str {
        match self {
            Self::Pip => "I just like the splashes.",
            Self::Cook => "One bite, and I finish the plate.",
            Self::Plumb => "Every second cell, in good order.",
            Self::Finch => "This will not hurt. Much.",
            Self::Vane => "I have counted every place you could be.",
            Self::Admiral => "I know where you hid them last time.",
        }
    }
}
