//! A battle as it travels. It is made for every move, so it is read straight from the game.

use battleship::{Chart, Draft, Fleet, Game, Rules, Side, Transcript, Weapon};
use matches::{
    Seat, Viewer,
    battleship::{BattleView, Battleship, Stage, View, visible_fleet},
};
use serde::{Deserialize, Serialize};

#[cfg(feature = "schema")]
use crate::games::schema::{RulesSchema, WeaponSchema};

/// A game of Battleship, as the caller may know it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
pub struct BattleshipState {
    /// The rules.
    #[cfg_attr(feature = "schema", schema(value_type = RulesSchema))]
    pub rules: Rules,
    /// The caller's ships before the battle, in the order of `rules.fleet`, with `-` for one that is
    /// not placed. None for a spectator, and once the battle has begun.
    pub placed: Option<String>,
    /// None until both fleets are placed.
    pub battle: Option<Battle>,
}

/// A battle that has begun.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
pub struct Battle {
    /// The seat that fired first, or is to.
    #[cfg_attr(feature = "schema", schema(value_type = u8))]
    pub opener: Seat,
    /// How each seat stands, in the order of the seats.
    pub seats: [BattleSeat; 2],
    /// Each turn's shots, and then its time in lower-case letters, as in `B7mC3bf`. `docs/state.md`
    /// has the notation. None once the battle is over, when the view's `record` has them.
    pub turns: Option<String>,
}

/// How one seat stands in a battle.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
pub struct BattleSeat {
    /// Its own ships, in the order of `rules.fleet`, as in `A1-A3 C1-D1`. Until the end, only its
    /// player sees them.
    pub fleet: Option<String>,
    /// The board that it fires at, as a string for each row: `.` is unknown, `o` a miss, `x` a hit,
    /// `#` a sunk ship, `-` known to be empty, and a digit a hit on that ship of `rules.fleet`.
    pub target: Vec<String>,
    /// The enemy's ships that it has sunk, written as a fleet with `-` for each that is afloat.
    pub sunk: String,
    /// The shots that it has fired. A blast is one.
    pub shots: u16,
    /// The cells of enemy ships that it has struck.
    pub hits: u8,
    /// How many shots its next turn takes.
    pub shots_due: usize,
    /// The special weapons that it holds.
    #[cfg_attr(feature = "schema", schema(value_type = Vec<WeaponSchema>))]
    pub weapons: Vec<Weapon>,
}

impl BattleshipState {
    pub(super) fn of(game: &Battleship, viewer: Viewer) -> Self {
        let (placed, battle) = match (&game.stage, viewer) {
            (Stage::Placing(_), Viewer::Spectator) => (None, None),
            (Stage::Placing(sides), Viewer::Seat(seat)) => {
                (Some(sides[Side::from(seat)].draft().to_string()), None)
            }
            (Stage::Battle(battle), _) => {
                let seats = Side::BOTH.map(|side| BattleSeat::of(battle, side, viewer));
                let turns = battle.outcome().is_none().then(|| battle.notation());
                (None, Some(Battle { opener: game.opener.into(), seats, turns }))
            }
        };
        Self { rules: game.rules, placed, battle }
    }

    pub(super) fn view(self) -> Option<View> {
        Some(match (self.battle, self.placed) {
            (Some(battle), _) => View::Battle(Box::new(battle.view(self.rules)?)),
            (None, Some(ships)) => View::Placing(Draft::parse(self.rules, &ships).ok()?),
            (None, None) => View::Placing(Draft::new(self.rules)),
        })
    }
}

impl Battle {
    fn view(&self, rules: Rules) -> Option<BattleView> {
        let ([home, away], opener) = (&self.seats, self.opener.into());
        let (home_chart, home_fleet) = home.read(rules)?;
        let (away_chart, away_fleet) = away.read(rules)?;
        let transcript = Transcript::read(self.turns.as_ref()?, opener, &[home_chart, away_chart])?;
        Some(BattleView::new(&transcript, [home_fleet, away_fleet], None))
    }
}

impl BattleSeat {
    fn of(battle: &Game, side: Side, viewer: Viewer) -> Self {
        let (chart, score, arsenal) =
            (battle.chart(side), battle.score(side), battle.arsenal(side));
        Self {
            fleet: visible_fleet(battle, side, viewer).map(Fleet::to_string),
            target: chart.rows(),
            sunk: chart.sunk().to_string(),
            shots: score.shots,
            hits: score.hits,
            shots_due: battle.shots_due(side),
            weapons: Weapon::SPECIAL
                .iter()
                .copied()
                .filter(|&weapon| arsenal.has(weapon))
                .collect(),
        }
    }

    fn read(&self, rules: Rules) -> Option<(Chart, Option<Fleet>)> {
        let chart = Chart::from_rows(&self.target, &Draft::parse(rules, &self.sunk).ok()?);
        let fleet = self.fleet.as_ref().map(|ships| Fleet::parse(rules, ships));
        Some((chart, fleet.transpose().ok()?))
    }
}
