//! The commands for whoever runs the server. Each is safe while it runs.

use std::path::PathBuf;

use anyhow::ensure;
use clap::Subcommand;
use server::{Database, Location};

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
        let hall = async || crate::open(existing(database)?).await;
        let report = match self {
            Self::Backup { file } => return copy(database, &Location::File(file)).await,
            Self::Restore { file } => return copy(&Location::File(file), database).await,
            Self::Rename { name, new_name } => hall()
                .await?
                .rename(&name, &new_name)
                .await
                .map(|()| format!("{name} is now {new_name}.")),
            Self::Ban { name } => {
                hall().await?.set_banned(&name, true).await.map(|()| format!("{name} is banned."))
            }
            Self::Unban { name } => hall()
                .await?
                .set_banned(&name, false)
                .await
                .map(|()| format!("{name} may sign in again.")),
        };
        println!("{}", report?);
        Ok(())
    }
}

async fn copy(from: &Location, to: &Location) -> anyhow::Result<()> {
    let (source, target) = (Database::open(existing(from)?).await?, Database::open(to).await?);
    let counts = source.copy_to(&target).await;
    tokio::join!(source.close(), target.close());
    for (table, rows) in counts? {
        println!("{rows:>10} {table}");
    }
    println!("Copied {from} to {to}. Every row was read back, and agrees.");
    Ok(())
}

/// To open a file that is not there would create it.
fn existing(database: &Location) -> anyhow::Result<&Location> {
    if let Location::File(path) = database {
        ensure!(path.metadata().is_ok_and(|it| it.len() > 0), "there is no database at {database}");
    }
    Ok(database)
}
