//! JSON that carries the version of its format.

use serde::{Deserialize, Serialize, de::DeserializeOwned};

use crate::Flaw;

/// The format version that is written, and the newest that can be read.
pub const VERSION: u32 = 1;

/// The text of a stored value.
///
/// # Panics
///
/// If it holds a map whose keys are not text.
pub fn write_json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("whatever is stored has only text for keys")
}

/// Reads JSON, and tells a newer format from a damaged one.
pub fn read_json<T: DeserializeOwned>(text: &str, version: fn(&T) -> u32) -> Result<T, Flaw> {
    match serde_json::from_str(text) {
        Ok(value) if version(&value) <= VERSION => Ok(value),
        Err(error) if !is_newer(text) => Err(error.into()),
        _ => Err(Flaw::Newer),
    }
}

/// Whether text has a format version that this build does not know.
pub fn is_newer(text: &str) -> bool {
    #[derive(Deserialize)]
    struct Versioned {
        version: u32,
    }
    serde_json::from_str(text).is_ok_and(|Versioned { version }| version > VERSION)
}

/// Whether a field can be left out, for `skip_serializing_if`.
pub fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}
