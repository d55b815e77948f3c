/// Each rank, and the points that earn it.
const RANKS: [(&str, usize); 8] = [
    ("Deckhand", 0),
    ("Petty Officer", 8),
    ("Midshipman", 20),
    ("Lieutenant", 35),
    ("Commander", 50),
    ("Captain", 65),
    ("Commodore", 78),
    ("Admiral of the Fleet", 90),
];

/// A player's standing, out of 100. Results count for nothing in it, so luck cannot buy it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rank {
    /// Up to 70, for recent accuracy.
    pub gunnery: usize,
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
        Self { gunnery: recent.map(merit).sum::<usize>() / Self::RECENT, puzzles: steps.into() }
    }

    /// Both parts together.
    pub const fn points(self) -> usize {
        self.gunnery + self.puzzles
    }

    /// How many ranks are below it.
    pub fn grade(self) -> usize {
        RANKS.iter().rposition(|&(_, points)| points <= self.points()).unwrap_or(0)
    }

    /// Its name.
    pub fn name(self) -> &'static str {
        RANKS[self.grade()].0
    }

    /// The next rank and its points, unless this is the highest.
    pub fn next(self) -> Option<(&'static str, usize)> {
        RANKS.get(self.grade() + 1).copied()
    }
}
