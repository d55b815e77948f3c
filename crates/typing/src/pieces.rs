//! Chess moves, between English's letters for the pieces and another language's.

use crate::{capital, lookalike, to_latin};

const ENGLISH: [&str; 5] = ["K", "Q", "R", "B", "N"];

/// A language's letters for the king, queen, rook, bishop and knight, with spaces between.
///
/// ```
/// let german = typing::PieceLetters("K D T L S");
/// assert_eq!(german.show("Nf3"), "Sf3");
/// assert_eq!(german.read("e8=D+"), "e8=Q+");
/// ```
#[derive(Clone, Copy, Debug)]
pub struct PieceLetters<'a>(pub &'a str);

impl<'a> PieceLetters<'a> {
    /// A move in standard algebraic notation, with these letters.
    pub fn show(self, san: &str) -> String {
        let local = |symbol| self.pairs().find(|&(_, english)| english == symbol);
        let symbols = san.split_inclusive(|_| true);
        symbols.map(|symbol| local(symbol).map_or(symbol, |(own, _)| own)).collect()
    }

    /// A typed move, with English's letters in place of these. All else is left as it was, so an
    /// English letter holds unless this language gives it another meaning.
    pub fn read(self, typed: &str) -> String {
        let (number, text) = split_run(typed, "0123456789. ");
        let last_rank = text.rfind(|symbol: char| symbol.is_ascii_digit());
        let (body, end) = text.split_at(last_rank.map_or(text.len(), |at| at + 1));
        let body = match self.piece_at_start(body) {
            // In Latin, so that no later reader takes a Cyrillic `С4` for a bishop's move.
            Some(_) if starts_with_file(body) => to_latin(body),
            Some((english, rest)) => [english, rest].concat(),
            None => body.into(),
        };
        let (sign, end) = split_run(end, "=/( ");
        // No pawn becomes a king, so a French `e8=R` can only be English's rook.
        let promotion = self.piece_at_start(end).filter(|&(english, _)| english != "K");
        let (promotion, remarks) = promotion.unwrap_or(("", end));
        [number, &body, sign, promotion, remarks].concat()
    }

    /// Each letter that is not English's for the same piece, and English's.
    fn pairs(self) -> impl Iterator<Item = (&'a str, &'static str)> {
        self.0.split_whitespace().zip(ENGLISH).filter(|(own, english)| own != english)
    }

    /// English's letter for the piece that a text begins with, and the rest. The king is tried
    /// first, which tells `Кр` from `К`.
    fn piece_at_start(self, text: &str) -> Option<(&'static str, &str)> {
        self.pairs().find_map(|(own, english)| {
            let (start, rest) = text.split_at_checked(own.len())?;
            start.chars().map(capital).eq(own.chars().map(capital)).then_some((english, rest))
        })
    }
}

/// The run of these symbols that a text begins with, and the rest.
fn split_run<'a>(text: &'a str, symbols: &str) -> (&'a str, &'a str) {
    text.split_at(text.find(|symbol| !symbols.contains(symbol)).unwrap_or(text.len()))
}

/// Whether a first letter that could be a piece's is rather a file.
fn starts_with_file(text: &str) -> bool {
    let is_file = |symbol: &char| ('a'..='h').contains(symbol);
    let latin = text.chars().map(|symbol| lookalike(symbol).unwrap_or(symbol));
    let mut symbols = latin.filter(|symbol| !"xX×:- ".contains(*symbol));
    match (symbols.next(), symbols.next()) {
        // A pawn goes up its own file, or takes on the next.
        (Some(first @ 'a'..='h'), Some(next)) => {
            next.is_ascii_digit() || is_file(&next) && (first as u8).abs_diff(next as u8) == 1
        }
        // `D4` and `D2D4` are a pawn's moves in capitals, but `D2d4` is a piece's from the second rank.
        (Some('A'..='H'), Some('1'..='8')) => !symbols.any(|symbol| is_file(&symbol)),
        _ => false,
    }
}

#[cfg(test)]
mod tests {
    use super::PieceLetters;

    const ENGLISH: PieceLetters = PieceLetters("K Q R B N");
    const DUTCH: PieceLetters = PieceLetters("K D T L P");
    const FRENCH: PieceLetters = PieceLetters("R D T F C");
    const GERMAN: PieceLetters = PieceLetters("K D T L S");
    const POLISH: PieceLetters = PieceLetters("K H W G S");
    const RUSSIAN: PieceLetters = PieceLetters("Кр Ф Л С К");
    const TURKISH: PieceLetters = PieceLetters("Ş V K F A");

    fn assert_reads(letters: PieceLetters, cases: &[(&str, &str)]) {
        for &(typed, meant) in cases {
            assert_eq!(letters.read(typed), meant, "{typed} in {letters:?}");
        }
    }

    #[test]
    fn each_letter_is_shown_once() {
        let moves = "Ke2 Qd4 Rxa1 Bb5+ Nbd7 e8=R# O-O";
        assert_eq!(ENGLISH.show(moves), moves);
        assert_eq!(FRENCH.show(moves), "Re2 Dd4 Txa1 Fb5+ Cbd7 e8=T# O-O");
        assert_eq!(RUSSIAN.show(moves), "Крe2 Фd4 Лxa1 Сb5+ Кbd7 e8=Л# O-O");
        assert_eq!(TURKISH.show(moves), "Şe2 Vd4 Kxa1 Fb5+ Abd7 e8=K# O-O");
    }

    #[test]
    fn whatever_is_shown_can_be_typed() {
        let moves = "Ke2 Kxd1 Qe4 Q1d4 Qh4e1 Rad1 R1a3 Bxc3 Bg5 Nb5 N3d5 Nbd7 a4 c4 d4 f4 g4 h4 \
                     cxd4 dxe5 fxg6 hxg3 d8=Q cxd8=N+ f1=B a8=R# O-O O-O-O";
        for letters in [ENGLISH, DUTCH, FRENCH, GERMAN, POLISH, RUSSIAN, TURKISH] {
            for san in moves.split(' ') {
                assert_reads(letters, &[(&letters.show(san), san)]);
            }
        }
    }

    #[test]
    fn english_holds_where_nothing_clashes() {
        assert_reads(FRENCH, &[("Re2", "Ke2"), ("Ke2", "Ke2"), ("Nf3", "Nf3"), ("e8=R", "e8=R")]);
        assert_reads(TURKISH, &[("Ke1", "Re1"), ("Re1", "Re1"), ("e7e8q", "e7e8q")]);
        for typed in ["bb5", "BC4", "nf3", "Сc4", "Ｎｆ３", "1. e4", "0-0", "", "é"] {
            assert_reads(ENGLISH, &[(typed, typed)]);
        }
    }

    #[test]
    fn a_small_letter_is_a_file_if_a_pawn_could_move_so() {
        assert_reads(FRENCH, &[("cd4", "cd4"), ("c2c4", "c2c4"), ("cf3", "Nf3"), ("fxc4", "Bxc4")]);
        assert_reads(GERMAN, &[("de5", "de5"), ("dd4", "Qd4"), ("sf3", "Nf3"), ("d8d", "d8Q")]);
        assert_reads(TURKISH, &[("şe2", "Ke2"), ("ab5", "ab5")]);
    }

    #[test]
    fn a_capital_before_a_rank_alone_is_a_file() {
        assert_reads(GERMAN, &[("D4", "D4"), ("D2D4", "D2D4"), ("D8=D", "D8=Q"), ("DE5", "QE5")]);
    }

    #[test]
    fn cyrillic_is_not_taken_for_what_it_looks_like() {
        assert_reads(RUSSIAN, &[("Кf3", "Nf3"), ("кf3", "Nf3"), ("Kf3", "Kf3"), ("крf1", "Kf1")]);
        assert_reads(RUSSIAN, &[("С:d4", "B:d4"), ("с:d4", "c:d4"), ("С4", "C4"), ("с8К", "c8N")]);
    }

    #[test]
    fn a_number_and_remarks_are_kept() {
        assert_reads(GERMAN, &[(" 12... Sf6!?", " 12... Nf6!?"), ("e8(D)+", "e8(Q)+")]);
    }
}
