//! How much one address may ask for. Each limit leaves room for a school of 1,000 behind one address.

use std::{
    collections::HashMap,
    hash::Hash,
    net::IpAddr,
    num::NonZeroU32,
    sync::{Arc, Mutex},
    time::Duration,
};

use governor::{DefaultKeyedRateLimiter, Quota, RateLimiter};
use ipnet::IpNet;
use protocol::{ApiError, ConnectionLimit, RateLimit};
use tokio::sync::{Semaphore, SemaphorePermit};

use super::{Address, extract::Requester};
use crate::{accounts::names, lock, secrets};

/// In all, and for one address.
const MAX_SOCKETS: [usize; 2] = [20_000, 10_000];
/// So many of those may only watch, which leaves room for those who play.
const MAX_SPECTATORS: [usize; 2] = [10_000, 4000];
/// The longest that a password waits for its turn. It is less than the page's timeout.
const MAX_GUESS_DELAY: Duration = Duration::from_secs(8);

/// So many at once, and then one more for each period.
pub fn quota(burst: u32, period: Duration) -> Quota {
    let (quota, burst) = (Quota::with_period(period), NonZeroU32::new(burst));
    quota.zip(burst).map(|(quota, burst)| quota.allow_burst(burst)).expect("neither is zero")
}

/// How far addresses are limited, and believed.
pub struct Policy {
    /// Whether each address has limits.
    pub has_limits: bool,
    /// Those whose `X-Forwarded-For` is believed.
    pub proxies: Vec<IpNet>,
}

/// One kind of thing that is limited, for each key.
pub struct Rate<K: Hash + Eq + Clone = Address> {
    what: RateLimit,
    limiter: Option<DefaultKeyedRateLimiter<K>>,
}

impl<K: Hash + Eq + Clone> Rate<K> {
    fn new(is_on: bool, what: RateLimit, burst: u32, period: Duration) -> Self {
        Self { what, limiter: is_on.then(|| RateLimiter::keyed(quota(burst, period))) }
    }

    pub fn check(&self, key: &K) -> Result<(), ApiError> {
        if self.limiter.as_ref().is_some_and(|limiter| limiter.check_key(key).is_err()) {
            return Err(ApiError::RateLimited(self.what.clone()));
        }
        Ok(())
    }

    async fn wait_for_turn(&self, key: &K) {
        if let Some(limiter) = &self.limiter {
            limiter.until_key_ready(key).await;
        }
    }

    fn evict_idle(&self) {
        if let Some(limiter) = &self.limiter {
            limiter.retain_recent();
            limiter.shrink_to_fit();
        }
    }
}

pub struct Limits {
    pub is_on: bool,
    proxies: Vec<IpNet>,
    pub requests: Rate,
    pub guests: Rate,
    pub games: Rate,
    /// At this rate a day's guessing has about one chance in three million of finding a given code.
    pub codes: Rate,
    pub downloads: Rate,
    guesses: Rate,
    /// By the hash of the name's key, which has one size however long the name is.
    guesses_at_a_name: Rate<String>,
    overdue_guesses: Semaphore,
    pub sockets: Arc<Slots>,
    pub spectators: Arc<Slots>,
}

impl Limits {
    pub fn new(Policy { has_limits: is_on, proxies }: Policy) -> Self {
        Self {
            is_on,
            proxies,
            requests: Rate::new(is_on, RateLimit::Requests, 30_000, Duration::from_micros(250)),
            guests: Rate::new(is_on, RateLimit::Players, 5000, Duration::from_secs(1)),
            games: Rate::new(is_on, RateLimit::Games, 5000, Duration::from_millis(200)),
            codes: Rate::new(is_on, RateLimit::Codes, 5000, Duration::from_secs(1)),
            downloads: Rate::new(is_on, RateLimit::Downloads, 1000, Duration::from_secs(10)),
            guesses: Rate::new(is_on, RateLimit::Passwords, 3000, Duration::from_millis(200)),
            guesses_at_a_name: Rate::new(is_on, RateLimit::Passwords, 10, Duration::from_secs(3)),
            overdue_guesses: Semaphore::new(1),
            sockets: Slots::new(is_on, MAX_SOCKETS),
            spectators: Slots::new(is_on, MAX_SPECTATORS),
        }
    }

    pub fn trusts(&self, address: IpAddr) -> bool {
        self.proxies.iter().any(|proxy| proxy.contains(&address.to_canonical()))
    }

    /// A guess is slowed and never refused: a guesser may share the owner's address, as in a school. Those
    /// that have waited in vain go one at a time, which leaves room for everyone else's sign-in.
    pub async fn slow_guesses(
        &self,
        name: &str,
        requester: Requester,
    ) -> Result<Option<SemaphorePermit<'_>>, ApiError> {
        let turn = async {
            self.guesses_at_a_name.wait_for_turn(&secrets::hash(&names::key(name))).await;
            self.guesses.wait_for_turn(&requester.address).await;
        };
        let wait = async {
            let is_overdue = tokio::time::timeout(MAX_GUESS_DELAY, turn).await.is_err();
            if is_overdue { self.overdue_guesses.acquire().await.ok() } else { None }
        };
        requester
            .hung_up
            .run_until_cancelled(wait)
            .await
            .ok_or(ApiError::RateLimited(RateLimit::Passwords))
    }

    /// Frees the memory of addresses that have not been heard from.
    pub fn evict_idle(&self) {
        let rates = [
            &self.requests,
            &self.guests,
            &self.games,
            &self.codes,
            &self.downloads,
            &self.guesses,
        ];
        rates.into_iter().for_each(Rate::evict_idle);
        self.guesses_at_a_name.evict_idle();
    }
}

/// Counts open sockets, in all and for each address.
pub struct Slots {
    max_total: usize,
    max_each: usize,
    taken: Mutex<(usize, HashMap<Address, usize>)>,
}

impl Slots {
    fn new(limits_each: bool, [max_total, max_each]: [usize; 2]) -> Arc<Self> {
        let max_each = if limits_each { max_each } else { max_total };
        Arc::new(Self { max_total, max_each, taken: Mutex::default() })
    }

    /// A slot for one more, which is given back when it is dropped.
    pub fn take(self: &Arc<Self>, address: Address) -> Result<Slot, ApiError> {
        let (total, each) = &mut *lock(&self.taken);
        if *total >= self.max_total || each.get(&address) >= Some(&self.max_each) {
            return Err(ApiError::TooManyConnections(ConnectionLimit::Server));
        }
        *total += 1;
        *each.entry(address).or_default() += 1;
        Ok(Slot(self.clone(), address))
    }
}

pub struct Slot(Arc<Slots>, Address);

impl Drop for Slot {
    fn drop(&mut self) {
        let (total, each) = &mut *lock(&self.0.taken);
        *total -= 1;
        if let Some(others) = each.remove(&self.1).filter(|&count| count > 1) {
            each.insert(self.1, others - 1);
        }
    }
}

#[test]
fn a_slot_that_is_given_back_can_be_taken_again() {
    let (slots, address) =
        (Slots::new(true, [10, 3]), Address::from(std::net::IpAddr::from([127, 0, 0, 1])));
    let mut held: Vec<_> = std::iter::from_fn(|| slots.take(address).ok()).take(9).collect();
    assert_eq!(held.len(), 3);
    held.pop();
    held.extend(std::iter::from_fn(|| slots.take(address).ok()).take(9));
    assert_eq!(held.len(), 3);
}
