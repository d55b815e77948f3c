//! One game, by invitation or by a challenge to another bot.

use anyhow::{Context, Result, ensure};
use protocol::{BOT_MARK, Challenge, GameView, Invitation, Join, NewGame, Opponent};

use crate::online::{Api, Bot, RequestError, Session, client::Topic, note, retry, session::Event};

pub fn join(session: &mut Session<impl Bot>, Invitation { id, invite }: Invitation) -> Result<()> {
    let seated = session.api.game(id).map_err(anyhow::Error::from).and_then(|view| {
        session.check_game(&view)?;
        Ok(take_seat(&session.api, &view, invite)?)
    });
    play(session, seated.context("Cannot join the game")?)
}

pub fn challenge<B: Bot>(session: &mut Session<B>, name: &str) -> Result<()> {
    let challenge = Challenge {
        opponent: Opponent::Account(name.trim_end_matches(BOT_MARK).into()),
        terms: NewGame { game: Session::<B>::KIND, ..NewGame::default() },
    };
    // If the other bot's own challenge is unanswered, that is the game which comes back.
    let seated =
        session.api.post("/challenges", &challenge).map_err(anyhow::Error::from).and_then(|view| {
            session.check_game(&view)?;
            Ok(take_seat(&session.api, &view, String::new())?)
        });
    play(session, seated.with_context(|| format!("Cannot challenge {name}"))?)
}

/// Takes a seat or accepts a challenge. If the bot has its seat already, nothing changes.
pub fn take_seat(api: &Api, game: &GameView, invite: String) -> Result<GameView, RequestError> {
    let join = Join { invite, ..Join::default() };
    retry(|| api.post(&format!("/games/{}/join", game.id), &join))
}

fn play(session: &mut Session<impl Bot>, view: GameView) -> Result<()> {
    session.listen(Topic::Game(view.id))?;
    session.play(view)?;
    loop {
        if let Event::Finished(_, ending) = session.next()? {
            let ending = ending?;
            ensure!(ending.is_played_out(), ending.to_string());
            note(ending);
            return Ok(());
        }
    }
}
