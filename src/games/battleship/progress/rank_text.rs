//! The ranks in words.

use coach::Title;

pub const fn title(title: Title) -> &'static str {
    match title {
        Title::Deckhand => "Deckhand",
        Title::PettyOfficer => "Petty Officer",
        Title::Midshipman => "Midshipman",
        Title::Lieutenant => "Lieutenant",
        Title::Commander => "Commander",
        Title::Captain => "Captain",
        Title::Commodore => "Commodore",
        Title::AdmiralOfTheFleet => "Admiral of the Fleet",
    }
}
