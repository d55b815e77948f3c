//! The battle on screen, and the turn that is being aimed in it.

use std::ops::Deref;

use battleship::{Labels, Shot, Side};
use gestures::Aim;
use leptos::prelude::*;
use matches::{
    Refusal, View,
    battleship::{Action, BattleView, Battleship},
};

use crate::{
    browser::kept,
    games::battleship::{
        Handle,
        board::effects::{Flight, Volley},
    },
    text,
};

#[derive(Clone, Copy)]
pub struct MoveInput {
    /// The match as it is shown, which is without any shot that is still in the air.
    pub play: Handle,
    pub flying: Signal<Option<Volley>>,
    /// The side whose view of the battle is on screen.
    pub side: Memo<Side>,
    pub labels: Labels,
    pub aim: RwSignal<Aim>,
    /// What is in the field for typed cells.
    pub typed: RwSignal<String>,
    /// The shots last fired, which a server may have yet to answer.
    pub fired: RwSignal<Vec<Shot>>,
    battle: Memo<BattleView>,
    live: Signal<View<Battleship>>,
}

impl MoveInput {
    /// There is none until the battle has begun.
    pub fn new(live: Handle) -> Option<Self> {
        let Flight { shown, flying } =
            Flight::new(live.views(), |view| Volley::last(&view.game.battle()?.turns, |_| true));
        let play = live.showing(shown);
        let (first, side) =
            (live.view().game.battle()?.clone(), live.fact(|view| view.seat.into()));
        let labels = text::labels(first.rules().size());
        let aim = RwSignal::new(Aim::new(&first, side.get()));
        let battle = Memo::new(move |_| play.view().game.battle().unwrap_or(&first).clone());
        let turn = live.fact(|view| {
            (view.game.battle().map_or(0, |battle| battle.turns.len()), Side::from(view.seat))
        });
        let name = format!("{}/aim", play.id);
        if let Some((_, sketch)) =
            kept::recall(&name).filter(|(of, _): &((usize, Side), _)| *of == turn.get())
        {
            aim.write().restore(sketch);
        }
        Effect::new(move || kept::keep(&name, &(turn.get_untracked(), aim.read().sketch())));
        Effect::watch(
            move || turn.get(),
            move |&(_, side), _, _| {
                live.view().game.battle().map(|battle| aim.set(Aim::new(battle, side)))
            },
            false,
        );
        Some(Self {
            play,
            live: live.views(),
            flying,
            side,
            labels,
            aim,
            typed: RwSignal::default(),
            fired: RwSignal::default(),
            battle,
        })
    }

    /// The match as it is.
    pub const fn live(self) -> Handle {
        self.play.showing(self.live)
    }

    pub fn battle(self) -> impl Deref<Target = BattleView> {
        self.battle.read()
    }

    /// Whether a side has lost all its ships but one, and the battle goes on.
    pub fn is_on_last_ship(self, side: Side) -> bool {
        let battle = self.battle();
        let chart = battle.chart(side.other());
        battle.finished.is_none() && chart.afloat().count() == 1 && chart.wrecks().next().is_some()
    }

    /// The likeliest turn with the weapon in hand, if a hint is on show.
    pub fn advice(self) -> Option<Vec<Shot>> {
        let view = self.play.view();
        Some(view.hint().filter(|_| view.can_act())?.best(self.aim.read().special()).into())
    }

    /// Makes a gesture if it is the viewer's turn, and fires if that completes it. Tells whether it
    /// was taken.
    pub fn make(
        self,
        gesture: impl FnOnce(&mut Aim) -> Result<Option<Vec<Shot>>, Refusal>,
    ) -> bool {
        if !self.live().view().can_act() {
            return false;
        }
        self.play.clear_notice();
        let made = gesture(&mut self.aim.write()).map_err(|refusal| self.play.refuse(refusal));
        let fire = |shots: Vec<Shot>| {
            self.fired.set(shots.clone());
            self.live().act(Action::Fire(shots))
        };
        made.is_ok_and(|turn| turn.is_none_or(fire))
    }
}
