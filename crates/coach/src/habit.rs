use serde::{Deserialize, Serialize};

use crate::Lesson;

/// A way of losing shots.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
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
    /// Whether it is a fault of the whole pattern, which a likelier shot on the right one mends.
    pub const fn is_net(self) -> bool {
        matches!(self, Self::FineNet | Self::CoarseNet)
    }

    /// The lesson that cures it.
    pub const fn lesson(self) -> Lesson {
        match self {
            Self::Gap => Lesson::Room,
            Self::FineNet | Self::CoarseNet => Lesson::Net,
            Self::Crowding | Self::Edge | Self::WastedWeapon | Self::KeptWeapon => {
                Lesson::OpenWater
            }
            Self::LeftWounded => Lesson::Finish,
            Self::WrongWay => Lesson::Probe,
            Self::Touching => Lesson::Touching,
        }
    }

    /// The shots that it loses for each unit of a mistake's size. `examples/coach.rs` checks these.
    pub(crate) const fn weight(self) -> f64 {
        match self {
            Self::Gap | Self::Crowding | Self::LeftWounded | Self::Touching => 1.0,
            Self::FineNet | Self::KeptWeapon => 0.8,
            Self::Edge | Self::WastedWeapon => 0.65,
            Self::CoarseNet | Self::WrongWay => 0.55,
        }
    }
}
