//! The randomness in games: ids, seats, tiles and shots. Tokens and codes come from [`crate::secrets`].

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use rand::{SeedableRng, rngs::StdRng};
use records::GameId;
use sha2::{Digest, Sha256};

/// Gives each change a generator of its own, so that one seed repeats every game, in whatever order
/// the games are played.
pub struct RngSource {
    seed: [u8; 32],
    games_begun: AtomicU64,
}

impl RngSource {
    /// Whoever knows the seed knows every bag, so outside a test it must be random.
    pub const fn from_seed(seed: [u8; 32]) -> Self {
        Self { seed, games_begun: AtomicU64::new(0) }
    }

    /// From the operating system's generator.
    pub fn random() -> Self {
        Self::from_seed(rand::random())
    }

    pub(crate) fn for_new_game(&self) -> StdRng {
        self.generator(&self.games_begun.fetch_add(1, Relaxed).to_string())
    }

    pub(crate) fn for_change(&self, game: GameId, version: u32) -> StdRng {
        self.generator(&format!("{game}/{version}"))
    }

    fn generator(&self, label: &str) -> StdRng {
        StdRng::from_seed(Sha256::new_with_prefix(self.seed).chain_update(label).finalize().into())
    }
}
