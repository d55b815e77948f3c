//! A game of Words as it travels.

use matches::{
    Game, Seat, Viewer,
    words::{Deed, SeatView, TurnView, View, Words},
};
use serde::{Deserialize, Serialize};
use words::{Action, Board, Ending, Mode, Tiles};

#[cfg(feature = "schema")]
use crate::games::schema::WordsEndingSchema;

/// A game of Words, as the caller may know it. Tiles are capitals, with `?` for a blank.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
pub struct WordsState {
    /// Which game it is.
    #[cfg_attr(feature = "schema", schema(value_type = String, pattern = "^(board|race)$"))]
    pub mode: Mode,
    /// A string for each row, with `.` for an empty square and a blank in lower case.
    pub board: Vec<String>,
    /// The caller's seat, or none for a spectator.
    #[cfg_attr(feature = "schema", schema(value_type = Option<u8>))]
    pub seat: Option<Seat>,
    /// The caller's tiles. A spectator has none.
    #[cfg_attr(feature = "schema", schema(value_type = String))]
    pub rack: Tiles,
    /// The tiles in the bag and on the other racks, all together.
    #[cfg_attr(feature = "schema", schema(value_type = String))]
    pub unseen: Tiles,
    /// How many of those are in the bag.
    pub in_bag: usize,
    /// How each seat stands, in the order of the seats.
    pub seats: Vec<WordsSeat>,
    /// Every turn so far, oldest first.
    pub turns: Vec<WordsTurn>,
    /// How many turns in a row have scored nothing. Six end the game.
    pub scoreless_turns: usize,
    /// Just how it ended, if it has.
    #[cfg_attr(feature = "schema", schema(value_type = Option<WordsEndingSchema>))]
    pub ending: Option<Ending>,
}

/// How one seat stands in Words.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
pub struct WordsSeat {
    /// Its points, with the settlement.
    pub total: i32,
    /// What the tiles left at the end add, or take away.
    pub settlement: i32,
    /// Its rack, once the game is over.
    #[cfg_attr(feature = "schema", schema(value_type = Option<String>))]
    pub left: Option<Tiles>,
    /// Its highest-scoring word.
    pub best_word: Option<ScoredWord>,
}

/// A word that was played.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
pub struct ScoredWord {
    /// Its letters.
    pub word: String,
    /// The points of its turn.
    pub score: u32,
}

/// A turn of Words. A pass has neither `word` nor `swapped`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
pub struct WordsTurn {
    /// Whose it was.
    #[cfg_attr(feature = "schema", schema(value_type = u8))]
    pub seat: Seat,
    /// What was played: `H8 across QUiZ` on the board, or `QUIZ` in a race.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "schema", schema(value_type = Option<String>))]
    pub word: Option<Action>,
    /// How many tiles were changed.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub swapped: Option<usize>,
    /// Its points.
    pub score: u32,
}

impl WordsState {
    pub(super) fn of(game: &Words, viewer: Viewer) -> Self {
        let View { table, seats, turns, ending } = game.view(viewer);
        Self {
            mode: table.mode,
            board: table.board.to_string().lines().map(String::from).collect(),
            seat: match viewer {
                Viewer::Seat(seat) => Some(seat),
                Viewer::Spectator => None,
            },
            rack: table.rack,
            unseen: table.unseen,
            in_bag: table.in_bag,
            seats: seats.into_iter().map(WordsSeat::of).collect(),
            turns: turns.into_iter().map(WordsTurn::of).collect(),
            scoreless_turns: table.scoreless,
            ending,
        }
    }

    /// The board is laid again from the turns, which also tells what each of them added to it.
    pub(super) fn view(self) -> Option<View> {
        let mut table = words::View::default();
        let turns = self.turns.into_iter().map(|turn| turn.view(&mut table.board));
        let turns = turns.collect::<Option<_>>()?;
        let points = |seat: &WordsSeat| (seat.total - seat.settlement).cast_unsigned();
        let (earlier, rest) = self.seats.split_at_checked(self.seat.unwrap_or_default().0)?;
        let (own, later) = rest.split_first()?;
        table.total = points(own);
        table.rivals = later.iter().chain(earlier).map(points).collect();
        (table.mode, table.rack, table.unseen) = (self.mode, self.rack, self.unseen);
        (table.in_bag, table.scoreless) = (self.in_bag, self.scoreless_turns);
        let seats = self.seats.into_iter().map(WordsSeat::view).collect();
        Some(View { table, seats, turns, ending: self.ending })
    }
}

impl WordsSeat {
    fn of(SeatView { total, settlement, left, best_word }: SeatView) -> Self {
        let best_word = best_word.map(|(word, score)| ScoredWord { word, score });
        Self { total, settlement, left, best_word }
    }

    fn view(self) -> SeatView {
        let Self { total, settlement, left, best_word } = self;
        let best_word = best_word.map(|ScoredWord { word, score }| (word, score));
        SeatView { total, settlement, left, best_word }
    }
}

impl WordsTurn {
    /// Online, nobody looks for the best play, so none was missed.
    fn of(TurnView { seat, deed, score, .. }: TurnView) -> Self {
        let (word, swapped) = match deed {
            Deed::Word(word) => (Some(word), None),
            Deed::Swap(count) => (None, Some(count)),
            Deed::Pass => (None, None),
        };
        Self { seat, word, swapped, score }
    }

    /// Also puts its word on the board.
    fn view(self, board: &mut Board) -> Option<TurnView> {
        let mut play = None;
        if let Some(Action::Place(placement)) = &self.word {
            board.place(play.insert(board.fit(placement).ok()?));
        }
        let deed = self.word.map(Deed::Word).or(self.swapped.map(Deed::Swap)).unwrap_or(Deed::Pass);
        Some(TurnView { seat: self.seat, deed, score: self.score, play, missed: None })
    }
}
