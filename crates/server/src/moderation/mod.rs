//! What the operator can do about players, names and games. A mistake is answered in the operator's own terms.

mod directory;

use std::sync::Arc;

use anyhow::{Context, bail, ensure};
use matches::Name;
use protocol::{ApiError, Status, is_unnamed};
use records::GameId;

use crate::{
    Database, Error, Games, NameRule, Player,
    accounts::{check_name_is_free, names::PublicName},
    database::{NodeEvent, Secrets, Transaction},
    player::Role,
    rooms, secrets,
};
pub use directory::{PlayerList, PlayerRecord, ReportedName};

/// Carries out the operator's commands. It needs no running node, and any that run hear of each change.
pub struct Moderation {
    pub(crate) database: Arc<Database>,
    pub(crate) games: Arc<Games>,
}

impl Moderation {
    /// Gives a player another name, in their games and rooms too, and settles the reports of them.
    pub async fn rename(&self, who: &str, new_name: &str) -> anyhow::Result<Player> {
        let before = self.find(who).await?;
        let name = PublicName::well_formed(new_name, before.role).map_err(ApiError::BadName)?;
        let after = Player { name: Name::clipped(name.as_str()), ..before.clone() };
        let (id, shown) = (before.id.clone(), after.shown_name());
        let reported = self.database.reports_of(&id).await?;
        // An account's other nicknames stay, or its opponents would learn whose they were.
        let is_replaced = move |old: &str| match before.role {
            Role::Guest { .. } => !is_unnamed(old),
            Role::Account => old == before.name.as_str() || reported.iter().any(|name| name == old),
            Role::Bot => true,
        };
        let (player, replaces, mut rng) =
            (after.clone(), is_replaced.clone(), self.games.rng.for_new_game());
        let rename = move |tx: Transaction| async move {
            let (id, shown) = (&player.id, player.shown_name());
            check_name_is_free(&tx, &name, &player).await?;
            tx.rename(id, &name).await?;
            tx.rename_contact(id, shown.as_str(), &replaces).await?;
            let in_room = |room: &mut ::rooms::Room| {
                room.rename(id.as_str(), shown.as_str(), &replaces, &mut rng);
            };
            rooms::edit_rooms_of(&tx, id, in_room).await?;
            tx.delete_reports(id).await.map(drop)
        };
        self.database.write(rename).await?;
        self.games.edit_all(&id, |game, _| game.rename(&id, &shown, &is_replaced)).await?;
        Ok(after)
    }

    /// Shuts a player out, removes them from their rooms, and withdraws their invitations. Their other games run out of time.
    pub async fn ban(&self, who: &str) -> anyhow::Result<Player> {
        let player = self.find(who).await?;
        let (id, has_account) = (player.id.clone(), player.has_account());
        let ban = move |tx: Transaction| async move {
            // A guest has only their token to come back by, if the ban is lifted.
            if has_account {
                tx.revoke_tokens(&id).await?;
            } else {
                tx.leave_queue(&id).await?;
                tx.publish(NodeEvent::SignedOut(id.clone()));
            }
            rooms::edit_rooms_of(&tx, &id, |room| room.expel(id.as_str())).await?;
            tx.delete_transfers(&id).await?;
            tx.delete_reports(&id).await?;
            tx.set_banned(&id, true).await
        };
        self.database.write(ban).await?;
        let open = self.database.open_games(&player.id).await?;
        self.games
            .edit(&open, |game, context| {
                (game.status() == Status::Waiting || game.room().is_some())
                    .then(|| game.resign(&player.id, context))?
            })
            .await?;
        Ok(player)
    }

    /// Lifts a ban.
    pub async fn unban(&self, who: &str) -> anyhow::Result<Player> {
        let player = self.find(who).await?;
        let id = player.id.clone();
        self.database.write(move |tx| async move { tx.set_banned(&id, false).await }).await?;
        Ok(player)
    }

    /// Gives an account a recovery code in place of its last. Its password holds until the code is used.
    pub async fn new_recovery_code(&self, who: &str) -> anyhow::Result<(Player, String)> {
        let (player, code) = (self.find(who).await?, secrets::recovery_code());
        ensure!(player.has_account(), "{player} has no password, so there is none to reset");
        let (name, recovery_hash) = (player.name.clone(), secrets::hash_code(&code));
        let renew = move |tx: Transaction| async move {
            let account = tx.account(name.as_str()).await?.ok_or(ApiError::NoSuchPlayer)?;
            tx.set_secrets(&account.player.id, &Secrets { recovery_hash, ..account.secrets }).await
        };
        self.database.write(renew).await?;
        Ok((player, code))
    }

    /// Drops the reports of a player whose name is harmless.
    pub async fn dismiss_reports(&self, who: &str) -> anyhow::Result<Player> {
        let player = self.find(who).await?;
        let id = player.id.clone();
        let had_any = self.database.write(move |tx| async move { tx.delete_reports(&id).await });
        ensure!(had_any.await?, "nobody has reported {player}");
        Ok(player)
    }

    /// Deletes a game, by its id or any link to it. What it did to ratings and scores stays.
    pub async fn remove_game(&self, id_or_link: &str) -> anyhow::Result<GameId> {
        let fragment = id_or_link.trim().rsplit('#').next().unwrap_or_default();
        let text = fragment.split('-').next().unwrap_or_default().to_lowercase();
        let id = text.parse().ok().filter(|id: &GameId| id.to_string() == text);
        let id = id
            .with_context(|| format!("{id_or_link} is neither a game's id nor a link to a game"))?;
        self.games.remove(id).await?;
        Ok(id)
    }

    /// What the operator has blocked and allowed.
    pub async fn name_rules(&self) -> Result<Vec<NameRule>, Error> {
        self.database.name_rules().await
    }

    /// Blocks these names or words, or allows them.
    pub async fn add_name_rules(&self, entries: &[String], is_allowed: bool) -> anyhow::Result<()> {
        let rules = read_rules(entries, is_allowed)?;
        let add = move |tx: Transaction| async move {
            for rule in &rules {
                tx.add_name_rule(rule).await?;
            }
            Ok(())
        };
        Ok(self.database.write(add).await?)
    }

    /// Takes these off the operator's lists.
    pub async fn remove_name_rules(&self, entries: &[String]) -> anyhow::Result<()> {
        let (rules, kept) = (read_rules(entries, false)?, self.name_rules().await?);
        if let Some(rule) = rules.iter().find(|rule| kept.iter().all(|own| own.entry != rule.entry))
        {
            bail!("{} is neither blocked nor allowed", rule.entry);
        }
        let delete = move |tx: Transaction| async move {
            for rule in &rules {
                tx.delete_name_rule(&rule.entry).await?;
            }
            Ok(())
        };
        Ok(self.database.write(delete).await?)
    }
}

fn read_rules(entries: &[String], is_allowed: bool) -> anyhow::Result<Vec<NameRule>> {
    let read = |entry: &String| {
        NameRule::new(entry, is_allowed).with_context(|| format!("“{entry}” has no letter in it"))
    };
    entries.iter().map(read).collect()
}
