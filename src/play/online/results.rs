//! Keeping the history in step with the player's results on the server.

use std::collections::BTreeSet;

use matches::{battleship::Battleship, chess::Chess, words::Words};
use protocol::{ApiError, EndedGame, GameKind, GameView, Identity, Status};
use store::{Membership, Store};

use super::Client;
use crate::browser::server::RequestError;

impl Client {
    /// Keeps track of one's own game while it is open or one awaits its rematch. Its result goes in the
    /// history as it ends.
    pub(super) fn note(self, view: &GameView) {
        let Some(seat) = view.seat else { return };
        let Membership { games, results, .. } = self.membership();
        let is_wanted = match results.get(&view.id) {
            Some(&version) => version != view.version && self.has_result(view.game, view.id),
            None => games.contains(&view.id) || self.has_result(view.game, view.id),
        };
        if is_wanted {
            self.keep_result(view);
        }
        if view.status == Status::CalledOff && view.challenged == Some(seat) {
            // A challenge that is withdrawn is no news.
            self.untrack(view.id);
        } else if view.status.is_open()
            || view.players[seat].wants_rematch && view.rematch.is_none()
        {
            self.track(view.id);
        } else {
            self.untrack_if_told(view);
        }
    }

    /// Fetches each result that the server has and this browser lacks.
    pub(super) async fn fetch_results(self) -> Result<(), RequestError> {
        let mut ended = Vec::<EndedGame>::new();
        let before = self.membership();
        let account = loop {
            let page = self.identity(ended.len()).await?;
            ended.extend(&page.ended);
            if page.ended.len() < Identity::PAGE as usize {
                break page.account;
            }
        };
        let (wanted, cleared): (Vec<&EndedGame>, Vec<_>) = ended
            .iter()
            .filter(|result| before.results.get(&result.id) != Some(&result.version))
            .partition(|result| self.has_result(result.game, result.id) || is_new(&before, result));
        let listed: BTreeSet<_> = ended.iter().map(|result| result.id).collect();
        let has_changed = account != before.account || !cleared.is_empty();
        self.change(|membership| {
            membership.account = account;
            // What the server has lost must outlast a sign-out.
            membership
                .results
                .retain(|id, _| listed.contains(id) || !before.results.contains_key(id));
            membership.results.extend(cleared.iter().map(|result| (result.id, result.version)));
        });
        if has_changed {
            self.edit(|_| ());
        }
        for EndedGame { id, .. } in wanted {
            match self.game(*id).await {
                Ok(view) => self.keep_result(&view),
                // It must not hold up the others.
                Err(RequestError::Unreadable | RequestError::Api(ApiError::DamagedGame)) => {}
                Err(error) => return Err(error),
            }
        }
        self.change(|membership| {
            membership.fetched.clear();
            membership.awaits_moved_results &= !before.awaits_moved_results;
        });
        Ok(())
    }

    fn has_result(self, game: GameKind, id: store::GameId) -> bool {
        self.store.with(|store| store.has_result(game.key(), id))
    }

    fn keep_result(self, view: &GameView) {
        let Some(record) = &view.record else { return };
        let keep = match view.game {
            GameKind::Battleship => Store::keep_result::<Battleship>,
            GameKind::Chess => Store::keep_result::<Chess>,
            GameKind::Words => Store::keep_result::<Words>,
        };
        let kept = self.edit_store(|store, server| keep(store, server, record.get(), view.version));
        self.store.safeguard();
        if let Err(flaw) = kept {
            self.report_misread(&flaw);
        }
    }
}

/// Whether a result that is not here has yet to come, rather than having been cleared. A guest plays
/// only in this browser, so theirs have all come but for the games that it still tracks, or has been moved.
fn is_new(membership: &Membership, EndedGame { id, .. }: &EndedGame) -> bool {
    let has_come = membership.results.contains_key(id) || membership.fetched.contains(id);
    !has_come
        && (membership.account.is_some()
            || membership.awaits_moved_results
            || membership.games.contains(id))
}
