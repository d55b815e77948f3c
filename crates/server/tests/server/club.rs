//! A club's name and contact line, and one that is members-only.

use serde_json::json;

use crate::{admin::rated_game, moderation::Operator, program::hear, support::PASSWORD};

#[test]
fn a_club_has_a_name_and_a_contact_line_until_they_are_removed() {
    let operator = Operator::new();
    let club = || operator.server.call("/club", "", "").1;
    operator.run(&["club", "--name", " Hill <School> ", "--contact", "Ask in\nroom 12"]);
    let described =
        json!({"name": "Hill <School>", "contact": "Ask in room 12", "is_members_only": false});
    assert_eq!(club(), described);
    let complaint = operator.complaint(&["club", "--name", "Other", "--contact", &"x".repeat(201)]);
    assert!(complaint.contains("at most 200 characters"), "{complaint}");
    assert_eq!(club(), described);
    assert_eq!(
        operator.run(&["club", "--name", ""]),
        "Name:    (none)\nContact: Ask in room 12\nEntry:   open to anyone\n"
    );
}

#[test]
fn a_members_only_club_shows_a_visitor_nothing_and_takes_a_newcomer_by_its_code() {
    let operator = Operator::new();
    let Operator { server, .. } = &operator;
    let ([ada, _], (game, _)) = (rated_game(server, ["Ada", "Bo"]), server.chess());
    let code_after =
        |flag| operator.run(&["club", flag]).split_whitespace().last().unwrap().to_owned();
    let code = code_after("--members-only");
    assert_eq!(code_after("--members-only"), code);

    let description = server.call("/openapi.json", "", "").1;
    let reads = description["paths"]
        .as_object()
        .unwrap()
        .iter()
        .filter(|(_, methods)| methods.get("get").is_some());
    let mut shown = Vec::new();
    for (route, _) in reads.filter(|(route, _)| *route != "/events") {
        let path = route
            .replace("{id}", &game[7..])
            .replace("{name}", "Ada")
            .replace("{game}", "chess")
            .replace("{code}", "X");
        if ["", "made-up"]
            .iter()
            .any(|token| ![401, 403].contains(&server.call(&path, token, "").0))
        {
            shown.push(route.as_str());
        }
        assert_ne!(server.call(&path, &ada, "").0, 403, "{path}");
    }
    assert_eq!(shown, ["/club", "/health", "/push", "/ready"]);
    assert!(!server.call("/club", "", "").1.to_string().contains(&code));
    assert_eq!(
        hear(&mut server.socket(&json!({"watch": game[7..]}).to_string()))["error"],
        "members_only"
    );

    let mut names = ('A'..).map(|letter| format!("Cy {letter}"));
    let mut enter = |club_code: Option<&str>| {
        let mut login = |bot| json!({"name": names.next(), "password": PASSWORD, "bot": bot, "club_code": club_code});
        let ways = [
            ("/players", json!({"club_code": club_code})),
            ("/account", login(false)),
            ("/account", login(true)),
        ];
        ways.map(|(path, body)| server.refusal(path, "", &body))
    };
    assert_eq!(enter(None), ["members_only"; 3]);
    let bot = json!({"name": "Hal", "password": PASSWORD, "bot": true});
    assert_eq!(server.refusal("/account", &ada, &bot), "members_only");
    assert_eq!(enter(Some(&code.to_lowercase().replace('-', " "))), [""; 3]);
    assert_ne!(code_after("--new-code"), code);
    assert_eq!(enter(Some(&code)), ["wrong_club_code"; 3]);
    server.post("/account/sign-in", "", &json!({"name": "Bo", "password": PASSWORD}));
    operator.run(&["club", "--open"]);
    assert_eq!(enter(None), [""; 3]);
}
