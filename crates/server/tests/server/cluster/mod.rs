//! Two real nodes on a PostgreSQL of their own, behind nginx as `deploy/nginx.conf` has it.
//!
//! Each test prints how long play took to resume, which `scripts/bench nodes` shows.

mod relay;
mod setup;

use std::{
    fs,
    process::Command,
    thread::{scope, sleep},
    time::{Duration, Instant},
};

use crate::{
    program::{Api, Program, eventually, hear},
    school::allow_many_sockets,
    sql::Sql,
};
use relay::Relay;
use setup::{Cluster, Match, Postgres, run};

#[test]
#[ignore = "needs PostgreSQL and nginx: scripts/test nodes"]
fn play_goes_on_when_a_node_is_killed_during_a_move() {
    let mut cluster = Cluster::start();
    let (mut game, doomed) = (Match::begin(&cluster), cluster.nodes.remove(0));
    scope(|scope| {
        scope.spawn(|| game.send_to(&cluster.front));
        doomed.kill();
    });
    game.resume("A node killed", Instant::now());
    assert!(game.reconnections > 0);
}

#[test]
#[ignore = "needs PostgreSQL and nginx: scripts/test nodes"]
fn play_goes_on_when_a_node_freezes_and_nginx_sends_nothing_more_to_it() {
    let cluster = Cluster::start();
    let mut game = Match::begin(&cluster);
    assert!(cluster.nodes[0].signal("STOP"));
    let frozen = Instant::now();
    // Each on a new connection, so that half of them are first given to the frozen node.
    scope(|scope| {
        for path in ["/lobby", "/account", "/games"].repeat(4) {
            let (front, token) = (Api::at(cluster.front.address.clone()), game.tokens[0].clone());
            scope.spawn(move || assert_eq!(front.call(path, &token, "").0, 200, "{path}"));
        }
        game.resume("A node frozen", frozen);
    });
    assert!(cluster.nodes[1].is_ready() && cluster.log().contains("taken for dead"));
    assert!(cluster.nodes[0].signal("CONT"));
    eventually(|| (game.send_to(&cluster.nodes[0]) == 200).then_some(()));
    game.resume("The node thawed", Instant::now());
}

#[test]
#[ignore = "needs PostgreSQL and nginx: scripts/test nodes"]
fn nginx_holds_a_thousand_sockets() {
    allow_many_sockets();
    let cluster = Cluster::start();
    let greeting = format!(r#"{{"watch": "{}"}}"#, &cluster.front.chess().0[7..]);
    let mut sockets: Vec<_> = (0..1000).map(|_| cluster.front.socket(&greeting)).collect();
    assert!(sockets.iter_mut().all(|socket| hear(socket)["status"] == "playing"));
}

#[test]
#[ignore = "needs PostgreSQL and nginx: scripts/test nodes"]
fn play_goes_on_when_the_database_crashes_and_its_absence_costs_no_time() {
    let cluster = Cluster::start();
    let begun = Instant::now();
    let mut game = Match::begin(&cluster);
    cluster.postgres.command("stop");
    assert_eq!(game.send_to(&cluster.front), 503);
    cluster.wait_until_ready_is(false);
    assert!(cluster.nodes.iter().all(|node| node.call("/health", "", "").0 == 200));
    let outage = Duration::from_secs(5);
    sleep(outage);
    cluster.postgres.command("start");
    // However slow the machine is, the game was no longer than this, and the outage was within it.
    assert!(game.resume("The database crashed", Instant::now()) + outage <= begun.elapsed());
}

#[test]
#[ignore = "needs PostgreSQL and nginx: scripts/test nodes"]
fn connections_that_fall_silent_are_replaced_cost_no_time_and_do_not_keep_a_node_from_stopping() {
    let postgres = Postgres::new();
    let relay = Relay::start(postgres.folder.path());
    let prelude = format!("export WARDROOM_DATABASE='{}'", relay.url);
    let mut cluster = Cluster::on(postgres, [&prelude; 2]);
    let begun = Instant::now();
    let mut game = Match::begin(&cluster);
    relay.silence();
    let silenced = Instant::now();
    // Silenced again and again, a node cannot work, and says so.
    for node in &cluster.nodes {
        eventually(|| (relay.silence(), !node.is_ready()).1.then_some(()));
    }
    let outage = silenced.elapsed().saturating_sub(Duration::from_secs(1));
    assert!(game.resume("The connections fell silent", Instant::now()) + outage <= begun.elapsed());
    cluster.wait_until_ready_is(true);
    assert!(cluster.log().contains("a connection fell silent"));
    relay.silence();
    assert!(cluster.nodes.iter_mut().all(Program::stop));
}

#[test]
#[ignore = "needs PostgreSQL and nginx: scripts/test nodes"]
fn after_a_failover_that_lacks_the_last_moves_play_goes_on_from_what_is_left() {
    let cluster = Cluster::start();
    let (mut game, mut other) = (Match::begin(&cluster), Match::begin(&cluster));
    let while_stopped = |script| {
        cluster.postgres.command("stop");
        run(Command::new("sh").args(["-c", script]).current_dir(&cluster.postgres.folder));
        cluster.postgres.command("start");
    };
    while_stopped("cp -a data standby");
    game.play(2);
    while_stopped("rm -r data && mv standby data");
    let back = Instant::now();
    game.plies -= 2;
    for seat in [0, 1] {
        game.hear(seat, |view| view["moves"] == 4);
    }
    game.resume("A failover lost two moves", back);
    other.resume("Another game", Instant::now());
    cluster.wait_until_ready_is(true);
    assert!(cluster.log().contains("the database has lost"));
}

#[test]
#[ignore = "needs PostgreSQL and nginx: scripts/test nodes"]
fn a_node_whose_clock_is_ahead_follows_the_databases_and_clocks_run_as_they_should() {
    let library = run(Command::new("faketime").args(["-f", "+0", "printenv", "LD_PRELOAD"]));
    let ahead = format!("export LD_PRELOAD='{library}' FAKETIME=+30 DONT_FAKE_MONOTONIC=1");
    let cluster = Cluster::on(Postgres::new(), ["", &ahead]);
    let begun = Instant::now();
    let mut game = Match::begin(&cluster);
    let left = |node: usize| {
        cluster.nodes[node].call(&game.path, "", "").1["clock"]["left"][0].as_u64().unwrap()
    };
    // Were each node to take the other for dead, game time would stand still for ever.
    eventually(|| (left(0) < 3_597_000).then_some(()));
    assert!(3_600_000 - u128::from(left(1)) <= begun.elapsed().as_millis());
    game.resume("A clock ahead", Instant::now());
    cluster.wait_until_ready_is(true);
    assert_eq!(cluster.log().matches("clock is ahead of the database's").count(), 1);
}

#[test]
#[ignore = "needs PostgreSQL and nginx: scripts/test nodes"]
fn a_stricter_default_isolation_changes_nothing() {
    let postgres = Postgres::new();
    Sql::connect(&postgres.url)
        .run("ALTER DATABASE postgres SET default_transaction_isolation = 'serializable'");
    let cluster = Cluster::on(postgres, ["", ""]);
    scope(|scope| {
        for node in cluster.nodes.iter().cycle().take(8) {
            scope.spawn(|| {
                for _ in 0..5 {
                    let (game, tokens) = node.chess();
                    let statuses = [(0, "e4"), (1, "e5")]
                        .map(|(seat, action)| node.act(&game, &tokens[seat], 0, action).0);
                    assert_eq!(statuses, [200; 2]);
                }
            });
        }
    });
    assert!(!cluster.log().contains("serialize"));
}

#[test]
#[ignore = "needs PostgreSQL and nginx: scripts/test nodes"]
fn a_damaged_row_does_not_keep_other_moves_from_the_second_node() {
    let cluster = Cluster::start();
    let (mut game, damaged) = (Match::begin(&cluster), Match::begin(&cluster));
    let id = &damaged.path[7..];
    Sql::connect(&cluster.postgres.url).run(&format!(
        r#"BEGIN; SELECT pg_advisory_xact_lock(1805);
           UPDATE games SET record = 'lost', version = version + 1 WHERE id = '{id}';
           UPDATE event_counter SET number = number + 1;
           INSERT INTO events SELECT number, 'a third node', '[{{"Changed": ["{id}", ' ||
               (SELECT json_agg(player) FROM seats WHERE game = '{id}') || ']}}]' FROM event_counter; COMMIT"#
    ));
    game.resume("A row damaged", Instant::now());
    assert_eq!(game.reconnections, 0);
    assert!(cluster.log().contains(&format!("the row of game {id} is damaged")));
}

#[test]
#[ignore = "needs PostgreSQL and nginx: scripts/test nodes"]
fn nginx_logs_no_address_or_code_while_the_nodes_are_down() {
    let mut cluster = Cluster::start();
    cluster.nodes.clear();
    assert_eq!(cluster.front.call("/invites/KTM4RX7P", "", "").0, 502);
    let log = fs::read_to_string(cluster.postgres.folder.path().join("errors")).unwrap();
    assert!(!log.contains("KTM4RX7P") && !log.contains("client"), "{log}");
}

#[test]
#[ignore = "needs PostgreSQL and nginx: scripts/test nodes"]
fn play_goes_on_while_the_listeners_are_cut() {
    let cluster = Cluster::start();
    let mut game = Match::begin(&cluster);
    let sql = Sql::connect(&format!("{}&dbname=template1", cluster.postgres.url));
    let listeners = "FROM pg_stat_activity WHERE query LIKE 'LISTEN%'";
    eventually(|| (sql.run(&format!("SELECT 1 {listeners}")) == 2).then_some(()));
    // They cannot come back, so only the polling is left.
    sql.run("ALTER DATABASE postgres ALLOW_CONNECTIONS false");
    assert_eq!(sql.run(&format!("SELECT pg_terminate_backend(pid) {listeners}")), 2);
    game.resume("The listeners cut", Instant::now());
}
