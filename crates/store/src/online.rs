//! What a browser keeps of its play on a server. It belongs to whoever is signed in, or to the guest.

use std::collections::{BTreeMap, BTreeSet};

use matches::{Name, battleship::Battleship, chess::Chess, words::Words};
use records::{
    Header,
    json::{VERSION, is_default, read_json, write_json},
};
use serde::{Deserialize, Serialize};

use crate::{Flaw, GameId, Saved, SavedMatch, Store, Timestamp, saved::done_under};

/// Followed by the server's address, which is empty for the site's own. It is never exported, since
/// its token is a secret.
const ONLINE: &str = "wardroom/online/";
/// Followed by the key of a guest's result, while someone else is signed in.
const HIDDEN: &str = "wardroom/hidden/";
/// Followed by an account's name, a slash and the key of a result that the server is not known to have
/// for it, while that account is signed out.
const HELD: &str = "wardroom/held/";
const GAMES: [&str; 3] = [Battleship::KEY, Chess::KEY, Words::KEY];

/// Who this browser is to one server.
#[derive(Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Membership {
    /// The secret that acts for its seats.
    pub token: Option<String>,
    /// The games whose end it has yet to see.
    pub games: Vec<GameId>,
    /// What the player has been told of each recent game.
    #[serde(skip_serializing_if = "is_default")]
    pub seen: BTreeMap<GameId, Seen>,
    /// When they were last told something of a game, such as its end.
    #[serde(skip_serializing_if = "is_default")]
    pub last_played: Timestamp,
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
    /// The room that they last hosted or joined.
    #[serde(skip_serializing_if = "is_default")]
    pub room: Option<LastRoom>,
    /// Whether they have asked to be told their news while Wardroom is closed.
    #[serde(skip_serializing_if = "is_default")]
    pub wants_push: bool,
    /// Whether they have asked for their daily games to be compared with everyone's.
    #[serde(skip_serializing_if = "is_default")]
    pub compares_dailies: bool,
    /// Whether games have been moved here from another browser, and their results have yet to be fetched.
    #[serde(skip_serializing_if = "is_default")]
    pub awaits_moved_results: bool,
    /// The guest who was here before someone else signed in, and who is back once they sign out.
    #[serde(skip_serializing_if = "is_default")]
    guest: Option<Box<Membership>>,
    /// What outlasts a sign-in.
    #[serde(skip_serializing_if = "is_default")]
    pub device: Device,
}

/// A room that the front page leads back to.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct LastRoom {
    /// Which.
    pub id: GameId,
    /// When the player came to it, or saw it end or begin again.
    pub date: Timestamp,
    /// Whether they saw it end.
    pub is_over: bool,
}

impl LastRoom {
    /// Whether the player may still want it: for as long as a server keeps it, or for an hour once it is over.
    pub const fn is_recent(self, now: Timestamp) -> bool {
        const HOUR: Timestamp = 60 * 60 * 1000;
        now < self.date + if self.is_over { HOUR } else { 7 * 24 * HOUR }
    }
}

/// What a player has been told of one game.
#[derive(Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Seen {
    /// The game's version at the last phrase or declined offer.
    pub version: u32,
    /// How many moves had been made, if it had begun.
    pub moves: Option<u32>,
    /// Whether a draw was on offer then.
    pub has_draw_offer: bool,
    /// Whether they know how it ended.
    pub has_ended: bool,
}

/// What a browser keeps for a server, whoever is signed in.
#[derive(Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Device {
    /// Grows at each sign-in and sign-out, at which every tab drops its secrets and drafts.
    pub session: u32,
    /// Tokens that have been signed out here, of which the server has yet to be told.
    pub to_revoke: Vec<String>,
    /// Whether a request for a recovery code has had no answer, which the next sign-in makes up for.
    pub awaits_code: bool,
    /// Until when a request from any tab may be replacing the token, so that a refusal of it means nothing.
    #[serde(skip_serializing_if = "is_default")]
    pub replacing_token_until: Timestamp,
    /// The account that the server has signed out, until the player has been told.
    pub signed_out: Option<String>,
    /// Whether push has been offered here.
    #[serde(skip_serializing_if = "is_default")]
    pub push_offer: PushOffer,
}

/// Push is offered in one game, and never again, unless that was live and the offer went unanswered.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum PushOffer {
    /// No game has had a use for it.
    #[default]
    NotYet,
    /// It stood while this live game waited to begin. A game of days may still make it.
    InLiveGame(GameId),
    /// It stands in this game of days.
    In(GameId),
    /// It was taken up or turned down.
    Answered,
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

    /// How many online games are here or were cleared from here, under way or finished.
    pub fn count_online_games(&mut self, server: &str) -> usize {
        let Membership { games, results, .. } = self.membership(server);
        let stored = self
            .online_results()
            .into_iter()
            .filter_map(|key| key.rsplit('/').next()?.parse().ok());
        stored.chain(games).chain(results.into_keys()).collect::<BTreeSet<GameId>>().len()
    }

    /// Takes up a sign-in, in place of any other. Unless the guest's games are theirs, those are hidden
    /// until they sign out.
    pub fn sign_in(&mut self, server: &str, account: String, token: String, owns_games: bool) {
        if self.membership(server).account.is_some() {
            self.sign_out(server);
        }
        let mut membership = self.membership(server);
        let device = std::mem::take(&mut membership.device);
        if !owns_games {
            self.put_away(HIDDEN);
            membership = Membership { guest: Some(membership.into()), ..Membership::default() };
        }
        self.bring_back(&held_for(&account));
        let device = Device { signed_out: None, ..device };
        let account = Some(account);
        self.set_membership(server, Membership { account, name: None, device, ..membership });
        self.replace_token(server, token);
    }

    /// Begins a new session for the same player, as after a change of password.
    pub fn replace_token(&mut self, server: &str, token: String) {
        self.change_membership(server, |own| {
            (own.token, own.device.session) = (Some(token), own.device.session.wrapping_add(1));
        });
    }

    /// Takes away all that belongs to the account, or to the guest, and notes that the server must be told.
    pub fn sign_out(&mut self, server: &str) {
        let mut membership = self.membership(server);
        membership.device.to_revoke.extend(membership.token.take());
        if membership.account.is_none() {
            for key in self.online_results() {
                self.take_result(&key);
            }
            // A guest's name is offered from there.
            self.change_settings(|settings| settings.name = Name::default());
        }
        self.end_session(server, membership);
    }

    /// The server has refused the token. An account's results go, since they return with its next
    /// sign-in. A guest's stay, since nothing could bring them back.
    pub fn lose_token(&mut self, server: &str) {
        let mut membership = self.membership(server);
        if membership.account.is_some() {
            membership.device.signed_out.clone_from(&membership.account);
            self.end_session(server, membership);
        } else {
            let Membership { name, device, .. } = membership;
            self.set_membership(server, Membership { name, device, ..Membership::default() });
        }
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
            if self.values.text(&key).is_some() {
                self.values.clear_caches();
            }
            self.values.write(&key, text.into());
        }
        // One that is only in memory must be fetched again.
        if self.values.is_saved(&key) {
            self.change_membership(server, |own| _ = own.results.insert(saved.id, version));
        }
        Ok(())
    }

    fn end_session(&mut self, server: &str, ended: Membership) {
        let mut next = *ended.guest.unwrap_or_default();
        if let Some(account) = ended.account {
            for id in ended.results.keys() {
                for game in GAMES {
                    self.take_result(&format!("{}{id}", done_under(game)));
                }
            }
            self.put_away(&held_for(&account));
            if self.settings().name.as_str() == account {
                next.name.get_or_insert_default();
            }
        }
        self.bring_back(HIDDEN);
        let device = Device { session: ended.device.session.wrapping_add(1), ..ended.device };
        self.set_membership(server, Membership { device, ..next });
    }

    /// Moves every online result out of the history, to a key with this prefix.
    fn put_away(&mut self, prefix: &str) {
        for key in self.online_results() {
            if let Some(text) = self.take_result(&key) {
                self.values.write(&[prefix, &key].concat(), text);
            }
        }
    }

    fn bring_back(&mut self, prefix: &str) {
        for key in self.values.keys(prefix) {
            let text = self.values.text(&key).unwrap_or_default();
            // First, to make room.
            self.values.remove(&key);
            self.values.write(&key[prefix.len()..], text);
        }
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

fn held_for(account: &str) -> String {
    [HELD, account, "/"].concat()
}
