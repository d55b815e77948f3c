//! The battle on screen, and the turn that is being aimed in it.

use std::ops::Deref;

use battleship::{Shot, Side};
use gestures::Aim;
use leptos::prelude::*;
use matches::{
    Refusal,
    battleship::{Action, BattleView},
};

use crate::{browser::kept, games::battleship::Handle};

#[derive(Clone, Copy)]
pub struct MoveInput {
    pub play: Handle,
    /// The side whose view of the battle is on screen.
    pub side: Memo<Side>,
    pub aim: RwSignal<Aim>,
    /// What is in the field for typed cells.
    pub typed: RwSignal<String>,
    battle: Memo<BattleView>,
}

impl MoveInput {
    /// There is none until the battle has begun.
    pub fn new(play: Handle) -> Option<Self> {
        let (first, side) =
            (play.view().game.battle()?.clone(), play.fact(|view| view.seat.into()));
        let aim = RwSignal::new(Aim::new(&first, side.get()));
        let battle = Memo::new(move |_| play.view().game.battle().unwrap_or(&first).clone());
        let turn = Memo::new(move |_| (battle.read().turns.len(), side.get()));
        let name = format!("{}/aim", play.id);
        if let Some((_, sketch)) =
            kept::recall(&name).filter(|(of, _): &((usize, Side), _)| *of == turn.get())
        {
            aim.write().restore(sketch);
        }
        Effect::new(move || kept::keep(&name, &(turn.get_untracked(), aim.read().sketch())));
        Effect::watch(
            move || turn.get(),
            move |&(_, side), _, _| aim.set(Aim::new(&battle.read(), side)),
            false,
        );
        Some(Self { play, side, aim, typed: RwSignal::default(), battle })
    }

    pub fn battle(self) -> impl Deref<Target = BattleView> {
        self.battle.read()
    }

    /// The likeliest turn with the weapon in hand, if a hint is on show.
    pub fn advice(self) -> Option<Vec<Shot>> {
        let view = self.play.view();
        Some(view.hint.as_ref().filter(|_| view.can_act())?.best(self.aim.read().special()).into())
    }

    /// Makes a gesture if it is the viewer's turn, and fires if that completes it. Tells whether it
    /// was taken.
    pub fn make(
        self,
        gesture: impl FnOnce(&mut Aim) -> Result<Option<Vec<Shot>>, Refusal>,
    ) -> bool {
        if !self.play.view().can_act() {
            return false;
        }
        self.play.hush();
        let made = gesture(&mut self.aim.write()).map_err(|refusal| self.play.refuse(refusal));
        made.is_ok_and(|turn| turn.is_none_or(|shots| self.play.act(Action::Fire(shots))))
    }
}
