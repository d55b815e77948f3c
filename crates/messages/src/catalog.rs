use std::str::Chars;

use crate::{Argument, Value};

/// Parts the header's fields, and the messages.
pub(crate) const SEPARATOR: char = '\u{1e}';
/// Shows the argument whose index follows.
pub(crate) const SHOW: char = '\u{1}';
/// Chooses among the variants that follow, by the argument whose index comes first.
pub(crate) const SELECT: char = '\u{2}';
/// Begins a variant's key. The default comes last, and has none.
pub(crate) const KEY: char = '\u{3}';
/// Ends a key, and begins its variant's text.
pub(crate) const VARIANT: char = '\u{4}';
/// Ends the variants.
pub(crate) const END: char = '\u{5}';
/// An argument's index counts from this character.
pub(crate) const FIRST_INDEX: u8 = b'0';

/// Unicode's plural categories. The header has the index of one for each of [`WHOLES`] and [`FRACTIONS`].
pub(crate) const CATEGORIES: [&str; 6] = ["zero", "one", "two", "few", "many", "other"];
/// A number from 100 up takes the form of 100 plus its last two digits.
pub(crate) const WHOLES: u64 = 200;
/// One with a decimal place takes that of 0.5, 1.5 or 2.5.
pub(crate) const FRACTIONS: u64 = 3;

/// Years and ratings have four digits, and no mark among them.
const GROUPED_FROM: u64 = 10_000;

/// One language's compiled messages, in the order of their English ids.
pub struct Catalog<'a> {
    tag: &'a str,
    decimal_mark: &'a str,
    group_mark: &'a str,
    plurals: &'a [u8],
    messages: Vec<&'a str>,
}

impl<'a> Catalog<'a> {
    /// None unless the text is a whole catalog of so many messages.
    pub fn read(text: &'a str, length: usize) -> Option<Self> {
        let mut fields = text.strip_suffix(SEPARATOR)?.split(SEPARATOR);
        let catalog = Self {
            tag: fields.next()?,
            decimal_mark: fields.next()?,
            group_mark: fields.next()?,
            plurals: fields.next()?.as_bytes(),
            messages: fields.collect(),
        };
        (catalog.messages.len() == length).then_some(catalog)
    }

    /// Its language, such as `pl`.
    pub const fn tag(&self) -> &'a str {
        self.tag
    }

    /// What comes between a whole number and its decimals.
    pub const fn decimal_mark(&self) -> &'a str {
        self.decimal_mark
    }

    /// A message that has no arguments.
    pub fn text(&self, message: usize) -> &'a str {
        self.messages[message]
    }

    /// A message, given its arguments in the order of their names.
    pub fn format(&self, message: usize, arguments: &[&dyn Argument]) -> String {
        self.run(message, arguments, false)
    }

    /// The same for a message that is HTML, in which an argument stays text.
    pub fn format_html(&self, message: usize, arguments: &[&dyn Argument]) -> String {
        self.run(message, arguments, true)
    }

    fn run(&self, message: usize, arguments: &[&dyn Argument], is_html: bool) -> String {
        let code = self.messages[message].chars();
        let mut writer = Writer { catalog: self, code, arguments, is_html, text: String::new() };
        writer.pattern(true);
        writer.text
    }

    fn matches(&self, key: &str, value: Value) -> bool {
        let category = |place: u64| {
            let index = self.plurals.get(usize::try_from(place).ok()?)?;
            CATEGORIES.get(usize::from(index - FIRST_INDEX)).copied()
        };
        match value {
            Value::Text(_, own) => key == own,
            Value::Whole(number) => {
                key.parse() == Ok(number) || category(number.min(100 + number % 100)) == Some(key)
            }
            Value::Tenths(tenths) => {
                category(WHOLES + (tenths / 10).min(FRACTIONS - 1)) == Some(key)
            }
        }
    }

    fn digits(&self, number: u64) -> String {
        let mut digits = number.to_string();
        if number >= GROUPED_FROM {
            for place in (1..digits.len()).rev().skip(2).step_by(3) {
                digits.insert_str(place, self.group_mark);
            }
        }
        digits
    }
}

struct Writer<'a> {
    catalog: &'a Catalog<'a>,
    code: Chars<'a>,
    arguments: &'a [&'a dyn Argument],
    is_html: bool,
    text: String,
}

impl<'a> Writer<'a> {
    /// Reads to the end of the message or variant, and tells whether another variant follows.
    fn pattern(&mut self, is_shown: bool) -> bool {
        loop {
            match self.code.next() {
                None | Some(END) => return false,
                Some(KEY) => return true,
                Some(SELECT) => self.select(is_shown),
                Some(SHOW) => {
                    let value = self.argument();
                    if is_shown {
                        self.show(value);
                    }
                }
                Some(symbol) => self.text.extend(is_shown.then_some(symbol)),
            }
        }
    }

    fn select(&mut self, mut is_wanted: bool) {
        let value = self.argument();
        let mut has_more = self.code.next() == Some(KEY);
        while has_more {
            let (key, rest) = self.code.as_str().split_once(VARIANT).unwrap_or_default();
            self.code = rest.chars();
            let is_chosen = is_wanted && (key.is_empty() || self.catalog.matches(key, value));
            is_wanted &= !is_chosen;
            has_more = self.pattern(is_chosen);
        }
    }

    fn argument(&mut self) -> Value<'a> {
        let index = self.code.next().map_or(0, |index| index as usize - usize::from(FIRST_INDEX));
        self.arguments[index].value()
    }

    fn show(&mut self, value: Value) {
        match value {
            Value::Whole(number) => self.text += &self.catalog.digits(number),
            Value::Tenths(tenths) => {
                let [whole, tenth] = [tenths / 10, tenths % 10].map(|n| self.catalog.digits(n));
                self.text.extend([&whole, self.catalog.decimal_mark, &tenth]);
            }
            Value::Text(text, _) if self.is_html => {
                for symbol in text.chars() {
                    match symbol {
                        '&' => self.text += "&amp;",
                        '<' => self.text += "&lt;",
                        '"' => self.text += "&quot;",
                        _ => self.text.push(symbol),
                    }
                }
            }
            Value::Text(text, _) => self.text += text,
        }
    }
}
