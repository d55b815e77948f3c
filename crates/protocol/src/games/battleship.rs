use battleship::{
    Arsenal, Briefing, Cell, Clock, Draft, Fleet, Rules, Score, Setup, Shot, Side, Turn, Weapon,
};
use matches::{
    Game, Refusal, Seat, Viewer,
    battleship::{Action, BattleView, Battleship, Seating, View},
};
use rand::Rng;
use serde::{Deserialize, Serialize};

use super::{Online, check_two};
use crate::{GameKind, NewGame, Timing, command::split};

const PLACE: &str = "place";

#[derive(Serialize, Deserialize)]
pub struct State {
    rules: Rules,
    /// The ships that the viewer may see. While they place, the first has their own.
    fleets: [Option<String>; 2],
    battle: Option<Battle>,
}

#[derive(Serialize, Deserialize)]
struct Battle {
    charts: [Briefing; 2],
    arsenals: [Arsenal; 2],
    scores: [Score; 2],
    turns: Vec<Turn>,
}

impl Online for Battleship {
    const KIND: GameKind = GameKind::Battleship;

    type State = State;

    fn create(terms: &NewGame, seats: usize, _: &mut impl Rng) -> Result<Self, Refusal> {
        check_two(seats)?;
        let mut setup = Setup::from(terms.rules.unwrap_or_default());
        let clock = match terms.clock {
            Some(Timing::Live { increment: 1.., .. }) => {
                return Err(Refusal::illegal("A battle’s clock has no increment."));
            }
            Some(Timing::Live { minutes, .. }) => Clock::Split(minutes.saturating_mul(2)),
            _ => Clock::Unlimited,
        };
        if setup.handicap {
            return Err(Refusal::illegal(
                "`rules.handicap` is for the computer, which does not play.",
            ));
        } else if ![Clock::Unlimited, clock].contains(&setup.clock) {
            return Err(Refusal::illegal(
                "An online game is timed by `clock`, not by `rules.clock`.",
            ));
        }
        setup.clock = clock;
        let rules = setup.try_into().map_err(Refusal::illegal)?;
        Self::new(rules, Seating::default()).map_err(Refusal::illegal)
    }

    fn state(&self, viewer: Viewer) -> State {
        let (fleets, battle) = match self.view(viewer) {
            View::Placing(draft) => ([Some(draft.to_string()), None], None),
            View::Battle(battle) => {
                let BattleView { fleets, briefings: charts, arsenals, scores, turns, .. } = *battle;
                let fleets = fleets.map(|fleet| fleet.map(|it| it.to_string()));
                (fleets, Some(Battle { charts, arsenals, scores, turns }))
            }
        };
        State { rules: self.rules, fleets, battle }
    }

    fn read_state(State { rules, fleets, battle }: State) -> Option<View> {
        let Some(Battle { charts, arsenals, scores, turns }) = battle else {
            return Draft::parse(rules, fleets[Side::Home].as_ref()?).ok().map(View::Placing);
        };
        Some(View::Battle(Box::new(BattleView {
            seating: Seating::default(),
            fleets: fleets.map(|fleet| Fleet::parse(rules, &fleet?).ok()),
            briefings: charts,
            arsenals,
            scores,
            turns,
            allowance: None,
            finished: None,
        })))
    }

    fn read_move(&self, _: Seat, text: &str, rng: &mut impl Rng) -> Result<Action, Refusal> {
        let text = typing::to_latin(text).to_ascii_lowercase();
        match (split(&text), self.has_begun()) {
            ((PLACE, _), true) => {
                Err(Refusal::illegal("The battle has begun, and no ship can move."))
            }
            ((PLACE, "random"), _) => {
                Fleet::shuffle(self.rules, rng).map(Action::Deploy).map_err(Refusal::illegal)
            }
            ((PLACE, ships), _) => {
                Fleet::parse(self.rules, ships).map(Action::Deploy).map_err(Refusal::illegal)
            }
            (_, true) => self::shots(&text, self.rules, rng).map(Action::Fire),
            _ => Err(Refusal::illegal(
                "First place your ships, as in: place A1-A5 C1-C4 E1-E3 G1-G3 I1-I2",
            )),
        }
    }

    fn write_move(action: &Action) -> String {
        let shot = |shot: &Shot| {
            let weapon =
                Some(shot.weapon()).filter(|&it| it != Weapon::Bomb).map(|it| it.name().to_owned());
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

    fn foresee(view: &mut View, text: &str) {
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
        let named = Weapon::SPECIAL.iter().copied().find(|it| it.name().eq_ignore_ascii_case(word));
        let cell = |text: &str| text.parse::<Cell>().map_err(Refusal::illegal);
        shots.extend(match named {
            Some(Weapon::Blitz) => Some(Shot::blitz(rules.size(), rng)),
            Some(weapon) => weapon.at(cell(words.next().unwrap_or_default())?),
            None => Some(Shot::Bomb(cell(word)?)),
        });
    }
    Ok(shots)
}
