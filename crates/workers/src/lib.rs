//! What the web app asks of its Web Workers, and their answers.
//!
//! Each worker is a program in `src/bin`. It gets a question's name, a space and the question as
//! JSON, and sends back JSON. The page and its workers always come from one build, so none of this
//! is stable.

pub mod battleship;
pub mod chess;
pub mod files;
pub mod words;

use serde::{Serialize, de::DeserializeOwned};

/// Something that takes too long to work out on the page's own thread.
pub trait Question: Serialize + DeserializeOwned {
    /// The program that answers it.
    const WORKER: &str;
    /// Tells it from that worker's other questions.
    const NAME: &str;
    /// What comes back.
    type Answer: Serialize + DeserializeOwned;

    /// The message that asks it.
    fn message(&self) -> String {
        [Self::NAME, " ", &serde_json::to_string(self).unwrap_or_default()].concat()
    }

    /// The answer in a worker's reply, unless it had none.
    fn read_answer(reply: &str) -> Option<Self::Answer> {
        serde_json::from_str(reply).ok()
    }
}

/// Names a worker, and then each question that it answers, that question's name and its answer.
macro_rules! questions {
    ($worker:literal: $($question:ident $name:literal => $answer:ty,)*) => {
        $(impl crate::Question for $question {
            const WORKER: &str = $worker;
            const NAME: &str = $name;
            type Answer = $answer;
        })*
    };
}
use questions;

/// The reply to `message`, if it asks a `Q` that `answer` can answer.
fn reply<Q: Question>(
    message: &str,
    answer: impl FnOnce(Q) -> Option<Q::Answer>,
) -> Option<String> {
    let question = message.strip_prefix(Q::NAME)?.strip_prefix(' ')?;
    serde_json::to_string(&answer(serde_json::from_str(question).ok()?)?).ok()
}

/// The nearest whole number.
#[expect(clippy::cast_possible_truncation, clippy::cast_sign_loss, reason = "it saturates")]
pub fn nearest(number: f64) -> u16 {
    number.round() as u16
}
