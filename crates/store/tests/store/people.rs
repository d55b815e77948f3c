//! The owner and their guests, the choices that the menu keeps, and a series among friends.

use battleship::{Firing, Preset, Setup};
use matches::{Name, Players, Seat, battleship::Battleship};
use store::Settings;

use crate::support::{Browser, finished, friends, play, rng, started};

fn names(settings: &Settings, people: usize) -> Vec<String> {
    let players: Players<Battleship> = settings.company(people);
    players.seats().map(|seat| players.name(seat)).collect()
}

fn owned_by(name: &str) -> Settings {
    Browser::new().tab().change_settings(|settings| settings.name = Name::clipped(name))
}

#[test]
fn a_guest_in_any_seat_leaves_the_owners_name_alone() {
    let mut settings = owned_by("Ada");
    settings.seat(Seat(1), Name::clipped("Bo"));
    settings.rotate_seats(2);
    assert_eq!(names(&settings, 2), ["Bo", "Ada"]);
    assert_eq!(
        names(
            &{
                let mut renamed = settings.clone();
                renamed.name = Name::clipped("Ann");
                renamed
            },
            2
        ),
        ["Bo", "Ann"]
    );
    settings.seat(Seat(0), Name::clipped("Cy"));
    assert_eq!(
        (names(&settings, 2), settings.name.as_str()),
        (vec!["Cy".into(), "Ada".into()], "Ada")
    );
}

#[test]
fn no_two_people_have_one_name() {
    let mut settings = owned_by("Ada");
    for (seat, name) in [(1, " ada"), (2, "Player 4")] {
        settings.seat(Seat(seat), Name::clipped(name));
    }
    assert_eq!(names(&settings, 4), ["Ada", "ada 2", "Player 4", "Player 4 2"]);
}

#[test]
fn a_name_cannot_turn_its_sentence_around() {
    assert_eq!(Name::clipped("A\u{202e}d\u{2067}a\n👩‍🚀").as_str(), "Ada👩‍🚀");
    assert_eq!(serde_json::from_str::<Name>(r#""\u202eAda""#).unwrap().as_str(), "Ada");
}

#[test]
fn a_house_rule_added_to_a_war_with_its_own_is_kept_in_the_next() {
    let mut settings = Settings::default();
    settings.choose_preset(Preset::Russian);
    let mut setup = Setup::from(settings.rules);
    setup.firing = Firing::Salvo;
    settings.rules = setup.try_into().unwrap();
    settings.choose_preset(Preset::Marathon);
    assert_eq!((settings.rules.firing(), settings.rules.apart()), (Firing::Salvo, false));
}

#[test]
fn a_series_among_friends_awaits_them_once_and_none_is_kept_against_the_computer() {
    let (mut store, mut saved) = (Browser::new().tab(), started(friends(), 1));
    play(&mut saved, usize::MAX);
    let next = store.prepare_rematch(&saved, &mut rng(1)).unwrap();
    assert_eq!(store.prepare_rematch(&saved, &mut rng(2)).as_ref(), Some(&next));
    assert_eq!(store.prepare_rematch(&finished(2), &mut rng(1)), None);
    assert_eq!((&next.record.series, next.is_blank()), (&saved.record.wins(), false));
    assert_eq!(store.open_series("battleship").as_ref(), Some(&next.record.series));
    assert_eq!(store.unfinished(), [next]);

    let mut afresh = started(friends(), 3);
    play(&mut afresh, usize::MAX);
    let next = store.prepare_rematch(&afresh, &mut rng(1)).unwrap();
    assert_eq!(store.unfinished(), [next]);
}
