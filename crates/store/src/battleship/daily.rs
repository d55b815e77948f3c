//! The daily battle: one ranked try on the day itself, and practice afterwards.

use battleship::{Cell, Hunt, PlayError};
use serde::{Deserialize, Serialize};

use crate::{
    Day, Flaw, Store, Timestamp,
    format::{VERSION, read_json, write_json},
    is_default,
};

const RANKED: &str = "wardroom/battleship/daily/";
const PRACTICE: &str = "wardroom/battleship/practice/";

/// Which try at which day's fleet.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Attempt {
    /// The day whose fleet it hunts.
    pub day: Day,
    /// Whether it is the one that counts, which is the one opened on that day.
    pub is_ranked: bool,
}

impl Attempt {
    pub(crate) fn key(self) -> String {
        format!("{}{}", if self.is_ranked { RANKED } else { PRACTICE }, self.day)
    }
}

/// A try as far as it has come.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Daily {
    /// Which it is.
    pub attempt: Attempt,
    /// Its shots so far.
    pub hunt: Hunt,
    /// When the last was fired.
    pub date: Timestamp,
}

#[derive(Serialize, Deserialize)]
struct Record {
    version: u32,
    day: Day,
    #[serde(default, skip_serializing_if = "is_default")]
    practice: bool,
    date: Timestamp,
    shots: String,
}

impl Daily {
    pub(crate) fn read(text: &str) -> Result<Self, Flaw> {
        let Record { day, practice, date, shots, .. } =
            read_json(text, |record: &Record| record.version)?;
        let cells = Cell::parse_list(&shots).map_err(Flaw::damaged)?;
        let hunt = Hunt::after(day.fleet(), &cells).map_err(Flaw::damaged)?;
        Ok(Self { attempt: Attempt { day, is_ranked: !practice }, hunt, date })
    }

    pub(crate) fn write(&self) -> String {
        let Attempt { day, is_ranked } = self.attempt;
        let shots = self.hunt.cells().iter().map(Cell::to_string).collect();
        let record = Record { version: VERSION, day, practice: !is_ranked, date: self.date, shots };
        write_json(&record)
    }

    /// Whether a shot has been fired, and a ship is still afloat.
    pub fn is_under_way(&self) -> bool {
        !self.hunt.reports().is_empty() && !self.hunt.is_over()
    }
}

impl Store {
    /// A try as it stands, which may be before its first shot.
    pub fn daily(&mut self, attempt: Attempt) -> Daily {
        let stored = self.values.read(&attempt.key(), Daily::read);
        stored.unwrap_or_else(|| Daily { attempt, hunt: Hunt::new(attempt.day.fleet()), date: 0 })
    }

    /// The try to open for `day`, or with none asked for, the one that the player would expect.
    /// A ranked try stays ranked once it is begun, so midnight loses nothing.
    pub fn attempt(&mut self, day: Option<Day>, today: Day) -> Attempt {
        let mut ranked = |day| self.daily(Attempt { day, is_ranked: true });
        let yesterday = today.and_earlier().nth(1).filter(|&yesterday| {
            ranked(yesterday).is_under_way() && ranked(today).hunt.reports().is_empty()
        });
        let day = day.or(yesterday).unwrap_or(today);
        Attempt { day, is_ranked: day == today || !ranked(day).hunt.reports().is_empty() }
    }

    /// Fires the next shot of a try as it is stored now, so that two tabs share one.
    pub fn fire_daily(
        &mut self,
        attempt: Attempt,
        cell: Cell,
        now: Timestamp,
    ) -> Result<(), PlayError> {
        let mut daily = Daily { date: now, ..self.daily(attempt) };
        daily.hunt.fire(cell)?;
        self.values.write(&attempt.key(), daily.write());
        Ok(())
    }

    /// Whether any ranked try is finished. It reads only as many as it must.
    pub fn has_dailies(&mut self) -> bool {
        let keys = self.values.keys(RANKED);
        keys.iter()
            .any(|key| self.values.read(key, Daily::read).is_some_and(|it| it.hunt.is_over()))
    }

    /// Every finished ranked try, oldest first.
    pub fn finished_dailies(&mut self) -> Vec<Daily> {
        let keys = self.values.keys(RANKED);
        let stored = keys.iter().filter_map(|key| self.values.read(key, Daily::read));
        let mut finished: Vec<_> = stored.filter(|daily| daily.hunt.is_over()).collect();
        finished.sort_unstable_by_key(|daily| daily.attempt.day);
        finished
    }

    /// Starts the practice of a day afresh.
    pub fn reset_practice(&mut self, day: Day) {
        self.values.remove(&Attempt { day, is_ranked: false }.key());
    }

    /// The days in a row with a finished ranked try. Today does not break it until it is over.
    pub fn streak(&mut self, today: Day) -> usize {
        let mut is_done =
            |day: &Day| self.daily(Attempt { day: *day, is_ranked: true }).hunt.is_over();
        usize::from(is_done(&today)) + today.and_earlier().skip(1).take_while(is_done).count()
    }
}
