//! Finds the game that the address names, and has it reviewed.

use battleship::{Hunt, Side};
use leptos::prelude::*;
use matches::{Name, battleship::Battleship};
use store::{
    SavedMatch, Store, Timestamp,
    battleship::{Attempt, Challenge, Duel, Link, Replay, Setter},
};

use crate::{
    browser::StoreSignals,
    games::battleship::{
        Accuracy, BattleResult, Contest, ReviewBoard, Shooter, spoiler, text::rules_name,
    },
    text::day_in_full,
    text::{self, Explain, Term},
    ui::{DeadEnd, Share, ShareContent, fragment, href},
};

/// A finished game, and how the reader came by it.
struct Subject {
    link: Link,
    source: Source,
}

enum Source {
    Game(Timestamp),
    Daily(Attempt, Timestamp),
    Link,
}

/// The fragment is `game-ID`, `daily-DATE`, `practice-DATE` or a replay link; with none, it is the
/// last game finished.
#[component]
pub fn Review() -> impl IntoView {
    let fragment = fragment();
    match find(StoreSignals::get(), &fragment) {
        Ok(Subject { link: Link::Hunt(challenge), .. }) if !challenge.hunt.is_over() => view! {
            <DeadEnd
                title=t!(review_nothing)
                reason=t!(review_unplayed).into()
                action=t!(review_play_challenge)
                to=href(&format!("/challenge#{fragment}"))
            />
        }
        .into_any(),
        Ok(subject) => {
            let spoiler = match &subject {
                Subject { link: Link::Hunt(challenge), source: Source::Link } => {
                    spoiler(&challenge.setter)
                }
                _ => None,
            };
            spoiler.unwrap_or_else(|| view! { <Reviewed subject /> }.into_any())
        }
        Err((title, reason)) => view! { <DeadEnd title reason /> }.into_any(),
    }
}

fn find(store: StoreSignals, fragment: &str) -> Result<Subject, (&'static str, String)> {
    let of_match = |saved: SavedMatch<Battleship>| {
        Some(Subject {
            link: Link::Battle(Box::new(Replay::of(&saved.record)?)),
            source: Source::Game(saved.date),
        })
    };
    let of_daily = |day: &str, is_ranked| {
        let attempt = Attempt { day: day.parse().ok()?, is_ranked };
        let daily =
            Some(store.with(|store| store.daily(attempt))).filter(|daily| daily.hunt.is_over())?;
        let hunter = store.setting(|settings| settings.name.clone());
        let challenge =
            Challenge { setter: Setter::Daily(attempt.day), hunter, hunt: daily.hunt, rival: None };
        Some(Subject {
            link: Link::Hunt(Box::new(challenge)),
            source: Source::Daily(attempt, daily.date),
        })
    };
    let stored = match fragment.split_once('-') {
        None if fragment.is_empty() => {
            let last = store.with(|store| {
                store.history::<Battleship>().last().and_then(|entry| store.load(entry.id))
            });
            let daily = store.with(Store::finished_dailies).pop();
            let daily = daily.filter(|daily| {
                last.as_ref().is_none_or(|saved: &SavedMatch<_>| saved.date < daily.date)
            });
            let subject = daily.map_or_else(
                || of_match(last?),
                |daily| of_daily(&daily.attempt.day.to_string(), true),
            );
            return subject.ok_or((t!(review_nothing), t!(review_nothing_finished).into()));
        }
        Some(("game", id)) => {
            id.parse().ok().and_then(|id| store.with(|store| store.load(id))).and_then(of_match)
        }
        Some(("daily", day)) => of_daily(day, true),
        Some(("practice", day)) => of_daily(day, false),
        _ => {
            let link =
                Link::read(fragment).map_err(|error| (t!(review_bad_link), error.explain()))?;
            Some(Subject { link, source: Source::Link })
        }
    };
    stored.ok_or((t!(review_missing), t!(review_missing_reason).into()))
}

#[component]
fn Reviewed(subject: Subject) -> impl IntoView {
    let (store, Subject { link, source }) = (StoreSignals::get(), subject);
    let (title, detail, shooters) = match &link {
        Link::Battle(replay) => battle(replay, &source),
        Link::Hunt(challenge) => hunt(challenge, &source),
    };
    // Only the reader's own unaided play is plotted as their progress.
    let ended = match (&source, &link) {
        (Source::Game(ended), Link::Battle(replay))
            if replay.players.you().is_some() && !replay.hinted =>
        {
            Some(*ended)
        }
        (Source::Daily(attempt, ended), _) if attempt.is_ranked => Some(*ended),
        _ => None,
    };
    let ended = ended.filter(|_| shooters[0].moves.len() >= Accuracy::MIN_MOVES);
    let on_graded = Callback::new(move |accuracy| {
        if let Some(ended) = ended {
            store.edit(|store| store.note_accuracy((ended, accuracy)));
        }
    });
    let (next, route) = match source {
        Source::Daily(..) => (t!(review_to_daily), "/daily"),
        Source::Game(_) | Source::Link => (t!(play), "/"),
    };
    let replay = StoredValue::new(format!("/review#{}", link.fragment()));
    view! {
        <ReviewBoard title detail shooters on_graded>
            <a class="button" href=href(route)>
                {next}
            </a>
            <Share
                action=[t!(review_copy_link), t!(review_share_link)]
                title=t!(review_link_title)
                parcel=move || ShareContent::link(&replay.read_value())
            />
            <a class="button" href=href("/leaderboard")>
                {t!(review_to_scores)}
            </a>
        </ReviewBoard>
    }
}

fn battle(replay: &Replay, source: &Source) -> (String, String, Vec<Shooter>) {
    let you = replay.players.you().filter(|_| matches!(source, Source::Game(_))).map(Side::from);
    let (verdict, game) = (BattleResult { replay, you }, &replay.game);
    let shooter = |side: Side| Shooter {
        who: verdict.who(side),
        target: *game.fleet(side.other()),
        board_name: if you == Some(side.other()) {
            t!(review_own_board)
        } else {
            t!(review_enemy_board)
        },
        moves: game.moves(side),
        contest: Some(Contest::of(game, side)),
    };
    let detail = format!("{} · {}", verdict.account(), rules_name(game.rules()));
    let first = you.unwrap_or_default();
    (verdict.title(), detail, [first, first.other()].map(shooter).into())
}

fn hunt(challenge: &Challenge, source: &Source) -> (String, String, Vec<Shooter>) {
    let (Challenge { setter, hunter, hunt, .. }, duel) = (challenge, Duel::of(challenge));
    let named = |name: &Name| (!name.is_blank()).then(|| Name::isolate(name.or("")));
    let called =
        |name: Option<String>, role: &str| Term::new(name.unwrap_or_else(|| role.into()), "");
    let who = match (&duel, source) {
        (Some(duel), _) => called(duel.challenger.name(), t!(review_challenger)),
        (None, Source::Link) => called(named(hunter), t!(review_player)),
        (None, _) => text::you(),
    };
    let with_rules = |about: String| [about, rules_name(hunt.fleet().rules())].join(" · ");
    let detail = match (&duel, setter) {
        (Some(duel), _) => with_rules(match duel.defender.name() {
            Some(name) => t!(review_duel_with, name),
            None => t!(review_duel_with_defender).into(),
        }),
        (None, Setter::Daily(day)) => t!(review_daily_of, date = day_in_full(*day)),
        (None, Setter::Friend(friend)) => with_rules(match named(friend) {
            Some(name) => t!(review_challenge_from, name),
            None => t!(review_challenge_from_friend).into(),
        }),
    };
    let title = t!(review_hunt_title, who, shots = hunt.reports().len());
    let shooter = |who, hunt: &Hunt| Shooter {
        who,
        target: *hunt.fleet(),
        board_name: t!(review_enemy_board),
        moves: hunt.moves(),
        contest: None,
    };
    let rival = duel.map(|Duel { defender, .. }| {
        shooter(called(defender.name(), t!(review_defender)), defender.hunt)
    });
    (title, detail, [shooter(who, hunt)].into_iter().chain(rival).collect())
}
