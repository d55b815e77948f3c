//! All the compiled code of a release, which is the same under any sub-path.

use std::{panic, thread};

use anyhow::Result;

use crate::{
    files::{self, Files},
    licences,
    page::{self, Parts},
    workers,
};

pub struct Code {
    pub files: Files,
    pub parts: Parts,
    pub licences: String,
}

impl Code {
    pub const FOLDER_PREFIX: &str = "wardroom-web-";

    pub fn build() -> Result<Self> {
        // Each spends much of its time linking, on one core.
        let (page, workers) = thread::scope(|scope| {
            let workers = scope.spawn(workers::build);
            (page::build(), workers.join().unwrap_or_else(|panic| panic::resume_unwind(panic)))
        });
        let (mut files, parts) = page?;
        files.0.extend(workers?.0);
        Ok(Self { files, parts, licences: licences::text()? })
    }

    /// The folder is named for its contents, so that no cache can mix the parts of two builds.
    pub fn folder(&self) -> String {
        format!("{}{}", Self::FOLDER_PREFIX, files::fingerprint(&self.files))
    }
}
