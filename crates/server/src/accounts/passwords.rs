//! Argon2id, with the library's costs: 19 MiB and two passes.

use argon2::{
    Argon2,
    password_hash::{PasswordHasher, PasswordVerifier, phc::PasswordHash},
};
use protocol::{ApiError, PasswordError};
use tokio::sync::Semaphore;
use unicode_normalization::UnicodeNormalization;
use zxcvbn::{Score, zxcvbn};

use super::names;
use crate::Error;

const MIN_LENGTH: usize = 8;
const MAX_LENGTH: usize = 200;

/// So that a crowd signing in cannot take all the memory, or all the cores from the games.
static PERMITS: Semaphore = Semaphore::const_new(2);

/// Refuses a password that would soon be guessed for an account with this name.
pub async fn hash(password: &str, name: &str) -> Result<String, Error> {
    let name = name.to_owned();
    run_blocking(password, move |password| {
        check_strength(password, &name).map_err(ApiError::BadPassword)?;
        let hash = Argon2::default().hash_password(password.as_bytes());
        Ok(hash.map_err(Error::internal)?.to_string())
    })
    .await?
}

pub async fn verify(password: &str, hash: &str) -> Result<bool, Error> {
    let hash = PasswordHash::new(hash).map_err(Error::internal)?;
    run_blocking(password, move |typed| {
        Argon2::default().verify_password(typed.as_bytes(), &hash).is_ok()
    })
    .await
}

/// A score of two stands for a million guesses.
fn check_strength(password: &str, name: &str) -> Result<(), PasswordError> {
    let is_strong = |known: &[&str]| zxcvbn(password, known).score() >= Score::Two;
    let (name, site) = (name.to_lowercase(), ["wardroom", "battleship"]);
    let mut known = vec![&*name];
    known.extend(name.split(|letter: char| !letter.is_alphanumeric()));
    if !(MIN_LENGTH..=MAX_LENGTH).contains(&password.chars().count()) {
        Err(PasswordError::Length { min: MIN_LENGTH, max: MAX_LENGTH })
    } else if names::key(password) == names::key(&name) || is_strong(&[]) && !is_strong(&known) {
        Err(PasswordError::LikeName)
    } else if !is_strong(&site) {
        Err(PasswordError::Common)
    } else {
        Ok(())
    }
}

async fn run_blocking<T: Send + 'static>(
    password: &str,
    work: impl FnOnce(&str) -> T + Send + 'static,
) -> Result<T, Error> {
    // Two keyboards may encode one accent differently.
    let (password, permit) = (password.nfkc().collect::<String>(), PERMITS.acquire().await);
    let work = move || (work(&password), permit).0;
    tokio::task::spawn_blocking(work).await.map_err(Error::internal)
}
