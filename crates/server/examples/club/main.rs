//! How soon the server answers with 100,000 accounts and a million games: on SQLite, and on the PostgreSQL
//! in `WARDROOM_TEST_POSTGRES`. Given the path of `wardroom-server`, it times that program's commands instead.

mod client;
mod operator;
mod pushes;

use std::{sync::Arc, time::Duration};

use anyhow::{Context, bail};
use base64::{Engine, engine::general_purpose::URL_SAFE_NO_PAD as BASE64};
use coach::Day;
use protocol::{Act, GameKind, Login, QueueStatus};
use serde_json::json;
use server::{Database, Node, Policy, PushOptions, RngSource, SyncedTime, TimeSource};
use sha2::{Digest, Sha256};
use sqlx::{AnyConnection, AssertSqlSafe, Connection};
use tokio::net::TcpListener;

use client::Client;
use operator::Operator;

/// The number of the player who has 20,000 games.
const ADA: u32 = 100_000;
/// The requests come from every player whose number is a multiple of this.
const STRIDE: u32 = 97;

/// Copies the one game that was played. Each account gets about twenty, and Ada 20,000.
const CROWD: &str = "
    CREATE TEMPORARY TABLE numbers AS WITH RECURSIVE up(n) AS
        (SELECT CAST(0 AS BIGINT) UNION ALL SELECT n + 1 FROM up WHERE n < 999999) SELECT n FROM up;
    CREATE TEMPORARY TABLE played AS SELECT kind, version, record, session FROM games;
    INSERT INTO players (id, name, created) SELECT 'p' || n, 'p' || n, 0 FROM numbers WHERE n < 100000;
    INSERT INTO accounts SELECT 'p' || n, REPLACE(REPLACE('p' || n, '0', 'o'), '1', 'l'), 'p' || n, '', ''
        FROM numbers WHERE n < 100000;
    INSERT INTO ratings SELECT 'p' || n, 'battleship', 1000 + n * 7919 % 1000, 80, 0.06, 20, 1, 0
        FROM numbers WHERE n < 100000;
    INSERT INTO games SELECT '' || (100000000000 + n), kind, version, NULL, record, session FROM numbers, played;
    INSERT INTO seats SELECT 'p' || (n % 100000), '' || (100000000000 + n), 1, n, 'queue', NULL FROM numbers;
    INSERT INTO seats SELECT CASE WHEN n % 50 = 0 THEN (SELECT player FROM accounts WHERE name_key = 'ada')
        ELSE 'p' || ((n + 1 + n / 100000) % 100000) END, '' || (100000000000 + n), 1, n, 'queue', NULL FROM numbers;
    DELETE FROM rating_steps;
    INSERT INTO rating_steps SELECT player, 'battleship', ROW_NUMBER() OVER (PARTITION BY player ORDER BY ended),
        '', ended, 1400 + ended % 200 FROM seats;
    DELETE FROM contacts;
    INSERT INTO contacts SELECT own.player, other.player, other.player, other.player, COUNT(*), 0, 0, 'battleship',
        1 + MAX(own.ended), 0 FROM seats AS own JOIN seats AS other USING (game) WHERE own.player <> other.player
        GROUP BY own.player, other.player;
";

#[tokio::main]
async fn main() -> anyhow::Result<()> {
    let program = std::env::args().nth(1).map(std::path::absolute).transpose()?;
    let postgres = std::env::var("WARDROOM_TEST_POSTGRES").context("run this by scripts/bench")?;
    for name in ["SQLite", "PostgreSQL"] {
        // Beside the program, since the temporary folder may be in memory.
        let folder = tempfile::tempdir_in(std::env::current_exe()?.with_file_name(""))?;
        let (folder, file) = (folder.path(), folder.path().join("club.db").display().to_string());
        let [database, url, empty_database] = &match name {
            "SQLite" => [file.clone(), format!("sqlite://{file}"), "restored.db".into()],
            _ => [postgres.clone(), postgres.clone(), format!("{postgres}&dbname=restored")],
        };
        let service = pushes::Service::start().await?;
        let (node, today) = fill(name, database, url, &service).await?;
        if let Some(program) = &program {
            node.close().await;
            Operator { program, name, database, empty_database, folder }.measure()?;
        } else {
            measure(name, node, today, service).await?;
        }
    }
    Ok(())
}

async fn fill(
    name: &str,
    location: &str,
    url: &str,
    service: &pushes::Service,
) -> anyhow::Result<(Arc<Node>, Day)> {
    let time = Arc::new(SyncedTime::default());
    let today = Day::in_utc(time.now()).context("the clock is wrong")?;
    let push = PushOptions { contact: None, origins: vec![service.origin.parse()?] };
    let database = Database::open(&location.parse()?, 3000).await?;
    let node = Node::open(database, time, RngSource::random(), push).await?;
    play(&node).await?;
    let mut connection = AnyConnection::connect(url).await?;
    sqlx::raw_sql(AssertSqlSafe([CROWD, &tokens(), &dailies(today)].concat()))
        .execute(&mut connection)
        .await?;
    if name == "PostgreSQL" {
        // As it does of itself within minutes, on tables that have grown.
        sqlx::raw_sql("ANALYZE").execute(&mut connection).await?;
        sqlx::raw_sql("CREATE DATABASE restored").execute(&mut connection).await?;
    }
    connection.close().await?;
    Ok((node, today))
}

async fn measure(
    name: &'static str,
    node: Arc<Node>,
    today: Day,
    service: pushes::Service,
) -> anyhow::Result<()> {
    let listener = TcpListener::bind("127.0.0.1:0").await?;
    let client = Client::new(name, format!("http://{}/api/v1", listener.local_addr()?));
    let asking = tokio::task::spawn_blocking(move || {
        measure_pages(&client, today).and_then(|()| pushes::measure(&client, &service))
    });
    let (policy, mut asked) = (Policy { has_limits: false, proxies: Vec::new() }, None);
    server::serve(listener, node, None, policy, async { asked = Some(asking.await) }).await;
    asked.context("the server stopped")??
}

fn measure_pages(client: &Client, today: Day) -> anyhow::Result<()> {
    // The lobby has 200 live games and 100 open ones.
    for player in 1..=400 {
        client.call(player, "/queue", Some(&json!({"game": "chess"})))?;
    }
    for player in 401..=500 {
        client.call(player, "/games", Some(&json!({"game": "battleship", "open": true})))?;
    }
    for path in [
        "/lobby",
        "/lobby/waiting",
        "/leaderboard/battleship",
        "/players/pN",
        "/players/Ada",
        "/people",
    ] {
        client.time(path, Duration::ZERO, |nth| {
            client.call(nth * STRIDE, &path.replace('N', &(nth * STRIDE).to_string()), None)
        })?;
    }
    client.time("Ada's /people", Duration::ZERO, |_| client.call(ADA, "/people", None))?;

    let fleet = today.fleet();
    let mut shots: Vec<_> = fleet.rules().size().cells().collect();
    shots.sort_by_key(|&cell| fleet.ship_at(cell).is_some());
    let entry = json!({"kind": "battle", "day": today.to_string(), "tries": [shots]});
    for what in ["/daily, entering", "/daily, again"] {
        client
            .time(what, Duration::ZERO, |nth| client.call(nth * STRIDE, "/daily", Some(&entry)))?;
    }
    client.time("Ada's /daily", Duration::ZERO, |_| client.call(ADA, "/daily", Some(&entry)))
}

/// Gives each player a token that is `p` and their number.
fn tokens() -> String {
    let row = |number| {
        let hash = BASE64.encode(Sha256::digest(format!("p{number}")));
        match number {
            ADA => format!("('{hash}', (SELECT player FROM accounts WHERE name_key = 'ada'), 0)"),
            _ => format!("('{hash}', 'p{number}', 0)"),
        }
    };
    format!(
        "INSERT INTO tokens (hash, player, used) VALUES {};",
        (0..=ADA).map(row).collect::<Vec<_>>().join(",")
    )
}

/// Enters today's battle for all but those who will ask.
fn dailies(today: Day) -> String {
    format!(
        "INSERT INTO daily_results SELECT 'p' || n, '{today}', 'battle', 25 + n * 7919 % 70 FROM numbers
             WHERE n < 100000 AND n % {STRIDE} > 0;
         INSERT INTO daily_counts SELECT day, kind, score, COUNT(*) FROM daily_results GROUP BY day, kind, score;"
    )
}

/// A rated battle of 99 shots.
async fn play(node: &Arc<Node>) -> anyhow::Result<()> {
    let (mut players, mut place) = (Vec::new(), QueueStatus::Out);
    for name in ["Ada", "Bo"] {
        let login = Login { name: name.into(), password: "eight bells".into(), ..Login::default() };
        let player =
            node.accounts.identify(&node.accounts.sign_up(None, login).await?.token).await?;
        place = node.matchmaking.seek(&player, Some(GameKind::Battleship.into())).await?;
        players.push(player);
    }
    let QueueStatus::Paired { id } = place else { bail!("they did not meet") };
    let shots = ('A'..='E').flat_map(|row| (1..=10).map(move |column| format!("{row}{column}")));
    let fleet = "place A1-A5 B1-B4 C1-C3 D1-D3 E9-E10".to_owned();
    if node.games.view(players.first(), id).await?.seat.is_some_and(|seat| seat.0 == 1) {
        players.reverse();
    }
    let actions = (0..).zip([fleet].into_iter().chain(shots));
    for (nth, action) in actions {
        for player in &players {
            if node
                .games
                .act(player, id, Act { nth, action: action.clone() }, Duration::ZERO)
                .await?
                .result
                .is_some()
            {
                return Ok(());
            }
        }
    }
    bail!("nobody won")
}
