//! The fleet of the day. It must be the same in every release, so nothing here may change, and it
//! leans on no library and on nothing else in this crate that could be reordered.

use crate::{Cell, Direction, Draft, Fleet, Preset, Span};

impl Fleet {
    /// The Classic fleet of a calendar date, the same for everyone and for ever. Over the dates,
    /// every legal fleet is equally likely.
    pub fn daily(year: i32, month: u8, day: u8) -> Self {
        let date = i64::from(year) * 10_000 + i64::from(month) * 100 + i64::from(day);
        let mut dice = Dice(date.cast_unsigned());
        loop {
            if let Some(fleet) = draw(&mut dice) {
                return fleet;
            }
        }
    }
}

/// One try. A ship off the board, or a clash, throws the whole fleet away.
fn draw(dice: &mut Dice) -> Option<Fleet> {
    let mut draft = Draft::new(Preset::Classic.rules());
    for ship in draft.rules().ships() {
        let first = Cell::new(dice.roll(10), dice.roll(10))?;
        let direction = if dice.roll(2) == 0 { Direction::Across } else { Direction::Down };
        draft.place(ship, Span::through(first, 0, direction, ship.length())?).ok()?;
    }
    draft.finish()
}

/// The `SplitMix64` generator.
struct Dice(u64);

impl Dice {
    fn roll(&mut self, sides: u8) -> u8 {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mut bits = self.0;
        bits = (bits ^ bits >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        bits = (bits ^ bits >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
        ((bits ^ bits >> 31) % u64::from(sides)).to_le_bytes()[0]
    }
}
