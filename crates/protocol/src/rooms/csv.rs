//! A room's results, for a spreadsheet.

use super::{Mark, RoomView, Standing};

impl RoomView {
    /// The standings as CSV, under the headings for place, name, points, wins, draws and losses. All
    /// hands has only the first three. A spreadsheet needs the byte order mark to take it for UTF-8.
    pub fn to_csv(&self, headings: [&str; 6], separator: char) -> String {
        let columns = if self.hunt.is_some() { 3 } else { headings.len() };
        let row = |Standing { rank, name, points, results, .. }: &Standing| {
            let count = |marks: &[Mark]| {
                results.iter().filter(|mark| marks.contains(mark)).count().to_string()
            };
            let [wins, draws, losses] =
                [&[Mark::Win][..], &[Mark::Draw], &[Mark::Loss, Mark::Missed]].map(count);
            [rank.to_string(), text(name), points.to_string(), wins, draws, losses]
        };
        let rows = [headings.map(text)].into_iter().chain(self.standings.iter().map(row));
        let lines = rows.map(|fields| fields[..columns].join(&separator.to_string()) + "\r\n");
        ["\u{feff}".into()].into_iter().chain(lines).collect()
    }
}

/// Quoted, and with an apostrophe before what a spreadsheet would take for a formula, a number or a date.
fn text(text: &str) -> String {
    let first = typing::to_latin(text.trim_start()).chars().next();
    let guard = if matches!(first, Some('=' | '+' | '-' | '@' | '0'..='9')) { "'" } else { "" };
    format!("\"{guard}{}\"", text.replace('"', "\"\""))
}

#[test]
fn a_name_stays_text() {
    for (name, field) in [
        ("Zoë", r#""Zoë""#),
        (r#"A, "B"; C"#, r#""A, ""B""; C""#),
        ("=1+1", r#""'=1+1""#),
        (" @SUM(A1)", r#""' @SUM(A1)""#),
        ("＝1", r#""'＝1""#),
        ("007", r#""'007""#),
    ] {
        assert_eq!(text(name), field);
    }
}
