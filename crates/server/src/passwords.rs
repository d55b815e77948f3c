//! Argon2id, with the library's costs: 19 MiB and two passes.

use argon2::{
    Argon2,
    password_hash::{PasswordHasher, PasswordVerifier, phc::PasswordHash},
};
use tokio::sync::Semaphore;
use unicode_normalization::UnicodeNormalization;

use crate::Error;

/// So that a crowd signing in cannot take all the memory, or all the cores from the games.
static TURNS: Semaphore = Semaphore::const_new(2);

pub async fn hash(password: &str) -> Result<String, Error> {
    if !(8..=200).contains(&password.chars().count()) {
        return Err(Error::unfit("bad_password", "A password has 8 to 200 characters."));
    }
    let hashed =
        slowly(password, |bytes| Argon2::default().hash_password(bytes).map(|it| it.to_string()));
    hashed.await?.map_err(Error::storage)
}

pub async fn is_right(password: &str, hash: &str) -> Result<bool, Error> {
    let hash = PasswordHash::new(hash).map_err(Error::storage)?;
    slowly(password, move |bytes| Argon2::default().verify_password(bytes, &hash).is_ok()).await
}

async fn slowly<T: Send + 'static>(
    password: &str,
    work: impl FnOnce(&[u8]) -> T + Send + 'static,
) -> Result<T, Error> {
    // Two keyboards may encode one accent differently.
    let (password, turn) = (password.nfkc().collect::<String>(), TURNS.acquire().await);
    let work = move || (work(password.as_bytes()), turn).0;
    tokio::task::spawn_blocking(work).await.map_err(Error::storage)
}
