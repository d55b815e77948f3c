//! The network between the command and the server, which a test can break.

use std::{
    io,
    net::SocketAddr,
    sync::{
        Arc,
        atomic::{AtomicBool, AtomicU16, AtomicUsize, Ordering::SeqCst},
    },
};

use tokio::{
    io::{AsyncRead, AsyncReadExt, AsyncWrite, AsyncWriteExt},
    net::{TcpListener, TcpStream},
    sync::Notify,
};
use tokio_rustls::TlsAcceptor;

/// Like a reverse proxy, it takes this off the front of a path.
const SUB_PATH: &str = " /club/";

#[derive(Default)]
pub struct Relay {
    pub(super) server_port: AtomicU16,
    /// While it is set, new connections are closed at once.
    pub is_down: AtomicBool,
    /// How many of the next actions reach the server, and then have their connections cut.
    pub answers_to_lose: AtomicUsize,
    cut: Notify,
    silence: Notify,
}

impl Relay {
    pub fn cut_connections(&self) {
        self.cut.notify_waiters();
    }

    /// The sockets that are open stay open, but carry nothing more.
    pub fn silence_sockets(&self) {
        self.silence.notify_waiters();
    }

    pub(super) async fn listen(
        self: Arc<Self>,
        tls: Option<TlsAcceptor>,
    ) -> io::Result<SocketAddr> {
        let listener = TcpListener::bind("127.0.0.1:0").await?;
        let address = listener.local_addr()?;
        tokio::spawn(async move {
            while let Ok((client, _)) = listener.accept().await {
                let (relay, tls) = (Arc::clone(&self), tls.clone());
                tokio::spawn(async move {
                    client.set_nodelay(true)?;
                    match tls {
                        Some(tls) => relay.carry(tls.accept(client).await?).await,
                        None => relay.carry(client).await,
                    }
                });
            }
        });
        Ok(address)
    }

    async fn carry(&self, mut client: impl AsyncRead + AsyncWrite + Unpin) -> io::Result<()> {
        let (mut cut, mut silence) =
            (Box::pin(self.cut.notified()), Box::pin(self.silence.notified()));
        if self.is_down.load(SeqCst) {
            return Ok(());
        }
        let mut server = TcpStream::connect(("127.0.0.1", self.server_port.load(SeqCst))).await?;
        server.set_nodelay(true)?;
        let (mut is_socket, mut is_action) = (false, false);
        loop {
            let (mut request, mut answer) = (Vec::with_capacity(8192), Vec::with_capacity(8192));
            tokio::select! {
                biased;
                () = &mut cut => return Ok(()),
                () = &mut silence, if is_socket => return std::future::pending().await,
                read = client.read_buf(&mut request) => {
                    if read? == 0 {
                        return Ok(());
                    } else if let Ok(head) = str::from_utf8(&request) && head.contains(" HTTP/1.1") {
                        (is_socket, is_action) = (head.contains("/events "), head.contains("/actions "));
                        request = head.replacen(SUB_PATH, " /", 1).into();
                    }
                    server.write_all(&request).await?;
                }
                read = server.read_buf(&mut answer) => {
                    let lose = || self.answers_to_lose.fetch_update(SeqCst, SeqCst, |left| left.checked_sub(1));
                    if read? == 0 || is_action && lose().is_ok() {
                        return Ok(());
                    }
                    client.write_all(&answer).await?;
                    client.flush().await?;
                }
            }
        }
    }
}
