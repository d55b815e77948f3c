//! Argon2id, with the library's costs: 19 MiB and two passes.

use argon2::{
    Argon2,
    password_hash::{PasswordHasher, PasswordVerifier, phc::PasswordHash},
};
use tokio::sync::Semaphore;
use unicode_normalization::UnicodeNormalization;
use zxcvbn::{Score, zxcvbn};

use crate::{Error, names};

/// So that a crowd signing in cannot take all the memory, or all the cores from the games.
static TURNS: Semaphore = Semaphore::const_new(2);

/// Refuses a password that would soon be guessed for an account with this name.
pub async fn hash(password: &str, name: &str) -> Result<String, Error> {
    let name = name.to_owned();
    slowly(password, move |password| {
        check_strength(password, &name).map_err(|reason| Error::unfit("bad_password", reason))?;
        let hash = Argon2::default().hash_password(password.as_bytes());
        Ok(hash.map_err(Error::storage)?.to_string())
    })
    .await?
}

pub async fn is_right(password: &str, hash: &str) -> Result<bool, Error> {
    let hash = PasswordHash::new(hash).map_err(Error::storage)?;
    slowly(password, move |typed| {
        Argon2::default().verify_password(typed.as_bytes(), &hash).is_ok()
    })
    .await
}

/// A score of two stands for a million guesses.
fn check_strength(password: &str, name: &str) -> Result<(), &'static str> {
    let is_strong = |known: &[&str]| zxcvbn(password, known).score() >= Score::Two;
    let (name, site) = (name.to_lowercase(), ["wardroom", "battleship"]);
    let mut known = vec![&*name];
    known.extend(name.split(|letter: char| !letter.is_alphanumeric()));
    if !(8..=200).contains(&password.chars().count()) {
        Err("A password has 8 to 200 characters.")
    } else if names::key(password) == names::key(&name) || is_strong(&[]) && !is_strong(&known) {
        Err(
            "That password is too like your name, which everyone can see. Try a few unrelated words.",
        )
    } else if !is_strong(&site) {
        Err("That password is too common, or too easy to guess. Try a few unrelated words.")
    } else {
        Ok(())
    }
}

async fn slowly<T: Send + 'static>(
    password: &str,
    work: impl FnOnce(&str) -> T + Send + 'static,
) -> Result<T, Error> {
    // Two keyboards may encode one accent differently.
    let (password, turn) = (password.nfkc().collect::<String>(), TURNS.acquire().await);
    let work = move || (work(&password), turn).0;
    tokio::task::spawn_blocking(work).await.map_err(Error::storage)
}
