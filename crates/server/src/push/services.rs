//! The hosts that may be contacted. An endpoint comes from a subscriber, and so could name any.

use url::Url;

/// Those of Chrome, Firefox, Edge and Safari. A dot at the start stands for any subdomain.
const BROWSERS: [&str; 4] = [
    "fcm.googleapis.com",
    "updates.push.services.mozilla.com",
    ".notify.windows.com",
    ".push.apple.com",
];
/// Real ones are a few hundred bytes long.
const MAX_ENDPOINT_BYTES: usize = 2000;

pub struct Services {
    /// The operator's.
    origins: Vec<String>,
}

impl Services {
    pub fn with(origins: &[Url]) -> Self {
        Self { origins: origins.iter().map(|url| url.origin().ascii_serialization()).collect() }
    }

    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.origins.iter().map(String::as_str).chain(BROWSERS)
    }

    /// The name of the service that an endpoint is at, if it is allowed.
    pub fn of(&self, endpoint: &str) -> Option<&str> {
        let url = Url::parse(endpoint).ok().filter(|url| {
            let has_no_login = url.username().is_empty() && url.password().is_none();
            has_no_login
                && endpoint.len() <= MAX_ENDPOINT_BYTES
                && ["http", "https"].contains(&url.scheme())
        })?;
        let origin = url.origin().ascii_serialization();
        let host = url.domain().filter(|_| url.scheme() == "https" && url.port().is_none());
        let is_at = |name: &&str| {
            *name == origin
                || host.is_some_and(|host| {
                    host == *name || name.starts_with('.') && host.ends_with(name)
                })
        };
        self.names().find(is_at)
    }
}

#[test]
fn only_the_browsers_services_and_the_operators_origins_are_allowed() -> anyhow::Result<()> {
    let services = Services::with(&["http://127.0.0.1:9000/ignored".parse()?]);
    for (endpoint, service) in [
        ("https://fcm.googleapis.com/fcm/send/a:b", "fcm.googleapis.com"),
        ("https://FCM.googleapis.com:443/wp/a", "fcm.googleapis.com"),
        ("https://updates.push.services.mozilla.com/wpush/v2/a", BROWSERS[1]),
        ("https://wns2-par02p.notify.windows.com/w/?token=a%2b", ".notify.windows.com"),
        ("https://web.push.apple.com/a", ".push.apple.com"),
        ("http://127.0.0.1:9000/push/a", "http://127.0.0.1:9000"),
    ] {
        assert_eq!(services.of(endpoint), Some(service), "{endpoint}");
    }
    for endpoint in [
        "",
        "fcm.googleapis.com/a",
        "http://fcm.googleapis.com/a",
        "https://fcm.googleapis.com:8443/a",
        "https://fcm.googleapis.com.example.org/a",
        "https://a.fcm.googleapis.com/a",
        "https://fcm.googleapis.com@example.org/a",
        "https://user@fcm.googleapis.com/a",
        "https://example.org/.push.apple.com",
        "https://example.org\\@web.push.apple.com/a",
        "https://example.org#.push.apple.com",
        "https://notpush.apple.com/a",
        "https://push.apple.com/a",
        "blob:http://127.0.0.1:9000/a",
        "http://127.0.0.1:9001/a",
        "https://127.0.0.1:9000/a",
        "http://localhost:9000/a",
        &format!("https://web.push.apple.com/{}", "a".repeat(MAX_ENDPOINT_BYTES)),
    ] {
        assert_eq!(services.of(endpoint), None, "{endpoint}");
    }
    Ok(())
}
