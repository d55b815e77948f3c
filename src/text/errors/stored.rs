//! What is wrong with a file or a link.

use battleship::Size;
use store::{Flaw, ImportError, battleship::LinkError};

use super::Explain;

impl Explain for Flaw {
    fn explain_on(&self, size: Size) -> String {
        match self {
            Self::Altered => t!(error_flaw_altered).into(),
            Self::Unfinished => t!(error_flaw_unfinished).into(),
            Self::FalseResult => t!(error_flaw_false_result).into(),
            Self::Illegal(violation) => violation.explain_on(size),
            Self::Newer => t!(error_flaw_newer).into(),
        }
    }
}

impl Explain for ImportError {
    fn explain_on(&self, _: Size) -> String {
        match self {
            Self::TooLarge => t!(error_import_too_large).into(),
            Self::Empty => t!(error_import_empty).into(),
            Self::NotOurs => t!(error_import_not_ours).into(),
            Self::CutShort => t!(error_import_cut_short).into(),
            Self::Damaged(line) => t!(error_import_damaged, line),
            Self::Newer => t!(error_import_newer).into(),
            Self::BadGame(number, flaw) => t!(error_import_game, number, cause = flaw.explain()),
            Self::BadPart(part, flaw) => t!(error_import_part, part, cause = flaw.explain()),
            Self::NoRoom => t!(error_import_no_room).into(),
        }
    }
}

impl Explain for LinkError {
    fn explain_on(&self, _: Size) -> String {
        match self {
            Self::NotOurs => t!(error_link_not_ours).into(),
            Self::TooLong => t!(error_link_too_long).into(),
            Self::Newer => t!(error_link_newer).into(),
            Self::Damaged => t!(error_link_damaged).into(),
            Self::Illegal(flaw) => t!(error_link_illegal, cause = flaw.explain()),
        }
    }
}
