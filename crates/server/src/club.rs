//! What the operator has made of their server: its name, its contact line, and who may come in.

use std::sync::Arc;

use anyhow::ensure;
use protocol::{ApiError, ClubInfo};

use crate::{Database, Error, secrets};

const NAME: &str = "club name";
const CONTACT: &str = "club contact";
/// A club is members-only if it has one. It is stored as it is, so that the operator can read it out again.
const CODE: &str = "club code";

const MAX_NAME_LENGTH: usize = 60;
const MAX_CONTACT_LENGTH: usize = 200;

/// Reads each setting when it is needed, so a command takes effect at once on every node.
pub struct Club {
    pub(crate) database: Arc<Database>,
}

impl Club {
    /// What anyone may know of it.
    pub async fn info(&self) -> Result<ClubInfo, Error> {
        Ok(ClubInfo {
            name: self.database.setting(NAME).await?,
            contact: self.database.setting(CONTACT).await?,
            is_members_only: self.code().await?.is_some(),
        })
    }

    /// The invitation code of a members-only club.
    pub async fn code(&self) -> Result<Option<String>, Error> {
        self.database.setting(CODE).await
    }

    /// Refuses someone who has no token, unless the club is open or they give its code.
    pub async fn admit(&self, typed: Option<&str>) -> Result<(), Error> {
        match (self.code().await?, typed) {
            (None, _) => Ok(()),
            (Some(_), None) => Err(ApiError::MembersOnly.into()),
            (Some(code), Some(typed)) if secrets::hash_code(&code) == secrets::hash_code(typed) => {
                Ok(())
            }
            (Some(_), Some(_)) => Err(ApiError::WrongClubCode.into()),
        }
    }

    /// Sets the name, the contact line or both. A blank one is removed.
    pub async fn describe(&self, name: Option<&str>, contact: Option<&str>) -> anyhow::Result<()> {
        let mut lines = Vec::new();
        for (setting, text, max) in
            [(NAME, name, MAX_NAME_LENGTH), (CONTACT, contact, MAX_CONTACT_LENGTH)]
        {
            let Some(text) = text else { continue };
            let line = text.split_whitespace().collect::<Vec<_>>().join(" ");
            ensure!(line.chars().count() <= max, "a {setting} has at most {max} characters");
            ensure!(!line.contains(char::is_control), "a {setting} has no control characters");
            lines.push((setting, Some(line).filter(|line| !line.is_empty())));
        }
        Ok(self.set(lines).await?)
    }

    /// Makes it members-only, with a code in place of any before. Those who are in stay in.
    pub async fn renew_code(&self) -> Result<(), Error> {
        self.set(vec![(CODE, Some(secrets::club_code()))]).await
    }

    /// Lets anyone in.
    pub async fn open(&self) -> Result<(), Error> {
        self.set(vec![(CODE, None)]).await
    }

    async fn set(&self, settings: Vec<(&'static str, Option<String>)>) -> Result<(), Error> {
        self.database
            .write(move |tx| async move {
                for (name, value) in settings {
                    tx.set_setting(name, value.as_deref()).await?;
                }
                Ok(())
            })
            .await
    }
}
