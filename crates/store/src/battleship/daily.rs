//! The daily battle: one ranked try on the day itself, and practice afterwards.

use std::time::Duration;

use battleship::{Cell, Hunt, PlayError};
use records::json::{VERSION, is_default, read_json, write_json};
use serde::{Deserialize, Serialize};

use crate::{Collection, Day, Flaw, Store, Timestamp, archive::Addition};

const RANKED: &str = "wardroom/battleship/daily/";
const PRACTICE: &str = "wardroom/battleship/practice/";
/// How long a try that midnight interrupted still opens in place of the new day's.
pub(super) const GRACE: Duration = Duration::from_secs(3 * 3600);

/// Which try at which day's fleet.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Attempt {
    /// The day whose fleet it hunts.
    pub day: Day,
    /// Whether it is the one that counts, which is the one opened on that day.
    pub is_ranked: bool,
}

impl Attempt {
    fn key(self) -> String {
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
    fn read(text: &str) -> Result<Self, Flaw> {
        let Record { day, practice, date, shots, .. } =
            read_json(text, |record: &Record| record.version)?;
        let cells = Cell::parse_list(&shots).map_err(|_| Flaw::Altered)?;
        let hunt = Hunt::after(day.fleet(), &cells)?;
        Ok(Self { attempt: Attempt { day, is_ranked: !practice }, hunt, date })
    }

    fn write(&self) -> String {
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

impl Collection {
    /// The finished ranked tries.
    pub(crate) const DAILY: Self = Self::games(
        ["daily", ""],
        Store::has_dailies,
        |store| store.finished_dailies().iter().map(Daily::write).collect(),
        Store::merge_daily,
    );

    /// Tries that are under way, and practice.
    pub(crate) const OTHER_DAILY: Self = Self::games(
        ["daily", "-other"],
        |store| !store.values.keys(PRACTICE).is_empty() || !store.values.keys(RANKED).is_empty(),
        |store| {
            let under_way = store.dailies(RANKED).into_iter().filter(Daily::is_under_way);
            under_way.chain(store.dailies(PRACTICE)).map(|daily| daily.write()).collect()
        },
        Store::merge_daily,
    );
}

impl Store {
    /// A try as it stands, which may be before its first shot.
    pub fn daily(&mut self, attempt: Attempt) -> Daily {
        let stored = self.values.read(&attempt.key(), Daily::read);
        stored.unwrap_or_else(|| Daily { attempt, hunt: Hunt::new(attempt.day.fleet()), date: 0 })
    }

    /// The day to open when none is asked for: today, unless midnight has only just interrupted a try.
    pub fn default_day(&mut self, today: Day, now: Timestamp) -> Day {
        let is_untried = self.ranked(today).hunt.reports().is_empty();
        let recent = self
            .left_yesterday(today)
            .filter(|daily| Duration::from_millis(now.saturating_sub(daily.date)) < GRACE);
        recent.filter(|_| is_untried).map_or(today, |daily| daily.attempt.day)
    }

    /// Yesterday's ranked try, if it is still under way.
    pub fn left_yesterday(&mut self, today: Day) -> Option<Daily> {
        Some(self.ranked(today.and_earlier().nth(1)?)).filter(Daily::is_under_way)
    }

    /// Whether seeing this day's fleet would spoil its ranked try.
    pub fn is_secret(&mut self, day: Day, today: Day) -> bool {
        let daily = self.ranked(day);
        daily.is_under_way() || day >= today && !daily.hunt.is_over()
    }

    /// The try to open for `day`. A ranked try stays ranked once it is begun, so midnight loses
    /// nothing.
    pub fn attempt(&mut self, day: Day, today: Day) -> Attempt {
        let is_begun = !self.ranked(day).hunt.reports().is_empty();
        Attempt { day, is_ranked: day == today || is_begun }
    }

    /// A day's ranked try as it stands.
    pub fn ranked(&mut self, day: Day) -> Daily {
        self.daily(Attempt { day, is_ranked: true })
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
            .any(|key| self.values.read(key, Daily::read).is_some_and(|daily| daily.hunt.is_over()))
    }

    /// Every finished ranked try, oldest first.
    pub fn finished_dailies(&mut self) -> Vec<Daily> {
        self.dailies(RANKED).into_iter().filter(|daily| daily.hunt.is_over()).collect()
    }

    /// Starts the practice of a day afresh.
    pub fn reset_practice(&mut self, day: Day) {
        self.values.remove(&Attempt { day, is_ranked: false }.key());
    }

    /// Whether a day's battle or its puzzle has been finished, and counts.
    pub fn is_day_kept(&mut self, day: Day) -> bool {
        self.daily_puzzle(day, day).counts() || self.ranked(day).hunt.is_over()
    }

    /// The days in a row that were kept, up to `day`. Neither that day's try nor one that
    /// is still under way from the day before breaks it.
    pub fn streak(&mut self, day: Day) -> usize {
        let mut streak = 0;
        for (back, day) in day.and_earlier().enumerate() {
            if self.is_day_kept(day) {
                streak += 1;
            } else if back > usize::from(streak == 0 && self.is_day_under_way(day)) {
                break;
            }
        }
        streak
    }

    fn is_day_under_way(&mut self, day: Day) -> bool {
        self.daily_puzzle(day, day).is_under_way() || self.ranked(day).is_under_way()
    }

    fn dailies(&mut self, prefix: &str) -> Vec<Daily> {
        let keys = self.values.keys(prefix);
        let mut all: Vec<_> =
            keys.iter().filter_map(|key| self.values.read(key, Daily::read)).collect();
        all.sort_unstable_by_key(|daily| daily.attempt.day);
        all
    }

    /// The try that has come further takes the place. A second finished one is kept as practice.
    fn merge_daily(&mut self, text: &str) -> Result<Option<Addition>, Flaw> {
        let mut new = Daily::read(text)?;
        let own = self.daily(new.attempt);
        if own.hunt.is_over() && new.hunt.is_over() && own.hunt != new.hunt {
            new.attempt.is_ranked = false;
        }
        let progress = |daily: &Daily| (daily.hunt.is_over(), daily.hunt.reports().len());
        let own = self.daily(new.attempt);
        let is_further = !own.hunt.is_over() && progress(&new) > progress(&own);
        Ok(is_further.then(|| Addition { key: new.attempt.key(), text: new.write() }))
    }
}
