use super::{
    Error, Locale, Mistake, Problem,
    pattern::{Part, Pattern},
};
use crate::catalog::{END, FIRST_INDEX, KEY, SELECT, SEPARATOR, SHOW, VARIANT};

/// The terms that say how a language writes its numbers.
pub const MARKS: [&str; 2] = ["-decimal-mark", "-group-mark"];

impl Locale {
    /// The text of its [`Catalog`](crate::Catalog), if it has all that `english` has.
    pub fn compile(&self, english: &Self) -> Result<String, Error> {
        self.check(english)?;
        let mark = |id: &str| {
            let missing = Problem { place: id.into(), mistake: Mistake::Missing(self.tag.clone()) };
            let message = self.messages.get(id).ok_or(Error::Problems(vec![missing]))?;
            Ok::<_, Error>(encode(&message.pattern, &[]))
        };
        let header = [self.tag.clone(), mark(MARKS[0])?, mark(MARKS[1])?, self.plurals.encode()];
        let messages =
            english.ids().map(|id| encode(&self.messages[id].pattern, &english.arguments(id)));
        Ok(header
            .into_iter()
            .chain(messages)
            .map(|field| format!("{field}{SEPARATOR}"))
            .collect::<Vec<_>>()
            .concat())
    }
}

fn encode(pattern: &Pattern, arguments: &[&str]) -> String {
    let index = |name: &str| {
        let mut indexed = arguments.iter().zip(FIRST_INDEX..);
        indexed.find(|&(&known, _)| known == name).map(|(_, index)| char::from(index))
    };
    let mut code = String::new();
    for part in &pattern.0 {
        match part {
            Part::Text(text) => {
                code.extend(text.chars().filter(|&symbol| symbol == '\n' || !symbol.is_control()));
            }
            Part::Show(argument) => code.extend([SHOW].into_iter().chain(index(argument))),
            Part::Select(select) => {
                code.extend([SELECT].into_iter().chain(index(&select.argument)));
                for (place, (key, variant)) in select.variants.iter().enumerate() {
                    let key = if place + 1 == select.variants.len() { "" } else { key };
                    code.extend([format!("{KEY}{key}{VARIANT}"), encode(variant, arguments)]);
                }
                code.push(END);
            }
        }
    }
    code
}
