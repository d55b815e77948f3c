//! How much one address may ask for. Each limit leaves room for a school behind one address.

use std::{
    collections::HashMap,
    num::NonZeroU32,
    sync::{Arc, Mutex, PoisonError},
    time::Duration,
};

use governor::{DefaultKeyedRateLimiter, Quota, RateLimiter};

use super::Address;
use crate::Error;

const MOST_SOCKETS: usize = 20_000;
const MOST_SOCKETS_FOR_AN_ADDRESS: usize = 500;

/// So many at once, and then one more for each period.
pub fn quota(burst: u32, period: Duration) -> Quota {
    let (quota, burst) = (Quota::with_period(period), NonZeroU32::new(burst));
    quota.zip(burst).map(|(quota, burst)| quota.allow_burst(burst)).expect("neither is zero")
}

/// One kind of thing that is rationed.
pub struct Rate {
    what: &'static str,
    limiter: Option<DefaultKeyedRateLimiter<Address>>,
}

impl Rate {
    pub fn check(&self, address: Address) -> Result<(), Error> {
        if self.limiter.as_ref().is_some_and(|limiter| limiter.check_key(&address).is_err()) {
            let message = format!(
                "Too many {} have come from your network. Wait a little, then try again.",
                self.what
            );
            return Err(Error::too_many("rate_limited", message));
        }
        Ok(())
    }
}

pub struct Limits {
    pub is_on: bool,
    pub requests: Rate,
    pub guests: Rate,
    pub games: Rate,
    /// At this rate a day's guessing has about one chance in ten million of finding a given code.
    pub codes: Rate,
    sockets: Mutex<(usize, HashMap<Address, usize>)>,
}

impl Limits {
    pub fn new(is_on: bool) -> Self {
        let rate = |what, burst, millis| Rate {
            what,
            limiter: is_on.then(|| RateLimiter::keyed(quota(burst, Duration::from_millis(millis)))),
        };
        Self {
            is_on,
            requests: rate("requests", 2000, 5),
            guests: rate("new players", 200, 5000),
            games: rate("new games", 300, 2000),
            codes: rate("invitation codes", 200, 3000),
            sockets: Mutex::default(),
        }
    }

    /// Frees the memory of addresses that have not been heard from.
    pub fn forget_idle(&self) {
        let rates = [&self.requests, &self.guests, &self.games, &self.codes];
        rates.iter().filter_map(|rate| rate.limiter.as_ref()).for_each(RateLimiter::retain_recent);
    }

    /// A place for one more socket, which is given back when it is dropped.
    pub fn admit_socket(self: &Arc<Self>, address: Address) -> Result<SocketPlace, Error> {
        let (total, each) = &mut *self.sockets.lock().unwrap_or_else(PoisonError::into_inner);
        if *total >= MOST_SOCKETS
            || self.is_on && each.get(&address) >= Some(&MOST_SOCKETS_FOR_AN_ADDRESS)
        {
            return Err(Error::too_many(
                "too_many_connections",
                "There are too many connections. Try again soon.",
            ));
        }
        *total += 1;
        *each.entry(address).or_default() += 1;
        Ok(SocketPlace(self.clone(), address))
    }
}

pub struct SocketPlace(Arc<Limits>, Address);

impl Drop for SocketPlace {
    fn drop(&mut self) {
        let (total, each) = &mut *self.0.sockets.lock().unwrap_or_else(PoisonError::into_inner);
        *total -= 1;
        if let Some(others) = each.remove(&self.1).filter(|&count| count > 1) {
            each.insert(self.1, others - 1);
        }
    }
}
