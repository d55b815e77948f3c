//! Telling the operator of a name that offends.

use protocol::{ApiError, ChallengeError, Report, RoomError};

use super::{People, Rival};
use crate::{Error, Player, database::Transaction, time::DAY};

/// From one player in a day.
const MAX_REPORTS: u32 = 20;

impl People {
    /// Notes a name as this player sees it. The same report again changes nothing.
    pub async fn report(&self, player: &Player, report: Report) -> Result<(), Error> {
        let rival = match report {
            Report::Opponent(opponent) => self.resolve(&player.id, opponent).await?,
            Report::Room { id, name } => {
                let room = self.database.room(id).await?.room;
                if !self.database.rooms_of(&player.id).await?.contains(&id) {
                    return Err(ApiError::Room(RoomError::NotJoined).into());
                }
                let (id, name) =
                    room.player_named(&name).ok_or(ApiError::Room(RoomError::NoSuchName))?;
                if id == player.id.as_str() {
                    return Err(ApiError::Challenge(ChallengeError::Oneself).into());
                }
                Rival { id: id.to_owned().into(), name: name.into() }
            }
        };
        let (reporter, now) = (player.id.clone(), self.cluster.now());
        let add = move |tx: Transaction| async move {
            let is_new = tx.add_report([&reporter, &rival.id], &rival.name, now).await?;
            if is_new && tx.reports_by(&reporter, now - DAY).await?.len() > MAX_REPORTS as usize {
                return Err(ApiError::TooManyReports { max: MAX_REPORTS }.into());
            }
            Ok(())
        };
        self.database.write(add).await
    }
}
