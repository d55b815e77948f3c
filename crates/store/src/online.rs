//! What a browser keeps of its play on a server. It belongs to whoever is signed in, or to the guest.

use std::collections::BTreeMap;

use matches::{Name, battleship::Battleship, chess::Chess, words::Words};
use serde::{Deserialize, Serialize};

use crate::{
    Flaw, GameId, Saved, SavedMatch, Store,
    format::{Header, VERSION, read_json, write_json},
    is_default,
    saved::done_under,
};

/// Followed by the server's address, which is empty for the site's own. It is never exported, since
/// its token is a secret.
const ONLINE: &str = "wardroom/online/";
/// Followed by the key of a guest's result, while someone else is signed in.
const HIDDEN: &str = "wardroom/hidden/";
const GAMES: [&str; 3] = [Battleship::KEY, Chess::KEY, Words::KEY];

/// Who this browser is to one server.
#[derive(Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Membership {
    /// The secret that acts for its seats.
    pub token: Option<String>,
    /// The games whose end it has yet to see.
    pub games: Vec<GameId>,
    /// The name that it is signed in under. A guest has none.
    pub account: Option<String>,
    /// The name that the player last gave for a game.
    #[serde(skip_serializing_if = "is_default")]
    pub name: Option<Name>,
    /// The results that the server has for this player, each with the version that was stored here.
    /// One that has been cleared stays listed, so that it does not come back.
    #[serde(skip_serializing_if = "is_default")]
    pub results: BTreeMap<GameId, u32>,
    /// The same with no versions, as the first format has them, until the server is next asked.
    #[serde(skip_serializing_if = "is_default")]
    pub fetched: Vec<GameId>,
    /// The guest who was here before someone else signed in, and who is back once they sign out.
    #[serde(skip_serializing_if = "is_default")]
    guest: Option<Box<Membership>>,
    /// What outlasts a sign-in.
    #[serde(skip_serializing_if = "is_default")]
    pub device: Device,
}

/// What a browser keeps for a server, whoever is signed in.
#[derive(Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Device {
    /// Grows at each sign-in and sign-out, at which every tab drops its secrets and drafts.
    pub session: u32,
    /// Tokens that have been signed out here, of which the server has yet to be told.
    pub to_revoke: Vec<String>,
    /// The token that the server last refused. If a lost answer replaced it, the next sign-in makes up for that.
    pub refused_token: Option<String>,
    /// The account that the server has signed out, until the player has been told.
    pub signed_out: Option<String>,
}

#[derive(Serialize, Deserialize)]
struct Stored {
    version: u32,
    membership: Membership,
}

impl Store {
    /// Who this browser is to a server.
    pub fn membership(&mut self, server: &str) -> Membership {
        fn parse(text: &str) -> Result<Membership, Flaw> {
            Ok(read_json(text, |stored: &Stored| stored.version)?.membership)
        }
        self.values.read(&[ONLINE, server].concat(), parse).unwrap_or_default()
    }

    /// Changes that, as it is stored now.
    pub fn change_membership(&mut self, server: &str, change: impl FnOnce(&mut Membership)) {
        let mut membership = self.membership(server);
        change(&mut membership);
        self.set_membership(server, membership);
    }

    /// How many online games are here, under way or finished.
    pub fn count_online_games(&mut self, server: &str) -> usize {
        self.membership(server).games.len() + self.online_results().len()
    }

    /// Takes up a sign-in. Unless the online games that are here are theirs, those are hidden until they
    /// sign out.
    pub fn sign_in(&mut self, server: &str, account: String, token: String, owns_games: bool) {
        let mut membership = self.membership(server);
        let mut device = std::mem::take(&mut membership.device);
        if !owns_games {
            for key in self.online_results() {
                self.take_result(&key)
                    .into_iter()
                    .for_each(|text| self.values.write(&[HIDDEN, &key].concat(), text));
            }
            membership = Membership { guest: Some(membership.into()), ..Membership::default() };
        }
        (device.refused_token, device.signed_out) = (None, None);
        device.session = device.session.wrapping_add(1);
        let (account, token) = (Some(account), Some(token));
        self.set_membership(
            server,
            Membership { token, account, name: None, device, ..membership },
        );
    }

    /// Takes away all that belongs to the account, or to the guest, and notes that the server must be told.
    pub fn sign_out(&mut self, server: &str) {
        let mut membership = self.membership(server);
        membership.device.to_revoke.extend(membership.token.take());
        let mut own = result_keys(membership.results.keys().chain(&membership.fetched));
        if membership.account.is_none() {
            own.extend(self.online_results());
        }
        self.end_session(server, membership, &own);
    }

    /// The server has refused the token. An account's results go, since they return with its next
    /// sign-in. A guest's stay, since nothing could bring them back.
    pub fn lose_token(&mut self, server: &str) {
        let mut membership = self.membership(server);
        membership.device.refused_token = membership.token.take();
        if membership.account.is_none() {
            let Membership { name, device, .. } = membership;
            return self
                .set_membership(server, Membership { name, device, ..Membership::default() });
        }
        membership.device.signed_out = membership.account.take();
        let own = result_keys(membership.results.keys());
        self.end_session(server, membership, &own);
    }

    /// Whether the history has this match of the game with this [`Saved::KEY`].
    pub fn has_result(&self, game: &str, id: GameId) -> bool {
        self.values.text(&format!("{}{id}", done_under(game))).is_some()
    }

    /// Puts a version of the player's finished match in the history, as the server wrote it.
    pub fn keep_result<G: Saved>(
        &mut self,
        server: &str,
        text: &str,
        version: u32,
    ) -> Result<(), Flaw> {
        let saved = SavedMatch::<G>::read(text)?;
        let key = format!("{}{}", done_under(G::KEY), saved.id);
        let before = self.values.read(&key, Header::read);
        if self.values.text(&key).as_deref() != Some(text) {
            if before.is_some_and(|header| header.seat != saved.record.players.you()) {
                self.take_result(&key);
            }
            self.values.clear_caches();
            self.values.write(&key, text.into());
        }
        // One that is only in memory must be fetched again.
        if self.values.is_saved(&key) {
            self.change_membership(server, |own| _ = own.results.insert(saved.id, version));
        }
        Ok(())
    }

    fn end_session(&mut self, server: &str, ended: Membership, results: &[String]) {
        for key in results {
            self.take_result(key);
        }
        for hidden in self.values.keys(HIDDEN) {
            let text = self.values.text(&hidden).unwrap_or_default();
            // First, to make room.
            self.values.remove(&hidden);
            self.values.write(&hidden[HIDDEN.len()..], text);
        }
        let device = Device { session: ended.device.session.wrapping_add(1), ..ended.device };
        self.set_membership(server, Membership { device, ..*ended.guest.unwrap_or_default() });
    }

    fn set_membership(&mut self, server: &str, membership: Membership) {
        if membership != self.membership(server) {
            let text = write_json(&Stored { version: VERSION, membership });
            self.values.write(&[ONLINE, server].concat(), text);
        }
    }

    /// The keys of the finished matches that were played online.
    fn online_results(&mut self) -> Vec<String> {
        let mut keys = GAMES.map(|game| self.values.keys(&done_under(game))).concat();
        keys.retain(|key| {
            self.values.read(key, Header::read).is_some_and(|header| header.seat.is_some())
        });
        keys
    }

    /// Removes a result, with all that was worked out from it, and gives its text.
    fn take_result(&mut self, key: &str) -> Option<String> {
        let (header, text) = (self.values.read(key, Header::read)?, self.values.text(key)?);
        self.values.remove(key);
        self.values.clear_caches();
        self.forget_accuracy(header.date);
        Some(text)
    }
}

/// Each key that these results may be under.
fn result_keys<'a>(ids: impl Iterator<Item = &'a GameId>) -> Vec<String> {
    ids.flat_map(|id| GAMES.map(|game| format!("{}{id}", done_under(game)))).collect()
}
