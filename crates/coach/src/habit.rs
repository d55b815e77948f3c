use crate::Lesson;

/// A way of losing shots.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Habit {
    /// Firing where no ship afloat could fit.
    Gap,
    /// Searching in a pattern that is closer than the smallest ship left calls for.
    FineNet,
    /// Searching in a pattern that the smallest ship left can slip through.
    CoarseNet,
    /// Searching close to old shots.
    Crowding,
    /// Searching close to the edge.
    Edge,
    /// Firing elsewhere while a ship is wounded.
    LeftWounded,
    /// Probing a wounded ship on a side where it is less likely.
    WrongWay,
    /// Taking the hits on two ships for one.
    Touching,
    /// Aiming a weapon where its blast covers little.
    WastedWeapon,
    /// Ending the game with a weapon unfired.
    KeptWeapon,
}

impl Habit {
    /// Its name, as a heading.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Gap => "No ship could fit there",
            Self::FineNet => "The net was too fine",
            Self::CoarseNet => "The net was too coarse",
            Self::Crowding => "Crowding old shots",
            Self::Edge => "Hugging the edge",
            Self::LeftWounded => "Leaving a wounded ship",
            Self::WrongWay => "Probing the less likely way",
            Self::Touching => "Two ships taken for one",
            Self::WastedWeapon => "A wasted weapon",
            Self::KeptWeapon => "A weapon never fired",
        }
    }

    /// Whether it is a fault of the whole pattern, which a likelier shot on the right one mends.
    pub const fn is_net(self) -> bool {
        matches!(self, Self::FineNet | Self::CoarseNet)
    }

    /// The lesson that cures it.
    pub const fn lesson(self) -> &'static Lesson {
        match self {
            Self::Gap => &Lesson::ROOM,
            Self::FineNet | Self::CoarseNet => &Lesson::NET,
            Self::Crowding | Self::Edge | Self::WastedWeapon | Self::KeptWeapon => {
                &Lesson::OPEN_WATER
            }
            Self::LeftWounded => &Lesson::FINISH,
            Self::WrongWay => &Lesson::PROBE,
            Self::Touching => &Lesson::TOUCHING,
        }
    }

    /// The shots that it loses for each unit of a slip's size. `examples/coach.rs` checks these.
    pub(crate) const fn weight(self) -> f64 {
        match self {
            Self::Gap | Self::Crowding | Self::LeftWounded | Self::Touching => 1.0,
            Self::FineNet | Self::KeptWeapon => 0.8,
            Self::Edge | Self::WastedWeapon => 0.65,
            Self::CoarseNet | Self::WrongWay => 0.55,
        }
    }
}
