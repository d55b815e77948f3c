//! A game's result, as people write it.

const DASHES: [char; 6] = ['-', '‐', '–', '—', '−', ':'];
/// Each way to write a score, and that score in half points.
const SCORES: [(&str, u8); 7] =
    [("1/2", 1), ("1⁄2", 1), ("½", 1), ("0.5", 1), ("0,5", 1), ("1", 2), ("0", 0)];

/// The result that a text begins with, in export format, and the text after it.
pub fn split(text: &str) -> Option<(&'static str, &str)> {
    let (white, rest) = score(text)?;
    let black = rest.trim_start_matches(' ').strip_prefix(DASHES);
    let (result, rest) = match (white, black.and_then(|after| score(after.trim_start_matches(' '))))
    {
        (2, Some((0, rest))) => ("1-0", rest),
        (0, Some((2, rest))) => ("0-1", rest),
        (1, Some((1, rest))) => ("1/2-1/2", rest),
        (1, None) => ("1/2-1/2", rest),
        _ => return None,
    };
    (!rest.starts_with(|next: char| next.is_ascii_digit())).then_some((result, rest))
}

/// The result that a `Result` tag gives, if it gives one.
pub fn of_tag(value: &str) -> Option<&'static str> {
    match value.trim().to_lowercase().as_str() {
        "+/-" | "+-" | "+:-" => Some("1-0"),
        "-/+" | "-+" | "-:+" => Some("0-1"),
        "=" | "=-=" | "draw" => Some("1/2-1/2"),
        value => split(value).map(|(result, _)| result),
    }
}

fn score(text: &str) -> Option<(u8, &str)> {
    SCORES.iter().find_map(|&(written, halves)| Some((halves, text.strip_prefix(written)?)))
}
