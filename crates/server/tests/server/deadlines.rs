use matches::{Name, Reason, battleship::Battleship};
use protocol::Status;
use serde_json::json;
use store::{
    SavedMatch,
    battleship::{Link, Replay},
};

use crate::support::{Club, DAY, MINUTE, ROWS, named, winner};

#[tokio::test]
async fn a_clock_is_credited_up_to_a_second_of_lag_and_is_called_with_nobody_asking() {
    let club = Club::new().await;
    let game = club.game(json!({"game": "chess", "clock": {"minutes": 1, "increment": 2}})).await;
    club.wait(10 * MINUTE).await;
    club.play(&game, "e4").await;
    for (seat, action, lag) in [(1, "e5", 300), (0, "d4", 9000)] {
        club.wait(5000).await;
        club.act_late(&game, seat, action, lag).await.unwrap();
    }
    assert_eq!(club.view(&game, 0).await.clock.left, Some(vec![58_000, 57_300]));
    club.wait(58_200).await;
    assert_eq!(club.view(&game, 0).await.status, Status::Playing);
    club.wait(100).await;
    let view = club.view(&game, 0).await;
    assert_eq!((winner(&view), view.result.unwrap().reason), (Some(0), Reason::Time));
}

#[tokio::test]
async fn each_game_can_be_lost_on_a_live_clock_or_at_leisure() {
    let fleets = format!("{ROWS}; {ROWS}; A1; A1");
    for (kind, moves) in [("battleship", &*fleets), ("chess", "e4; e5"), ("words", "pass; pass")] {
        for (clock, allowed) in [(json!({"minutes": 2}), 2 * MINUTE), (json!({"days": 3}), 3 * DAY)]
        {
            let club = Club::new().await;
            let game = club.game(json!({"game": kind, "clock": clock})).await;
            club.play(&game, moves).await;
            club.wait(allowed - 1).await;
            assert_eq!(club.view(&game, 0).await.status, Status::Playing);
            club.wait(1001).await;
            let view = club.other_hall().await.view(None, game.id).await.unwrap();
            assert_eq!(
                (winner(&view), view.result.unwrap().reason),
                (Some(1), Reason::Time),
                "{kind} {clock}"
            );
        }
    }
}

#[tokio::test]
async fn only_a_long_absence_of_the_player_awaited_can_be_claimed() {
    let club = Club::new().await;
    let game = club.game(json!({"game": "battleship"})).await;
    club.play(&game, &format!("{ROWS}; {ROWS}; A1")).await;
    let phone = club.hall.connect(Some(&game.players[1]), None).await.unwrap();
    club.wait(10 * MINUTE).await;
    assert_eq!(club.view(&game, 0).await.claim_in, None);
    assert_eq!(club.act(&game, 1, "claim").await.err(), Some("too_soon"));
    club.hall.disconnect(phone).await;
    // Neither the list of one's games nor another game is this one.
    let (other, _) = club.offer(json!({"game": "chess"})).await;
    let _elsewhere = club.hall.connect(Some(&game.players[1]), Some(other.id)).await.unwrap();
    club.wait(2 * MINUTE - 1).await;
    club.hall.games(&game.players[1]).await.unwrap();
    assert_eq!(club.act(&game, 0, "claim").await.err(), Some("too_soon"));
    club.wait(1).await;
    let view = club.act(&game, 0, "claim").await.unwrap();
    assert_eq!((winner(&view), view.result.unwrap().reason), (Some(0), Reason::Absence));

    let saved = SavedMatch::<Battleship>::read(view.record.unwrap().get()).unwrap();
    assert_eq!(saved.record.outcome().unwrap().reason, Reason::Absence);
    let link = Link::Battle(Box::new(Replay::of(&saved.record).unwrap()));
    assert!(
        matches!(Link::read(&link.fragment()), Ok(Link::Battle(it)) if it.game.outcome() == saved.record.game.battle().unwrap().outcome())
    );
}

#[tokio::test]
async fn the_view_says_what_a_claim_would_come_to() {
    let bare_king = "4k3/8/8/8/8/8/4q3/K7 w - - 0 1";
    for (terms, moves, expected) in [
        (json!({"game": "chess"}), "e4; e5; d4", Some(Some(0))),
        (json!({"game": "chess", "fen": bare_king}), "Kb1; Qe3; Ka1", Some(None)),
        (json!({"game": "words", "seats": 3}), "pass; pass; pass; pass", Some(None)),
        (json!({"game": "chess"}), "e4", None),
    ] {
        let club = Club::new().await;
        let game = club.game(terms).await;
        club.play(&game, moves).await;
        club.wait(2 * MINUTE).await;
        let foretold = club.view(&game, 0).await.claim_result;
        assert_eq!(foretold.as_ref().map(|result| result.winner.map(|seat| seat.0)), expected);
        assert_eq!(club.act(&game, 0, "claim").await.unwrap().result, foretold);
    }
}

#[tokio::test]
async fn a_host_who_never_saw_the_game_begin_cannot_lose_it_by_being_away() {
    let fleet_then_shot = format!("{ROWS}; A1");
    for (terms, early, late) in [
        (json!({"game": "chess"}), "e4", "e5"),
        (json!({"game": "chess", "clock": {"minutes": 1}}), "e4", "e5"),
        (json!({"game": "chess", "clock": {"days": 1}}), "e4", "e5"),
        (json!({"game": "words"}), "pass", "pass"),
        (json!({"game": "battleship", "seat": 1}), ROWS, &fleet_then_shot),
    ] {
        for was_there in [false, true] {
            let club = Club::new().await;
            let (mut game, code) = club.offer(terms.clone()).await;
            club.act(&game, 0, early).await.unwrap();
            let tab = club.hall.connect(game.players.first(), None).await.unwrap();
            let mut tab = Some(tab);
            if let Some(closed) = tab.take_if(|_| !was_there) {
                club.hall.disconnect(closed).await;
            }
            game.players.push(club.guest("Bo").await);
            club.join(&game.players[1], game.id, &code).await.unwrap();
            for action in late.split("; ") {
                club.act(&game, 1, action).await.unwrap();
            }
            if let Some(closed) = tab {
                club.hall.disconnect(closed).await;
            }
            club.wait(if terms["clock"]["days"] == 1 { DAY } else { 2 * MINUTE }).await;
            _ = club.act(&game, 1, "claim").await;
            let expected = if was_there { Status::Over } else { Status::CalledOff };
            assert_eq!(club.view(&game, 1).await.status, expected, "{terms}");
        }
    }
}

#[tokio::test]
async fn a_game_that_never_began_is_called_off_without_a_result() {
    let club = Club::new().await;
    let [claimed, resigned] = [
        club.game(json!({"game": "battleship"})).await,
        club.game(json!({"game": "battleship"})).await,
    ];
    let flagged = club.game(json!({"game": "chess", "clock": {"minutes": 1}})).await;
    let idle = club.game(json!({"game": "words"})).await;
    let unfought = club.game(json!({"game": "battleship", "clock": {"minutes": 1}})).await;
    let dropped = club.game(json!({"game": "words", "seats": 3})).await;
    club.play(&unfought, &format!("{ROWS}; {ROWS}")).await;
    club.play(&dropped, "pass; pass; call off").await;
    club.play(&flagged, "e4").await;
    club.act(&resigned, 1, "resign").await.unwrap();
    club.wait(2 * MINUTE).await;
    club.act(&claimed, 0, "claim").await.unwrap();
    club.wait(60 * MINUTE).await;
    for game in [claimed, resigned, flagged, idle, unfought, dropped] {
        let view = club.view(&game, 0).await;
        assert_eq!((view.status, view.result, view.to_act), (Status::CalledOff, None, vec![]));
    }
}

#[tokio::test]
async fn abandoned_invitations_and_guests_are_swept_away_and_results_are_not() {
    let club = Club::new().await;
    let ((offer, code), played) =
        (club.offer(json!({"game": "chess"})).await, club.game(json!({"game": "chess"})).await);
    club.play(&played, "e4; resign").await;
    let [idler, host] = [
        club.hall.register(Name::default()).await.unwrap(),
        club.hall.register(Name::default()).await.unwrap(),
    ];
    club.wait(DAY).await;
    assert_eq!(named(club.hall.find_invitation(&code).await).err(), Some("bad_invite"));
    assert_eq!(club.join(&played.players[1], offer.id, &code).await.err(), Some("called_off"));
    club.wait(30 * DAY).await;
    let terms = serde_json::from_value(json!({"game": "words"})).unwrap();
    club.hall.create(&club.hall.identify(&host.token).await.unwrap(), terms).await.unwrap();
    club.hall.sweep_guests().await.unwrap();
    club.hall.forget_idle();
    assert_eq!(named(club.hall.view(None, offer.id).await).err(), Some("no_such_game"));
    assert_eq!(named(club.hall.identify(&idler.token).await).err(), Some("unknown_token"));
    assert!(club.hall.identify(&host.token).await.is_ok());
    assert_eq!(winner(&club.view(&played, 0).await), Some(0));
}

#[tokio::test]
async fn calling_off_never_becomes_a_loss_and_an_empty_seat_cannot_be_beaten() {
    let club = Club::new().await;
    let game = club.game(json!({"game": "chess"})).await;
    club.play(&game, "e4; e5").await;
    assert_eq!(club.act(&game, 0, "call off").await.err(), Some("has_begun"));

    let (alone, _) =
        club.offer(json!({"game": "chess", "fen": "6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1"})).await;
    assert_eq!(club.act(&alone, 0, "Ra8").await.err(), Some("illegal"));
}

#[tokio::test]
async fn a_request_for_a_rematch_stands_for_a_day() {
    let club = Club::new().await;
    let game = club.game(json!({"game": "chess"})).await;
    club.play(&game, "e4; resign").await;
    club.act(&game, 0, "rematch").await.unwrap();
    club.wait(DAY).await;
    assert_eq!(club.act(&game, 1, "rematch").await.unwrap().rematch, None);
    assert!(club.act(&game, 0, "rematch").await.unwrap().rematch.is_some());
}
