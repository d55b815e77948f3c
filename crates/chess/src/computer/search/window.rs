//! The window of alpha-beta.

use std::ops::Neg;

use super::{table::Bound, value::INFINITE};

/// The values that matter: those above `alpha` and below `beta`.
#[derive(Clone, Copy)]
pub struct Window {
    pub alpha: i32,
    pub beta: i32,
}

impl Window {
    pub const FULL: Self = Self { alpha: -INFINITE, beta: INFINITE };

    /// Asks only whether the value reaches `threshold`.
    pub const fn at(threshold: i32) -> Self {
        Self { alpha: threshold - 1, beta: threshold }
    }

    /// Whether an exact value is wanted, as it is along the principal variation.
    pub const fn is_open(self) -> bool {
        self.beta - self.alpha > 1
    }

    pub const fn bound(self, value: i32) -> Bound {
        if value >= self.beta {
            Bound::AtLeast
        } else if value <= self.alpha {
            Bound::AtMost
        } else {
            Bound::Exact
        }
    }
}

/// The same window, as the other side sees it.
impl Neg for Window {
    type Output = Self;

    fn neg(self) -> Self {
        Self { alpha: -self.beta, beta: -self.alpha }
    }
}
