//! How soon the leaderboard and a player's page answer, with 100,000 accounts and a million games: on
//! SQLite, and on the PostgreSQL in `WARDROOM_TEST_POSTGRES`.

use std::{
    sync::Arc,
    time::{Duration, Instant},
};

use anyhow::{Context, bail};
use protocol::{Act, GameKind, Login, QueueStatus};
use server::{Database, Node, Policy, PushOptions, RngSource, SyncedTime};
use sqlx::{AnyConnection, Connection};
use tokio::net::TcpListener;

/// Copies the one game that was played. Each account gets about twenty, and Ada 20,000.
const CROWD: &str = "
    CREATE TEMPORARY TABLE numbers AS WITH RECURSIVE up(n) AS
        (SELECT CAST(0 AS BIGINT) UNION ALL SELECT n + 1 FROM up WHERE n < 999999) SELECT n FROM up;
    CREATE TEMPORARY TABLE played AS SELECT kind, version, record, session FROM games;
    INSERT INTO players SELECT 'p' || n, 'p' || n, 0 FROM numbers WHERE n < 100000;
    INSERT INTO accounts SELECT 'p' || n, REPLACE(REPLACE('p' || n, '0', 'o'), '1', 'l'), 'p' || n, '', '', 0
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
";

#[tokio::main]
async fn main() -> anyhow::Result<()> {
    // Beside the program, since the temporary folder may be in memory.
    let folder = tempfile::tempdir_in(std::env::current_exe()?.with_file_name(""))?;
    let file = folder.path().join("club.db").display().to_string();
    measure("SQLite", &file, &format!("sqlite://{file}")).await?;
    drop(folder);
    let url = std::env::var("WARDROOM_TEST_POSTGRES").context("run this by scripts/bench club")?;
    measure("PostgreSQL", &url, &url).await
}

async fn measure(name: &str, location: &str, url: &str) -> anyhow::Result<()> {
    let node = Node::open(
        Database::open(&location.parse()?, 3000).await?,
        Arc::new(SyncedTime::default()),
        RngSource::random(),
        PushOptions::default(),
    )
    .await?;
    play(&node).await?;
    let connection = &mut AnyConnection::connect(url).await?;
    sqlx::raw_sql(CROWD).execute(&mut *connection).await?;
    if name == "PostgreSQL" {
        // As it does of itself within minutes, on tables that have grown.
        sqlx::raw_sql("ANALYZE").execute(connection).await?;
    }
    let listener = TcpListener::bind("127.0.0.1:0").await?;
    let (api, name) = (format!("http://{}/api/v1", listener.local_addr()?), name.to_owned());
    let asking = tokio::task::spawn_blocking(move || {
        let agent = ureq::Agent::config_builder().proxy(None).build().new_agent();
        for path in ["/leaderboard/battleship", "/players/pN", "/players/Ada", "/lobby"] {
            let time = |n: u32| {
                let (url, asked) =
                    (api.clone() + &path.replace('N', &(n * 97).to_string()), Instant::now());
                let bytes = agent.get(url).call()?.into_body().read_to_vec()?.len();
                Ok((asked.elapsed(), bytes))
            };
            let mut times = (0..1000).map(time).collect::<anyhow::Result<Vec<_>>>()?;
            times.sort();
            let [(median, bytes), (slow, _), (worst, _)] =
                [500, 990, 999].map(|place| times[place]);
            println!(
                "{name}, {path}: median {median:.1?}, 99th percentile {slow:.1?}, worst {worst:.1?}; {bytes} bytes"
            );
        }
        anyhow::Ok(())
    });
    let (policy, mut asked) = (Policy { has_limits: false, proxies: Vec::new() }, None);
    server::serve(listener, node, None, policy, async { asked = Some(asking.await) }).await;
    asked.context("the server stopped")??
}

/// A rated battle of 99 shots.
async fn play(node: &Arc<Node>) -> anyhow::Result<()> {
    let (mut players, mut place) = (Vec::new(), QueueStatus::Out);
    for name in ["Ada", "Bo"] {
        let login = Login { name: name.into(), password: "eight bells".into() };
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
