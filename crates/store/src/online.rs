//! What a browser keeps of its play on a server.

use serde::{Deserialize, Serialize};

use crate::{
    Flaw, GameId, Store,
    format::{Header, VERSION, read_json, write_json},
};

/// Followed by the server's address, which is empty for the site's own. It is never exported, since
/// its token is a secret.
const ONLINE: &str = "wardroom/online/";

/// Who this browser is to one server.
#[derive(Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Membership {
    /// The secret that acts for its seats.
    pub token: Option<String>,
    /// The games whose end it has yet to see.
    pub games: Vec<GameId>,
    /// The name that it is signed in under. A guest has none.
    #[serde(default)]
    pub account: Option<String>,
    /// The account's results that it has fetched, so that one that is cleared does not come back.
    #[serde(default)]
    pub fetched: Vec<GameId>,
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
        let before = self.membership(server);
        let mut membership = before.clone();
        change(&mut membership);
        if membership != before {
            self.values.write(
                &[ONLINE, server].concat(),
                write_json(&Stored { version: VERSION, membership }),
            );
        }
    }

    /// Adds a finished online match of the game with this [`Saved::KEY`](crate::Saved::KEY) to the
    /// history, as the server wrote it.
    pub fn keep_result(&mut self, game: &str, text: &str) {
        if let Ok(header) = Header::read(text) {
            let key = crate::saved::done_under(game) + &header.id.to_string();
            if self.values.read(&key, Header::read).is_none() {
                self.values.write(&key, text.into());
            }
        }
    }
}
