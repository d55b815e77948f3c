use std::time::Duration;

use crate::{
    Arsenal, Briefing, Cell, Chart, Firing, Report, Rules, Score, Shot, Side, Turn, Weapon,
};

/// All of a battle that both sides know: the turns, and what follows from them. It has no fleets.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Transcript {
    charts: [Chart; 2],
    arsenals: [Arsenal; 2],
    scores: [Score; 2],
    turns: Vec<Turn>,
    /// Whether a salvo's shots count towards a weapon one by one, as some recorded games need.
    pub(crate) counts_in_order: bool,
}

impl Transcript {
    pub(crate) fn new(rules: Rules) -> Self {
        Self {
            charts: Side::BOTH.map(|_| Chart::new(rules)),
            arsenals: Side::BOTH.map(|side| Arsenal::new(rules, side)),
            scores: Default::default(),
            turns: Vec::new(),
            counts_in_order: false,
        }
    }

    /// What the side knows of its enemy's waters.
    pub fn chart(&self, side: Side) -> &Chart {
        &self.charts[side]
    }

    /// The side's weapons.
    pub fn arsenal(&self, side: Side) -> &Arsenal {
        &self.arsenals[side]
    }

    /// The side's shots and hits.
    pub fn score(&self, side: Side) -> Score {
        self.scores[side]
    }

    /// Every turn so far, oldest first.
    pub fn turns(&self) -> &[Turn] {
        &self.turns
    }

    /// How many shots the side's next turn takes.
    pub fn shots_due(&self, side: Side) -> usize {
        let volley = match self.charts[side].rules().firing() {
            Firing::Single | Firing::Streak => return 1,
            Firing::Salvo => self.charts[side.other()].afloat().count(),
            Firing::Three => 3,
        };
        volley.min(self.charts[side].open().len() as usize)
    }

    /// All that the side may know when it aims.
    pub fn briefing(&self, side: Side) -> Briefing {
        Briefing {
            chart: self.charts[side].clone(),
            special: Weapon::SPECIAL
                .iter()
                .copied()
                .find(|&weapon| self.arsenals[side].has(weapon)),
            shots: self.shots_due(side),
        }
    }

    /// Adds a turn, in which `strike` records each fresh cell on the side's chart. Returns the side
    /// that moves next, unless a fleet has been sunk.
    pub(crate) fn add_turn(
        &mut self,
        side: Side,
        shots: &[Shot],
        at: Duration,
        strike: impl Fn(&mut Chart, Cell) -> Report,
    ) -> Option<Side> {
        let (chart, score) = (&mut self.charts[side], &mut self.scores[side]);
        let (rules, hits_before) = (chart.rules(), score.hits);
        let (mut reports, mut fallen) = (Vec::new(), Vec::new());
        for &shot in shots {
            let (open, hits) = (chart.open(), score.hits);
            for cell in shot.blast(rules.size()).into_iter().filter(|&cell| open.contains(cell)) {
                let report = strike(chart, cell);
                score.hits += u8::from(report != Report::Miss);
                reports.push((cell, report));
            }
            score.shots += 1;
            fallen.push((shot.weapon(), score.hits > hits));
        }
        let together = if self.counts_in_order { 1 } else { usize::MAX };
        fallen.chunks(together).for_each(|shots| self.arsenals[side].note_shots(shots));
        // Only now: a salvo was aimed before its own sinkings were known.
        chart.mark_clear_water();

        let fires_again = rules.firing() == Firing::Streak && score.hits > hits_before;
        let next = chart.afloat().next().map(|_| if fires_again { side } else { side.other() });
        let earned = Side::BOTH.map(|earner| {
            next?;
            let behind = self.scores[earner.other()].hits.saturating_sub(self.scores[earner].hits);
            self.arsenals[earner].settle(behind)
        });
        self.turns.push(Turn { side, at, shots: shots.to_vec(), reports, earned });
        next
    }
}
