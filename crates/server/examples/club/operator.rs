//! What the operator waits for: the start, each command, and moves while the daily backup is made.

use std::{
    fs,
    io::{BufRead, BufReader},
    path::Path,
    process::{Child, Command, Stdio},
    thread::sleep,
    time::{Duration, Instant},
};

use anyhow::{Context, ensure};
use serde_json::json;

use crate::client::Client;

/// The real program, on the large club's database.
pub struct Operator<'a> {
    pub program: &'a Path,
    pub name: &'static str,
    pub database: &'a str,
    /// Another of the same kind, to restore into.
    pub empty_database: &'a str,
    /// For backups.
    pub folder: &'a Path,
}

struct Running {
    child: Child,
    client: Client,
}

impl Drop for Running {
    fn drop(&mut self) {
        _ = self.child.kill();
        _ = self.child.wait();
    }
}

impl Operator<'_> {
    pub fn measure(&self) -> anyhow::Result<()> {
        let mut starts = Vec::new();
        for _ in 0..5 {
            let began = Instant::now();
            let server = self.start("0")?;
            server.client.call(0, "/ready", None)?;
            starts.push(began.elapsed());
        }
        starts.sort();
        println!("{}, ready: median {:.0?}, worst {:.0?}", self.name, starts[2], starts[4]);
        let server = self.start("0")?;
        self.print_memory(&server)?;
        self.time_commands(&server.client)?;
        drop(server);
        if self.name == "SQLite" { self.time_daily_backup() } else { Ok(()) }
    }

    fn time_commands(&self, client: &Client) -> anyhow::Result<()> {
        // Each has played the next, but for every fiftieth, who has played Ada.
        for player in (1..=500).filter(|player| player % 50 > 0) {
            client.call(
                player,
                "/reports",
                Some(&json!({"opponent": {"person": format!("p{}", player + 1)}})),
            )?;
        }
        for arguments in [
            "health",
            "players",
            "players p4242",
            "reports",
            "reports --dismiss @p2",
            "reset-password Bo",
            "rename @p3 Grace",
            "rename Ada Augusta",
            "ban Augusta",
            "unban Augusta",
            "remove-game 100000000007",
            "names block gradgrind",
            "club --name Club",
            "backup copy.db",
        ] {
            self.time(arguments, self.database)?;
        }
        self.time("restore copy.db", self.empty_database)
    }

    fn time_daily_backup(&self) -> anyhow::Result<()> {
        let (began, server) = (Instant::now(), self.start("1")?);
        let client = &server.client;
        let games = (0..1000).map(|nth| client.game_of_days([1000 + nth, 3000 + nth]));
        let games = games.collect::<anyhow::Result<Vec<_>>>()?;
        client.time("a move during the daily backup", Duration::from_millis(2), |nth| {
            let path = format!("{}/actions", games[nth as usize]);
            client.call(1000 + nth, &path, Some(&json!({"nth": 0, "action": "e4"})))
        })?;
        let is_done = || -> anyhow::Result<bool> {
            let mut files = fs::read_dir(self.folder.join("daily"))?;
            Ok(files
                .any(|file| file.is_ok_and(|file| file.path().extension() == Some("db".as_ref()))))
        };
        ensure!(!is_done()?, "the backup ended before the moves did");
        while !is_done()? {
            sleep(Duration::from_millis(100));
        }
        println!("{}, the daily backup: {:.1?}", self.name, began.elapsed());
        Ok(())
    }

    fn command(&self, database: &str) -> Command {
        let mut command = Command::new(self.program);
        command.current_dir(self.folder).args(["--database", database, "--log", "error"]);
        command
    }

    fn time(&self, arguments: &str, database: &str) -> anyhow::Result<()> {
        let began = Instant::now();
        let output = self.command(database).args(arguments.split(' ')).output()?;
        ensure!(
            output.status.success(),
            "{arguments}: {}",
            String::from_utf8_lossy(&output.stderr)
        );
        println!("{}, {arguments}: {:.2?}", self.name, began.elapsed());
        Ok(())
    }

    fn start(&self, backups_kept: &str) -> anyhow::Result<Running> {
        let mut command = self.command(self.database);
        command.args([
            "--listen",
            "127.0.0.1:0",
            "--no-rate-limit",
            "--backups",
            "daily",
            "--keep-backups",
            backups_kept,
        ]);
        let (mut child, mut line) = (command.stdout(Stdio::piped()).spawn()?, String::new());
        BufReader::new(child.stdout.take().context("it has no output")?).read_line(&mut line)?;
        let address = line.split_whitespace().last().context("it did not start")?;
        Ok(Running { client: Client::new(self.name, format!("{address}api/v1")), child })
    }

    /// After its first round of background tasks.
    fn print_memory(&self, server: &Running) -> anyhow::Result<()> {
        sleep(Duration::from_secs(35));
        let status = fs::read_to_string(format!("/proc/{}/status", server.child.id()))?;
        let kibibytes =
            |field| status.split_once(field)?.1.split_whitespace().next()?.parse::<f64>().ok();
        let [all, own] =
            ["VmRSS:", "RssAnon:"].map(|field| kibibytes(field).unwrap_or(f64::NAN) / 1024.0);
        println!(
            "{}, idle: {all:.1} MiB resident, of which {own:.1} is not the program's file",
            self.name
        );
        Ok(())
    }
}
