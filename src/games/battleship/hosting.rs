//! What the page does for a match of Battleship: the computer's thinking, and the sounds.

use std::{error::Error, time::Duration};

use battleship::{Fleet, Level, Memory, Report, Rules, Side};
use matches::{
    Job, Players, Record, Refusal, Reply, Task, View,
    battleship::{self as game, Action, Battleship, Placing},
};
use rand::Rng;
use store::{Settings, Store};
use workers::battleship::{Advise, Aim};

use super::text::{rules_name, time_each};
use crate::{
    browser::{Cue, StoreSignals, WorkerClient, rng},
    play::{Playable, versus},
    ui::text::count,
};

impl Playable for Battleship {
    const INVITATION: &str = "Play";
    const ROUTE: &str = "/play";
    const BEAT: Duration = Duration::from_millis(750);

    /// Only the Admiral's shots and hints take long enough to need the worker.
    async fn think(
        Task { job, view }: Task<Self>,
        worker: WorkerClient,
        store: StoreSignals,
    ) -> Option<Reply<Self>> {
        let briefing = || Some(view.game.battle()?.briefings[Side::from(view.seat)].clone());
        let action = match (job, &view.game) {
            (Job::Play(level), game::View::Placing(draft)) => {
                let memory = memory(&view.players, store);
                match level.lay_fleet(draft.rules(), &memory, &mut rng()) {
                    Ok(fleet) => Action::Deploy(fleet),
                    Err(error) => return Some(Reply::Refused(Refusal::illegal(error))),
                }
            }
            (Job::Play(Level::Admiral), _) => {
                let (memory, seed) = (memory(&view.players, store), rng().next_u64());
                Action::Fire(worker.answer(&Aim { briefing: briefing()?, memory, seed }).await?)
            }
            (Job::Play(level), _) => Action::Fire(level.aim_at_once(&briefing()?, &mut rng())),
            (Job::Hint, _) => return worker.answer(&Advise(briefing()?)).await.map(Reply::Hint),
            (Job::Check(action), _) => action,
        };
        Some(Reply::Action(action))
    }

    /// A shot, and the worst that it did.
    fn cues(view: &View<Self>) -> Vec<Cue> {
        let Some(turn) = view.game.battle().and_then(|battle| battle.turns.last()) else {
            return Vec::new();
        };
        let worst = turn.reports.iter().map(|&(_, report)| cue(report)).max();
        if turn.shots.is_empty() {
            vec![Cue::Knock]
        } else {
            vec![Cue::Shot, worst.unwrap_or(Cue::Miss)]
        }
    }

    /// `Medium · Classic · 5 min`, `Ada v Bo · Quick`.
    fn billing(players: &Players<Self>, rules: Rules) -> String {
        let who = players.level().map_or_else(|| versus(players), |level| level.name().into());
        let limit = match rules.clock() {
            battleship::Clock::Shared(minutes) | battleship::Clock::Split(minutes) => {
                format!(" · {minutes} min")
            }
            _ => String::new(),
        };
        let each = time_each(rules).map(|each| format!(", {each}")).unwrap_or_default();
        format!("{who} · {}{limit}{each}", rules_name(rules))
    }

    fn describe(Record { game, players, .. }: &Record<Self>) -> [String; 2] {
        let shots = game.battle().map(|battle| count(battle.score(Side::Home).shots, "shot"));
        [Self::billing(players, game.rules), shots.unwrap_or("Placing ships".into())]
    }

    fn finish(record: &Record<Self>, store: StoreSignals) {
        store.with(|store| store.learn(record));
    }
}

/// The next battle that the settings describe, with both fleets laid.
pub fn quick_battle(store: StoreSignals) -> Result<Record<Battleship>, Box<dyn Error>> {
    let mut record = store.setting(Settings::next_battle)?;
    let (rules, rng) = (record.game.rules, &mut rng());
    let home = Fleet::shuffle(rules, rng)?;
    let away = match record.players.level() {
        Some(level) => level.lay_fleet(rules, &memory(&record.players, store), rng)?,
        None => Fleet::shuffle(rules, rng)?,
    };
    remember(&home, &record.players, store);
    record.game.place(Side::Home, Placing::Ready(home))?;
    record.game.place(Side::Away, Placing::Ready(away))?;
    Ok(record)
}

/// Keeps a fleet for "Last fleet", unless that would show one person another's ships.
pub fn remember(fleet: &Fleet, players: &Players<Battleship>, store: StoreSignals) {
    if players.you().is_some() {
        store.change_settings(|settings| settings.remember(fleet));
    }
}

/// What the Admiral knows of the person who plays it.
fn memory(players: &Players<Battleship>, store: StoreSignals) -> Memory {
    if players.level() == Some(Level::Admiral) {
        store.with(Store::memory)
    } else {
        Memory::default()
    }
}

pub const fn cue(report: Report) -> Cue {
    match report {
        Report::Miss => Cue::Miss,
        Report::Hit(_) => Cue::Hit,
        Report::Sunk(..) => Cue::Sinking,
    }
}
