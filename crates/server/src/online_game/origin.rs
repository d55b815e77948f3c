//! What follows from how a game's players met.

use protocol::Origin;

use crate::time::{DAY, HOUR, MINUTE, SECOND};

#[expect(clippy::struct_excessive_bools, reason = "they are independent rules")]
pub struct Policy {
    /// Whether it is in the lobby, and on its players' pages.
    pub is_listed: bool,
    /// Whether its result moves the ratings of two accounts.
    pub is_rated: bool,
    /// Whether one who abandons it waits longer in the queue.
    pub penalises_abandoning: bool,
    /// Whether a player may have only one game of this origin at a time.
    pub is_exclusive: bool,
    /// Whether a player may ask for a rematch only once, though they can always agree to one.
    pub limits_rematch_requests: bool,
    /// Whether its players may call it off before it begins, and have a rematch after it.
    pub is_voluntary: bool,
    /// How long a fleet or a first move may take, if not as long as any other move.
    pub opening_timeout: Option<u64>,
    /// The same, for a player who is away.
    pub no_show_timeout: Option<u64>,
    /// How long a move may take, with no clock.
    pub move_timeout: u64,
    /// How long a request for a rematch stands.
    pub rematch_timeout: u64,
    /// How long it waits for its players after an outage.
    pub outage_timeout: u64,
}

impl Policy {
    pub const fn of(origin: Origin) -> &'static Self {
        match origin {
            Origin::Invitation | Origin::Open | Origin::Challenge => &Self {
                is_listed: false,
                is_rated: false,
                penalises_abandoning: false,
                is_exclusive: false,
                limits_rematch_requests: false,
                is_voluntary: true,
                opening_timeout: None,
                no_show_timeout: None,
                move_timeout: 7 * DAY,
                rematch_timeout: DAY,
                outage_timeout: 7 * DAY,
            },
            Origin::Queue => &Self {
                is_listed: true,
                is_rated: true,
                penalises_abandoning: true,
                is_exclusive: true,
                limits_rematch_requests: true,
                is_voluntary: true,
                opening_timeout: Some(90 * SECOND),
                no_show_timeout: None,
                move_timeout: 7 * DAY,
                rematch_timeout: MINUTE,
                outage_timeout: HOUR,
            },
            // A whole room may be waiting for it.
            Origin::Room => &Self {
                is_listed: false,
                is_rated: false,
                penalises_abandoning: false,
                is_exclusive: false,
                limits_rematch_requests: false,
                is_voluntary: false,
                opening_timeout: Some(90 * SECOND),
                no_show_timeout: Some(30 * SECOND),
                move_timeout: 5 * MINUTE,
                rematch_timeout: 0,
                outage_timeout: 5 * MINUTE,
            },
        }
    }
}
