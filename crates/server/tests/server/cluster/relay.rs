//! Passes connections on to a PostgreSQL socket, until the test silences them.

use std::{
    io::{Read, Write},
    net::TcpListener,
    os::unix::net::UnixStream,
    path::Path,
    sync::{
        Arc,
        atomic::{AtomicUsize, Ordering::SeqCst},
    },
    thread,
};

pub struct Relay {
    pub url: String,
    /// Only a connection that was made under this number passes anything on.
    epoch: Arc<AtomicUsize>,
}

impl Relay {
    pub fn start(folder: &Path) -> Self {
        let (listener, path) =
            (TcpListener::bind("127.0.0.1:0").unwrap(), folder.join(".s.PGSQL.5432"));
        let url = format!("postgres://wardroom@{}/postgres", listener.local_addr().unwrap());
        let relay = Self { url, epoch: Arc::default() };
        let epoch = relay.epoch.clone();
        thread::spawn(move || {
            for node in listener.incoming().flatten() {
                let Ok(database) = UnixStream::connect(&path) else { continue };
                node.set_nodelay(true).unwrap();
                forward(node.try_clone().unwrap(), database.try_clone().unwrap(), epoch.clone());
                forward(database, node, epoch.clone());
            }
        });
        relay
    }

    /// Every open connection falls silent, and is never closed. New ones work.
    pub fn silence(&self) {
        self.epoch.fetch_add(1, SeqCst);
    }
}

fn forward(
    mut from: impl Read + Send + 'static,
    mut to: impl Write + Send + 'static,
    epoch: Arc<AtomicUsize>,
) {
    let own = epoch.load(SeqCst);
    thread::spawn(move || {
        let mut buffer = [0; 8192];
        while let Ok(count @ 1..) = from.read(&mut buffer) {
            if epoch.load(SeqCst) != own {
                return std::mem::forget((from, to));
            }
            _ = to.write_all(&buffer[..count]);
        }
    });
}
