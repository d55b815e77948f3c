use super::{
    Locale, is_html,
    pattern::{Part, Pattern},
};

/// A combining line below a letter.
const MARK: char = '\u{331}';
/// Another, for a letter that has been added, so that a test can read the English back.
const ADDED: char = '\u{320}';

impl Locale {
    /// The same messages, 40% longer and with a mark under each letter. In that language, any text
    /// that is not from a message stands out, and so does a layout with no room to spare.
    #[must_use]
    pub fn pseudo(mut self) -> Self {
        for (id, message) in self.messages.iter_mut().filter(|(id, _)| !id.starts_with('-')) {
            Stretcher { is_html: is_html(id), ..Stretcher::default() }
                .pattern(&mut message.pattern);
        }
        self
    }
}

#[derive(Default)]
struct Stretcher {
    is_html: bool,
    is_in_markup: bool,
    /// How many fifths of a letter the text is short by.
    shortfall: i32,
}

impl Stretcher {
    fn pattern(&mut self, pattern: &mut Pattern) {
        for part in &mut pattern.0 {
            match part {
                Part::Text(text) => *text = self.text(text),
                Part::Select(select) => {
                    select.variants.iter_mut().for_each(|(_, variant)| self.pattern(variant));
                }
                Part::Show(_) => {}
            }
        }
    }

    fn text(&mut self, text: &str) -> String {
        let mut stretched = String::new();
        for symbol in text.chars() {
            self.is_in_markup |= self.is_html && symbol == '<';
            stretched.push(symbol);
            if self.is_in_markup {
                self.is_in_markup = symbol != '>';
                continue;
            }
            self.shortfall += 2;
            if symbol.is_ascii_alphabetic() {
                stretched.push(MARK);
                if self.shortfall > 0 {
                    stretched.extend([symbol, ADDED]);
                    self.shortfall -= 5;
                }
            }
        }
        stretched
    }
}
