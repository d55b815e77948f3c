mod state;

use battleship::{Cell, Clock, Draft, Fleet, Rules, Setup, Shot, Weapon};
use matches::{
    Game, Refusal, Seat, Viewer, Violation,
    battleship::{Action, Battleship, Seating, View},
};
use rand::Rng;

use super::{Online, check_two};
use crate::{GameKind, NewGame, Timing, command::split};
pub use state::BattleshipState;

const PLACE: &str = "place";

impl Online for Battleship {
    const KIND: GameKind = GameKind::Battleship;

    type State = BattleshipState;

    fn create(terms: &NewGame, seats: usize, _: &mut impl Rng) -> Result<Self, Refusal> {
        check_two(seats)?;
        let mut setup = Setup::from(terms.rules.unwrap_or_default());
        let clock = match terms.clock {
            Some(Timing::Live { increment: 1.., .. }) => {
                return Err(Violation::BattleIncrement.into());
            }
            Some(Timing::Live { minutes, .. }) => Clock::Split(minutes.saturating_mul(2)),
            _ => Clock::Unlimited,
        };
        if setup.handicap {
            return Err(Violation::HandicapOnline.into());
        } else if ![Clock::Unlimited, clock].contains(&setup.clock) {
            return Err(Violation::ClockInRules.into());
        }
        setup.clock = clock;
        let rules = setup.try_into()?;
        Self::new(rules, Seating::default()).map_err(Refusal::illegal)
    }

    fn terms(&self) -> NewGame {
        NewGame { game: Self::KIND, rules: Some(self.rules.untimed()), ..NewGame::default() }
    }

    fn state(&self, viewer: Viewer) -> BattleshipState {
        BattleshipState::of(self, viewer)
    }

    fn read_state(state: BattleshipState) -> Option<View> {
        state.view()
    }

    fn read_move(&self, _: Seat, text: &str, rng: &mut impl Rng) -> Result<Action, Refusal> {
        let text = typing::to_latin(text).to_ascii_lowercase();
        match (split(&text), self.has_begun()) {
            ((PLACE, _), true) => Err(Violation::BattleBegun.into()),
            ((PLACE, "random"), _) => {
                Fleet::shuffle(self.rules, rng).map(Action::Deploy).map_err(Refusal::illegal)
            }
            ((PLACE, ships), _) => {
                Fleet::parse(self.rules, ships).map(Action::Deploy).map_err(Refusal::illegal)
            }
            (_, true) => self::shots(&text, self.rules, rng).map(Action::Fire),
            _ => Err(Violation::PlaceShipsFirst.into()),
        }
    }

    fn write_move(action: &Action) -> String {
        let shot = |shot: &Shot| {
            let weapon = Some(shot.weapon())
                .filter(|&weapon| weapon != Weapon::Bomb)
                .map(|weapon| weapon.name().to_owned());
            weapon.into_iter().chain(shot.target().map(|cell| cell.to_string()))
        };
        match action {
            Action::Arrange(draft) => format!("{PLACE} {draft}"),
            Action::Deploy(fleet) => format!("{PLACE} {fleet}"),
            Action::Fire(shots) => shots.iter().flat_map(shot).collect::<Vec<_>>().join(" "),
            Action::Pass => String::new(),
        }
    }

    /// A fleet may have been laid long before the other player came.
    fn has_played(&self, _: Seat) -> bool {
        self.battle().is_some_and(|battle| !battle.turns().is_empty())
    }

    fn is_draft(action: &Action) -> bool {
        matches!(action, Action::Arrange(_))
    }

    fn predict(view: &mut View, text: &str) {
        if let (View::Placing(draft), (PLACE, ships)) = (view, split(text)) {
            *draft = Draft::parse(draft.rules(), ships).unwrap_or(*draft);
        }
    }
}

/// Cells, of which any may follow the name of a weapon. A Blitz takes none.
fn shots(text: &str, rules: Rules, rng: &mut impl Rng) -> Result<Vec<Shot>, Refusal> {
    let (mut words, mut shots) =
        (text.split([' ', ',']).filter(|word| !word.is_empty()), Vec::new());
    while let Some(word) = words.next() {
        let named =
            Weapon::SPECIAL.iter().copied().find(|weapon| weapon.name().eq_ignore_ascii_case(word));
        let cell = |text: &str| text.parse::<Cell>().map_err(Refusal::illegal);
        shots.extend(match named {
            Some(Weapon::Blitz) => Some(Shot::blitz(rules.size(), rng)),
            Some(weapon) => weapon.at(cell(words.next().unwrap_or_default())?),
            None => Some(Shot::Bomb(cell(word)?)),
        });
    }
    Ok(shots)
}
