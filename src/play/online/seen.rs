//! What the player has been told of each game, so that each piece of news is told once.

use protocol::{GameView, Status};
use store::Seen;

use super::Client;
use crate::browser::time;

/// What one knows who has seen this view.
fn all_of(view: &GameView) -> Seen {
    let remarks =
        [view.said.map(|said| said.version), view.declined.map(|declined| declined.version)];
    Seen {
        version: remarks.into_iter().flatten().max().unwrap_or(0),
        moves: (view.status == Status::Playing).then_some(view.moves),
        has_draw_offer: view.draw_offer.is_some(),
        has_ended: !view.status.is_open(),
    }
}

impl Client {
    /// The player knows all that this view has to tell.
    pub(super) fn mark_seen(self, view: &GameView) {
        self.set_seen(view, all_of(view));
        self.untrack_if_told(view);
    }

    /// The player knows whose move it is.
    pub(super) fn mark_turn_seen(self, view: &GameView) {
        self.set_seen(view, Seen { moves: all_of(view).moves, ..self.seen(view) });
    }

    pub(super) fn has_unseen_remark(self, view: &GameView) -> bool {
        all_of(view).version > self.seen(view).version
    }

    /// The server may have gone back to a backup, and so to before what the player was told.
    pub(super) fn forget_lost_news(self, view: &GameView) {
        let seen = self.seen(view);
        if seen.version > view.version || seen.has_ended && view.status.is_open() {
            self.set_seen(view, Seen { version: all_of(view).version, ..Seen::default() });
        }
    }

    /// Stops following a game that has no more to tell, in favour of any rematch.
    pub(super) fn untrack_if_told(self, view: &GameView) {
        let (own, seen) = (self.membership(), self.seen(view));
        let is_answered = view.rematch.is_some()
            || !self.has_unseen_remark(view)
                && !view.seat.is_some_and(|seat| view.players[seat].wants_rematch);
        // A result that could not be read is fetched again.
        let is_kept = view.record.is_none() || own.results.contains_key(&view.id);
        if own.games.contains(&view.id) && seen.has_ended && is_answered && is_kept {
            view.rematch.into_iter().for_each(|next| self.track(next));
            self.untrack(view.id);
        }
    }

    fn seen(self, view: &GameView) -> Seen {
        self.membership().seen.get(&view.id).copied().unwrap_or_default()
    }

    fn set_seen(self, view: &GameView, seen: Seen) {
        if self.seen(view) != seen {
            self.edit(|own| (_, own.last_played) = (own.seen.insert(view.id, seen), time::now()));
        }
    }
}
