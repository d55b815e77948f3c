//! Accounts, tokens and the command line.

use serde_json::json;

use crate::support::{Club, PASSWORD, Run, text};

const LEVEL: &str = "--level easy --no-trials";

fn token_in(output: &str) -> &str {
    output.lines().find_map(|line| line.strip_prefix("Token: ")).expect("a token is printed")
}

#[test]
fn a_new_token_revokes_the_old_one_even_while_it_is_connected() {
    let club = Club::open();
    let account = |verb, password: &str| {
        Run::start(&format!("bot {verb} {}/ Sweeper", club.url), &[]).with_input(password)
    };
    let created = account("create", &format!("{PASSWORD}\n")).succeeds();
    let next = format!(
        "export WARDROOM_TOKEN={}\nwardroom battleship connect {} --",
        token_in(&created),
        club.url
    );
    assert!(created.contains("Recovery code: ") && created.contains(&next), "{created}");
    let mut first = club.connect("battleship", token_in(&created), LEVEL);
    first.wait_for("is in the lobby");

    account("create", PASSWORD).fails_with("is taken");
    account("token", "not the password").fails_with("That name or password is wrong.");
    account("token", "").fails_with("Give the password as a line on standard input.");
    let renewed = account("token", PASSWORD).succeeds();
    let advice =
        format!("has been revoked. To get a new one, run `wardroom bot token {} NAME`", club.url);
    first.fails_with(&advice);
    club.connect("battleship", token_in(&created), LEVEL).fails_with(&advice);
    club.connect("battleship", token_in(&renewed), LEVEL).wait_for("is in the lobby");
}

#[test]
fn a_members_only_club_needs_its_code() -> anyhow::Result<()> {
    let club = Club::open();
    let code = club.make_members_only()?;
    let create = |options: &str| {
        Run::start(&format!("bot create {} Sweeper {options}", club.url), &[]).with_input(PASSWORD)
    };
    create("").fails_with("Then add --club-code CODE.");
    create("--club-code KTM4-RX7P-B2CD").fails_with("That is not this club");
    let created = create(&format!("--club-code {code}")).succeeds();
    club.connect("battleship", token_in(&created), LEVEL).wait_for("is in the lobby");
    Ok(())
}

#[test]
fn a_token_that_is_not_a_bots_is_explained() {
    let club = Club::open();
    let person =
        club.with_token("").post("/account", &json!({"name": "Grace", "password": PASSWORD}));
    for (token, cause) in [
        ("", "WARDROOM_TOKEN is not set. To get a bot's token, run `wardroom bot create http"),
        ("nonsense", "is wrong, or has been revoked"),
        ("Token: två\nrader", "is wrong, or has been revoked"),
        (club.ada().token, "is a person's. A bot needs its own account"),
        (text(&person["token"]), "is a person's. A bot needs its own account"),
    ] {
        club.connect("battleship", token, LEVEL).fails_with(cause);
    }
}

#[test]
fn a_mistaken_command_line_names_its_fault() {
    let club = Club::open();
    for (game, arguments, cause) in [
        ("battleship", "", "required arguments were not provided"),
        ("battleship", "--level hard -- sh", "cannot be used with"),
        ("battleship", "--level captain", "possible values: recruit, easy"),
        ("battleship", "-- no-such-bot", "there is no executable 'no-such-bot'"),
        ("battleship", "--level hard --join hello", "Give the whole invitation link"),
        ("battleship", "--level hard --join KTM4-RX7P --challenge Bo", "cannot be used with"),
        ("chess", "--option Hash -- sh", "An option is like Hash=64."),
    ] {
        club.connect(game, "token", arguments).fails_with(cause);
    }
    Run::start("bot create localhost:8080 Bo", &[]).fails_with("begins with https:// or http://");
}
