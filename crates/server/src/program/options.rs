//! The flags of the server itself.

use std::{
    net::{IpAddr, SocketAddr},
    path::PathBuf,
};

use clap::{Args, builder::FalseyValueParser};
use ipnet::IpNet;
use url::{Host, Url};

const LETS_ENCRYPT: &str = "https://acme-v02.api.letsencrypt.org/directory";

#[derive(Args)]
#[expect(clippy::doc_markdown, reason = "these comments are the help text")]
pub struct Options {
    /// The address and port. 0.0.0.0:8080 lets other devices in [default: 127.0.0.1:8080, or port 443 with --domain]
    #[arg(long, global = true, env = "WARDROOM_LISTEN")]
    pub listen: Option<SocketAddr>,
    /// Serve HTTPS at this name, with a certificate that the server gets and renews. Using it accepts the authority's terms
    #[arg(long, env = "WARDROOM_DOMAIN", value_name = "NAME", value_parser = domain)]
    pub domain: Option<String>,
    /// The ACME directory of the authority that gives it
    #[arg(long, env = "WARDROOM_ACME_DIRECTORY", value_name = "URL", value_parser = web_address, default_value = LETS_ENCRYPT)]
    pub acme_directory: Url,
    /// Where plain HTTP is taken, and redirected to HTTPS [default: port 80]
    #[arg(long, env = "WARDROOM_REDIRECT_LISTEN", value_name = "LISTEN", requires = "domain")]
    pub redirect_listen: Option<SocketAddr>,
    /// A built site. With none, only the API is served [default: the one inside the program, or else dist]
    #[arg(long, env = "WARDROOM_SITE")]
    pub site: Option<PathBuf>,
    /// The folder of a SQLite file's daily backups [default: the file's name and .backups]
    #[arg(long, env = "WARDROOM_BACKUPS", value_name = "FOLDER")]
    pub backups: Option<PathBuf>,
    /// How many days' backups to keep. With 0, one is made only before a migration
    #[arg(long, env = "WARDROOM_KEEP_BACKUPS", value_name = "DAYS", default_value_t = 7)]
    pub keep_backups: usize,
    /// The address that players use, such as https://play.example.org: for links, and as the contact for push
    #[arg(long, env = "WARDROOM_PUBLIC_URL", value_parser = web_address)]
    pub public_url: Option<Url>,
    /// The origins of push services to allow beside the browsers' own, with commas between
    #[arg(long, env = "WARDROOM_PUSH_ORIGIN", value_delimiter = ',', value_parser = web_address)]
    pub push_origin: Vec<Url>,
    /// The addresses or networks of proxies whose X-Forwarded-For is believed, with commas between
    #[arg(long, env = "WARDROOM_TRUSTED_PROXY", value_delimiter = ',', value_parser = network)]
    pub trusted_proxy: Vec<IpNet>,
    /// Serve Prometheus metrics at /metrics on this address and port
    #[arg(long, env = "WARDROOM_METRICS")]
    pub metrics: Option<SocketAddr>,
    /// Lift the limits on each address, as for a benchmark
    #[arg(long, env = "WARDROOM_NO_RATE_LIMIT", value_parser = FalseyValueParser::new())]
    pub no_rate_limit: bool,
}

fn network(text: &str) -> Result<IpNet, &'static str> {
    let one = text.parse::<IpAddr>().map(IpNet::from);
    one.or_else(|_| text.parse()).map_err(|_| "it must be like 10.0.0.5 or 10.0.0.0/24")
}

fn web_address(text: &str) -> Result<Url, &'static str> {
    let url = Url::parse(text).ok().filter(|url| ["http", "https"].contains(&url.scheme()));
    url.ok_or("it must be like https://play.example.org")
}

/// People paste the address from their browser, so that is taken too.
fn domain(text: &str) -> Result<String, &'static str> {
    let name = text.trim().trim_start_matches("https://").trim_end_matches(['/', '.']);
    match Host::parse(name) {
        Ok(Host::Domain(name)) if !name.contains('*') => Ok(name),
        _ => Err("it must be a name like play.example.org, with no port or path"),
    }
}
