/// What a rank is called, from the lowest to the highest.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "each name says all there is")]
pub enum Title {
    Deckhand,
    PettyOfficer,
    Midshipman,
    Lieutenant,
    Commander,
    Captain,
    Commodore,
    AdmiralOfTheFleet,
}

/// Each title, and the points that earn it.
const TITLES: [(Title, usize); 8] = [
    (Title::Deckhand, 0),
    (Title::PettyOfficer, 8),
    (Title::Midshipman, 20),
    (Title::Lieutenant, 35),
    (Title::Commander, 50),
    (Title::Captain, 65),
    (Title::Commodore, 78),
    (Title::AdmiralOfTheFleet, 90),
];

/// A player's standing, out of 100. Results count for nothing in it, so luck cannot buy it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rank {
    /// Up to 70, for recent accuracy.
    pub accuracy: usize,
    /// Up to 30, for puzzles.
    pub puzzles: usize,
}

impl Rank {
    /// How many of the latest games count.
    pub const RECENT: usize = 10;

    /// The rank for these accuracies in percent, oldest first, and so many steps up the puzzles.
    pub fn new(accuracies: &[u16], steps: u8) -> Self {
        // Firing at random is nearly 30% accurate.
        let merit = |&percent: &u16| usize::from(percent.min(100).saturating_sub(30));
        let recent = accuracies.iter().rev().take(Self::RECENT);
        Self { accuracy: recent.map(merit).sum::<usize>() / Self::RECENT, puzzles: steps.into() }
    }

    /// Both parts together.
    pub const fn points(self) -> usize {
        self.accuracy + self.puzzles
    }

    /// How many ranks are below it.
    pub fn grade(self) -> usize {
        TITLES.iter().rposition(|&(_, points)| points <= self.points()).unwrap_or(0)
    }

    /// What it is called.
    pub fn title(self) -> Title {
        TITLES[self.grade()].0
    }

    /// The next title and its points, unless this is the highest.
    pub fn next(self) -> Option<(Title, usize)> {
        TITLES.get(self.grade() + 1).copied()
    }
}
