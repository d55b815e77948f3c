//! How much one address may ask for. Each limit leaves room for a school behind one address.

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

use super::Address;
use crate::{Error, lock, names};

const MOST_SOCKETS: usize = 20_000;
const MOST_SOCKETS_FOR_AN_ADDRESS: usize = 500;
const SLOW_ANSWER: Duration = Duration::from_secs(3);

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

/// One kind of thing that is rationed, for each key.
pub struct Rate<K: Hash + Eq + Clone = Address> {
    what: &'static str,
    limiter: Option<DefaultKeyedRateLimiter<K>>,
}

impl<K: Hash + Eq + Clone> Rate<K> {
    fn new(is_on: bool, what: &'static str, burst: u32, millis: u64) -> Self {
        Self {
            what,
            limiter: is_on.then(|| RateLimiter::keyed(quota(burst, Duration::from_millis(millis)))),
        }
    }

    pub fn check(&self, key: &K) -> Result<(), Error> {
        if self.limiter.as_ref().is_some_and(|limiter| limiter.check_key(key).is_err()) {
            let message = format!(
                "Too many {} have come from your network. Wait a little, then try again.",
                self.what
            );
            return Err(Error::too_many("rate_limited", message));
        }
        Ok(())
    }

    fn forget_idle(&self) {
        self.limiter.iter().for_each(RateLimiter::retain_recent);
    }
}

pub struct Limits {
    pub is_on: bool,
    proxies: Vec<IpNet>,
    pub requests: Rate,
    pub guests: Rate,
    pub games: Rate,
    /// At this rate a day's guessing has about one chance in ten million of finding a given code.
    pub codes: Rate,
    pub downloads: Rate,
    pub guesses: Rate,
    guesses_at_a_name: Rate<(String, Address)>,
    guesses_from_anywhere: Rate<String>,
    sockets: Mutex<(usize, HashMap<Address, usize>)>,
}

impl Limits {
    pub fn new(Policy { has_limits: is_on, proxies }: Policy) -> Self {
        Self {
            is_on,
            proxies,
            requests: Rate::new(is_on, "requests", 2000, 5),
            guests: Rate::new(is_on, "new players", 200, 5000),
            games: Rate::new(is_on, "new games", 300, 2000),
            codes: Rate::new(is_on, "invitation codes", 200, 3000),
            downloads: Rate::new(is_on, "downloads", 40, 60_000),
            guesses: Rate::new(is_on, "passwords", 100, 3000),
            guesses_at_a_name: Rate::new(is_on, "passwords for that name", 10, 30_000),
            guesses_from_anywhere: Rate::new(is_on, "passwords", 20, 30_000),
            sockets: Mutex::default(),
        }
    }

    pub fn trusts(&self, address: IpAddr) -> bool {
        self.proxies.iter().any(|proxy| proxy.contains(&address.to_canonical()))
    }

    /// Only an address is ever refused. A name that is guessed at from many is answered slowly, since
    /// to refuse would lock its owner out.
    pub async fn admit_guess(&self, name: &str, address: Address) -> Result<(), Error> {
        let name = names::key(name);
        self.guesses_at_a_name.check(&(name.clone(), address))?;
        self.guesses.check(&address)?;
        if self.guesses_from_anywhere.check(&name).is_err() {
            tokio::time::sleep(SLOW_ANSWER).await;
        }
        Ok(())
    }

    /// Frees the memory of addresses that have not been heard from.
    pub fn forget_idle(&self) {
        let rates = [
            &self.requests,
            &self.guests,
            &self.games,
            &self.codes,
            &self.downloads,
            &self.guesses,
        ];
        rates.into_iter().for_each(Rate::forget_idle);
        self.guesses_at_a_name.forget_idle();
        self.guesses_from_anywhere.forget_idle();
    }

    /// A place for one more socket, which is given back when it is dropped.
    pub fn admit_socket(self: &Arc<Self>, address: Address) -> Result<SocketPlace, Error> {
        let (total, each) = &mut *lock(&self.sockets);
        if *total >= MOST_SOCKETS
            || self.is_on && each.get(&address) >= Some(&MOST_SOCKETS_FOR_AN_ADDRESS)
        {
            return Err(Error::too_many(
                "too_many_connections",
                "There are too many connections. Try again soon.",
            ));
        }
        *total += 1;
        metrics::gauge!("wardroom_sockets").increment(1);
        *each.entry(address).or_default() += 1;
        Ok(SocketPlace(self.clone(), address))
    }
}

pub struct SocketPlace(Arc<Limits>, Address);

impl Drop for SocketPlace {
    fn drop(&mut self) {
        let (total, each) = &mut *lock(&self.0.sockets);
        *total -= 1;
        metrics::gauge!("wardroom_sockets").decrement(1);
        if let Some(others) = each.remove(&self.1).filter(|&count| count > 1) {
            each.insert(self.1, others - 1);
        }
    }
}
