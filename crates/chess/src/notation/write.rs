//! Moves in standard algebraic notation, and in words.

use cozy_chess::File;

use crate::{Move, Outcome, Position, Role, Square};

/// What there is to say about a legal move.
struct Facts {
    role: Role,
    castling_rook: Option<File>,
    victim: Option<Role>,
    /// Where the other pieces of its kind stand that could go to the same square.
    rivals: Vec<Square>,
    threat: Threat,
}

enum Threat {
    None,
    Check,
    Mate,
}

impl Position {
    /// A move in standard algebraic notation, like `Nbd7` or `exd8=Q+`. An illegal one is in UCI.
    pub fn san(&self, mv: Move) -> String {
        let Some(facts) = self.facts(mv) else { return mv.to_string() };
        let mut san = String::new();
        if let Some(rook) = facts.castling_rook {
            san += if rook == File::H { "O-O" } else { "O-O-O" };
        } else {
            san.extend((facts.role != Role::Pawn).then_some(facts.role.letter()));
            san.extend(facts.origin(mv.from));
            san.extend(facts.victim.map(|_| 'x'));
            san += &mv.to.to_string();
            san.extend(mv.promotion.into_iter().flat_map(|role| ['=', role.letter()]));
        }
        san + match facts.threat {
            Threat::None => "",
            Threat::Check => "+",
            Threat::Mate => "#",
        }
    }

    /// A move in words, like `knight takes pawn on e5, check`. An illegal one is in UCI.
    pub fn describe(&self, mv: Move) -> String {
        let Some(facts) = self.facts(mv) else { return mv.to_string() };
        let (name, to) = (facts.role.name(), mv.to);
        let piece = if facts.rivals.is_empty() {
            name.to_owned()
        } else {
            format!("{name} from {}", mv.from)
        };
        let mut words = match (facts.castling_rook, facts.victim) {
            (Some(File::H), _) => "castles kingside".to_owned(),
            (Some(_), _) => "castles queenside".to_owned(),
            (_, None) => format!("{piece} to {to}"),
            _ if self.piece_at(to).is_none() => format!("{piece} takes pawn en passant on {to}"),
            (_, Some(victim)) => format!("{piece} takes {} on {to}", victim.name()),
        };
        words.extend(mv.promotion.into_iter().flat_map(|role| [", promotes to ", role.name()]));
        words
            + match facts.threat {
                Threat::None => "",
                Threat::Check => ", check",
                Threat::Mate => ", checkmate",
            }
    }

    fn facts(&self, mv: Move) -> Option<Facts> {
        let role = self.piece_at(mv.from)?.role;
        let next = self.is_legal(mv).then(|| self.after(mv).ok())??;
        let others =
            (self.pieces(self.turn(), role) - mv.from.0.bitboard()).into_iter().map(Square);
        Some(Facts {
            role,
            castling_rook: mv.castling_rook(self.board()),
            victim: self.victim(mv),
            rivals: others.filter(|&from| self.is_legal(Move { from, ..mv })).collect(),
            threat: match (next.outcome(), next.checked_king()) {
                (Some(Outcome::Checkmate(_)), _) => Threat::Mate,
                (_, Some(_)) => Threat::Check,
                (_, None) => Threat::None,
            },
        })
    }
}

impl Facts {
    /// As much of the starting square as SAN gives: the file if that will do, then the rank.
    fn origin(&self, from: Square) -> impl Iterator<Item = char> {
        let shares_file = self.rivals.iter().any(|rival| rival.file() == from.file());
        let shares_rank = self.rivals.iter().any(|rival| rival.rank() == from.rank());
        let needs_file = match self.role {
            Role::Pawn => self.victim.is_some(),
            _ => !self.rivals.is_empty() && (shares_rank || !shares_file),
        };
        let file = needs_file.then(|| from.0.file().into());
        file.into_iter().chain(shares_file.then(|| from.0.rank().into()))
    }
}
