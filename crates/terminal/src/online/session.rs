//! A signed-in bot, and the games that it is playing.

use std::{
    collections::HashMap,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering::Relaxed},
        mpsc::{self, Receiver, Sender},
    },
    thread,
};

use anyhow::{Result, ensure};
use matches::{Game, Viewer};
use protocol::{GameKind, GameView, NewGame, Online, rooms::RoomView};
use records::GameId;

use super::{
    Api, Bot, RequestError, account,
    client::{Heard, Listener, ServerUrl, Topic},
    game::{self, Ending, RemoteGame, Update},
    note,
};
use crate::{
    arena::{defer_interrupt, end_all_programs},
    seed::Seed,
};

/// What a mode must decide on.
pub enum Event {
    Connected,
    /// A game of the bot's kind that it is not playing. The view may be out of date.
    Game(Box<GameView>),
    Room(Box<RoomView>),
    Finished(GameId, Result<Ending>),
    /// The first Ctrl-C.
    Interrupted,
}

/// Whether Ctrl-C has asked the bot to begin nothing new.
#[derive(Clone, Default)]
pub struct Leaving(Arc<AtomicBool>);

impl Leaving {
    pub fn is_set(&self) -> bool {
        self.0.load(Relaxed)
    }
}

type Report = Result<Event, RequestError>;

/// Dropping it ends every program, so it lasts until the command exits.
pub struct Session<B> {
    pub api: Api,
    pub name: String,
    pub bot: Arc<B>,
    pub leaving: Leaving,
    seed: Seed,
    games_begun: u32,
    games: HashMap<GameId, Sender<Update>>,
    reporter: Sender<Report>,
    reports: Receiver<Report>,
}

impl<B: Bot> Session<B> {
    pub const KIND: GameKind = B::Game::KIND;

    pub fn open(url: &ServerUrl, bot: B, seed: Seed) -> Result<Self> {
        let (api, name) = account::sign_in(url)?;
        let (reporter, reports) = mpsc::channel();
        let (bot, leaving, games) = (Arc::new(bot), Leaving::default(), HashMap::new());
        Ok(Self { api, name, bot, leaving, seed, games_begun: 0, games, reporter, reports })
    }

    /// Starts the events: those of the socket, and the first Ctrl-C.
    pub(super) fn listen(&self, topic: Topic) -> Result<()> {
        let (leaving, reporter) = (self.leaving.clone(), self.reporter.clone());
        defer_interrupt(move || {
            note("Finishing the games under way. Press Ctrl-C again to quit at once.");
            leaving.0.store(true, Relaxed);
            let _ = reporter.send(Ok(Event::Interrupted));
        })?;
        let (api, leaving, reporter) =
            (self.api.clone(), self.leaving.clone(), self.reporter.clone());
        thread::Builder::new().spawn(move || {
            let deliver = |heard| {
                let _ = reporter.send(Ok(match heard {
                    Heard::Connected => Event::Connected,
                    Heard::Game(view) => Event::Game(view),
                    Heard::Room(view) => Event::Room(view),
                }));
            };
            let _ = reporter.send(Err(Listener { api, topic, leaving, deliver }.run()));
        })?;
        Ok(())
    }

    /// Waits for an event, and meanwhile keeps the games under way up to date.
    pub(super) fn next(&mut self) -> Result<Event> {
        loop {
            let event = self.reports.recv()??;
            // A game that no longer listens is about to report that it has finished.
            let tell = |game: &Sender<Update>, update| drop(game.send(update));
            match event {
                Event::Game(view) if view.game != Self::KIND => continue,
                Event::Game(view) if self.games.contains_key(&view.id) => {
                    tell(&self.games[&view.id], Update::View(view));
                    continue;
                }
                Event::Connected => {
                    self.games.values().for_each(|it| tell(it, Update::Reconnected));
                }
                Event::Interrupted => self.games.values().for_each(|it| tell(it, Update::Leaving)),
                Event::Finished(id, _) => drop(self.games.remove(&id)),
                Event::Game(_) | Event::Room(_) => {}
            }
            return Ok(event);
        }
    }

    /// Plays a game on a thread of its own, until [`Event::Finished`].
    pub(super) fn play(&mut self, view: GameView) -> Result<()> {
        if self.games.contains_key(&view.id) {
            return Ok(());
        }
        self.games_begun += 1;
        let (id, seed) = (view.id, self.seed.branch(self.games_begun));
        let (bot, reporter) = (Arc::clone(&self.bot), self.reporter.clone());
        let game = RemoteGame::new(self.api.clone(), view);
        let (sender, updates) = mpsc::channel();
        thread::Builder::new().spawn(move || {
            let ending = game::play(&*bot, game, &updates, seed);
            let _ = reporter.send(Ok(Event::Finished(id, ending)));
        })?;
        self.games.insert(id, sender);
        Ok(())
    }

    pub(super) fn games_under_way(&self) -> usize {
        self.games.len()
    }

    /// Fails with the reason, if the bot cannot play this game.
    pub(super) fn check_game(&self, view: &GameView) -> Result<()> {
        Self::check_kind(view.game)?;
        self.bot.check_rules(&game::read::<B::Game>(view)?)
    }

    /// The same, for a game that is yet to be made.
    pub(super) fn check_terms(&self, terms: &NewGame) -> Result<()> {
        Self::check_kind(terms.game)?;
        let game = B::Game::create(terms, 2, &mut self.seed.rng())?;
        self.bot.check_rules(&game.view(Viewer::Spectator))
    }

    fn check_kind(kind: GameKind) -> Result<()> {
        ensure!(kind == Self::KIND, "Its game is {}, not {}.", kind.name(), Self::KIND.name());
        Ok(())
    }
}

impl<B> Drop for Session<B> {
    fn drop(&mut self) {
        end_all_programs();
    }
}
