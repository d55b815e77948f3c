//! Timed requests to the server under test.

use std::time::{Duration, Instant};

use anyhow::Context;
use serde_json::{Value, json};

pub struct Client {
    /// The name of the server's database.
    pub database: &'static str,
    api: String,
    agent: ureq::Agent,
}

impl Client {
    pub fn new(database: &'static str, api: String) -> Self {
        Self { database, api, agent: ureq::Agent::config_builder().proxy(None).build().new_agent() }
    }

    /// As the player of this number, whose token is their id. With no body, it is a `GET`.
    pub fn call(&self, player: u32, path: &str, body: Option<&Value>) -> anyhow::Result<Value> {
        let (url, bearer) = (self.api.clone() + path, format!("Bearer p{player}"));
        let response = match body {
            Some(body) => {
                self.agent.post(url).header("authorization", bearer).send(body.to_string())
            }
            None => self.agent.get(url).header("authorization", bearer).call(),
        };
        Ok(serde_json::from_slice(&response.context(path.to_owned())?.into_body().read_to_vec()?)?)
    }

    /// Starts a game of chess with three days a move, and gives its path.
    pub fn game_of_days(&self, [host, guest]: [u32; 2]) -> anyhow::Result<String> {
        let offer =
            self.call(host, "/games", Some(&json!({"game": "chess", "clock": {"days": 3}})))?;
        let game = format!("/games/{}", offer["id"].as_str().context("no id")?);
        self.call(guest, &format!("{game}/join"), Some(&json!({"invite": offer["invite"]})))?;
        Ok(game)
    }

    /// Makes 1,000 requests, with this pause after each, and prints how long they took.
    pub fn time(
        &self,
        what: &str,
        pause: Duration,
        request: impl Fn(u32) -> anyhow::Result<Value>,
    ) -> anyhow::Result<()> {
        let time = |nth| {
            let asked = Instant::now();
            let (answer, time) = (request(nth)?, asked.elapsed());
            std::thread::sleep(pause);
            Ok((time, answer.to_string().len()))
        };
        let mut times = (0..1000).map(time).collect::<anyhow::Result<Vec<_>>>()?;
        times.sort();
        let [(median, bytes), (slow, _), (worst, _)] = [500, 990, 999].map(|place| times[place]);
        println!(
            "{}, {what}: median {median:.1?}, 99th percentile {slow:.1?}, worst {worst:.1?}; {bytes} bytes",
            self.database
        );
        Ok(())
    }
}
