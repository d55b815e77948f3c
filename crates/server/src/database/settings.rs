//! What the operator has set, and what the server keeps for itself.

use sqlx::FromRow;

use super::{Reader, Transaction, sql::sql};
use crate::{Error, accounts::names::NameRule};

impl Reader {
    pub(crate) async fn setting(&self, name: &str) -> Result<Option<String>, Error> {
        Ok(self.texts(sql!("SELECT value FROM settings WHERE name = $1", name)).await?.pop())
    }

    pub(crate) async fn name_rules(&self) -> Result<Vec<NameRule>, Error> {
        #[derive(FromRow)]
        struct Row {
            entry: String,
            is_allowed: i64,
        }
        let rows =
            self.rows(sql!("SELECT entry, is_allowed FROM name_rules ORDER BY entry")).await?;
        let rule = |Row { entry, is_allowed }| NameRule { entry, is_allowed: is_allowed != 0 };
        Ok(rows.into_iter().map(rule).collect())
    }
}

impl Transaction {
    /// Tells whether that changed it.
    pub(crate) async fn set_setting(&self, name: &str, value: Option<&str>) -> Result<bool, Error> {
        let set = "INSERT INTO settings VALUES ($1, $2)
                   ON CONFLICT (name) DO UPDATE SET value = $2 WHERE settings.value <> $2";
        self.run(match value {
            Some(value) => sql!(set, name, value),
            None => sql!("DELETE FROM settings WHERE name = $1", name),
        })
        .await
    }

    pub(crate) async fn add_name_rule(&self, rule: &NameRule) -> Result<(), Error> {
        let add = "INSERT INTO name_rules VALUES ($1, $2) ON CONFLICT (entry) DO UPDATE SET is_allowed = $2";
        self.run(sql!(add, &rule.entry, rule.is_allowed)).await.map(drop)
    }

    /// Tells whether it was there.
    pub(crate) async fn delete_name_rule(&self, entry: &str) -> Result<bool, Error> {
        self.run(sql!("DELETE FROM name_rules WHERE entry = $1", entry)).await
    }
}
