//! What a notification says. It is worded as it is sent, from the game as it then stands.

use matches::{Name, Seat};
use messages::Term;
use protocol::GameKind;
use serde::Serialize;

use super::{Push, Subject};
use crate::{
    Error,
    database::{Pending, Subscriber},
    matchmaking,
    online_game::{Notice, OnlineGame},
    text::{Language, t},
    time::{HOUR, MINUTE},
};

/// Few would wait longer in a queue.
const SEEKER_LIFETIME: u64 = 5 * MINUTE;

/// What the service worker is given.
#[derive(Serialize)]
pub struct Message {
    title: String,
    body: String,
    lang: &'static str,
    pub tag: String,
    /// What a press opens, from the site's root.
    url: String,
    /// The milliseconds for which it is worth delivering.
    #[serde(skip)]
    pub lifetime: u64,
}

/// Why a message is not sent.
pub enum Unsent {
    /// It is no longer true, or its player has seen it.
    Dropped,
    /// It is the one reminder of a deadline, and the game is on a screen that may have nobody at it.
    Postponed,
}

impl Push {
    pub(super) async fn messages(
        &self,
        pushes: &[Pending],
    ) -> Result<Vec<Result<Message, Unsent>>, Error> {
        let game_of = |push: &Pending| match push.subject() {
            Subject::Game(id, _) => Some(id),
            Subject::Seeker(_) => None,
        };
        let ids: Vec<_> = pushes.iter().filter_map(game_of).collect();
        let games = self.games.read_many(&ids).await?;
        let seekers = matchmaking::available(&self.database, self.cluster.now()).await?;
        let message = |push: &Pending| {
            let (Subscriber { player, language, .. }, subject) = (&push.subscriber, push.subject());
            let language = Language::nearest(language);
            let (lifetime, url, [title, body]) = match subject {
                Subject::Game(id, notice) => {
                    let game = games.iter().find(|game| game.id == id).ok_or(Unsent::Dropped)?;
                    let lifetime = self
                        .games
                        .with_context(|context| game.lifetime_of(notice, player, context));
                    let (lifetime, seat) =
                        lifetime.zip(game.seat_of(player)).ok_or(Unsent::Dropped)?;
                    if self.connections.registry().is_looking_at(player, id) {
                        return Err(if notice == Notice::Deadline {
                            Unsent::Postponed
                        } else {
                            Unsent::Dropped
                        });
                    }
                    (lifetime, format!("online#{id}"), words(game, seat, notice, language))
                }
                Subject::Seeker(game) => {
                    let is_sought = seekers.iter().any(|seeker| seeker.game == game);
                    let is_seeking = seekers.iter().any(|seeker| seeker.player == *player);
                    let words = [name_of(game, language).into(), t!(language, push_seeker)];
                    if !is_sought || is_seeking {
                        return Err(Unsent::Dropped);
                    }
                    (SEEKER_LIFETIME, format!("lobby#{}", game.key()), words)
                }
            };
            Ok(Message { title, body, lang: language.tag(), tag: subject.topic(), url, lifetime })
        };
        Ok(pushes.iter().map(message).collect())
    }
}

/// The title and the body.
fn words(game: &OnlineGame, seat: Seat, notice: Notice, language: Language) -> [String; 2] {
    let others = game.players().map(|(other, _)| other).filter(|&other| other != seat);
    let names = others.map(|other| game.name(other)).filter(|name| !name.is_blank());
    let names = names.map(|name: Name| language.given_name(name.as_str()));
    let kind = name_of(game.kind(), language);
    let title = match names.reduce(|list, next| t!(language, list_middle, list, next)) {
        Some(names) => t!(language, push_title, game = kind, names),
        None => kind.into(),
    };
    let body = match notice {
        Notice::Challenged => t!(language, push_challenged),
        Notice::Begun if game.awaits(seat) => t!(language, push_begun_own_move),
        Notice::Begun => t!(language, push_begun),
        Notice::Turn => t!(language, push_turn),
        Notice::Deadline => {
            t!(language, push_deadline, hours = game.reminder_lead().unwrap_or(0) / HOUR)
        }
        Notice::Rematch => t!(language, push_rematch),
        Notice::Ended => match game.result().map(|result| result.winner) {
            Some(Some(winner)) if winner == seat => t!(language, push_won),
            Some(Some(_)) => t!(language, push_lost),
            Some(None) => t!(language, push_drawn),
            None if game.challenged().is_some() => t!(language, push_declined),
            None => t!(language, push_cancelled),
        },
    };
    [title, body]
}

fn name_of(game: GameKind, language: Language) -> Term {
    Term::new(t!(language, game_name, game = Term::new("", game.key())), game.key())
}
