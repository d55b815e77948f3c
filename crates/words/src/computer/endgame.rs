//! The end of a game for two. With the bag empty, the unseen tiles are the other rack, so the rest
//! can be searched: by alpha-beta, over the most promising plays at each turn.

use std::cmp::Reverse;

use crate::{Action, Board, Dictionary, Play, Tiles, View, game::STALEMATE};

/// How many plays are tried at each turn from now. After these, only one is.
const WIDTHS: [usize; 4] = [40, 8, 4, 2];
/// No new first play is tried once this many have been generated, which bounds the time.
const EFFORT: usize = 300_000;

pub fn solve(view: &View, dictionary: &Dictionary) -> Action {
    let mut search = Search { dictionary, effort: 0 };
    // Only if a pass would end the game do the passes so far matter.
    let follows_pass = view.scoreless + 1 >= STALEMATE;
    let now =
        Node { board: view.board.clone(), racks: [view.rack, view.unseen], follows_pass, ply: 0 };
    let (_, best) = search.best(&now, -i32::MAX, i32::MAX);
    best.map_or(Action::Pass, |play| Action::Place(play.placement().clone()))
}

struct Node {
    board: Board,
    /// The mover's, and the other's.
    racks: [Tiles; 2],
    /// After two passes in a row, neither side is taken to want to play again.
    follows_pass: bool,
    ply: usize,
}

struct Search<'a> {
    dictionary: &'a Dictionary,
    effort: usize,
}

impl Search<'_> {
    /// How many points the mover gains on the other from here on, and the play that does it.
    fn best(&mut self, node: &Node, mut alpha: i32, beta: i32) -> (i32, Option<Play>) {
        let mut best = (-i32::MAX, None);
        let plays = self.promising(node);
        let may_pass = plays.is_empty() || node.ply == 0;
        for play in plays.into_iter().map(Some).chain(may_pass.then_some(None)) {
            let gain = self.gain(node, play.as_ref(), alpha, beta);
            if gain > best.0 {
                (best, alpha) = ((gain, play), alpha.max(gain));
            }
            if alpha >= beta || self.effort > EFFORT {
                break;
            }
        }
        best
    }

    fn gain(&mut self, node: &Node, play: Option<&Play>, alpha: i32, beta: i32) -> i32 {
        let ([own, other], mut board) = (node.racks, node.board.clone());
        let (kept, score) = play.map_or((own, 0), |play| (kept(own, play), points(play.score())));
        if kept.is_empty() {
            return score + 2 * points(other.value());
        } else if play.is_none() && node.follows_pass {
            return points(other.value()) - points(own.value());
        }
        play.inspect(|play| board.place(play));
        let next =
            Node { board, racks: [other, kept], follows_pass: play.is_none(), ply: node.ply + 1 };
        score - self.best(&next, score.saturating_sub(beta), score.saturating_sub(alpha)).0
    }

    /// The plays that score well and leave little, the best first. Its own are polite.
    fn promising(&mut self, node: &Node) -> Vec<Play> {
        let ([own, other], mut rated) = (node.racks, Vec::new());
        let (size, out) = (own.len(), 2 * points(other.value()) + 10);
        node.board.each_play(own, self.dictionary, &mut |play| {
            let shed: u32 = play.laid().map(|(_, face)| 2 * face.value() + 1).sum();
            let bonus = if play.laid().count() == size { out } else { 0 };
            rated.push((points(play.score() + shed) + bonus, play));
        });
        // Even a search that finds nothing has looked at the whole board.
        self.effort += rated.len() + 100;
        rated.sort_by_key(|&(rating, _)| Reverse(rating));
        let is_rude =
            |play: &Play| node.board.words(play).iter().any(|word| self.dictionary.is_rude(word));
        let plays = rated.into_iter().map(|(_, play)| play);
        let allowed = plays.filter(|play| node.ply % 2 == 1 || !is_rude(play));
        allowed.take(WIDTHS.get(node.ply).copied().unwrap_or(1)).collect()
    }
}

fn kept(rack: Tiles, play: &Play) -> Tiles {
    rack.without(play.laid().map(|(_, face)| face.tile())).unwrap_or_default()
}

const fn points(value: u32) -> i32 {
    value.cast_signed()
}
