//! The tables that commands print. A name comes last, since its width on a terminal cannot be known.

use coach::Day;
use server::{PlayerList, PlayerRecord, ReportedName};

pub fn players(PlayerList { players, total }: &PlayerList) -> String {
    if *total == 0 {
        return "There are no such players.".into();
    }
    let row =
        |PlayerRecord { player, nickname, created, seen, games, is_banned }: &PlayerRecord| {
            let (id, kind, name) = (player.reference(), player.kind(), player.name());
            let (joined, seen) = (day(*created), seen.map_or("-".into(), day));
            let nickname =
                nickname.as_ref().map_or(String::new(), |name| format!(", last as {name}"));
            let ban = if *is_banned { "yes" } else { "-" };
            format!(
                "{id:13}  {kind:7}  {joined:10}  {seen:10}  {games:>6}  {ban:6}  {name}{nickname}"
            )
        };
    let head = "ID             KIND     JOINED      SEEN         GAMES  BANNED  NAME".into();
    let rest = (players.len() as u64).lt(total).then(|| {
        format!(
            "These are {} of {total}. Give a part of a name, or a higher --limit.",
            players.len()
        )
    });
    [head].into_iter().chain(players.iter().map(row)).chain(rest).collect::<Vec<_>>().join("\n")
}

pub fn reports(reports: &[ReportedName]) -> String {
    if reports.is_empty() {
        return "No name has been reported.".into();
    }
    let row = |ReportedName { player, name, count, latest }: &ReportedName| {
        format!(
            "{:13}  {:7}  {count:>7}  {:10}  {name}",
            player.reference(),
            player.kind(),
            day(*latest)
        )
    };
    let head = "ID             KIND     REPORTS  LATEST      NAME".into();
    let foot = "Settle each by its id, with `rename`, `ban` or `reports --dismiss`.".into();
    [head].into_iter().chain(reports.iter().map(row)).chain([foot]).collect::<Vec<_>>().join("\n")
}

fn day(date: u64) -> String {
    Day::in_utc(date).map_or("-".into(), String::from)
}
