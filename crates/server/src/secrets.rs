//! Tokens and codes, from a cryptographic generator.

use base64::{Engine, engine::general_purpose::URL_SAFE_NO_PAD};
use rand::RngExt;
use sha2::{Digest, Sha256};

/// No vowel, so that a code spells nothing, and no character that can be taken for another.
const CODE_ALPHABET: &[u8] = b"BCDFGHJKMNPQRSTVWXZ23456789";

/// `BYTES` random bytes, as text.
pub fn random<const BYTES: usize>() -> String {
    URL_SAFE_NO_PAD.encode(rand::rng().random::<[u8; BYTES]>())
}

/// A token or a recovery code is too random to guess, so a quick hash is as safe as a slow one.
pub fn hash(token: &str) -> String {
    URL_SAFE_NO_PAD.encode(Sha256::digest(token))
}

/// What is stored of a code, however it was typed.
pub fn hash_code(typed: &str) -> String {
    hash(&normalise_code(typed))
}

pub fn code() -> String {
    random_code(protocol::CODE_LENGTH)
}

/// About 95 bits, in groups that are easy to copy out.
pub fn recovery_code() -> String {
    [(); 5].map(|()| random_code(4)).join("-")
}

/// About 47 bits. The page tells it from other codes by its length.
pub fn club_code() -> String {
    [(); 2].map(|()| random_code(protocol::CLUB_CODE_LENGTH / 2)).join("-")
}

/// About 57 bits, which is enough for an hour.
pub fn transfer_code() -> String {
    [(); 3].map(|()| random_code(4)).join("-")
}

fn random_code(count: usize) -> String {
    let character = |_| char::from(CODE_ALPHABET[rand::rng().random_range(..CODE_ALPHABET.len())]);
    (0..count).map(character).collect()
}

/// A code as it is kept, however it was typed: in any case, with any dashes, or in letters of another
/// script that look the same.
pub fn normalise_code(typed: &str) -> String {
    typing::to_latin(typed)
        .to_ascii_uppercase()
        .replace(|character: char| !character.is_ascii_alphanumeric(), "")
}
