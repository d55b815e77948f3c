use std::ops::{Add, AddAssign, Mul, Sub};

pub(super) const LANES: usize = 16;

/// Numbers that are worked on together. The compiler turns each operation into vector instructions.
#[derive(Clone, Copy, Default)]
#[repr(align(16))]
pub(super) struct Lanes(pub [f32; LANES]);

// `array::map` and `from_fn` would say this more neatly, but are not reliably inlined.
impl Lanes {
    #[inline]
    pub fn zip(mut self, other: Self, combine: impl Fn(f32, f32) -> f32) -> Self {
        for (own, other) in self.0.iter_mut().zip(&other.0) {
            *own = combine(*own, *other);
        }
        self
    }

    // Inlined, this spoils the vectors of the loop around it.
    #[inline(never)]
    pub fn sum(&self) -> f32 {
        let mut sums = [0.0; 4];
        for four in self.0.as_chunks::<4>().0 {
            sums.iter_mut().zip(four).for_each(|(sum, next)| *sum += next);
        }
        sums.iter().sum()
    }
}

impl Add for Lanes {
    type Output = Self;

    #[inline]
    fn add(self, other: Self) -> Self {
        self.zip(other, Add::add)
    }
}

impl AddAssign for Lanes {
    #[inline]
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl Sub for Lanes {
    type Output = Self;

    #[inline]
    fn sub(self, other: Self) -> Self {
        self.zip(other, Sub::sub)
    }
}

impl Mul for Lanes {
    type Output = Self;

    #[inline]
    fn mul(self, other: Self) -> Self {
        self.zip(other, Mul::mul)
    }
}
