//! Laying a fleet.

use battleship::{Cell, Direction, Draft, Labels, PlacementError, Ship, Span};
use matches::Refusal;

/// A ship in hand, and which of its cells is being held.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hold {
    /// The ship.
    pub ship: Ship,
    /// Counted from its first cell, and from zero.
    pub segment: u8,
    /// The way that it lies.
    pub direction: Direction,
}

impl Hold {
    /// Turns it about the held cell.
    pub const fn turn(&mut self) {
        self.direction = self.direction.turned();
    }

    /// Where the ship would lie with the held segment on `cell`, if it may.
    pub fn over(self, cell: Cell, draft: &Draft) -> Result<Span, PlacementError> {
        let span = Span::through(cell, self.segment, self.direction, self.ship.length())
            .ok_or(PlacementError::OffBoard(self.ship))?;
        draft.check(self.ship, span).map(|()| span)
    }
}

/// What was done, or what to do next.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Note {
    /// A ship was picked up by a tap.
    Selected(Ship),
    /// It was left where it is.
    Deselected(Ship),
    /// A ship in hand may be put down here.
    Fits(Ship, Span),
    /// A ship was laid here.
    Placed(Ship, Span),
    /// A ship on the board was turned, and now lies here.
    Turned(Ship, Span),
    /// A ship in the dock was turned.
    WillLie(Ship, Direction),
    /// A ship went back to the dock.
    Docked(Ship),
    /// Every ship is laid, and none is selected to be moved.
    NothingToMove,
    /// No ship is plausibly the one to turn.
    NothingToTurn,
    /// The last change was taken back.
    Undone,
    /// Every ship was laid at random.
    Shuffled,
    /// Every ship went back to the dock.
    Cleared,
    /// Every ship was laid as in the last game.
    Restored,
    /// Why something was not done.
    Refusal(Refusal),
}

/// A fleet being laid, with what can be undone and what was last said of it.
#[derive(Clone, Debug)]
pub struct Placement {
    draft: Draft,
    past: Vec<Draft>,
    selected: Option<Ship>,
    last_placed: Option<Ship>,
    /// The way that a ship from the dock will lie.
    heading: Direction,
    note: Option<Note>,
}

impl Placement {
    /// Goes on from these ships, with nothing to undo.
    pub fn new(draft: Draft) -> Self {
        let (heading, note) = Default::default();
        Self { draft, past: Vec::new(), selected: None, last_placed: None, heading, note }
    }

    /// The ships as they lie.
    pub const fn draft(&self) -> &Draft {
        &self.draft
    }

    /// The ship that has been picked up by a tap.
    pub const fn selected(&self) -> Option<Ship> {
        self.selected
    }

    /// The last thing that the player was told.
    pub const fn note(&self) -> Option<&Note> {
        self.note.as_ref()
    }

    /// Whether anything has changed.
    pub const fn can_undo(&self) -> bool {
        !self.past.is_empty()
    }

    /// A ship held by this segment, lying as it does now.
    pub fn hold(&self, ship: Ship, segment: u8) -> Hold {
        Hold {
            ship,
            segment,
            direction: self.draft.span(ship).map_or(self.heading, Span::direction),
        }
    }

    /// The ship on `cell`, held there.
    pub fn hold_at(&self, cell: Cell) -> Option<Hold> {
        let (ship, span) = self.draft.ship_at(cell)?;
        Some(self.hold(ship, span.segment(cell)?))
    }

    /// What a tap on `cell` would put down: the selected ship, or else the next in the dock.
    pub fn offer(&self, cell: Cell) -> Option<Hold> {
        let from_dock = self.selected.filter(|&ship| self.draft.span(ship).is_none());
        let ship = match self.draft.ship_at(cell) {
            Some(_) => from_dock,
            None => self.selected.or_else(|| self.draft.docked().next()),
        };
        Some(self.hold(ship?, 0))
    }

    /// A tap on the board: it lays a ship, or selects one, or turns the one selected.
    pub fn tap_cell(&mut self, cell: Cell) {
        match (self.offer(cell), self.hold_at(cell)) {
            (Some(hold), _) => self.put_down(hold, Some(cell)),
            (None, Some(hold)) if self.selected == Some(hold.ship) => {
                self.turn(hold.ship, hold.segment);
            }
            (None, Some(hold)) => self.select(hold.ship),
            (None, None) => self.say(Note::NothingToMove),
        }
    }

    /// A tap on a ship in the dock: it selects it, and then turns it.
    pub fn tap_dock(&mut self, ship: Ship) {
        if self.selected == Some(ship) {
            self.turn(ship, ship.length() / 2);
        } else {
            self.select(ship);
        }
    }

    /// Lays a held ship on a cell of the board, or on none.
    pub fn put_down(&mut self, hold: Hold, cell: Option<Cell>) {
        let cell = cell.ok_or(PlacementError::OffBoard(hold.ship));
        match cell.and_then(|cell| hold.over(cell, &self.draft)) {
            Ok(span) => _ = self.place(hold.ship, span),
            Err(error) => self.refuse(error),
        }
    }

    /// Turns the ship that the player most plausibly means, when pointing at this cell or at none.
    pub fn rotate(&mut self, pointed: Option<Cell>) {
        let under_pointer =
            pointed.and_then(|cell| self.hold_at(cell).or_else(|| self.offer(cell)));
        let fallback = self.last_placed.or_else(|| self.draft.docked().next());
        match (self.selected, under_pointer) {
            (None, Some(hold)) => self.turn(hold.ship, hold.segment),
            (selected, _) => match selected.or(fallback) {
                Some(ship) => self.turn(ship, ship.length() / 2),
                None => self.say(Note::NothingToTurn),
            },
        }
    }

    /// Turns a ship about a segment, or if it is in the dock, the way that it will lie.
    pub fn turn(&mut self, ship: Ship, segment: u8) {
        if self.draft.span(ship).is_none() {
            (self.heading, self.selected) = (self.heading.turned(), Some(ship));
            return self.say(Note::WillLie(ship, self.heading));
        }
        let mut draft = self.draft;
        match draft.turn(ship, segment) {
            Ok(span) => {
                self.commit(draft, Note::Turned(ship, span));
                self.last_placed = Some(ship);
            }
            Err(error) => self.refuse(error),
        }
    }

    /// Lays a ship between two typed ends, and tells whether it could.
    pub fn type_ends(&mut self, text: &str, labels: Labels) -> bool {
        let span = match labels.parse_span(text) {
            Ok(span) => span,
            Err(error) => {
                self.refuse(error);
                return false;
            }
        };
        let likeliest_first = || self.draft.docked().chain(self.draft.rules().ships());
        let fitting = likeliest_first().find(|ship| ship.length() == span.length());
        let ship = self.selected.or(fitting).or_else(|| likeliest_first().next());
        ship.is_some_and(|ship| self.place(ship, span))
    }

    /// Returns the selected ship to the dock, or else the one on this cell.
    pub fn remove(&mut self, pointed: Option<Cell>) {
        if let Some(ship) = self.selected.or_else(|| Some(self.hold_at(pointed?)?.ship)) {
            self.dock(ship);
        }
    }

    /// Returns a ship to the dock.
    pub fn dock(&mut self, ship: Ship) {
        let mut draft = self.draft;
        draft.remove(ship);
        self.replace(draft, Note::Docked(ship));
    }

    /// Leaves the selected ship where it is.
    pub fn deselect(&mut self) {
        if let Some(ship) = self.selected.take() {
            self.say(Note::Deselected(ship));
        }
    }

    /// Lays the whole board anew.
    pub fn replace(&mut self, draft: Draft, note: Note) {
        (self.selected, self.last_placed) = (None, None);
        self.commit(draft, note);
    }

    /// Takes back the last change.
    pub fn undo(&mut self) {
        if let Some(draft) = self.past.pop() {
            (self.draft, self.selected, self.last_placed) = (draft, None, None);
            self.say(Note::Undone);
        }
    }

    /// Says why something was not done.
    pub fn refuse(&mut self, reason: impl Into<Refusal>) {
        self.say(Note::Refusal(reason.into()));
    }

    fn select(&mut self, ship: Ship) {
        self.selected = Some(ship);
        self.say(Note::Selected(ship));
    }

    fn place(&mut self, ship: Ship, span: Span) -> bool {
        let mut draft = self.draft;
        if let Err(error) = draft.place(ship, span) {
            self.refuse(error);
            return false;
        }
        self.commit(draft, Note::Placed(ship, span));
        (self.selected, self.last_placed) = (None, Some(ship));
        true
    }

    fn commit(&mut self, draft: Draft, note: Note) {
        if draft != self.draft {
            self.past.push(std::mem::replace(&mut self.draft, draft));
        }
        self.say(note);
    }

    fn say(&mut self, note: Note) {
        self.note = Some(note);
    }
}
