//! Listening at an address, and telling the operator of it.

use std::net::{Ipv4Addr, Ipv6Addr, SocketAddr};

use anyhow::Context;
use qrcodegen::{QrCode, QrCodeEcc};
use tokio::net::{TcpListener, TcpSocket};

/// A school's devices may all connect at once.
const CONNECTION_BACKLOG: u32 = 4096;

pub fn bind(address: SocketAddr) -> anyhow::Result<TcpListener> {
    let listen = || {
        let socket = if address.is_ipv4() { TcpSocket::new_v4() } else { TcpSocket::new_v6() }?;
        socket.set_reuseaddr(cfg!(unix))?;
        socket.bind(address)?;
        socket.listen(CONNECTION_BACKLOG)
    };
    listen().with_context(|| format!("cannot listen on {address}"))
}

/// At every address of the machine, which may have no IPv6.
pub fn bind_everywhere(port: u16) -> anyhow::Result<TcpListener> {
    bind((Ipv6Addr::UNSPECIFIED, port).into())
        .or_else(|_| bind((Ipv4Addr::UNSPECIFIED, port).into()))
}

pub fn print(address: SocketAddr, base: &str) -> anyhow::Result<()> {
    if !address.ip().is_unspecified() {
        println!("Wardroom is at http://{address}{base}/");
        return Ok(());
    }
    let own = if_addrs::get_if_addrs()?
        .into_iter()
        .filter(|interface| interface.ip().is_ipv4() && !interface.is_link_local());
    let best = own
        .min_by_key(if_addrs::Interface::is_loopback)
        .map_or(address.ip(), |interface| interface.ip());
    let link = format!("http://{}{base}/", SocketAddr::new(best, address.port()));
    println!(
        "Wardroom is at {link}\nUse that address on this machine too, so that your invitations carry it.\n"
    );
    let code = QrCode::encode_text(&link, QrCodeEcc::Low)?;
    // Black on white whatever the terminal's colours, with two rows to a line.
    for y in (-2..code.size() + 2).step_by(2) {
        let block = |x| {
            [' ', '▄', '▀', '█']
                [2 * usize::from(code.get_module(x, y)) + usize::from(code.get_module(x, y + 1))]
        };
        println!("\x1b[30;107m{}\x1b[0m", (-2..code.size() + 2).map(block).collect::<String>());
    }
    Ok(())
}
