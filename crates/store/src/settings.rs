use std::time::Duration;

use battleship::{
    Clock, Earning, Firing, Fleet, Lettering, Level, Preset, RoomError, Rules, Setup,
};
use matches::{
    Game, Name, Players, Record, Seat,
    battleship::{Battleship, Seating},
};
use records::json::is_default;
use serde::{Deserialize, Serialize};

/// The player's preferences, and the choices that the menu remembers.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
#[expect(clippy::struct_excessive_bools, reason = "each is a switch of its own")]
pub struct Settings {
    /// The name of the device's owner, who plays the computer.
    pub name: Name,
    /// The player's picture.
    pub avatar: Avatar,
    /// Light or dark.
    pub theme: Theme,
    /// The tag of the language that the player has chosen, if they have.
    #[serde(skip_serializing_if = "is_default")]
    pub language: Option<String>,
    /// What the cells are called, unless that follows the language.
    #[serde(skip_serializing_if = "is_default")]
    pub lettering: Option<Lettering>,
    /// How long the computer waits before it replies.
    pub pace: Pace,
    /// The computer's level in the next game.
    pub level: Level,
    /// The rules of the next game.
    pub rules: Rules,
    /// Whether nobody has chosen those, so that they are those of the page's language.
    #[serde(skip_serializing_if = "is_default")]
    pub rules_follow_language: bool,
    /// How two people share the device in the next game, or none to play the computer.
    pub seating: Option<Seating>,
    /// Where the owner sits among people who share the device, in place of that seat's name.
    #[serde(skip_serializing_if = "is_default")]
    owner: OwnerSeat,
    /// The first person's name.
    #[serde(skip_serializing_if = "is_default")]
    first: Name,
    /// The second person's name.
    pub friend: Name,
    /// The third and fourth people's names.
    #[serde(skip_serializing_if = "is_default")]
    pub guests: [Name; 2],
    /// What may be heard.
    pub sound: Sound,
    /// Whether a hidden tab notifies of the player's turn online.
    #[serde(skip_serializing_if = "is_default")]
    pub notifies: bool,
    /// The rules on which the player would meet a stranger at Battleship.
    #[serde(skip_serializing_if = "is_default")]
    pub queue_fleet: QueueFleet,
    /// Whether what others say online is hidden.
    #[serde(skip_serializing_if = "is_default")]
    pub mutes_phrases: bool,
    /// Whether the computer's characters keep quiet.
    #[serde(skip_serializing_if = "is_default")]
    pub mutes_characters: bool,
    /// Whether a phone keeps still when a ship is hit.
    #[serde(skip_serializing_if = "is_default")]
    pub mutes_buzz: bool,
    /// What the player has done once, and need not be prompted to do again.
    #[serde(skip_serializing_if = "is_default")]
    pub learned: Learned,
    /// The player's own choice of contact and firing, while a war with its own is chosen.
    overruled: Option<(bool, Firing)>,
    /// The fleets that last sailed, newest first, one for each kind of fleet.
    fleets: Vec<String>,
}

impl Settings {
    const MAX_FLEETS: usize = 12;

    /// The rules of the next battle. Between two people there is no computer to handicap, and each
    /// has a clock of their own.
    pub fn next_rules(&self) -> Rules {
        let mut setup = Setup::from(self.rules);
        if self.seating.is_some() {
            setup.handicap = false;
            if let Clock::Shared(minutes) = setup.clock {
                setup.clock = Clock::Split(minutes);
            }
        }
        setup.try_into().unwrap_or(self.rules)
    }

    /// The battle that these choices describe, if its fleet has room.
    pub fn next_battle(&self) -> Result<Record<Battleship>, RoomError> {
        let game = Battleship::new(self.next_rules(), self.seating.unwrap_or_default())?;
        let players = match self.seating {
            None => Players::solo(self.name.clone(), Seat(0), self.level),
            Some(_) => self.company(2),
        };
        Ok(Record::new(game, players))
    }

    /// This many people who share the device, no two with one name.
    pub fn company<G: Game>(&self, people: usize) -> Players<G> {
        Players::friends((0..people).map(|seat| self.seated(Seat(seat)).clone())).told_apart()
    }

    /// Who has one of the four seats at a shared device. The first is the owner's, until it is given
    /// to someone else.
    pub fn seated(&self, seat: Seat) -> &Name {
        match seat {
            _ if self.owner.0 == Some(seat) => &self.name,
            Seat(0) => &self.first,
            Seat(1) => &self.friend,
            Seat(later) => &self.guests[later - 2],
        }
    }

    /// Gives a seat to someone. The owner's own name is never touched.
    pub fn seat(&mut self, seat: Seat, name: Name) {
        self.owner.0.take_if(|owner| *owner == seat);
        self.owner.0 = self.owner.0.or((name == self.name).then_some(seat));
        match seat {
            Seat(0) => self.first = name,
            Seat(1) => self.friend = name,
            Seat(later) => self.guests[later - 2] = name,
        }
    }

    /// Moves each of this many people up a seat, and the first to the last.
    pub fn rotate_seats(&mut self, people: usize) {
        let owner = self
            .owner
            .0
            .map(|Seat(at)| Seat(if at < people { (at + people - 1) % people } else { at }));
        let next = |seat| self.seated(Seat((seat + 1) % people)).clone();
        for (seat, name) in (0..people).map(next).collect::<Vec<_>>().into_iter().enumerate() {
            self.seat(Seat(seat), name);
        }
        self.owner.0 = owner;
    }

    /// Changes the war, and keeps the clock and whichever house rules the player has added.
    pub fn choose_preset(&mut self, preset: Preset) {
        let (war, mut setup) = (Setup::from(preset.rules()), Setup::from(self.rules));
        (setup.rows, setup.columns, setup.fleet) = (war.rows, war.columns, war.fleet);
        let mut own = self.overruled.take().unwrap_or((setup.apart, setup.firing));
        // What differs from the last war's own rules was chosen since, and so is the player's.
        if let Some(last) = Preset::underlying(self.rules).map(|last| Setup::from(last.rules())) {
            own.0 = if setup.apart == last.apart { own.0 } else { setup.apart };
            own.1 = if setup.firing == last.firing { own.1 } else { setup.firing };
        }
        (setup.apart, setup.firing) = own;
        if war.apart || war.firing != Firing::Single {
            self.overruled = Some(own);
            (setup.apart, setup.firing) = (war.apart, war.firing);
        }
        setup.weapons = setup.weapons.map(|_| Earning::standard(preset.rules()));
        self.rules = setup.try_into().unwrap_or_else(|_| preset.rules());
    }

    /// Chooses a preset as it is played in some country.
    pub fn choose_local(&mut self, LocalRules { preset, firing }: LocalRules) {
        self.choose_preset(preset);
        if firing != preset.rules().firing() {
            self.set_firing(firing);
        }
    }

    /// The settings of a newcomer from a country with these rules.
    pub fn local(rules: LocalRules) -> Self {
        let mut settings = Self { rules_follow_language: true, ..Self::default() };
        settings.choose_local(rules);
        settings
    }

    /// The same settings with a newcomer's rules, unless others have been chosen.
    pub(crate) const fn following(mut self, newcomer: &Self) -> Self {
        if self.rules_follow_language {
            (self.rules, self.overruled) = (newcomer.rules, newcomer.overruled);
        }
        self
    }

    /// Sets how a turn of the next battle is fired.
    pub fn set_firing(&mut self, firing: Firing) {
        let mut setup = Setup::from(self.rules);
        setup.firing = firing;
        self.rules = setup.try_into().unwrap_or(self.rules);
    }

    /// Turns weapons on or off for the next battle.
    pub fn arm(&mut self, has_weapons: bool) {
        let mut setup = Setup::from(self.rules);
        setup.weapons = has_weapons.then(|| Earning::standard(self.rules));
        self.rules = setup.try_into().unwrap_or(self.rules);
    }

    /// Takes from `other` each setting that has not been changed here.
    pub(crate) fn fill_from(&mut self, other: Self) {
        fn fill<T: PartialEq + Default>(own: &mut T, other: T) {
            if is_default(own) {
                *own = other;
            }
        }
        if (self.rules_follow_language || is_default(&self.rules)) && !other.rules_follow_language {
            (self.rules, self.overruled) = (other.rules, other.overruled);
            self.rules_follow_language = false;
        }
        fill(&mut self.name, other.name);
        fill(&mut self.avatar, other.avatar);
        fill(&mut self.theme, other.theme);
        fill(&mut self.language, other.language);
        fill(&mut self.lettering, other.lettering);
        fill(&mut self.pace, other.pace);
        fill(&mut self.level, other.level);
        fill(&mut self.seating, other.seating);
        fill(&mut self.owner, other.owner);
        fill(&mut self.first, other.first);
        fill(&mut self.friend, other.friend);
        fill(&mut self.guests, other.guests);
        fill(&mut self.sound, other.sound);
        fill(&mut self.queue_fleet, other.queue_fleet);
        fill(&mut self.mutes_phrases, other.mutes_phrases);
        fill(&mut self.mutes_characters, other.mutes_characters);
        fill(&mut self.mutes_buzz, other.mutes_buzz);
        fill(&mut self.learned, other.learned);
        fill(&mut self.fleets, other.fleets);
    }

    /// The fleet that last sailed, among those that are legal under `rules`.
    pub fn last_fleet(&self, rules: Rules) -> Option<Fleet> {
        self.fleets.iter().find_map(|text| Fleet::parse(rules, text).ok())
    }

    /// Remembers a fleet for [`Settings::last_fleet`].
    pub fn remember(&mut self, fleet: &Fleet) {
        self.fleets.retain(|text| Fleet::parse(fleet.rules(), text).is_err());
        self.fleets.insert(0, fleet.to_string());
        self.fleets.truncate(Self::MAX_FLEETS);
    }
}

/// The rules that people in some country know best.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LocalRules {
    /// The board and the fleet.
    pub preset: Preset,
    /// How a turn is fired.
    pub firing: Firing,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct OwnerSeat(Option<Seat>);

impl Default for OwnerSeat {
    fn default() -> Self {
        Self(Some(Seat(0)))
    }
}

/// Which of the rules of Battleship's queue a player accepts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[expect(missing_docs, reason = "each is what it is called")]
pub enum QueueFleet {
    #[default]
    Either,
    Classic,
    TenShips,
}

/// The first steps.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Learned {
    /// Placing a ship.
    pub placing: bool,
    /// Firing a shot.
    pub firing: bool,
    /// Solving a warm-up puzzle, or choosing to go without.
    #[serde(skip_serializing_if = "is_default")]
    pub puzzles: bool,
}

/// A player's picture.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[expect(missing_docs, reason = "each is what it is called")]
pub enum Avatar {
    #[default]
    Anchor,
    Compass,
    Helm,
    Lighthouse,
    Whale,
    Octopus,
    Gull,
    Sloop,
    Lifebuoy,
    Trident,
}

/// The colours of the page.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Theme {
    /// Whichever the device prefers.
    #[default]
    System,
    /// Paper and ink.
    Light,
    /// The bridge by night.
    Dark,
}

/// How long the computer waits before it replies.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Pace {
    /// Long enough to hear a result read out.
    Relaxed,
    /// A short beat.
    #[default]
    Normal,
    /// No wait.
    Instant,
}

impl Pace {
    /// The wait, in a game where this much is usual.
    pub const fn wait(self, usual: Duration) -> Duration {
        match self {
            Self::Relaxed => Duration::from_millis(1800),
            Self::Normal => usual,
            Self::Instant => Duration::ZERO,
        }
    }
}

/// The two sound switches.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Sound {
    /// The music loop, off at first.
    pub music: bool,
    /// The sounds of battle.
    pub effects: bool,
}

impl Default for Sound {
    fn default() -> Self {
        Self { music: false, effects: true }
    }
}
