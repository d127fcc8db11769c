//! Where a server is, and how far its identity is checked.

use std::{fs, net::IpAddr, time::Duration};

use api::{ServerError, message};
use percent_encoding::{NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};
use rustls_pki_types::{CertificateDer, pem::PemObject};
use sea_orm::{ConnectOptions, sqlx::mysql::MySqlSslMode};
use url::Url;

const CONNECT_TIMEOUT: Duration = Duration::from_secs(5);

/// Not `Debug`, so that the password cannot reach a log.
#[derive(Clone, PartialEq)]
pub struct Address {
    /// Without password and options.
    url: Url,
    password: String,
    /// A private certificate authority, as PEM.
    certificate: Option<String>,
    /// `None` unless the URL chose.
    tls: Option<Tls>,
    socket: Option<String>,
}

#[derive(Clone, Copy, PartialEq)]
enum Tls {
    Verified,
    /// Encrypted, to whoever answers.
    Required,
    Preferred,
    Disabled,
}

const TLS_NAMES: [(&str, Tls); 5] = [
    ("verify_identity", Tls::Verified),
    ("verify_ca", Tls::Verified),
    ("required", Tls::Required),
    ("preferred", Tls::Preferred),
    ("disabled", Tls::Disabled),
];

impl Address {
    /// Reads `mysql://user:password@host:port/database`. No error repeats any of the text.
    pub fn parse(text: &str) -> Result<Self, ServerError> {
        Self::read(text, true)
    }

    /// For a URL from the webview or a join file, which may not name files on this computer.
    pub fn parse_plain(text: &str) -> Result<Self, ServerError> {
        Self::read(text, false)
    }

    fn read(text: &str, may_name_files: bool) -> Result<Self, ServerError> {
        let bad = |cause| ServerError::BadUrl(cause);
        let text = text.trim().replacen("mariadb://", "mysql://", 1);
        let mut url = Url::parse(&text).map_err(|_| bad(message!(cause_url_unreadable)))?;
        if url.scheme() != "mysql" {
            return Err(bad(message!(cause_url_scheme)));
        }
        if url.fragment().is_some()
            || url.path().contains('@')
            || url.query().is_some_and(|query| query.contains('@'))
        {
            return Err(bad(message!(cause_url_password)));
        }
        if url.host_str().is_none_or(str::is_empty) || url.username().is_empty() {
            return Err(bad(message!(cause_url_no_user)));
        }
        let database = url.path().trim_start_matches('/');
        if database.len() > 64
            || !database.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"_-".contains(&byte))
        {
            return Err(bad(message!(cause_url_database)));
        }
        let password =
            percent_decode_str(url.password().unwrap_or("")).decode_utf8_lossy().into_owned();
        let (mut certificate, mut tls, mut socket) = (None, None, None);
        for (key, value) in url.query_pairs() {
            match key.replace(['-', '_'], "").as_str() {
                "sslmode" => {
                    let named = TLS_NAMES
                        .iter()
                        .find(|(name, _)| value.replace('-', "_").eq_ignore_ascii_case(name));
                    tls = Some(named.ok_or_else(|| bad(message!(cause_url_ssl_mode)))?.1);
                }
                "sslca" | "socket" if !may_name_files => {
                    return Err(bad(message!(cause_url_files)));
                }
                "sslca" => {
                    certificate = Some(
                        fs::read_to_string(&*value).map_err(|_| bad(message!(cause_url_ssl_ca)))?,
                    )
                }
                "socket" => socket = Some(value.into_owned()),
                // The driver would ignore a misspelt option, and with it the security that was
                // asked for.
                _ => return Err(bad(message!(cause_url_options))),
            }
        }
        url.set_query(None);
        url.set_password(None).map_err(|()| bad(message!(cause_url_no_host)))?;
        Self { url, password, certificate: None, tls, socket }.with_certificate(certificate)
    }

    pub fn check_certificate(pem: &str) -> Result<(), ServerError> {
        let problem = |text| Err(ServerError::Certificate(text));
        // A join file hands the text to every player.
        if pem.contains("PRIVATE KEY") {
            return problem(message!(cause_certificate_private));
        }
        let certificates: Result<Vec<_>, _> =
            CertificateDer::pem_slice_iter(pem.as_bytes()).collect();
        if certificates.is_ok_and(|found| !found.is_empty()) {
            Ok(())
        } else {
            problem(message!(cause_certificate_not_pem))
        }
    }

    pub fn with_certificate(self, certificate: Option<String>) -> Result<Self, ServerError> {
        certificate.as_deref().map(Self::check_certificate).transpose()?;
        Ok(Self { certificate: certificate.or(self.certificate), ..self })
    }

    pub fn with_password(self, password: String) -> Self {
        Self { password, ..self }
    }

    /// The player accepts a server whose identity is not checked.
    pub fn accepting_unverified(self) -> Self {
        Self { tls: self.tls.filter(|&tls| tls != Tls::Verified).or(Some(Tls::Preferred)), ..self }
    }

    /// Whether the password could go to an impostor on the network.
    pub fn is_unverified(&self) -> bool {
        !self.is_loopback() && self.tls() != Tls::Verified
    }

    pub fn password(&self) -> &str {
        &self.password
    }

    pub fn certificate(&self) -> Option<&str> {
        self.certificate.as_deref()
    }

    pub fn same_login(&self, other: &Self) -> bool {
        self.url == other.url
    }

    /// Names the database, whoever logs in to it.
    pub fn place(&self) -> String {
        format!(
            "{}:{}/{}",
            self.host().to_lowercase(),
            self.url.port().unwrap_or(3306),
            self.database()
        )
    }

    /// Safe to show: it has no password.
    pub fn public_url(&self) -> String {
        self.with_options(self.url.clone())
    }

    pub fn secret_url(&self) -> String {
        let mut url = self.url.clone();
        let password = utf8_percent_encode(&self.password, NON_ALPHANUMERIC).to_string();
        url.set_password(Some(&password)).expect("the URL has a host");
        self.with_options(url)
    }

    fn with_options(&self, mut url: Url) -> String {
        let mode = TLS_NAMES
            .iter()
            .find(|(_, tls)| Some(*tls) == self.tls)
            .map(|(name, _)| ("ssl-mode", *name));
        for (key, value) in
            mode.into_iter().chain(self.socket.as_deref().map(|socket| ("socket", socket)))
        {
            url.query_pairs_mut().append_pair(key, value);
        }
        url.into()
    }

    pub(crate) fn database(&self) -> &str {
        self.url.path().trim_start_matches('/')
    }

    pub(crate) fn with_database(&self, database: &str) -> Self {
        let mut address = self.clone();
        address.url.set_path(&format!("/{database}"));
        address
    }

    pub(crate) fn with_user(&self, user: &str) -> Self {
        let mut address = self.clone();
        address.url.set_username(user).expect("the URL has a host");
        address
    }

    /// The same database for another user, who may know the server as `host`, with or without a
    /// port.
    pub(crate) fn for_user(
        &self,
        user: &str,
        password: String,
        host: Option<&str>,
    ) -> Result<Self, ServerError> {
        let own_host = self.url.host_str().unwrap_or_default();
        let mut address = Self::parse(&format!(
            "mysql://{user}@{}/{}",
            host.unwrap_or(own_host),
            self.database()
        ))?;
        let port = address.url.port().or(self.url.port());
        address.url.set_port(port).expect("the URL has a host");
        // How the owner connects on the server itself says nothing about the players' network.
        let tls = self.tls.filter(|_| host.is_none());
        Ok(Self { password, tls, certificate: self.certificate.clone(), ..address })
    }

    fn host(&self) -> &str {
        self.url.host_str().unwrap_or_default().trim_matches(['[', ']'])
    }

    fn is_loopback(&self) -> bool {
        self.host().eq_ignore_ascii_case("localhost")
            || self.host().parse::<IpAddr>().is_ok_and(|ip| ip.is_loopback())
    }

    fn tls(&self) -> Tls {
        self.tls.unwrap_or(if self.is_loopback() && self.certificate.is_none() {
            Tls::Preferred
        } else {
            Tls::Verified
        })
    }

    /// For a pool of one connection: a query that timed out would keep its slot in a shared pool.
    pub(crate) fn connect_options(&self) -> ConnectOptions {
        let address = self.clone();
        let mut options = ConnectOptions::new(self.url.as_str());
        options
            .max_connections(1)
            .acquire_timeout(CONNECT_TIMEOUT)
            .test_before_acquire(false)
            .sqlx_logging(false);
        options.map_sqlx_mysql_opts(move |options| {
            let mut options = options.host(address.host()).ssl_mode(match address.tls() {
                Tls::Verified => MySqlSslMode::VerifyIdentity,
                Tls::Required => MySqlSslMode::Required,
                Tls::Preferred => MySqlSslMode::Preferred,
                Tls::Disabled => MySqlSslMode::Disabled,
            });
            if !address.password.is_empty() {
                options = options.password(&address.password);
            }
            if let Some(pem) = &address.certificate {
                options = options.ssl_ca_from_pem(pem.clone().into_bytes());
            }
            address.socket.iter().fold(options, |options, socket| options.socket(socket))
        });
        options
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn tls_is_verified_away_from_loopback_unless_less_is_accepted() {
        let parse = |url| Address::parse(url).unwrap();
        assert!(parse("mysql://u:p@db.example/x").tls() == Tls::Verified);
        assert!(parse("mysql://u:p@db.example/x").accepting_unverified().is_unverified());
        assert!(parse("mysql://u:p@db.example/x?ssl-mode=REQUIRED").is_unverified());
        assert!(!parse("mysql://u:p@[::1]/x").is_unverified());
    }

    #[test]
    fn no_error_and_no_public_url_holds_the_password() {
        for url in [
            "http://u:hunter2@h/x",
            "mysql://u:hunter2@h:port/x",
            "mysql://u:hunter2@h/x?ssl-mod=disabled",
            "mysql://u:1?hunter2@h",
        ] {
            assert!(!Address::parse(url).err().unwrap().to_string().contains("hunter2"));
        }
        let address = Address::parse("mysql://u:p%40%25ss@h/x?sslmode=disabled").unwrap();
        assert_eq!(
            (address.password(), address.public_url().as_str()),
            ("p@%ss", "mysql://u@h/x?ssl-mode=disabled")
        );
        assert!(Address::from_join_file(address.to_join_file().as_bytes()) == Some(Ok(address)));
    }
}
