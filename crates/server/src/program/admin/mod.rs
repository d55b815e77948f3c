//! The commands for whoever runs the server. Each is safe while it runs.

mod club;
mod health;
mod lists;

use std::{
    fmt::Display,
    io::{ErrorKind, Write},
    path::PathBuf,
};

use anyhow::bail;
use clap::Subcommand;
use server::{Database, Location, Node, PushOptions};

use crate::{NODE_TIMEOUT_MILLIS, options::Options};

#[derive(Subcommand)]
pub enum Command {
    /// Succeed only if a server is running on the database, or with --listen if that one is ready
    Health,
    /// Copy the database, as of one moment, into a new SQLite file
    Backup { file: PathBuf },
    /// Copy a backup, or any SQLite database, into the database, which must be empty
    Restore {
        file: PathBuf,
        /// Put it in place of a SQLite file that has players, which is kept under another name. Stop the server first
        #[arg(long)]
        replace: bool,
    },
    #[command(flatten)]
    Club(ClubCommand),
}

#[derive(Subcommand)]
pub enum ClubCommand {
    /// List guests, accounts and bots, the newest first
    Players {
        /// Only those with this in a name
        search: Option<String>,
        /// The most to list
        #[arg(long, default_value_t = 50)]
        limit: u32,
    },
    /// List the names that players have reported
    Reports {
        /// Drop the reports of this player instead
        #[arg(long, value_name = "NAME")]
        dismiss: Option<String>,
    },
    /// Give an account a new recovery code, with which its owner sets a password
    ResetPassword { name: String },
    /// Give a player another name. NAME is a name, or an id from `players`
    Rename { name: String, new_name: String },
    /// Shut a player out, and take them off the leaderboard
    Ban { name: String },
    /// Lift a ban
    Unban { name: String },
    /// Delete a game, by its id or a link to it
    RemoveGame { game: String },
    /// List the names that you have blocked or allowed, or change that
    Names {
        #[command(subcommand)]
        change: Option<club::NameChange>,
    },
    /// Show the club's name, contact line and invitation code, or change them
    Club(club::Changes),
}

impl Command {
    pub async fn run(self, database: &Location, options: &Options) -> anyhow::Result<()> {
        let report = match self {
            Self::Health => health::check(database, options).await?,
            Self::Backup { file } => {
                copied(&server::backup(database, &file).await?, database, &file.display())
            }
            Self::Restore { file, replace: true } => {
                let Location::File(path) = database else {
                    bail!(
                        "--replace is for a SQLite file. On PostgreSQL, restore into a new database"
                    );
                };
                let (counts, kept) = server::replace(&file, path).await?;
                let verdict = copied(&counts, &file.display(), database);
                format!("{verdict}\nWhat was there is now in {}.", kept.display())
            }
            Self::Restore { file, replace: false } => {
                copied(&server::restore(&file, database).await?, &file.display(), database)
            }
            Self::Club(command) => {
                let database = Database::open_existing(database, NODE_TIMEOUT_MILLIS).await?;
                command.run(&*crate::open(database, PushOptions::default()).await?).await?
            }
        };
        match writeln!(std::io::stdout(), "{report}") {
            // `head` has read all that it wants.
            Err(error) if error.kind() == ErrorKind::BrokenPipe => Ok(()),
            written => Ok(written?),
        }
    }
}

impl ClubCommand {
    async fn run(self, Node { moderation, club, .. }: &Node) -> anyhow::Result<String> {
        Ok(match self {
            Self::Players { search, limit } => {
                lists::players(&moderation.players(search.as_deref(), limit).await?)
            }
            Self::Reports { dismiss: None } => lists::reports(&moderation.reports().await?),
            Self::Reports { dismiss: Some(name) } => {
                format!("Dropped the reports of {}.", moderation.dismiss_reports(&name).await?)
            }
            Self::ResetPassword { name } => {
                let (player, code) = moderation.new_recovery_code(&name).await?;
                format!(
                    "The new recovery code of {player} is:\n\n    {code}\n\n\
                     Give it only to the owner. They type it on the account page, under “Recover”."
                )
            }
            Self::Rename { name, new_name } => {
                format!(
                    "{name} is now {}.\nAn account signs in by its new name. `names block` keeps anyone from taking the old one.",
                    moderation.rename(&name, &new_name).await?
                )
            }
            Self::Ban { name } => format!("Banned {}.", moderation.ban(&name).await?),
            Self::Unban { name } => {
                format!("Lifted any ban on {}.", moderation.unban(&name).await?)
            }
            Self::RemoveGame { game } => {
                format!("Removed the game {}.", moderation.remove_game(&game).await?)
            }
            Self::Names { change } => club::names(moderation, change).await?,
            Self::Club(changes) => changes.apply(club).await?,
        })
    }
}

fn copied(counts: &[(String, u64)], from: &dyn Display, to: &dyn Display) -> String {
    let lines = counts.iter().map(|(table, rows)| format!("{rows:>10} {table}\n"));
    let verdict = format!("Copied {from} to {to}. Every row was read back, and agrees.");
    lines.chain([verdict]).collect()
}
