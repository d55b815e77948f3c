//! Starting the server.

use std::{
    net::{Ipv4Addr, SocketAddr, SocketAddrV4},
    sync::Arc,
};

use include_dir::{Dir, include_dir};
use server::{
    AutomaticBackups, Database, Https, Listeners, Location, Policy, PushOptions, Site, SiteFiles,
};
use url::Url;

use crate::{
    NODE_TIMEOUT_MILLIS,
    address::{self, bind, bind_everywhere},
    options::Options,
};

/// Empty unless `scripts/package` built this.
static EMBEDDED_SITE: Dir = include_dir!("$WARDROOM_EMBEDDED_SITE");

const USUAL_ADDRESS: SocketAddr = SocketAddr::V4(SocketAddrV4::new(Ipv4Addr::LOCALHOST, 8080));
const HTTP_PORT: u16 = 80;
const HTTPS_PORT: u16 = 443;

pub async fn run(options: Options, database: &Location) -> anyhow::Result<()> {
    let (stop, (listeners, own_url)) = (stop_signal()?, listen(&options)?);
    if let Some(address) = options.metrics {
        let listener = bind(address)?;
        tracing::info!("metrics are at http://{}/metrics", listener.local_addr()?);
        server::serve_metrics(listener)?;
    }
    let backups = AutomaticBackups::new(database, options.backups, options.keep_backups);
    if let Some(backups) = &backups {
        backups.before_migration().await?;
    }
    let public_url = options.public_url.or(own_url);
    let push = PushOptions { contact: public_url.clone(), origins: options.push_origin };
    let node = crate::open(Database::open(database, NODE_TIMEOUT_MILLIS).await?, push).await?;
    let site = read_site(options.site, public_url.as_ref());
    allow_many_sockets();
    node.start().await?;
    let base = site.as_ref().map_or("", Site::base);
    match (&listeners, public_url) {
        (Listeners::Secure { .. }, Some(url)) => {
            println!("Wardroom is at {}{base}/", url.origin().ascii_serialization());
        }
        (Listeners::Plain(listener) | Listeners::Secure { listener, .. }, _) => {
            address::print(listener.local_addr()?, base)?;
        }
    }
    backups.map(|backups| tokio::spawn(backups.run()));
    let policy = Policy { has_limits: !options.no_rate_limit, proxies: options.trusted_proxy };
    server::serve(listeners, node, site, policy, stop).await;
    Ok(())
}

/// With the server's address, if it has a domain.
fn listen(options: &Options) -> anyhow::Result<(Listeners, Option<Url>)> {
    let Some(domain) = &options.domain else {
        return Ok((bind(options.listen.unwrap_or(USUAL_ADDRESS))?.into(), None));
    };
    let listener = options.listen.map_or_else(|| bind_everywhere(HTTPS_PORT), bind)?;
    let url = Url::parse(&format!("https://{domain}:{}", listener.local_addr()?.port()))?;
    // HTTPS works without it, so only an address that was asked for must be had.
    let plain = if let Some(address) = options.redirect_listen {
        Some(bind(address)?)
    } else {
        let beside = |address: SocketAddr| bind((address.ip(), HTTP_PORT).into());
        let plain = options.listen.map_or_else(|| bind_everywhere(HTTP_PORT), beside);
        plain.inspect_err(|cause| tracing::warn!("plain HTTP is not redirected: {cause:#}")).ok()
    };
    let redirect = plain.map(|plain| (plain, options.public_url.clone().unwrap_or(url.clone())));
    let https = Arc::new(Https::new(domain.clone(), options.acme_directory.clone())?);
    Ok((Listeners::Secure { listener, https, redirect }, Some(url)))
}

fn read_site(folder: Option<std::path::PathBuf>, public_url: Option<&Url>) -> Option<Site> {
    let is_embedded = folder.is_none() && !EMBEDDED_SITE.entries().is_empty();
    let folder = folder.unwrap_or_else(|| "dist".into());
    let files = if is_embedded {
        SiteFiles::Embedded(&EMBEDDED_SITE)
    } else {
        SiteFiles::Folder(folder.clone())
    };
    let warn = |cause: &_| {
        tracing::warn!(%cause, "there is no site in {}, so only the API is served", folder.display());
    };
    Site::read(files, public_url).inspect_err(warn).ok()
}

#[cfg(unix)]
fn stop_signal() -> std::io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};
    let (mut interrupt, mut terminate) =
        (signal(SignalKind::interrupt())?, signal(SignalKind::terminate())?);
    Ok(async move {
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = terminate.recv() => {}
        }
    })
}

#[cfg(not(unix))]
fn stop_signal() -> std::io::Result<impl Future<Output = ()>> {
    Ok(async { _ = tokio::signal::ctrl_c().await })
}

/// Each socket is a file, and the usual allowance is 1,024.
fn allow_many_sockets() {
    #[cfg(unix)]
    {
        use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};
        let maximum = getrlimit(Resource::Nofile).maximum;
        _ = setrlimit(Resource::Nofile, Rlimit { current: maximum, maximum });
    }
}
