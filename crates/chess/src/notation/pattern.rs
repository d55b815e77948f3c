//! What the text of a move says, before it is matched against a position.

use cozy_chess::{BitBoard, File, Rank};

use crate::{Color, Role, Square};

/// The parts of a move that were written down.
#[derive(Clone, Copy)]
pub struct Pattern {
    /// Unknown only when a square stands in for it, as in `g1f3`.
    pub role: Option<Role>,
    /// The squares that the piece may start from.
    pub from: BitBoard,
    pub to: Square,
    pub promotion: Option<Role>,
}

impl Pattern {
    /// The ways to read a text, the likelier first: `b` is both a file and a bishop.
    pub fn readings(text: &str, turn: Color) -> [Option<Self>; 2] {
        let text = bare(text);
        let letters: String = text.chars().filter_map(significant).collect();
        if let Some(castling) = Self::castling(&letters, turn) {
            return [Some(castling), None];
        }
        let with_role = letters.split_at_checked(1).and_then(|(letter, rest)| {
            Self::parse(Some(Role::from_letter(letter.parse().ok()?)?), rest)
        });
        let without = Self::parse(None, &letters);
        match text.as_bytes() {
            // Among small letters a capital is meant, so `Bxc3` is never a pawn's move.
            [b'B', b'a'..=b'z', ..] => [with_role, None],
            [b'B', b'A'..=b'Z', ..] => [with_role, without],
            _ => [without, with_role],
        }
    }

    /// The square that the piece starts from, if it was given in full.
    pub fn origin(self) -> Option<Square> {
        self.from.next_square().filter(|_| self.from.len() == 1).map(Square)
    }

    fn castling(letters: &str, turn: Color) -> Option<Self> {
        let to = match letters {
            "oo" => cozy_chess::Square::G1,
            "ooo" => cozy_chess::Square::C1,
            _ => return None,
        };
        let from = cozy_chess::Square::E1.relative_to(turn.cozy()).bitboard();
        let to = Square(to.relative_to(turn.cozy()));
        Some(Self { role: Some(Role::King), from, to, promotion: None })
    }

    /// Reads what follows a piece's letter: a hint of the origin, a square, and a promotion.
    fn parse(role: Option<Role>, letters: &str) -> Option<Self> {
        let promotion = letters.chars().next_back().and_then(Role::from_letter);
        let squares = &letters[..letters.len() - usize::from(promotion.is_some())];
        let (origin, to) = squares.split_at_checked(squares.len().checked_sub(2)?)?;
        let to: Square = to.parse().ok()?;
        let role = role.or((origin.len() < 2).then_some(Role::Pawn));
        let from = match origin.len() {
            0 if role == Some(Role::Pawn) => to.0.file().bitboard(),
            0 => BitBoard::FULL,
            1 => match origin.parse::<File>() {
                Ok(file) => file.bitboard(),
                Err(_) if role == Some(Role::Pawn) => return None,
                Err(_) => origin.parse::<Rank>().ok()?.bitboard(),
            },
            _ => origin.parse::<Square>().ok()?.0.bitboard(),
        };
        Some(Self { role, from, to, promotion })
    }
}

/// The text without a move number before it, or remarks after it.
fn bare(text: &str) -> &str {
    let is_remark = |symbol: char| symbol.is_whitespace() || "+#!?†‡‼⁇⁈⁉±∓⩲⩱∞□".contains(symbol);
    let text = text.trim_end_matches(is_remark).trim_end_matches("e.p.").trim_end_matches("ep");
    let text = text.trim_matches(is_remark);
    match text.rsplit_once('.') {
        Some((number, rest)) if number.starts_with(|first: char| first.is_ascii_digit()) => {
            rest.trim_start()
        }
        _ => text,
    }
}

/// The small letter or digit that a symbol stands for, unless it only separates the parts.
fn significant(symbol: char) -> Option<char> {
    Some(match symbol {
        'x' | 'X' | '×' | ':' | '-' | '‑' | '–' | '—' | '=' | '/' | '(' | ')' | ',' | ' ' => {
            return None;
        }
        '0' => 'o',
        '♔' | '♚' => 'k',
        '♕' | '♛' => 'q',
        '♖' | '♜' => 'r',
        '♗' | '♝' => 'b',
        '♘' | '♞' => 'n',
        '♙' | '♟' => 'p',
        _ => symbol.to_ascii_lowercase(),
    })
}
