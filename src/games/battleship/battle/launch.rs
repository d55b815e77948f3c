use battleship::{Fleet, RoomError, Side};
use leptos::prelude::*;
use matches::{
    Record, Refusal,
    battleship::{Battleship, Placing},
};

use crate::{
    browser::{StoreSignals, rng},
    games::battleship::playable::{memory, remember},
    text::Explain,
    ui::navigator,
};

type Planned = Result<Record<Battleship>, RoomError>;

/// Starts a battle from another page, or says why it cannot.
#[derive(Clone, Copy)]
pub struct Launch {
    store: StoreSignals,
    refusal: RwSignal<Option<String>>,
    go: Callback<()>,
}

impl Launch {
    pub fn new() -> Self {
        let navigate = navigator();
        let go = Callback::new(move |()| navigate("/play"));
        Self { store: StoreSignals::get(), refusal: RwSignal::new(None), go }
    }

    pub fn to_placing(self, record: Planned) {
        self.begin(record.map_err(Into::into));
    }

    /// With both fleets laid.
    pub fn to_sea(self, record: Planned) {
        self.begin(self.lay_fleets(record));
    }

    pub fn news(self) -> impl IntoView {
        view! {
            <p class="note refusal" role="status">
                {move || self.refusal.get()}
            </p>
        }
    }

    /// The same, on a page whose status is about something else.
    pub fn alert(self) -> impl IntoView {
        move || {
            self.refusal.get().map(|refusal| {
                view! {
                    <p class="note refusal" role="alert">
                        {refusal}
                    </p>
                }
            })
        }
    }

    fn lay_fleets(self, record: Planned) -> Result<Record<Battleship>, Refusal> {
        let mut record = record?;
        let (rules, rng) = (record.game.rules, &mut rng());
        let home = Fleet::shuffle(rules, rng)?;
        let away = match record.players.level() {
            Some(level) => level.lay_fleet(rules, &memory(&record.players, self.store), rng)?,
            None => Fleet::shuffle(rules, rng)?,
        };
        remember(&home, &record.players, self.store);
        record.game.place(Side::Home, Placing::Ready(home))?;
        record.game.place(Side::Away, Placing::Ready(away))?;
        Ok(record)
    }

    fn begin(self, record: Result<Record<Battleship>, Refusal>) {
        match record {
            Ok(record) => {
                self.store.begin(record);
                self.go.run(());
            }
            Err(error) => self.refusal.set(Some(error.explain())),
        }
    }
}
