//! Where a server is.

use std::{fmt, iter::successors, str::FromStr};

use anyhow::{Context, ensure};
use url::Url;

/// An `http` or `https` address, with no query and no slash at the end of its path.
#[derive(Clone)]
pub struct ServerUrl(Url);

impl ServerUrl {
    /// This address, and then each that has one step less in its path.
    pub fn ancestors(&self) -> impl Iterator<Item = Self> {
        successors(Some(self.clone()), |Self(url)| {
            let mut parent = url.clone();
            parent.path_segments_mut().ok()?.pop();
            (parent != *url).then_some(Self(parent))
        })
    }

    pub fn api(&self, path: &str) -> String {
        format!("{self}{}{path}", protocol::ROOT)
    }

    pub fn socket(&self) -> String {
        self.api("/events").replacen("http", "ws", 1)
    }

    pub const fn url(&self) -> &Url {
        &self.0
    }
}

impl FromStr for ServerUrl {
    type Err = anyhow::Error;

    fn from_str(text: &str) -> anyhow::Result<Self> {
        let url = Url::parse(text).ok().filter(|url| ["http", "https"].contains(&url.scheme()));
        let mut url = url.context("A server's address begins with https:// or http://.")?;
        ensure!(url.username().is_empty(), "A server's address cannot have a name or a password.");
        let path = url.path().trim_end_matches('/').to_owned();
        url.set_path(&path);
        url.set_query(None);
        url.set_fragment(None);
        Ok(Self(url))
    }
}

impl fmt::Display for ServerUrl {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.0.as_str().trim_end_matches('/'))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_address_of_a_page_leads_up_to_the_root() -> anyhow::Result<()> {
        let url: ServerUrl = "HTTPS://Example.org/club/es/?from=chat#top".parse()?;
        let ancestors: Vec<_> = url.ancestors().map(|url| url.to_string()).collect();
        let expected = ["/club/es", "/club", ""].map(|path| format!("https://example.org{path}"));
        assert_eq!(ancestors, expected);
        assert_eq!(url.socket(), "wss://example.org/club/es/api/v1/events");
        Ok(())
    }
}
