//! Waiting in the lobby, and playing whoever asks.

use std::num::NonZeroU32;

use anyhow::{Result, ensure};
use protocol::{Command, GameView, Status};
use records::GameId;

use super::{one_game::take_seat, report};
use crate::{
    console::complain,
    online::{
        Bot, Session,
        client::Topic,
        game::{RemoteGame, title},
        note,
        session::Event,
    },
    text,
};

pub fn serve<B: Bot>(session: &mut Session<B>, max_games: NonZeroU32) -> Result<()> {
    session.listen(Topic::Lobby(Session::<B>::KIND))?;
    let mut lobby = Lobby { session, max_games };
    while !lobby.session.leaving.is_set() || lobby.session.games_under_way() > 0 {
        let id = match lobby.session.next()? {
            Event::Connected if !lobby.session.leaving.is_set() => {
                let Session { name, api, .. } = &lobby.session;
                note(format_args!("{name} is in the lobby of {}.", api.server()));
                continue;
            }
            Event::Game(view) => view.id,
            Event::Finished(id, ending) => {
                report(&ending);
                // A rematch may have been asked for while the game's thread was ending.
                if ending.is_ok() { id } else { continue }
            }
            _ => continue,
        };
        if let Err(error) = lobby.attend(id) {
            complain(&format!("Game {id}: {error:#}"));
        }
    }
    Ok(())
}

struct Lobby<'a, B> {
    session: &'a mut Session<B>,
    max_games: NonZeroU32,
}

impl<B: Bot> Lobby<'_, B> {
    /// Does what a game now needs. It is fetched, since the socket may lag behind the bot's own actions.
    fn attend(&mut self, id: GameId) -> Result<()> {
        let view = self.session.api.game(id)?;
        if view.status == Status::Playing {
            self.session.play(view)
        } else if view.challenges_caller() {
            self.answer_challenge(view)
        } else if awaits_answer_to_rematch(&view) {
            self.answer_rematch(view)
        } else {
            Ok(())
        }
    }

    fn answer_challenge(&mut self, view: GameView) -> Result<()> {
        let accepted = self
            .check(&view)
            .and_then(|()| Ok(take_seat(&self.session.api, &view, String::new())?));
        match accepted {
            Ok(view) => self.session.play(view),
            Err(reason) => {
                note(format_args!("{}: declined. {reason:#}", title(&view)));
                Ok(RemoteGame::new(self.session.api.clone(), view).act(Command::Resign)?)
            }
        }
    }

    fn answer_rematch(&mut self, view: GameView) -> Result<()> {
        let mut game = RemoteGame::new(self.session.api.clone(), view);
        match self.check(game.view()).and_then(|()| Ok(game.act(Command::Rematch)?)) {
            Ok(()) => game.view().rematch.map_or(Ok(()), |next| self.attend(next)),
            Err(reason) => {
                note(format_args!("{}: declined a rematch. {reason:#}", title(game.view())));
                Ok(game.act(Command::NoRematch)?)
            }
        }
    }

    /// Fails with the reason, if the bot will not begin a game like this one.
    fn check(&self, view: &GameView) -> Result<()> {
        ensure!(!self.session.leaving.is_set(), "The bot is leaving.");
        let has_room = self.session.games_under_way() < self.max_games.get() as usize;
        ensure!(
            has_room,
            "The bot plays at most {} at once.",
            text::count(self.max_games.get(), "game")
        );
        self.session.check_game(view)
    }
}

fn awaits_answer_to_rematch(view: &GameView) -> bool {
    view.rematch.is_none() && view.others().any(|(_, other)| other.wants_rematch)
}
