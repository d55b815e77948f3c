//! This browser as a guest of the server, or signed in to it.

use leptos::prelude::*;
use matches::Name;
use protocol::{
    ClubInfo,
    rooms::{RoomId, RoomStatus, RoomView},
};
use store::{GameId, LastRoom, Membership, Store, Timestamp};

use super::Connection;
use crate::{
    browser::{StoreSignals, kept, server, time},
    ui::Binding,
};

/// For how long after their last game a guest is told of a request for a rematch.
const RECENT_MILLIS: Timestamp = 2 * 24 * 60 * 60 * 1000;

/// Under this name the tab keeps a recovery code through a reload.
const RECOVERY_CODE: &str = "account/code";

/// What this tab knows of the club that runs the server, and its way in if that is members-only.
#[derive(Clone, Copy, Default)]
pub struct Club {
    pub(super) info: RwSignal<Option<ClubInfo>>,
    /// Whether the player is being asked for its code.
    pub(super) is_asked: RwSignal<bool>,
    /// The code, once the server has taken it. A page that was refused is then built again.
    pub code: RwSignal<Option<String>>,
}

#[derive(Clone, Copy)]
pub struct Client {
    pub(super) store: StoreSignals,
    session: Memo<u32>,
    /// With the session that it belongs to. It may arrive after the page that asked for it has gone.
    recovery_code: RwSignal<Option<(u32, String)>>,
    pub club: Club,
    /// Whether something from the server could not be read.
    pub(super) has_misread: RwSignal<bool>,
    /// Whether a page has shown what the server keeps of the player.
    wants_sync: RwSignal<bool>,
    /// The tab's one connection, once any page has needed it, and what it is to live as long as.
    pub(super) connection: RwSignal<Option<Connection>>,
    pub(super) owner: StoredValue<Owner>,
}

impl Client {
    /// Makes one for every component below this one, if the site has a server.
    pub fn provide(store: StoreSignals) -> Option<Self> {
        let address = server::address()?;
        // Whatever follows the session thereby starts after the last one's drafts have gone.
        let session = Memo::new(move |_| {
            let session = store.follow(|store| store.membership(&address).device.session);
            kept::enter_session(session);
            session
        });
        let first = session.get_untracked();
        let recovery_code = kept::recall(RECOVERY_CODE).flatten().map(|code| (first, code));
        let client = Self {
            store,
            session,
            recovery_code: RwSignal::new(recovery_code),
            club: Club::default(),
            has_misread: RwSignal::new(false),
            wants_sync: RwSignal::new(false),
            connection: RwSignal::new(None),
            owner: StoredValue::new(Owner::current()?),
        };
        provide_context(client);
        Some(client)
    }

    /// None on a site with no server.
    pub fn get() -> Option<Self> {
        use_context()
    }

    pub fn membership(self) -> Membership {
        self.with_store(Store::membership)
    }

    /// Reads the membership, and again whenever someone signs in or out, in any tab.
    pub fn follow<T>(self, read: impl FnOnce(Membership) -> T) -> T {
        self.store.follow(|_| ());
        read(self.membership())
    }

    /// The name that it is signed in under, followed as that changes.
    pub fn account(self) -> Option<String> {
        self.follow(|membership| membership.account)
    }

    /// Changes at each sign-in and sign-out, in any tab.
    pub fn session(self) -> u32 {
        self.session.get()
    }

    /// A recovery code that the player has yet to put away.
    pub fn recovery_code(self) -> Option<String> {
        let current = self.session();
        self.recovery_code.get().and_then(|(session, code)| (session == current).then_some(code))
    }

    /// It lasts until the session ends.
    pub fn set_recovery_code(self, code: Option<String>) {
        // Reading the session first deletes what was kept in the last one.
        let session = self.session.get_untracked();
        kept::make_private(RECOVERY_CODE);
        kept::keep(RECOVERY_CODE, &code);
        self.recovery_code.set(code.map(|code| (session, code)));
    }

    /// How many online games are here, under way or finished.
    pub fn count_games(self) -> usize {
        self.store.follow(|_| ());
        self.with_store(Store::count_online_games)
    }

    /// The player's name for a game: the one that they last gave, or else their account's, or else the
    /// one in the settings.
    pub fn name(self) -> Binding<Name> {
        let get = move || {
            let own = self.follow(|own| own.name.or(own.account.map(|name| Name::clipped(&name))));
            own.unwrap_or_else(|| self.store.setting(|settings| settings.name.clone()))
        };
        Binding::new(get, move |name| self.edit(|membership| membership.name = Some(name)))
    }

    /// Whether the server may have news for the player. Anyone else sends it nothing.
    pub fn expects_news(self) -> bool {
        let is_active = |own: &Membership| {
            own.account.is_some()
                || !own.games.is_empty()
                || own.awaits_moved_results
                || time::now() < own.last_played + RECENT_MILLIS
        };
        self.follow(|own| own.token.is_some() && (self.wants_sync.get() || is_active(&own)))
    }

    /// Whether the tab needs the code that talks to the server.
    pub fn is_online(self) -> bool {
        self.connection.read().is_some()
            || self.club.is_asked.get()
            || self.expects_news()
            || self.follow(|own| own.wants_push || !own.device.to_revoke.is_empty())
    }

    /// Has the results of anyone who has ever played online kept up to date from now on.
    pub fn keep_in_sync(self) {
        self.wants_sync.set(true);
    }

    /// Whether the player has asked for their daily games to be sent, and compared with everyone's.
    pub fn compares_dailies(self) -> Binding<bool> {
        let set = move |is_on| self.edit(|own| own.compares_dailies = is_on);
        Binding::new(move || self.follow(|own| own.compares_dailies), set)
    }

    /// Takes effect at once. The server is told as soon as it can be.
    pub fn sign_out(self) {
        self.edit_store(Store::sign_out);
    }

    /// The player knows that the server has signed them out.
    pub fn dismiss_signed_out(self) {
        self.edit(|membership| membership.device.signed_out = None);
    }

    /// Forgets a guest that the server has swept away, or a sign-in that it has ended, unless the
    /// token that was `sent` has been replaced meanwhile, or is about to be.
    pub(super) fn on_unauthorized(self, sent: Option<&str>) {
        let Membership { token, device, .. } = self.membership();
        if sent.is_some() && token.as_deref() == sent && time::now() >= device.replacing_token_until
        {
            self.edit_store(Store::lose_token);
        }
    }

    /// Logs something from the server that cannot be read, and has the player told.
    pub(super) fn report_misread(self, cause: &dyn std::fmt::Display) {
        server::log_unreadable(cause);
        self.has_misread.set(true);
    }

    /// Has the player told how this game ends, whenever that is.
    pub(super) fn track(self, id: GameId) {
        if !self.membership().games.contains(&id) {
            self.edit(|membership| membership.games.push(id));
        }
    }

    /// Keeps the way back to a room of the player's own, until they have no more to do there.
    pub(super) fn note_room(self, view: &RoomView) {
        let (last, now) = (self.membership().room, time::now());
        if view.is_removed {
            self.forget_room(view.id);
        } else if view.is_host || view.you.is_some() {
            let is_over = view.status == RoomStatus::Over;
            if last.is_none_or(|last| (last.id, last.is_over) != (view.id, is_over)) {
                self.edit(|own| {
                    (own.room, own.last_played) =
                        (Some(LastRoom { id: view.id, date: now, is_over }), now);
                });
            }
        }
    }

    pub fn forget_room(self, id: RoomId) {
        if self.membership().room.is_some_and(|last| last.id == id) {
            self.edit(|membership| membership.room = None);
        }
    }

    pub(super) fn untrack(self, id: GameId) {
        if self.membership().games.contains(&id) {
            self.edit(|membership| membership.games.retain(|&other| other != id));
        }
    }

    pub(super) fn change(self, change: impl FnOnce(&mut Membership)) {
        self.with_store(|store, server| store.change_membership(server, change));
    }

    /// As [`Client::change`], for something that a page may be showing.
    pub(super) fn edit(self, change: impl FnOnce(&mut Membership)) {
        self.edit_store(|store, server| store.change_membership(server, change));
    }

    fn with_store<T>(self, task: impl FnOnce(&mut Store, &str) -> T) -> T {
        self.store.with(|store| task(store, &server::address().unwrap_or_default()))
    }

    pub(super) fn edit_store<T>(self, task: impl FnOnce(&mut Store, &str) -> T) -> T {
        self.store.edit(|store| task(store, &server::address().unwrap_or_default()))
    }
}
