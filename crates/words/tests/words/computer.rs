use words::{Action, Dictionary, Game, Level, Mode, View};

use crate::support::{board, dealt, play, rng};

fn choice(level: Level, view: &View) -> Action {
    level.choose(view, Dictionary::wordnik(), &mut rng(1))
}

fn view(mode: Mode, plays: &str, rack: &str) -> View {
    let mut view = dealt(mode, &["AAAAAAA", "EEEEEEE"]).view();
    (view.board, view.rack) = (board(plays), rack.parse().unwrap());
    view
}

#[test]
fn each_level_outscores_the_one_below() {
    // The Admiral beats the Captain only two times in three, so a few games would prove nothing.
    for (mode, deals) in [(Mode::Board, 16), (Mode::Race, 64)] {
        for pair in Level::ALL.windows(2) {
            let openers_lead = |levels: [Level; 2], seed| {
                let game = play(mode, &levels, seed, |_| false);
                game.total(0) - game.total(1)
            };
            // Each deal is played from both seats, since it pays to open.
            let (lower, higher) = (pair[0], pair[1]);
            let lead: i32 = (0..deals)
                .map(|seed| {
                    openers_lead([higher, lower], seed) - openers_lead([lower, higher], seed)
                })
                .sum();
            assert!(lead > 0, "{higher:?} leads {lower:?} by {lead} in {}", mode.name());
        }
    }
}

#[test]
fn the_captain_takes_the_top_score_and_the_admiral_keeps_the_blank() {
    let view = view(Mode::Board, "H7 across CAT", "?AEEIOH");
    let top = view.board.plays(view.rack, Dictionary::wordnik())[0].score();
    let [captain, admiral] =
        [Level::Captain, Level::Admiral].map(|level| view.judge(&choice(level, &view)).unwrap());
    assert_eq!(captain.score, top);
    assert!(!admiral.spent.to_string().contains('?'));
}

#[test]
fn the_admiral_swaps_a_hopeless_rack_and_takes_a_win_when_it_can() {
    assert!(matches!(choice(Level::Admiral, &view(Mode::Board, "", "UUVVWWO")), Action::Swap(_)));
    let mut race = view(Mode::Race, "", "AEINSTQ");
    race.total = 99;
    assert!(choice(Level::Admiral, &race).word().is_some());
}

#[test]
fn with_no_word_a_level_swaps_or_else_passes() {
    for &level in Level::ALL {
        let mut view = view(Mode::Board, "", "VVWWQJC");
        assert!(matches!(choice(level, &view), Action::Swap(_)));
        view.in_bag = 6;
        assert_eq!(choice(level, &view), Action::Pass);
    }
}

#[test]
fn a_view_that_no_game_could_give_still_gets_a_legal_turn() {
    let alphabet = "ABCDEFGHIJKLMNOPQRSTUVWXYZ??";
    for &mode in Mode::ALL {
        let mut view = view(mode, "", alphabet);
        (view.unseen, view.in_bag) = (view.rack, 0);
        for &level in Level::ALL {
            assert!(view.judge(&choice(level, &view)).unwrap().spent.len() <= 7);
        }
    }
}

#[test]
fn searching_the_endgame_gains_points() {
    let finish = |mut game: Game, level: Level| {
        let seat = game.to_move();
        while game.ending().is_none() {
            let level = if game.to_move() == seat { level } else { Level::Captain };
            game.play(&choice(level, &game.view()), Dictionary::wordnik(), &mut rng(1)).unwrap();
        }
        game.total(seat) - game.total(1 - seat)
    };
    let gains = (0..4).map(|seed| {
        let game = play(Mode::Board, &[Level::Captain; 2], seed, |game| game.view().in_bag == 0);
        finish(game.clone(), Level::Admiral) - finish(game, Level::Captain)
    });
    assert!(gains.sum::<i32>() > 0);
}

#[test]
fn no_level_makes_a_rude_word_either_way_though_a_person_may() {
    let dictionary = Dictionary::wordnik();
    let forms =
        ["fuck", "SHITS", "gypped", "shitheel", "whorish", "sodomize", "negrophobe", "rapers"];
    for word in include_str!("../../rude.txt").split_whitespace().chain(forms) {
        assert!(dictionary.is_rude(word) || !dictionary.contains(word), "{word}");
    }
    assert!(!dictionary.is_rude("lizard"));
    let mut ending = view(Mode::Board, "H6 across FUC", "KA");
    (ending.in_bag, ending.unseen) = (0, "V".parse().unwrap());
    for view in
        [view(Mode::Race, "", "FUCKVVW"), view(Mode::Board, "H6 across FUC", "KAYO"), ending]
    {
        let top = view.top_play(dictionary).map(|(action, _)| action);
        for action in Level::ALL.iter().map(|&level| choice(level, &view)).chain(top) {
            assert!(
                !view.judge(&action).unwrap().words.iter().any(|word| word.starts_with("FUCK"))
            );
        }
    }
    assert!(dictionary.contains("fuck"));
}

/// A whole game among these levels, as the app plays it, and every word that was made.
fn family_game(mode: Mode, levels: &[Level], seed: u64) -> (Game, Vec<String>) {
    let (dictionary, rng, mut words) = (Dictionary::family(), &mut rng(seed), Vec::new());
    let mut game = Game::new(mode, levels.iter().map(|level| level.name()), rng).unwrap();
    while game.ending().is_none() {
        let action = levels[game.to_move()].choose(&game.view(), dictionary, rng);
        words.extend(game.view().judge(&action).unwrap().words);
        game.play(&action, dictionary, rng).unwrap();
    }
    (game, words)
}

#[test]
fn nineteen_in_twenty_of_the_low_levels_words_are_everyday_ones() {
    for (&mode, level) in
        Mode::ALL.iter().flat_map(|mode| [(mode, Level::Cadet), (mode, Level::Ensign)])
    {
        let words: Vec<_> =
            (0..4).flat_map(|seed| family_game(mode, &[level; 2], seed).1).collect();
        let rare: Vec<_> =
            words.iter().filter(|word| !Dictionary::family().is_everyday(word)).collect();
        assert!(20 * rare.len() <= words.len(), "{mode:?}, {level:?}: {rare:?}");
    }
}

#[test]
fn a_race_of_short_words_for_four_reaches_its_line_and_is_stored_whole() {
    for seed in 0..10 {
        let (game, _) = family_game(Mode::Race, &[Level::Cadet; 4], seed);
        assert!(matches!(game.ending(), Some(words::Ending::Finish(_))), "{seed}");
        assert_eq!(serde_json::from_value::<Game>(serde_json::json!(game)).unwrap(), game);
    }
}

#[test]
fn a_stored_race_whose_bag_ran_dry_can_go_on() {
    let (dictionary, chance) = (Dictionary::wordnik(), &mut rng(1));
    let mut stored = serde_json::json!(Game::new(Mode::Race, [""; 4], chance).unwrap());
    stored.as_object_mut().unwrap().remove("returns_from");
    let mut game: Game = serde_json::from_value(stored).unwrap();
    while game.view().rack.len() >= 5 {
        let action = Level::Cadet.choose(&game.view(), dictionary, chance);
        game.play(&action, dictionary, chance).unwrap();
    }
    game.return_played_tiles();
    let seat = game.to_move();
    game.play(&Action::Pass, Dictionary::family(), &mut rng(1)).unwrap();
    assert_eq!(game.players()[seat].rack().len(), 7);
    assert_eq!(serde_json::from_value::<Game>(serde_json::json!(game)).unwrap(), game);
}
