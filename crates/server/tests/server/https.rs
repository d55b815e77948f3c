//! `--domain`, against Pebble: an ACME authority for tests, here with a name server of its own.

use std::{
    fs,
    net::{Ipv4Addr, TcpStream},
    process::{Child, Command, Stdio},
};

use serde_json::json;
use tempfile::TempDir;

use crate::{
    backups::run,
    program::{Program, eventually, log},
};

const DOMAIN: &str = "play.example.org";
const NINETY_DAYS: u32 = 90 * 24 * 60 * 60;

/// The authority must know the server's port beforehand. So each test has a loopback address of its own,
/// with ports that the system never gives out.
struct Setup {
    host: Ipv4Addr,
    folder: TempDir,
    helpers: Vec<Child>,
}

impl Setup {
    fn new(test: u8) -> Self {
        let [_, _, high, low] = std::process::id().to_be_bytes();
        let setup = Self {
            host: Ipv4Addr::new(127, test, high, low),
            folder: TempDir::new().unwrap(),
            helpers: Vec::new(),
        };
        setup
            .shell(
                "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -keyout key.pem -out pebble.pem \
                 -subj /CN=pebble -addext subjectAltName=IP:$HOST -addext basicConstraints=CA:FALSE
                 mkdir site && echo '<head></head>Wardroom' >site/index.html",
            )
            .unwrap();
        setup
    }

    /// What a script prints, unless it fails.
    fn shell(&self, script: &str) -> Option<String> {
        let output = self.command(script).output().unwrap();
        output.status.success().then(|| String::from_utf8(output.stdout).unwrap())
    }

    fn command(&self, script: &str) -> Command {
        let mut shell = Command::new("sh");
        shell
            .args(["-ec", script])
            .current_dir(&self.folder)
            .env("HOST", self.host.to_string())
            .env("no_proxy", "*");
        shell
    }

    /// Its certificates last for so many seconds, and its root goes to `root.pem`.
    fn start_authority(&mut self, seconds: u32) {
        let config = json!({"pebble": {
            "listenAddress": format!("{}:14000", self.host), "managementListenAddress": format!("{}:15000", self.host),
            "certificate": "pebble.pem", "privateKey": "key.pem", "httpPort": 5002, "tlsPort": 5001,
            "certificateValidityPeriod": seconds,
        }});
        fs::write(self.folder.path().join("pebble.json"), config.to_string()).unwrap();
        for (script, port) in [
            (
                "exec pebble-challtestsrv -dns01 $HOST:8053 -management $HOST:8055 -defaultIPv4 $HOST -defaultIPv6 '' -http01 '' -https01 '' -tlsalpn01 ''",
                8053,
            ),
            (
                "PEBBLE_VA_NOSLEEP=1 PEBBLE_WFE_NONCEREJECT=0 exec pebble -config pebble.json -dnsserver $HOST:8053",
                14000,
            ),
        ] {
            let helper =
                self.command(script).stdout(Stdio::null()).stderr(Stdio::null()).spawn().unwrap();
            self.helpers.push(helper);
            eventually(|| TcpStream::connect((self.host, port)).ok());
        }
        eventually(|| {
            self.shell(
                "curl --silent --fail --cacert pebble.pem https://$HOST:15000/roots/0 >root.pem",
            )
        });
    }

    fn stop_authority(&mut self) {
        for mut helper in self.helpers.drain(..) {
            _ = helper.kill();
            _ = helper.wait();
        }
    }

    fn start_server(&self) -> Program {
        let host = self.host;
        let flags = format!(
            "--domain {DOMAIN} --listen {host}:5001 --redirect-listen {host}:5002 --acme-directory https://{host}:14000/dir"
        );
        Program::with_flags(self.folder.path(), "export SSL_CERT_FILE=pebble.pem", &flags)
    }

    /// The head and body of an answer, if the certificate is good for the domain.
    fn get(&self, path: &str, flags: &str) -> Option<String> {
        self.shell(&format!(
            "curl --silent --include --cacert root.pem --resolve {DOMAIN}:5001:$HOST {flags} https://{DOMAIN}:5001{path}"
        ))
    }

    fn serial_number(&self) -> Option<String> {
        self.shell(&format!("openssl s_client -connect $HOST:5001 -servername {DOMAIN} </dev/null | openssl x509 -noout -serial"))
    }

    fn wait_for_log(&self, text: &str) {
        eventually(|| log(self.folder.path()).contains(text).then_some(()));
    }
}

impl Drop for Setup {
    fn drop(&mut self) {
        self.stop_authority();
    }
}

#[test]
#[ignore = "needs Pebble: scripts/test nodes"]
fn it_gets_a_certificate_redirects_http_and_after_a_restart_needs_no_authority() {
    let mut setup = Setup::new(1);
    setup.start_authority(NINETY_DAYS);
    let server = setup.start_server();
    assert_eq!(server.address, format!("{DOMAIN}:5001"));
    let page = eventually(|| setup.get("/", ""));
    for part in [
        "strict-transport-security: max-age",
        r#""public-origin" content="https://play.example.org:5001""#,
    ] {
        assert!(page.contains(part), "{page}");
    }
    assert!(setup.get("/api/v1/players", "--data {}").unwrap().contains(r#""token""#));
    let upgrade = "--header 'connection: upgrade' --header 'upgrade: websocket' --header 'sec-websocket-version: 13' \
                   --header 'sec-websocket-key: AAAAAAAAAAAAAAAAAAAAAA==' --no-buffer";
    assert!(setup.get("/api/v1/events | head -n 1", upgrade).unwrap().contains("101"));
    let plain = setup.shell("curl --silent --include --header 'host: other.example' \"http://$HOST:5002//es/rules?a=b\"").unwrap();
    assert!(
        plain.contains(" 308 ")
            && plain.contains("location: https://play.example.org:5001//es/rules?a=b"),
        "{plain}"
    );

    setup.wait_for_log("the certificate is stored");
    let serial = setup.serial_number().unwrap();
    server.kill();
    setup.stop_authority();
    let _server = setup.start_server();
    assert!(eventually(|| setup.get("/api/v1/health", "")).contains("200 OK"));
    assert_eq!(setup.serial_number(), Some(serial));
    assert!(!log(setup.folder.path()).contains("cannot get a certificate"));
}

#[test]
#[ignore = "needs Pebble: scripts/test nodes"]
fn it_outlasts_an_authority_that_is_down_and_renews_without_a_restart() {
    let mut setup = Setup::new(2);
    let mut server = setup.start_server();
    setup.wait_for_log("cannot get a certificate for play.example.org");
    assert_eq!(setup.serial_number(), None);
    setup.start_authority(6);
    let first = eventually(|| setup.serial_number());
    eventually(|| setup.serial_number().filter(|next| *next != first));

    setup.stop_authority();
    let failures = || log(setup.folder.path()).matches("cannot get a certificate").count();
    let before = failures();
    eventually(|| (failures() > before).then_some(()));
    assert!(setup.get("/api/v1/health", "--insecure").unwrap().contains("200 OK"));
    assert!(server.stop());
}

#[test]
fn a_domain_that_no_authority_would_certify_is_refused_at_once() {
    let folder = TempDir::new().unwrap();
    for domain in ["127.0.0.1", "example.org:443", "example.org/games", "*.example.org", ""] {
        let output = run(folder.path(), "", &format!("--domain '{domain}' health"));
        assert!(
            String::from_utf8(output.stderr).unwrap().contains("a name like play.example.org"),
            "{domain}"
        );
    }
}
