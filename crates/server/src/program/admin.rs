//! The commands for whoever runs the server. Each is safe while it runs.

use std::{fmt::Display, path::PathBuf};

use clap::Subcommand;
use server::{Database, Location, PushOptions};

use crate::NODE_TIMEOUT_MILLIS;

#[derive(Subcommand)]
pub enum Command {
    /// Copy the database, as of one moment, into a new SQLite file
    Backup { file: PathBuf },
    /// Copy a backup, or any SQLite database, into the database, which must be empty
    Restore { file: PathBuf },
    /// Give an account another name
    Rename { name: String, new_name: String },
    /// Sign an account out for good, and take it off the leaderboard
    Ban { name: String },
    /// Lift a ban
    Unban { name: String },
}

impl Command {
    pub async fn run(self, database: &Location) -> anyhow::Result<()> {
        let node = async || {
            crate::open(
                Database::open_existing(database, NODE_TIMEOUT_MILLIS).await?,
                PushOptions::default(),
            )
            .await
        };
        let report = match self {
            Self::Backup { file } => {
                copied(&server::backup(database, &file).await?, database, &file.display())
            }
            Self::Restore { file } => {
                copied(&server::restore(&file, database).await?, &file.display(), database)
            }
            Self::Rename { name, new_name } => {
                node().await?.moderation.rename(&name, &new_name).await?;
                format!("{name} is now {new_name}.")
            }
            Self::Ban { name } => {
                node().await?.moderation.ban(&name).await?;
                format!("{name} is banned.")
            }
            Self::Unban { name } => {
                node().await?.moderation.unban(&name).await?;
                format!("{name} may sign in again.")
            }
        };
        println!("{report}");
        Ok(())
    }
}

fn copied(counts: &[(String, u64)], from: &dyn Display, to: &dyn Display) -> String {
    let lines = counts.iter().map(|(table, rows)| format!("{rows:>10} {table}\n"));
    let verdict = format!("Copied {from} to {to}. Every row was read back, and agrees.");
    lines.chain([verdict]).collect()
}
