//! Trying again while the server is away.

use std::{thread, time::Duration};

use super::RequestError;

/// Repeats a request until the server answers it. The request must be safe to repeat.
pub fn retry<T>(mut request: impl FnMut() -> Result<T, RequestError>) -> Result<T, RequestError> {
    let mut backoff = Backoff::default();
    loop {
        match request() {
            Err(error) if error.is_transient() => backoff.sleep(),
            answer => return answer,
        }
    }
}

/// Pauses that double in length.
pub struct Backoff(Duration);

impl Backoff {
    /// After a restart, the server holds its clocks for only five seconds.
    const LONGEST: Duration = Duration::from_secs(2);

    pub fn sleep(&mut self) {
        thread::sleep(self.0);
        self.0 = (self.0 * 2).min(Self::LONGEST);
    }
}

impl Default for Backoff {
    fn default() -> Self {
        Self(Duration::from_millis(100))
    }
}
