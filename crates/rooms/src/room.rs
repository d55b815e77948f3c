//! What a host and the players can do, and what happens as time passes.

use matches::Name;
use protocol::{
    ApiError, BotError, GameKind, InviteError, RoomError,
    rooms::{Activity, Format, Pick, ROOM_SIZE, RoomId, RoomSettings, RoomStatus, RoomTerms},
};
use rand::Rng;
use records::GameId;
use serde::{Deserialize, Serialize};

use crate::{
    NewPairing, Outcome, Preparation, Prepared, SECOND, Time, all_hands::AllHands, clock::Clock,
    members::Members, tournament::Tournament,
};

const MAX_MINUTES: u16 = 180;
const MAX_SECONDS: u16 = 120;
/// How long a room is kept once nothing happens in it.
const KEPT_FOR: Time = 7 * 24 * 60 * 60 * SECOND;
/// Those who were removed keep their numbers, so there must be an end to them too.
const MAX_EVER_JOINED: usize = 3 * *ROOM_SIZE.end();

/// What a room needs to know of the world.
pub struct Context<'a> {
    /// The server's time, which stands still while it is down.
    pub now: Time,
    /// Whether a player is at the room, or has just been.
    pub is_here: &'a dyn Fn(&str) -> bool,
}

/// Someone who asks for a place.
#[derive(Clone, Copy)]
pub struct Newcomer<'a> {
    /// Who.
    pub player: &'a str,
    /// The name that they want. A blank one is generated.
    pub name: &'a Name,
    /// Whether they are a bot, which joins only if the host allows that.
    pub is_bot: bool,
}

/// A room, with its secrets.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Room {
    pub(crate) id: RoomId,
    pub(crate) code: String,
    /// None once they have deleted their data.
    pub(crate) host: Option<String>,
    pub(crate) terms: RoomTerms,
    pub(crate) members: Members,
    pub(crate) is_locked: bool,
    pub(crate) generates_names: bool,
    #[serde(default)]
    pub(crate) admits_bots: bool,
    pub(crate) stage: Stage,
    /// When its stage last changed, or a player came.
    used: Time,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Stage {
    Waiting,
    Playing(Event, Clock),
    Over(Event),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Event {
    AllHands(AllHands),
    Tournament(Tournament),
}

impl Room {
    /// An empty room. Whether its games can be made is for the server to check.
    pub fn new(
        id: RoomId,
        code: String,
        host: &str,
        terms: RoomTerms,
        now: Time,
    ) -> Result<Self, ApiError> {
        Ok(Self {
            id,
            code,
            host: Some(host.into()),
            terms: checked(terms)?,
            members: Members::default(),
            is_locked: false,
            generates_names: false,
            admits_bots: false,
            stage: Stage::Waiting,
            used: now,
        })
    }

    /// Its id.
    pub const fn id(&self) -> RoomId {
        self.id
    }

    /// The code that joins it.
    pub fn code(&self) -> &str {
        &self.code
    }

    /// The players who have joined since it was `earlier`.
    pub fn joined_since(&self, earlier: &Self) -> impl Iterator<Item = &str> {
        self.members
            .all()
            .iter()
            .skip(earlier.members.all().len())
            .filter_map(|member| member.player.as_deref())
    }

    /// The player with this name, and their game under way.
    pub fn game_of(&self, name: &str) -> Option<(String, GameId)> {
        let number = self.members.named(name)?;
        self.members[number].player.clone().zip(self.tournament()?.game_of(number))
    }

    /// The player with this name, or one like it, and the name as they have it.
    pub fn player_named(&self, name: &str) -> Option<(&str, &str)> {
        let member = &self.members[self.members.named(name)?];
        member.player.as_deref().zip(member.name.as_deref())
    }

    /// What it plays.
    pub const fn terms(&self) -> &RoomTerms {
        &self.terms
    }

    /// How far it has come.
    pub const fn status(&self) -> RoomStatus {
        match self.stage {
            Stage::Waiting => RoomStatus::Waiting,
            Stage::Playing(..) => RoomStatus::Playing,
            Stage::Over(_) => RoomStatus::Over,
        }
    }

    /// Gives a player a place, unless they have one.
    pub fn join(
        &mut self,
        Newcomer { player, name, is_bot }: Newcomer,
        code: &str,
        now: Time,
        rng: &mut impl Rng,
    ) -> Result<(), ApiError> {
        if self.members.number_of(player).is_some() {
            return self.number_of(player).map(drop);
        } else if code != self.code {
            return Err(ApiError::BadInvite(InviteError::NotForThisGame));
        } else if is_bot && !self.admits_bots {
            return Err(ApiError::Bot(BotError::NotAdmitted));
        } else if self.is_locked && !self.is_host(player) {
            return Err(ApiError::Room(RoomError::Locked));
        } else if self.members.numbers().count() >= *ROOM_SIZE.end()
            || self.members.all().len() >= MAX_EVER_JOINED
        {
            return Err(ApiError::RoomFull { max: *ROOM_SIZE.end() });
        }
        let wanted = Some(name.or("")).filter(|_| is_bot || !self.generates_names);
        let number = self.members.add(player, is_bot, wanted, rng);
        if let Stage::Playing(Event::Tournament(tournament), _) = &mut self.stage {
            tournament.admit(number, &mut self.members);
        }
        self.used = now;
        Ok(())
    }

    /// Notes a player's cell for the round that is open.
    pub fn pick(&mut self, player: &str, pick: Pick) -> Result<(), ApiError> {
        let number = self.number_of(player)?;
        match &mut self.stage {
            Stage::Playing(Event::AllHands(hunt), _) | Stage::Over(Event::AllHands(hunt)) => {
                hunt.pick(number, pick, &self.terms)
            }
            _ => Err(ApiError::Room(RoomError::RoundClosed)),
        }
    }

    /// Has a player take a break from an arena, or come back; or play others who are out of a knockout.
    pub fn set_ready(&mut self, player: &str, is_ready: bool) -> Result<(), ApiError> {
        let number = self.number_of(player)?;
        self.members[number].activity = if is_ready { Activity::Ready } else { Activity::Resting };
        Ok(())
    }

    /// Has the host choose what is played, before it starts.
    pub fn set_terms(&mut self, host: &str, terms: RoomTerms) -> Result<(), ApiError> {
        self.check_host(host)?;
        self.expect_waiting()?;
        self.terms = checked(terms)?;
        Ok(())
    }

    /// Has the host lock it, pause it, admit bots or have its names generated.
    pub fn set(
        &mut self,
        host: &str,
        settings: RoomSettings,
        now: Time,
        rng: &mut impl Rng,
    ) -> Result<(), ApiError> {
        self.check_host(host)?;
        match (settings.is_paused, &mut self.stage) {
            (Some(is_paused), Stage::Playing(_, clock)) => {
                *clock = clock.with_pause(is_paused, now);
            }
            (Some(true), Stage::Waiting) => return Err(ApiError::Room(RoomError::NotStarted)),
            _ => {}
        }
        if settings.generates_names == Some(true) && !self.generates_names {
            self.members.generate_names(rng);
        }
        self.generates_names = settings.generates_names.unwrap_or(self.generates_names);
        self.admits_bots = settings.admits_bots.unwrap_or(self.admits_bots);
        self.is_locked = settings.is_locked.unwrap_or(self.is_locked);
        self.used = now;
        Ok(())
    }

    /// Has the host start it.
    pub fn start(&mut self, host: &str, now: Time, rng: &mut impl Rng) -> Result<(), ApiError> {
        self.check_host(host)?;
        if self.status() == RoomStatus::Playing {
            return Ok(());
        }
        self.expect_waiting()?;
        if self.members.numbers().count() < *ROOM_SIZE.start() {
            return Err(ApiError::Room(RoomError::TooFewPlayers { min: *ROOM_SIZE.start() }));
        }
        let event = match self.terms.format {
            Format::AllHands => Event::AllHands(AllHands::new()),
            Format::Arena => Event::Tournament(Tournament::arena(self.terms.minutes)),
            Format::Knockout => Event::Tournament(Tournament::knockout(&self.members, rng)),
        };
        (self.stage, self.used) = (Stage::Playing(event, Clock::Running(now)), now);
        Ok(())
    }

    /// Has the host end it now. The picks of an open round count, and the games under way do not.
    pub fn end(&mut self, host: &str, now: Time) -> Result<(), ApiError> {
        self.check_host(host)?;
        if self.status() == RoomStatus::Waiting {
            return Err(ApiError::Room(RoomError::NotStarted));
        }
        self.finish(now);
        Ok(())
    }

    /// Has the host clear the results of a room that is over, so that the same people can play again.
    pub fn reset(&mut self, host: &str, now: Time) -> Result<(), ApiError> {
        self.check_host(host)?;
        match self.stage {
            Stage::Waiting => {}
            Stage::Playing(..) => return Err(ApiError::Room(RoomError::Started)),
            Stage::Over(_) => {
                self.members.reset();
                (self.stage, self.used) = (Stage::Waiting, now);
            }
        }
        Ok(())
    }

    /// Has the host remove a player, who cannot come back.
    pub fn remove(&mut self, host: &str, name: &str) -> Result<(), ApiError> {
        self.check_host(host)?;
        let number = self.members.named(name).ok_or(ApiError::Room(RoomError::NoSuchName))?;
        let member = &mut self.members[number];
        member.name = None;
        // A host who was playing may change their mind again.
        member.player.take_if(|player| player == host);
        Ok(())
    }

    /// Removes a player as the host would.
    pub fn expel(&mut self, player: &str) {
        if let Some(number) = self.members.number_of(player) {
            self.members[number].name = None;
        }
    }

    /// Gives a player another name, if theirs is one that `is_replaced`.
    pub fn rename(
        &mut self,
        player: &str,
        name: &str,
        is_replaced: impl Fn(&str) -> bool,
        rng: &mut impl Rng,
    ) {
        if let Some(number) = self.members.number_of(player)
            && self.members[number].name.as_deref().is_some_and(is_replaced)
        {
            self.members.rename(number, name, rng);
        }
    }

    /// Gives a guest's places to their account, unless it has its own. With none, nothing of the player is left.
    pub fn replace_player(&mut self, player: &str, account: Option<&str>) {
        if self.is_host(player) {
            self.host = account.map(String::from);
        }
        if let Some(number) = self.members.number_of(player) {
            let heir = account.filter(|account| self.members.number_of(account).is_none());
            let member = &mut self.members[number];
            member.player = heir.map(String::from);
            member.name.take_if(|_| heir.is_none());
        }
    }

    /// Whether nobody is to blame for a game that never began: the room is paused, or everyone is cut off.
    pub fn excuses(&self, outcome: Outcome) -> bool {
        let (Stage::Playing(Event::Tournament(tournament), clock), Outcome::Missed(absent)) =
            (&self.stage, outcome)
        else {
            return false;
        };
        clock.is_paused() || tournament.is_deserted() && absent == [true; 2]
    }

    /// Counts one of its games, unless it has already, or no longer waits for it.
    pub fn record(&mut self, game: GameId, outcome: Outcome) {
        if let Stage::Playing(Event::Tournament(tournament), _) = &mut self.stage {
            tournament.record(game, outcome, &mut self.members);
        }
    }

    /// The slow work that the next round of All hands waits for.
    pub fn preparation(&self) -> Option<Preparation> {
        let Stage::Playing(Event::AllHands(hunt), _) = &self.stage else { return None };
        hunt.preparation(&self.terms)
    }

    /// Takes the answer to [`Room::preparation`], unless that has changed meanwhile.
    pub fn supply(&mut self, prepared: Prepared) {
        if let Stage::Playing(Event::AllHands(hunt), _) = &mut self.stage {
            hunt.supply(prepared, &self.terms);
        }
    }

    /// Does all that is due, and gives the games that are to be made.
    pub fn advance(&mut self, context: &Context, rng: &mut impl Rng) -> Vec<NewPairing> {
        let Stage::Playing(event, clock @ Clock::Running(_)) = &mut self.stage else {
            return Vec::new();
        };
        let (members, own) =
            (&mut self.members, Context { now: clock.read(context.now), ..*context });
        let (pairings, is_finished) = match event {
            Event::AllHands(hunt) => {
                hunt.advance(members, &self.terms, &own);
                (Vec::new(), hunt.is_finished())
            }
            Event::Tournament(tournament) => {
                (tournament.advance(members, &own, rng), tournament.is_finished(members, own.now))
            }
        };
        if is_finished {
            self.finish(context.now);
        }
        pairings
    }

    /// When to [advance](Room::advance) it next, or else to see whether it [has expired](Room::has_expired).
    pub fn deadline(&self, now: Time) -> Time {
        let due = match &self.stage {
            Stage::Playing(event, clock) => match event {
                Event::AllHands(hunt) => hunt.deadline(clock.read(now)),
                Event::Tournament(tournament) => {
                    Some(tournament.deadline(&self.members, clock.read(now)))
                }
            }
            .and_then(|reading| clock.reaches(reading)),
            Stage::Waiting | Stage::Over(_) => None,
        };
        due.unwrap_or(self.expiry().unwrap_or(now + KEPT_FOR))
    }

    /// Whether it is to be deleted.
    pub fn has_expired(&self, now: Time) -> bool {
        self.expiry().is_some_and(|expiry| expiry <= now)
    }

    /// One whose clock runs comes to its end by itself.
    const fn expiry(&self) -> Option<Time> {
        match self.stage {
            Stage::Playing(_, Clock::Running(_)) => None,
            _ => Some(self.used + KEPT_FOR),
        }
    }

    pub(crate) const fn tournament(&self) -> Option<&Tournament> {
        match &self.stage {
            Stage::Playing(Event::Tournament(tournament), _)
            | Stage::Over(Event::Tournament(tournament)) => Some(tournament),
            _ => None,
        }
    }

    pub(crate) fn is_host(&self, player: &str) -> bool {
        self.host.as_deref() == Some(player)
    }

    fn finish(&mut self, now: Time) {
        if let Stage::Playing(event, _) = &mut self.stage {
            match event {
                Event::AllHands(hunt) => hunt.stop(&mut self.members, &self.terms),
                Event::Tournament(tournament) => tournament.stop(),
            }
            (self.stage, self.used) = (Stage::Over(event.clone()), now);
        }
    }

    fn number_of(&self, player: &str) -> Result<usize, ApiError> {
        let number = self.members.number_of(player).ok_or(ApiError::Room(RoomError::NotJoined))?;
        self.members[number].name.as_ref().map(|_| number).ok_or(ApiError::Room(RoomError::Removed))
    }

    fn check_host(&self, player: &str) -> Result<(), ApiError> {
        if self.is_host(player) { Ok(()) } else { Err(ApiError::NotHost) }
    }

    fn expect_waiting(&self) -> Result<(), ApiError> {
        if self.stage == Stage::Waiting { Ok(()) } else { Err(ApiError::Room(RoomError::Started)) }
    }
}

fn checked(terms: RoomTerms) -> Result<RoomTerms, ApiError> {
    let error = if terms.format == Format::AllHands && terms.game != GameKind::Battleship {
        RoomError::NotBattleship
    } else if !(1..=MAX_MINUTES).contains(&terms.minutes) {
        RoomError::Minutes { max: MAX_MINUTES }
    } else if !(1..=MAX_SECONDS).contains(&terms.seconds) {
        RoomError::Seconds { max: MAX_SECONDS }
    } else {
        return Ok(terms);
    };
    Err(ApiError::Room(error))
}
