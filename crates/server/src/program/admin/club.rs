//! The commands that set up a club.

use clap::{Args, Subcommand};
use server::{Club, Moderation};

#[derive(Args)]
pub struct Changes {
    /// What the page calls the club. "" removes it
    #[arg(long)]
    name: Option<String>,
    /// How players can reach you, such as an e-mail address. "" removes it
    #[arg(long)]
    contact: Option<String>,
    /// Let newcomers in only by an invitation code
    #[arg(long)]
    members_only: bool,
    /// The same, with a new code in place of the last
    #[arg(long)]
    new_code: bool,
    /// Let anyone in
    #[arg(long, conflicts_with_all = ["members_only", "new_code"])]
    open: bool,
}

impl Changes {
    pub async fn apply(self, club: &Club) -> anyhow::Result<String> {
        club.describe(self.name.as_deref(), self.contact.as_deref()).await?;
        if self.new_code || self.members_only && club.code().await?.is_none() {
            club.renew_code().await?;
        } else if self.open {
            club.open().await?;
        }
        let info = club.info().await?;
        let [name, contact] = [info.name, info.contact].map(|line| line.unwrap_or("(none)".into()));
        let entry = club.code().await?.map_or("open to anyone".into(), |code| {
            format!("members only, by the invitation code {code}")
        });
        Ok(format!("Name:    {name}\nContact: {contact}\nEntry:   {entry}"))
    }
}

#[derive(Subcommand)]
pub enum NameChange {
    /// Refuse new names that are, or have, one of these words. 'stem*' and '*part*' match more
    Block {
        #[arg(required = true)]
        words: Vec<String>,
    },
    /// Accept these names or words, which the filter would refuse
    Allow {
        #[arg(required = true)]
        words: Vec<String>,
    },
    /// Take these off your lists
    Remove {
        #[arg(required = true)]
        words: Vec<String>,
    },
}

pub async fn names(moderation: &Moderation, change: Option<NameChange>) -> anyhow::Result<String> {
    match change {
        Some(NameChange::Block { words }) => moderation.add_name_rules(&words, false).await?,
        Some(NameChange::Allow { words }) => moderation.add_name_rules(&words, true).await?,
        Some(NameChange::Remove { words }) => moderation.remove_name_rules(&words).await?,
        None => {}
    }
    let rules = moderation.name_rules().await?;
    let [blocked, allowed] = [false, true].map(|is_allowed| {
        let own = rules.iter().filter(|rule| rule.is_allowed == is_allowed);
        let entries: Vec<_> = own.map(|rule| rule.entry.as_str()).collect();
        if entries.is_empty() { "(none)".into() } else { entries.join(", ") }
    });
    Ok(format!("Blocked: {blocked}\nAllowed: {allowed}"))
}
