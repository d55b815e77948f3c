//! PGN's export format.

use std::{fmt, iter::zip};

use super::{Record, result};
use crate::{Color, Outcome, Position};

/// The tags that every game begins with, before its result, and their values when unknown.
const ROSTER: [(&str, &str); 6] = [
    ("Event", "?"),
    ("Site", "?"),
    ("Date", "????.??.??"),
    ("Round", "?"),
    ("White", "?"),
    ("Black", "?"),
];
/// The tags that are written from the game itself, so that they cannot contradict it.
const DERIVED: [&str; 3] = ["Result", "SetUp", "FEN"];
const MAX_LINE_LENGTH: usize = 79;

impl fmt::Display for Record {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.write_tags(f)?;
        writeln!(f)?;
        let mut line = String::new();
        for word in self.numbered_moves().chain([self.result().to_owned()]) {
            if line.len() + word.len() > MAX_LINE_LENGTH {
                writeln!(f, "{}", line.trim_end())?;
                line.clear();
            }
            line.extend([&word, " "]);
        }
        writeln!(f, "{}", line.trim_end())
    }
}

impl Record {
    fn write_tags(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (name, unknown) in ROSTER {
            write_tag(f, name, self.tag(name).unwrap_or(unknown))?;
        }
        write_tag(f, "Result", self.result())?;
        let start = &self.game.positions()[0];
        if *start != Position::default() {
            write_tag(f, "SetUp", "1")?;
            write_tag(f, "FEN", &start.to_string())?;
        }
        for (name, value) in &self.tags {
            let mut written = ROSTER.iter().map(|(name, _)| name).chain(&DERIVED);
            if !written.any(|tag| tag.eq_ignore_ascii_case(name)) {
                write_tag(f, name, value)?;
            }
        }
        Ok(())
    }

    fn result(&self) -> &str {
        let tagged = self.tag("Result").and_then(result::of_tag);
        match (self.game.outcome(), tagged) {
            // Over the board these draws may go unnoticed, so the game may have ended another way.
            (
                None | Some(Outcome::Repetition | Outcome::FiftyMoves | Outcome::DeadPosition),
                Some(tagged),
            ) => tagged,
            (outcome, _) => outcome.map_or("*", Outcome::result),
        }
    }

    fn numbered_moves(&self) -> impl Iterator<Item = String> {
        zip(self.game.positions(), self.game.moves()).enumerate().map(|(ply, (position, &mv))| {
            let (number, san) = (position.move_number(), position.san(mv));
            match position.turn() {
                Color::White => format!("{number}. {san}"),
                Color::Black if ply == 0 => format!("{number}... {san}"),
                Color::Black => san,
            }
        })
    }
}

fn write_tag(f: &mut fmt::Formatter<'_>, name: &str, value: &str) -> fmt::Result {
    let value = value.replace('\\', "\\\\").replace('"', "\\\"").replace(char::is_control, " ");
    writeln!(f, "[{name} \"{value}\"]")
}
