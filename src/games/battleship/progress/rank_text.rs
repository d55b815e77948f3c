//! The ranks in words.

use coach::Title;

pub fn title(title: Title) -> &'static str {
    match title {
        Title::Deckhand => t!(rank_deckhand),
        Title::PettyOfficer => t!(rank_petty_officer),
        Title::Midshipman => t!(rank_midshipman),
        Title::Lieutenant => t!(rank_lieutenant),
        Title::Commander => t!(rank_commander),
        Title::Captain => t!(rank_captain),
        Title::Commodore => t!(rank_commodore),
        Title::AdmiralOfTheFleet => t!(rank_admiral_of_the_fleet),
    }
}
