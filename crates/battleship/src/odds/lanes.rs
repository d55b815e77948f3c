use std::{
    array,
    ops::{Add, AddAssign, Mul, Sub},
};

pub(super) const LANES: usize = 16;

/// Numbers that are worked on together. The compiler turns each operation into vector instructions.
#[derive(Clone, Copy, Default)]
#[repr(align(16))]
pub(super) struct Lanes(pub [f32; LANES]);

impl Lanes {
    #[inline]
    fn zip(self, other: Self, combine: impl Fn(f32, f32) -> f32) -> Self {
        Self(array::from_fn(|lane| combine(self.0[lane], other.0[lane])))
    }

    #[inline]
    pub fn sum(self) -> f32 {
        let quarters = self.0.as_chunks::<4>().0.iter();
        quarters
            .fold([0.0; 4], |sum, next| array::from_fn(|lane| sum[lane] + next[lane]))
            .iter()
            .sum()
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
