//! Keeping the history in step with the player's results on the server.

use std::collections::BTreeSet;

use gloo_timers::callback::Interval;
use leptos::{ev, prelude::*, task::spawn_local};
use matches::{battleship::Battleship, chess::Chess, words::Words};
use protocol::{EndedGame, GameKind, GameView, Identity, Problem};
use store::{Membership, Store};

use super::Client;
use crate::browser::{listen, page, server};

const SYNC_INTERVAL_MILLIS: u32 = 20_000;

/// Draws nothing, and keeps the history in step for a page that has no other online code.
#[component]
pub fn ResultSync() -> impl IntoView {
    Client::get().into_iter().for_each(Client::keep_in_sync);
}

impl Client {
    /// Syncs at each sign-in, on the tab's return and now and then, for as long as the current
    /// component lives. So it also finds out if the sign-in has been ended elsewhere.
    pub fn keep_in_sync(self) {
        let sync = move || {
            if page::is_visible() {
                self.sync();
            }
        };
        Effect::watch(move || self.session(), move |_, _, _| sync(), true);
        listen(ev::visibilitychange, move |_| sync());
        StoredValue::new_local(Interval::new(SYNC_INTERVAL_MILLIS, sync));
    }

    /// Someone who has never played online asks the server nothing.
    pub fn sync(self) {
        self.revoke_tokens();
        if self.membership().token.is_some() {
            // What fails is fetched the next time.
            spawn_local(async move { _ = self.fetch_results().await });
        }
    }

    /// Keeps track of one's own game while it is open or a rematch is awaited, and then of the rematch.
    /// Its result goes in the history as it ends.
    pub fn note(self, view: &GameView) {
        let Some(seat) = view.seat else { return };
        let is_tracked = self.membership().games.contains(&view.id);
        let awaits_rematch = view.players[seat].wants_rematch && view.rematch.is_none();
        if (is_tracked || self.has_result(view.game, view.id)) && !self.keep_result(view) {
            return;
        }
        if is_tracked {
            view.rematch.into_iter().for_each(|next| self.track(next, true));
        }
        if is_tracked != (view.status.is_open() || awaits_rematch) {
            self.track(view.id, !is_tracked);
        }
    }

    async fn fetch_results(self) -> Result<(), Problem> {
        let mut ended = Vec::<EndedGame>::new();
        let before = self.membership();
        let account = loop {
            let page: Identity = self.ask(&format!("/account?skip={}", ended.len())).await?;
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
        let is_news = account != before.account || !cleared.is_empty();
        self.change(|membership| {
            membership.account = account;
            // What the server has lost must outlast a sign-out.
            membership
                .results
                .retain(|id, _| listed.contains(id) || !before.results.contains_key(id));
            membership.results.extend(cleared.iter().map(|result| (result.id, result.version)));
        });
        if is_news {
            self.edit(|_| ());
        }
        for EndedGame { id, .. } in wanted {
            match self.ask::<GameView>(&format!("/games/{id}")).await {
                Ok(view) => _ = self.keep_result(&view),
                // It must not hold up the others.
                Err(problem) if problem.error == server::UNREADABLE => {}
                Err(problem) => return Err(problem),
            }
        }
        self.change(|membership| membership.fetched.clear());
        Ok(())
    }

    fn has_result(self, game: GameKind, id: store::GameId) -> bool {
        self.store.with(|store| store.has_result(&game.key(), id))
    }

    /// Tells whether its result, if it has one, could be read.
    fn keep_result(self, view: &GameView) -> bool {
        let Some(record) = &view.record else { return true };
        let keep = match view.game {
            GameKind::Battleship => Store::keep_result::<Battleship>,
            GameKind::Chess => Store::keep_result::<Chess>,
            GameKind::Words => Store::keep_result::<Words>,
        };
        let kept = self.edit_store(|store, server| keep(store, server, record.get(), view.version));
        self.store.safeguard();
        kept.inspect_err(|flaw| self.report_misread(flaw)).is_ok()
    }
}

/// Whether a result that is not here has yet to come, rather than having been cleared. A guest plays
/// only in this browser, so theirs have all come but for the games that it still tracks.
fn is_new(membership: &Membership, EndedGame { id, .. }: &EndedGame) -> bool {
    let has_come = membership.results.contains_key(id) || membership.fetched.contains(id);
    !has_come && (membership.account.is_some() || membership.games.contains(id))
}
