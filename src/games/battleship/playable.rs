//! What the page does for a match of Battleship: the computer's thinking, and the sounds.

use std::time::Duration;

use battleship::{Fleet, Level, Memory, Rules, Side};
use characters::{Character, Line};
use matches::{
    Job, Players, Record, Refusal, Reply, Task, View,
    battleship::{self as game, Action, Battleship},
};
use rand::Rng;
use store::{Settings, Store};
use workers::battleship::{Advise, Aim};

use super::{
    board::effects::Volley,
    text::{terms, time_each},
};
use crate::{
    browser::{Cue, StoreSignals, WorkerClient, rng},
    play::{Playable, battle_lines, versus},
    text::{LevelText, join},
};

impl Playable for Battleship {
    const ROUTE: &str = "/play";
    const MIN_TURN_TIME: Duration = Duration::from_millis(750);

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

    fn invitation() -> &'static str {
        t!(play)
    }

    fn lines(character: Character, line: Line) -> String {
        battle_lines(character, line)
    }

    fn cues(view: &View<Self>) -> Vec<Cue> {
        let cues = view.game.battle().and_then(|battle| {
            let side = battle.turns.last()?.side;
            let volley = Volley::last(&battle.turns, |_| true)?;
            Some(volley.cues(battle.chart(side), view.is_you(side.other())))
        });
        cues.unwrap_or_default()
    }

    /// `Medium · Classic · 5 min`, `Ada v Bo · 7×7`.
    fn match_title(players: &Players<Self>, rules: Rules) -> String {
        let who = players.level().map_or_else(|| versus(players), |level| level.title().into());
        format!("{who} · {}", join([terms(rules)].into_iter().chain(time_each(rules))))
    }

    fn describe(Record { game, players, .. }: &Record<Self>) -> [String; 2] {
        let shots =
            game.battle().map(|battle| t!(battle_shots, count = battle.score(Side::Home).shots));
        [Self::match_title(players, game.rules), shots.unwrap_or(t!(battle_still_placing).into())]
    }

    fn finish(record: &Record<Self>, store: StoreSignals) {
        store.with(|store| store.learn(record));
    }

    fn prefer(level: Level, settings: &mut Settings) {
        settings.level = level;
    }
}

/// Keeps a fleet for "Last fleet", unless that could show one person another's ships. An online game
/// may still be on when the next person signs in.
pub fn remember(fleet: &Fleet, players: &Players<Battleship>, store: StoreSignals) {
    if players.you().is_some() && !players.has_remote() {
        store.change_settings(|settings| settings.remember(fleet));
    }
}

/// What the Admiral knows of the person who plays it.
pub fn memory(players: &Players<Battleship>, store: StoreSignals) -> Memory {
    if players.level() == Some(Level::Admiral) {
        store.with(Store::memory)
    } else {
        Memory::default()
    }
}
