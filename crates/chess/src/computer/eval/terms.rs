//! Everything that the evaluation can notice about one side. Each case of each term is a feature,
//! and has a row of weights: changing this list means training them again.

use arrayvec::ArrayVec;

/// A table of features, with a size along each of its axes.
#[derive(Clone, Copy)]
pub struct Term<const AXES: usize> {
    first: usize,
    sizes: [usize; AXES],
}

impl<const AXES: usize> Term<AXES> {
    const fn end(self) -> usize {
        let (mut cases, mut axis) = (1, 0);
        while axis < AXES {
            cases *= self.sizes[axis];
            axis += 1;
        }
        self.first + cases
    }
}

/// Lays the terms end to end.
macro_rules! terms {
    ($first:expr;) => {
        pub const FEATURES: usize = $first;
    };
    ($first:expr; $(#[$doc:meta])* $name:ident $sizes:tt, $($rest:tt)*) => {
        $(#[$doc])*
        pub const $name: Term<{ $sizes.len() }> = Term { first: $first, sizes: $sizes };
        terms!($name.end(); $($rest)*);
    };
}

terms! { 0;
    /// Whether the kings are on opposite wings, the piece, and its square.
    PLACEMENT [2, 6, 64],
    /// The piece, and how many there are.
    HEADCOUNT [5, 9],
    /// The piece from the knight up, and its safe moves.
    MOBILITY [4, 22],

    ISOLATED [5],
    DOUBLED [3],
    BACKWARD [4],
    /// Isolated or backward pawns that rooks can get at.
    EXPOSED [4],
    DEFENDED [6],
    /// The rank of a pawn that has advanced beside another.
    ABREAST [7],
    /// Its rank, how open its way is, and whether a pawn is beside it or guards it.
    PASSER [7, 4, 2],
    /// A passed pawn's rank, and how far its own king is from the square in front.
    ESCORT [7, 7],
    /// The same for the other king.
    PURSUIT [7, 7],
    /// Whether a pawn outruns a king that has no piece to help it.
    UNSTOPPABLE [2],

    /// Pawns on their own bishops' colour.
    HEMMED_BISHOPS [9],
    /// Knights, and bishops.
    OUTPOSTS [2, 2],
    /// Knights and bishops.
    BEHIND_PAWNS [3],
    /// Rooks on half-open files, and on open ones.
    ROOK_FILES [3, 3],

    /// Whether it is this side's move, pieces that its pawns attack, and those that they could.
    PAWN_THREATS [2, 3, 2],
    /// Whether it is this side's move, rooks and queens attacked by something cheaper, and knights
    /// and bishops attacked by their equals.
    PIECE_THREATS [2, 3, 3],
    /// Whether it is this side's move, and the other's pieces and pawns that lack a defender.
    LOOSE [2, 3, 3],
    /// Squares that the other side covers, but could not safely use.
    CONTESTED [14],
    /// Pieces that are pinned to the king of the side to move.
    PINNED [3],

    /// One of the three files by the king, and the ranks of each side's nearest pawn on it.
    SHELTER [3, 5, 6],
    /// On how many wings the king may still castle.
    CASTLING [3],
    /// Whether the other side has a queen, and the squares from which one would give check.
    DRAUGHTS [2, 16],
    /// Whether this side has a queen, and its pieces that bear on the other king's surroundings.
    BESIEGERS [2, 5],
    /// Whether this side has a queen, and its pieces' attacks on the squares next to the king.
    RING_ATTACKS [2, 9],
    /// Whether this side has a queen, and attacked squares by the king that no lesser piece holds.
    WEAK_SQUARES [2, 5],
    /// Whether it is this side's move, and whether a knight, bishop, rook or queen can check safely.
    SAFE_CHECKS [2, 2, 2, 2, 2],
}

/// The features that one side has in a position. Sixteen men cannot have more than fit.
#[derive(Default)]
pub struct Features(ArrayVec<u16, 96>);

impl Features {
    /// Notes a case of a term. The last case along each axis also stands for any beyond it.
    #[expect(clippy::cast_possible_truncation, reason = "there are few enough features")]
    #[inline]
    pub fn note<const AXES: usize>(&mut self, term: Term<AXES>, case: [usize; AXES]) {
        let axes = term.sizes.into_iter().zip(case);
        let offset = axes.fold(0, |offset, (size, index)| offset * size + index.min(size - 1));
        self.0.push((term.first + offset) as u16);
    }

    pub fn as_slice(&self) -> &[u16] {
        &self.0
    }
}
