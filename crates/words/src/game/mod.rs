//! A whole game: whose turn it is, what each has, and how it ends.

mod action;
mod record;
mod view;

use rand::Rng;
use serde::{Deserialize, Serialize};
use thiserror::Error;

use crate::{Bag, Board, Dictionary, Play, PlayError, Player, RACK_SIZE, Tiles};
pub use action::Action;
pub use view::{Verdict, View};

/// This many scoreless turns in a row end a game.
pub const STALEMATE: usize = 6;

/// Which game is played with the tiles.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Mode {
    /// A crossword, until the tiles run out.
    #[default]
    Board,
    /// Words from the rack alone, until someone is past 100 points.
    Race,
}

impl Mode {
    /// Every mode.
    pub const ALL: &[Self] = &[Self::Board, Self::Race];

    /// Its name, capitalised.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Board => "Board",
            Self::Race => "Race",
        }
    }

    fn bag(self) -> Bag {
        match self {
            Self::Board => Bag::with_blanks(),
            Self::Race => Bag::new(),
        }
    }
}

/// Why a game is over. A seat is a player's place in the order of play, from zero.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Ending {
    /// This seat played its last tile, with the bag empty.
    Out(usize),
    /// This seat passed 100 points in a race.
    Finish(usize),
    /// Six turns in a row scored nothing.
    Scoreless,
    /// This seat gave up.
    Resignation(usize),
}

/// A game was asked for with this many players.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error, Serialize, Deserialize)]
#[error("A game needs two to four players, not {0}.")]
pub struct SeatingError(pub usize);

/// A turn that has been played.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Turn {
    /// Whose it was.
    pub seat: usize,
    /// What they did. A word on the board is given whole.
    pub action: Action,
    /// Its points.
    pub score: u32,
    /// What it added to the board.
    pub play: Option<Play>,
    /// The tiles that they then drew.
    pub drawn: Tiles,
}

/// A game for two to four, which holds only legal turns. Serde stores it as what was dealt, played
/// and drawn, and replays that without asking a dictionary.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "record::Record", try_from = "record::Record")]
pub struct Game {
    mode: Mode,
    board: Board,
    bag: Bag,
    players: Vec<Player>,
    dealt: Vec<Tiles>,
    turns: Vec<Turn>,
    ending: Option<Ending>,
    /// How many turns had been played when a race began to return its tiles to the bag.
    returns_from: Option<usize>,
}

impl Game {
    /// Deals seven tiles to each of these, in the order that they play.
    pub fn new(
        mode: Mode,
        names: impl IntoIterator<Item: Into<String>>,
        rng: &mut impl Rng,
    ) -> Result<Self, SeatingError> {
        let mut bag = mode.bag();
        let mut players: Vec<_> = names.into_iter().map(Player::new).collect();
        for player in &mut players {
            player.refill(&mut bag, rng);
        }
        let mut game = Self::seat(mode, bag, players)?;
        game.return_played_tiles();
        Ok(game)
    }

    /// From now on, whenever a race's bag cannot fill a rack, the tiles played go back into it. The
    /// bag is worth 187 points, so without this a close race never reaches its line.
    ///
    /// A new race has this rule from the start. Only one that was stored without it needs the call.
    pub fn return_played_tiles(&mut self) {
        if self.mode == Mode::Race && self.ending.is_none() {
            self.returns_from.get_or_insert(self.turns.len());
            self.restock();
        }
    }

    /// Which game it is.
    pub const fn mode(&self) -> Mode {
        self.mode
    }

    /// The board, which in a race stays empty.
    pub const fn board(&self) -> &Board {
        &self.board
    }

    /// The players, by seat.
    pub fn players(&self) -> &[Player] {
        &self.players
    }

    /// The turns so far.
    pub fn turns(&self) -> &[Turn] {
        &self.turns
    }

    /// The seat whose turn it is.
    pub const fn to_move(&self) -> usize {
        self.turns.len() % self.players.len()
    }

    /// Why it is over, if it is.
    pub const fn ending(&self) -> Option<Ending> {
        self.ending
    }

    /// What the player to move can know.
    pub fn view(&self) -> View {
        self.view_from(self.to_move())
    }

    /// What one seat can know. Seats are counted round the table, here and below.
    pub fn view_from(&self, seat: usize) -> View {
        let mut unseen = self.bag.tiles();
        unseen.extend(self.rivals_of(seat).flat_map(|rival| rival.rack.iter()));
        View {
            mode: self.mode,
            board: self.board.clone(),
            rack: self.player(seat).rack,
            unseen,
            in_bag: self.bag.remaining(),
            total: self.player(seat).total(),
            rivals: self.rivals_of(seat).map(Player::total).collect(),
            scoreless: self.scoreless(),
        }
    }

    /// What the tiles left at the end of a game on the board add to a seat's points, or take away.
    pub fn settlement(&self, seat: usize) -> i32 {
        let left = |player: &Player| player.rack.value().cast_signed();
        match self.ending {
            Some(Ending::Out(out)) if out == seat % self.players.len() => {
                self.players.iter().map(left).sum()
            }
            Some(Ending::Out(_) | Ending::Scoreless) if self.mode == Mode::Board => {
                -left(self.player(seat))
            }
            _ => 0,
        }
    }

    /// A seat's points, with its [`Self::settlement`].
    pub fn total(&self, seat: usize) -> i32 {
        self.player(seat).total().cast_signed() + self.settlement(seat)
    }

    /// The seats with the highest total, once it is over. One that resigned is never among them.
    pub fn winners(&self) -> Vec<usize> {
        let stays =
            |&seat: &usize| self.ending.is_some_and(|ending| ending != Ending::Resignation(seat));
        let seats = (0..self.players.len()).filter(stays);
        let top = seats.clone().map(|seat| self.total(seat)).max();
        seats.filter(|&seat| Some(self.total(seat)) == top).collect()
    }

    /// Plays a turn for the player to move, refills their rack, and gives the score.
    pub fn play(
        &mut self,
        action: &Action,
        dictionary: &Dictionary,
        rng: &mut impl Rng,
    ) -> Result<u32, PlayError> {
        dictionary.check(&self.judge(action)?.words)?;
        self.play_on_trust(action, rng)
    }

    /// Like [`Self::play`], for words that have been looked up elsewhere.
    pub fn play_on_trust(&mut self, action: &Action, rng: &mut impl Rng) -> Result<u32, PlayError> {
        let verdict = self.judge(action)?;
        let drawn = self.bag.draw(self.to_draw(&verdict), rng);
        Ok(self.apply(action, verdict, drawn))
    }

    /// This seat gives up, which ends the game for everyone.
    pub fn resign(&mut self, seat: usize) {
        self.ending.get_or_insert(Ending::Resignation(seat % self.players.len()));
    }

    fn seat(mode: Mode, bag: Bag, players: Vec<Player>) -> Result<Self, SeatingError> {
        if !(2..=4).contains(&players.len()) {
            return Err(SeatingError(players.len()));
        }
        let (board, dealt) = (Board::default(), players.iter().map(Player::rack).collect());
        Ok(Self {
            mode,
            board,
            bag,
            players,
            dealt,
            turns: Vec::new(),
            ending: None,
            returns_from: None,
        })
    }

    fn player(&self, seat: usize) -> &Player {
        &self.players[seat % self.players.len()]
    }

    fn rivals_of(&self, seat: usize) -> impl Iterator<Item = &Player> {
        let seats = self.players.len();
        self.players.iter().cycle().skip(seat % seats + 1).take(seats - 1)
    }

    fn scoreless(&self) -> usize {
        self.turns.iter().rev().take_while(|turn| turn.score == 0).count()
    }

    fn judge(&self, action: &Action) -> Result<Verdict, PlayError> {
        if self.ending.is_some() { Err(PlayError::GameOver) } else { self.view().judge(action) }
    }

    /// How many tiles would fill the rack after this turn.
    fn to_draw(&self, verdict: &Verdict) -> usize {
        let lacking = RACK_SIZE.saturating_sub(self.player(self.to_move()).rack.len());
        verdict.spent.len() + self.returns_from.map_or(0, |_| lacking)
    }

    fn restock(&mut self) {
        if self.returns_from.is_some() && self.bag.remaining() < RACK_SIZE {
            self.bag = self.mode.bag();
            let held = self.players.iter().flat_map(|player| player.rack.iter());
            held.for_each(|tile| self.bag.0.remove(tile));
        }
    }

    /// The drawn tiles have already left the bag.
    fn apply(&mut self, action: &Action, verdict: Verdict, drawn: Tiles) -> u32 {
        let (seat, Verdict { score, words, spent, play }) = (self.to_move(), verdict);
        let player = &mut self.players[seat];
        spent.iter().for_each(|tile| player.rack.remove(tile));
        player.rack.extend(drawn.iter());
        match words.first() {
            Some(word) => player.record(word, score),
            None => self.bag.put_back(spent.iter()),
        }
        if let Some(play) = &play {
            self.board.place(play);
        }
        let whole = play.as_ref().map(|play| Action::Place(play.placement().clone()));
        let action = whole.unwrap_or_else(|| action.clone());
        self.turns.push(Turn { seat, action, score, play, drawn });
        self.restock();
        self.ending = match self.mode {
            Mode::Race if self.players[seat].has_won_race() => Some(Ending::Finish(seat)),
            Mode::Board if self.players[seat].rack.is_empty() => Some(Ending::Out(seat)),
            Mode::Race | Mode::Board => {
                (self.scoreless() >= STALEMATE).then_some(Ending::Scoreless)
            }
        };
        score
    }
}
