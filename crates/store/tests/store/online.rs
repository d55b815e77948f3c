//! Online results belong to a player, not to the browser.

use std::collections::BTreeMap;

use matches::{Name, Reason, Seat, battleship::Battleship, chess::Chess, words::Words};
use store::{
    Store,
    battleship::{Link, Replay},
};

use crate::support::Browser;

const DATE: u64 = 1_798_877_000_000;

/// Fool's mate, as the server writes it for a seat.
fn result(id: &str, seat: u8, black: &str) -> String {
    format!(
        r#"{{"version":1,"id":"{id:0>12}","date":{DATE},"seat":{seat},"players":{{"friends":["Ada","{black}"]}},
        "moves":"f2f3 e7e5 g2g4 d8h4","outcome":{{"checkmate":"black"}}}}"#
    )
}

fn listed(store: &mut Store) -> Vec<String> {
    let id = |entry: store::Entry<Chess>| entry.id.to_string().trim_start_matches('0').to_owned();
    store.history::<Chess>().into_iter().map(id).collect()
}

fn signed_in(browser: &Browser, name: &str, owns_games: bool) -> Store {
    let mut store = browser.tab();
    store.sign_in("", name.into(), format!("{name}’s token"), owns_games);
    store
}

#[test]
fn signing_out_takes_the_accounts_results_and_accuracies_and_leaves_all_else() {
    let browser = Browser::new();
    browser
        .put("wardroom/chess/done/000000000001", &result("1", 0, "Cy").replace(r#""seat":0,"#, ""));
    let mut store = signed_in(&browser, "Ada", true);
    store.keep_result::<Chess>("", &result("2", 0, "Bo"), 4).unwrap();
    for accuracy in [(DATE, 90), (DATE + 1, 50)] {
        store.note_accuracy(accuracy);
    }
    assert_eq!(listed(&mut store), ["1", "2"]);
    store.sign_out("");
    assert_eq!((listed(&mut store), store.accuracies()), (vec!["1".into()], vec![(DATE + 1, 50)]));
    let left = store.membership("");
    assert!(left.token.is_none() && left.account.is_none() && left.results.is_empty());
    assert_eq!((left.device.to_revoke, left.device.session), (vec!["Ada’s token".into()], 2));
}

#[test]
fn a_guests_games_are_hidden_from_someone_else_and_come_back() {
    let browser = Browser::new();
    let mut store = browser.tab();
    store.change_membership("", |guest| guest.token = Some("the guest’s".into()));
    store.keep_result::<Chess>("", &result("1", 0, "Bo"), 4).unwrap();
    let before = browser.items();
    assert_eq!(store.count_online_games(""), 1);

    let mut store = signed_in(&browser, "Bo", false);
    assert!(listed(&mut store).is_empty() && !store.export(store::COLLECTIONS).contains("Ada"));
    // The same game, from the other side.
    store.keep_result::<Chess>("", &result("1", 1, "Bo"), 4).unwrap();
    store.sign_out("");
    assert_eq!(store.membership("").token.unwrap(), "the guest’s");
    let results = |items: BTreeMap<String, String>| {
        items.into_iter().filter(|stored| stored.0.contains("/done/")).collect::<Vec<_>>()
    };
    assert_eq!(results(browser.items()), results(before));

    store.sign_out("");
    assert_eq!(store.count_online_games(""), 0);
}

#[test]
fn results_that_the_server_is_not_known_to_have_leave_with_their_account_and_are_not_lost() {
    for end in [Store::lose_token, Store::sign_out] {
        let browser = Browser::new();
        let released = r#"{"version":1,"membership":{"token":"old","games":[],"account":"Ada","fetched":["000000000001"]}}"#;
        browser.put("wardroom/online/", released);
        for id in ["1", "2"] {
            browser.put(&format!("wardroom/chess/done/{id:0>12}"), &result(id, 0, "Bo"));
        }
        end(&mut browser.tab(), "");
        assert_eq!(listed(&mut browser.tab()), [""; 0]);
        assert_eq!(listed(&mut signed_in(&browser, "Bo", true)), [""; 0]);
        assert_eq!(listed(&mut signed_in(&browser, "Ada", true)), ["1", "2"]);
    }
}

#[test]
fn a_guest_whose_token_is_refused_keeps_their_results() {
    let mut store = Browser::new().tab();
    store.keep_result::<Chess>("", &result("1", 0, "Bo"), 4).unwrap();
    store.lose_token("");
    assert_eq!(listed(&mut store), ["1"]);
}

#[test]
fn each_of_a_guests_games_counts_once_though_it_is_cleared() {
    let mut store = Browser::new().tab();
    store.change_membership("", |guest| guest.games.push("1".parse().unwrap()));
    for id in ["1", "2"] {
        store.keep_result::<Chess>("", &result(id, 0, "Bo"), 4).unwrap();
    }
    assert_eq!(store.count_online_games(""), 2);
    store.clear_history(store::COLLECTIONS);
    assert_eq!(store.count_online_games(""), 2);
}

#[test]
fn one_sign_out_ends_two_sign_ins_and_no_name_is_offered_to_the_next_person() {
    let browser = Browser::new();
    browser.tab().change_settings(|settings| settings.name = Name::clipped("Ada"));
    signed_in(&browser, "Ada", false);
    let mut store = signed_in(&browser, "Ada", false);
    store.sign_out("");
    let left = store.membership("");
    assert!(left.token.is_none() && left.account.is_none() && left.name == Some(Name::default()));
    store.sign_out("");
    assert!(store.settings().name.is_blank());
}

#[test]
fn a_later_version_replaces_a_result_in_the_index_too() {
    let browser = Browser::new();
    let mut store = browser.tab();
    for id in 1..=201 {
        store
            .keep_result::<Chess>(
                "",
                &result(&id.to_string(), 0, if id == 1 { "Bo" } else { "Cy" }),
                4,
            )
            .unwrap();
    }
    let has_bo = |store: &mut Store| {
        store.history::<Chess>().iter().any(|entry| entry.players.name(Seat(1)) == "Bo")
    };
    assert!(has_bo(&mut store));
    store.keep_result::<Chess>("", &result("1", 0, "Former player"), 5).unwrap();
    assert!(!has_bo(&mut store) && !format!("{:?}", browser.items()).contains("Bo"));
}

#[test]
fn a_result_that_cannot_be_read_or_stored_is_not_marked_as_fetched() {
    let browser = Browser::new();
    let mut store = signed_in(&browser, "Ada", true);
    assert!(
        store.keep_result::<Chess>("", &result("1", 0, "Bo").replace("d8h4", "d8h5"), 4).is_err()
    );
    browser.leave_room(60);
    store.keep_result::<Chess>("", &result("2", 0, "Bo"), 4).unwrap();
    assert!(browser.tab().membership("").results.is_empty());
}

#[test]
fn the_stored_forms_of_a_sign_in_and_of_games_that_were_left_open_whole() {
    let browser = Browser::new();
    let items: BTreeMap<String, String> =
        serde_json::from_str(include_str!("../fixtures/v1-players-storage.json")).unwrap();
    for (key, text) in &items {
        browser.put(key, text);
    }
    let mut store = browser.tab();
    let reasons = [
        store.history::<Battleship>()[0].outcome.reason,
        store.history::<Chess>()[0].outcome.reason,
        store.finished::<Words>()[0].record.outcome().unwrap().reason,
    ];
    assert_eq!(reasons, [Reason::Absence; 3]);
    let replay = Replay::of(&store.finished::<Battleship>()[0].record).unwrap();
    let link = Link::read(&Link::Battle(replay.into()).fragment());
    assert!(matches!(link, Ok(Link::Battle(replay)) if replay.was_left));

    assert_eq!(store.membership("").name.unwrap().as_str(), "Captain Ada");
    store.sign_out("");
    assert_eq!((listed(&mut store), store.count_online_games("")), (vec!["e".into()], 2));
}
