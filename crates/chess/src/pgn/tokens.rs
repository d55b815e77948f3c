//! The words of a PGN file, without its comments, glyphs and later move numbers.

use super::{Fault, result};

const LINE_ENDS: [char; 2] = ['\n', '\r'];
pub const QUOTES: [char; 3] = ['"', '“', '”'];
/// Words that annotators put among the moves.
const REMARKS: [&str; 19] = [
    "e.p",
    "ep",
    "N",
    "TN",
    "RR",
    "D",
    "ch",
    "check",
    "mate",
    "checkmate",
    "stalemate",
    "resigns",
    "wins",
    "won",
    "draw",
    "drawn",
    "agreed",
    "White",
    "Black",
];

pub enum Token<'a> {
    Tag(String, String),
    /// The number before White's first move.
    FirstMove,
    Move(&'a str),
    Result(&'static str),
    VariationStart,
    VariationEnd,
}

/// The text that is still to be read.
pub struct Tokens<'a>(pub &'a str);

impl<'a> Tokens<'a> {
    pub fn read(&mut self) -> Result<Option<Token<'a>>, Fault> {
        loop {
            self.0 = self.0.trim_start_matches(is_blank);
            let mut symbols = self.0.chars();
            let (Some(first), rest) = (symbols.next(), symbols.as_str()) else { return Ok(None) };
            let (token, rest) = match first {
                '{' => (None, rest.split_once('}').ok_or(Fault::Comment)?.1),
                ';' | '%' => (None, rest.split_once(LINE_ENDS).unwrap_or_default().1),
                '$' => (None, rest.trim_start_matches(|digit: char| digit.is_ascii_digit())),
                '(' => (Some(Token::VariationStart), rest),
                ')' => (Some(Token::VariationEnd), rest),
                '*' => (Some(Token::Result("*")), rest),
                '[' => match tag(rest) {
                    Some((tag, rest)) => (Some(tag), rest),
                    None => (None, after_title(rest).ok_or(Fault::Tag)?),
                },
                '1' if rest
                    .strip_prefix('.')
                    .is_some_and(|rest| !rest.trim_start().starts_with(['.', '…'])) =>
                {
                    (Some(Token::FirstMove), &rest[1..])
                }
                _ => word(self.0),
            };
            self.0 = rest;
            if token.is_some() {
                return Ok(token);
            }
        }
    }
}

/// Files that were joined together have byte order marks inside, and DOS ended files with Ctrl-Z.
fn is_blank(symbol: char) -> bool {
    symbol.is_whitespace() || matches!(symbol, '\u{feff}' | '\u{200b}' | '\u{1a}' | ',')
}

/// Reads from after a `[` to after its `]`.
fn tag(text: &str) -> Option<(Token<'_>, &str)> {
    let (name, text) = text.split_once(QUOTES)?;
    let name = name.trim();
    if name.is_empty()
        || !name.chars().all(|letter| letter.is_alphanumeric() || "_-".contains(letter))
    {
        return None;
    }
    let (mut value, mut symbols) = (String::new(), text.chars());
    loop {
        let symbol = symbols.next().filter(|symbol| !LINE_ENDS.contains(symbol))?;
        let rest = symbols.as_str();
        // Quotes inside a value are often left unescaped, so only one before the `]` ends it.
        if QUOTES.contains(&symbol)
            && let Some(rest) = rest.trim_start().strip_prefix(']')
        {
            return Some((Token::Tag(name.to_owned(), value), rest));
        }
        let escapes = symbol == '\\' && rest.starts_with(['"', '\\']);
        value.push(if escapes { symbols.next()? } else { symbol });
    }
}

/// What follows a title in brackets, such as `[Club night]`, unless it is meant for a tag.
fn after_title(text: &str) -> Option<&str> {
    let (title, rest) = text.split_once(']')?;
    let names = ["Event", "Site", "Date", "Round", "White", "Black", "Result", "FEN", "Variant"];
    let is_tag =
        title.contains(QUOTES) || names.iter().any(|name| title.trim_start().starts_with(name));
    (!is_tag && !title.contains(LINE_ENDS)).then_some(rest)
}

/// Reads a result or a move, unless the word is only a move number or a sign like `+-` or `!?`.
fn word(text: &str) -> (Option<Token<'_>>, &str) {
    if let Some((result, rest)) = result::split(text) {
        return (Some(Token::Result(result)), rest);
    }
    let ends_word = |symbol| is_blank(symbol) || "{;$()*[".contains(symbol);
    let end = text.find(ends_word).unwrap_or(text.len());
    // A result may be glued to a mate.
    let end = text[..end]
        .find('#')
        .filter(|&at| result::split(&text[at + 1..]).is_some())
        .map_or(end, |at| at + 1);
    // Older books promote with `e8(Q)`, which is no variation.
    let promotions = [
        "(Q)", "(R)", "(B)", "(N)", " (Q)", " (R)", " (B)", " (N)", " = Q ", " = R ", " = B ",
        " = N ",
    ];
    let promotion = promotions.into_iter().find(|suffix| text[end..].starts_with(suffix));
    let is_promotion = text[..end].ends_with(['1', '8', '=']);
    let (word, rest) = text.split_at(end + promotion.filter(|_| is_promotion).map_or(0, str::len));
    (unnumbered(word).map(Token::Move), rest)
}

fn unnumbered(text: &str) -> Option<&str> {
    let is_castling = text.starts_with('0');
    let text = text.trim_start_matches(|digit: char| digit.is_ascii_digit() && !is_castling);
    let text = text.trim_start_matches(['.', '…']);
    // These are null moves, which must be refused rather than skipped.
    if matches!(text, "--" | "@@@@") {
        return Some(text);
    }
    let is_evaluation = text
        .strip_prefix(['+', '-', '−'])
        .is_some_and(|after| after.starts_with(|first: char| first.is_ascii_digit()));
    let text = without_signs(text);
    let is_remark =
        REMARKS.iter().any(|remark| remark.eq_ignore_ascii_case(text.trim_end_matches('.')));
    // A novelty's `N` may follow a move that is no promotion.
    let novelty = text
        .strip_suffix("TN")
        .or(text.strip_suffix('N'))
        .filter(|text| text.ends_with(['2', '3', '4', '5', '6', '7', '+', '!', '?']));
    (text.contains(char::is_alphanumeric) && !is_remark && !is_evaluation)
        .then(|| novelty.map_or(text, without_signs))
}

/// Without a check, a judgement or an evaluation at its end. A figurine there is a promotion.
fn without_signs(text: &str) -> &str {
    text.trim_end_matches(|sign: char| !sign.is_alphanumeric() && !matches!(sign, '.' | '♔'..='♟'))
}
