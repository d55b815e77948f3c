//! Someone who plays through the API.

use serde_json::{Value, json};
use ureq::{Agent, Body, http::Response};

use super::{Club, eventually, text};

#[derive(Clone, Copy)]
pub struct Person<'a> {
    pub(super) club: &'a Club,
    pub token: &'a str,
}

impl<'a> Person<'a> {
    pub fn get(self, path: &str) -> Value {
        let request = agent().get(self.club.api(path));
        read(request.header("authorization", format!("Bearer {}", self.token)).call())
    }

    pub fn post(self, path: &str, body: &Value) -> Value {
        let mut request = agent().post(self.club.api(path));
        if !self.token.is_empty() {
            request = request.header("authorization", format!("Bearer {}", self.token));
        }
        read(request.send(body.to_string()))
    }

    /// A new game, and its invitation link.
    pub fn invite(self, terms: &Value) -> (Game<'a>, String) {
        let made = self.post("/games", terms);
        let (id, code) = (text(&made["id"]), text(&made["invite"]));
        (self.game(id), format!("{}/online#{id}-{code}", self.club.url))
    }

    pub fn challenge(self, name: &str, terms: &Value) -> Game<'a> {
        let challenge = json!({"opponent": {"account": name}, "terms": terms});
        self.game(text(&self.post("/challenges", &challenge)["id"]))
    }

    pub fn game(self, id: &str) -> Game<'a> {
        Game { person: self, id: id.into() }
    }

    /// Waits until the lobby lists just these bots.
    pub fn sees_in_lobby(self, names: &[&str]) {
        eventually(|| {
            let lobby = self.get("/lobby");
            lobby["bots"]
                .as_array()?
                .iter()
                .map(|bot| text(&bot["name"]))
                .eq(names.iter().copied())
                .then_some(())
        });
    }
}

/// A game, from one person's seat.
pub struct Game<'a> {
    person: Person<'a>,
    pub id: String,
}

impl Game<'_> {
    pub fn view(&self) -> Value {
        self.person.get(&format!("/games/{}", self.id))
    }

    #[track_caller]
    pub fn wait_until(&self, holds: impl Fn(&Value) -> bool) -> Value {
        eventually(|| Some(self.view()).filter(&holds))
    }

    /// Waits until this person alone is awaited, or the game has ended.
    #[track_caller]
    pub fn turn(&self) -> Value {
        self.wait_until(|view| {
            has_ended(view)
                || view["status"] == "playing" && view["to_act"] == json!([view["seat"]])
        })
    }

    #[track_caller]
    pub fn end(&self) -> Value {
        self.wait_until(has_ended)
    }

    /// Does it at once, whoever is awaited.
    pub fn act(&self, action: &str) -> Value {
        let act = json!({"nth": self.view()["nth"], "action": action});
        self.person.post(&format!("/games/{}/actions", self.id), &act)
    }

    /// Does each of these in turn. They are separated by semicolons.
    #[track_caller]
    pub fn play(&self, actions: &str) {
        for action in actions.split("; ") {
            self.turn();
            self.act(action);
        }
    }

    /// Plays a battle to its end, firing from the last cell to the first.
    #[track_caller]
    pub fn play_out(&self) -> Value {
        loop {
            let view = self.turn();
            let own = &view["state"]["battle"]["seats"][usize::from(view["seat"] == 1)];
            let Some(rows) = own["target"].as_array().filter(|_| !has_ended(&view)) else {
                if has_ended(&view) {
                    return view;
                }
                self.act("place random");
                continue;
            };
            let mut cells = Vec::new();
            for (letter, row) in ('A'..).zip(rows) {
                cells.extend(
                    text(row).match_indices('.').map(|(at, _)| format!("{letter}{}", at + 1)),
                );
            }
            let shots = cells.into_iter().rev().zip(0..own["shots_due"].as_u64().unwrap_or(1));
            self.act(&shots.map(|(cell, _)| cell).collect::<Vec<_>>().join(" "));
        }
    }
}

fn has_ended(view: &Value) -> bool {
    view["status"] == "over" || view["status"] == "called_off"
}

fn agent() -> Agent {
    Agent::config_builder().http_status_as_error(false).proxy(None).build().into()
}

fn read(sent: Result<Response<Body>, ureq::Error>) -> Value {
    let mut response = sent.expect("the server answers");
    let body = response.body_mut().read_to_string().expect("the answer is text");
    assert!(response.status().is_success(), "the server refused: {body}");
    serde_json::from_str(&body).expect("the answer is JSON")
}
