//! The games of an arena or a knockout.

use anyhow::{Context, Result, bail, ensure};
use protocol::{
    Invitation, RoomError,
    rooms::{Activity, Format, JoinRoom, Own, Readiness, RoomId, RoomStatus, RoomView},
};
use records::GameId;

use super::report;
use crate::{
    online::{Api, Bot, Session, client::Topic, note, retry, session::Event},
    text,
};

/// A fault costs the bot only that game, but the command then fails at the end.
pub fn play(session: &mut Session<impl Bot>, invitation: Invitation) -> Result<()> {
    let mut room = join(session, invitation).context("Cannot join the room")?;
    session.listen(Topic::Room(room.id))?;
    note(format_args!("{} has joined the room.", session.name));
    let (mut faults, mut is_leaving) = (0_u32, false);
    while room.status != RoomStatus::Over && !is_leaving || session.games_under_way() > 0 {
        match session.next()? {
            Event::Room(view) => {
                ensure!(!view.is_removed, RoomError::Removed);
                // Until the start, the host can change what is played.
                if view.terms != room.terms {
                    check(session, &view).context("The room has changed")?;
                }
                // A game that the bot failed to begin must not be its last.
                let has_missed = |own: &Own| own.activity == Activity::Missed && !own.is_out;
                if !is_leaving && view.you.as_ref().is_some_and(has_missed) {
                    set_ready(&session.api, room.id, true)?;
                }
                room = *view;
            }
            Event::Game(view) if view.room == Some(room.id) => take_up(session, view.id)?,
            Event::Finished(_, ending) => faults += u32::from(!report(&ending)),
            Event::Interrupted => {
                is_leaving = true;
                // The room may have paired the bot a moment before.
                if let Some(id) = set_ready(&session.api, room.id, false)?.game {
                    take_up(session, id)?;
                }
            }
            Event::Connected | Event::Game(_) => {}
        }
    }
    if let (RoomStatus::Over, Some(Own { standing, .. })) = (room.status, &room.you) {
        let (name, rank, points) =
            (&standing.name, standing.rank, text::count(standing.points, "point"));
        note(format_args!(
            "The room is over. {name} is in place {rank} of {}, with {points}.",
            room.players
        ));
    }
    ensure!(faults == 0, "The bot failed in {}.", text::count(faults, "game"));
    Ok(())
}

fn join(session: &Session<impl Bot>, Invitation { id, invite }: Invitation) -> Result<RoomView> {
    let api = &session.api;
    let room: RoomView = retry(|| api.get(&format!("/rooms/{id}")))?;
    check(session, &room)?;
    if room.status == RoomStatus::Over {
        return room.you.is_some().then_some(room).context("It is over.");
    }
    let join = JoinRoom { id: None, is_room: true, invite, name: None };
    let room: RoomView = retry(|| api.post(&format!("/rooms/{id}/join"), &join))?;
    let Some(own) = &room.you else { bail!(RoomError::NotJoined) };
    // An earlier run may have taken a break, or missed a game.
    if own.activity != Activity::Ready && !own.is_out {
        set_ready(api, id, true)?;
    }
    Ok(room)
}

fn check(session: &Session<impl Bot>, room: &RoomView) -> Result<()> {
    let is_for_bots = room.terms.format != Format::AllHands;
    ensure!(is_for_bots, "A bot cannot play All hands. Ask the host for an arena or a knockout.");
    session.check_terms(&room.terms.new_game())
}

/// The game is fetched, since the socket may lag behind one that the bot has just finished.
fn take_up(session: &mut Session<impl Bot>, id: GameId) -> Result<()> {
    let view = session.api.game(id)?;
    if view.status.is_open() { session.play(view) } else { Ok(()) }
}

fn set_ready(api: &Api, id: RoomId, is_ready: bool) -> Result<RoomView> {
    Ok(retry(|| api.post(&format!("/rooms/{id}/ready"), &Readiness { is_ready }))?)
}
