use std::fmt;

/// Something that a message can show, or choose its wording by.
///
/// Not all that displays is one: a cell or a ship displays in English, and must be translated first.
pub trait Argument {
    /// What the message is given.
    fn value(&self) -> Value<'_>;
}

/// An argument that a message can choose a plural form by.
pub trait Count: Argument {}

/// An [`Argument`], as a message takes it.
#[derive(Clone, Copy)]
pub enum Value<'a> {
    /// A whole number.
    Whole(u64),
    /// A number with one decimal place.
    Tenths(u64),
    /// Text, and the key of the variant that it chooses, which may be empty.
    Text(&'a str, &'a str),
}

/// A name in the reader's language, with a key that is the same in all. A sentence chooses by the
/// key, so that its other words agree with the name.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Term {
    /// What is shown.
    pub text: String,
    /// What is chosen by.
    pub key: &'static str,
}

impl Term {
    /// This text, which chooses the variant with this key.
    pub fn new(text: impl Into<String>, key: &'static str) -> Self {
        Self { text: text.into(), key }
    }
}

impl fmt::Display for Term {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text)
    }
}

impl From<Term> for String {
    fn from(term: Term) -> Self {
        term.text
    }
}

/// So many tenths: 26 is `2.6` in English.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tenths(pub u64);

impl Argument for Term {
    fn value(&self) -> Value<'_> {
        Value::Text(&self.text, self.key)
    }
}

impl Argument for &str {
    fn value(&self) -> Value<'_> {
        Value::Text(self, "")
    }
}

impl Argument for String {
    fn value(&self) -> Value<'_> {
        Value::Text(self, "")
    }
}

impl Argument for Tenths {
    fn value(&self) -> Value<'_> {
        Value::Tenths(self.0)
    }
}

impl Count for Tenths {}

impl<T: Argument> Argument for &T {
    fn value(&self) -> Value<'_> {
        T::value(self)
    }
}

impl<T: Count> Count for &T {}

macro_rules! whole_numbers {
    ($($number:ty),*) => {$(
        impl Argument for $number {
            fn value(&self) -> Value<'_> {
                Value::Whole(u64::try_from(*self).unwrap_or(u64::MAX))
            }
        }

        impl Count for $number {}
    )*};
}

whole_numbers!(u8, u16, u32, u64, usize);
