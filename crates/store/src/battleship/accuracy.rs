//! The accuracy of each game that has been reviewed. It takes seconds to work out, so it is kept.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::{
    Collection, Flaw, Store, Timestamp,
    archive::Addition,
    format::{VERSION, read_json, write_json},
};

const ACCURACY: &str = "wardroom/battleship/accuracy";

#[derive(Serialize, Deserialize)]
struct Stored {
    version: u32,
    games: Vec<Accuracy>,
}

/// When a game ended, which tells it from the player's others, and its accuracy in percent.
pub type Accuracy = (Timestamp, u16);

fn read(text: &str) -> Result<Vec<Accuracy>, Flaw> {
    Ok(read_json(text, |stored: &Stored| stored.version)?.games)
}

fn write(games: Vec<Accuracy>) -> String {
    write_json(&Stored { version: VERSION, games })
}

impl Collection {
    pub(crate) const ACCURACY: Self = Self::extra(
        "accuracy",
        |store| vec![write(store.accuracies())],
        |store, text| {
            let own = store.accuracies();
            let games: BTreeMap<_, _> = read(text)?.into_iter().chain(own.clone()).collect();
            let games: Vec<_> = games.into_iter().collect();
            Ok((games != own).then(|| Addition { key: ACCURACY.into(), text: write(games) }))
        },
    );
}

impl Store {
    /// The accuracy of each game reviewed, the oldest game first.
    pub fn accuracies(&mut self) -> Vec<Accuracy> {
        self.values.read(ACCURACY, read).unwrap_or_default()
    }

    /// Keeps a game's accuracy, in place of any that it had.
    pub fn note_accuracy(&mut self, accuracy: Accuracy) {
        let mut games = self.accuracies();
        games.retain(|&(ended, _)| ended != accuracy.0);
        games.insert(games.partition_point(|&other| other < accuracy), accuracy);
        self.values.write(ACCURACY, write(games));
    }

    /// Deletes all but those of daily battles, which outlast the history.
    pub(crate) fn clear_accuracies(&mut self) {
        let (mut games, dailies) = (self.accuracies(), self.finished_dailies());
        games.retain(|&(ended, _)| dailies.iter().any(|daily| daily.date == ended));
        if games.is_empty() {
            self.values.remove(ACCURACY);
        } else {
            self.values.write(ACCURACY, write(games));
        }
    }
}
