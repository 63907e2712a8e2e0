//! Builds the Content Security Policy. It forbids everything, then allows what a page is seen to
//! use.

use std::borrow::Cow;
use std::collections::BTreeSet;
use std::fmt;

use base64::Engine;
use linkify::{LinkFinder, LinkKind};
use sha2::{Digest, Sha256};

use crate::config::Config;
use crate::directive::Directive;
use crate::html::{self, Reference, Scan, Syntax};
use crate::relay;

/// The sources that Google documents for Analytics without advertising features.
const GOOGLE: [(Directive, &str); 6] = [
    (Directive::Script, "https://*.googletagmanager.com"),
    (Directive::Image, "https://*.google-analytics.com"),
    (Directive::Image, "https://*.googletagmanager.com"),
    (Directive::Connect, "https://*.google-analytics.com"),
    (Directive::Connect, "https://*.google.com"),
    (Directive::Connect, "https://*.googletagmanager.com"),
];

/// Browsers check the policy again after a redirect, and nothing says where one will lead. These
/// directives load no code into the page, so they may allow any HTTPS site.
const MAY_REDIRECT: [Directive; 4] = [
    Directive::Image,
    Directive::Media,
    Directive::Frame,
    Directive::Form,
];
const ANY_SECURE_SITE: &str = "https:";

type AllowedSource = (Directive, Cow<'static, str>);

#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub enum OtherSite {
    Named(String),
    Any,
}

/// The other sites that a policy allows, apart from the relay and those for visit counting. The
/// privacy text names them.
#[derive(Default)]
pub struct OtherSites {
    pub all: Vec<OtherSite>,
    /// The sites that scripts may be loaded from or send data to.
    pub with_scripts: Vec<OtherSite>,
    pub may_redirect: bool,
}

#[derive(Clone, Debug, Default)]
pub struct Policy(BTreeSet<AllowedSource>);

impl Policy {
    pub fn allow(&mut self, directive: Directive, source: impl Into<Cow<'static, str>>) {
        self.0.insert((directive, source.into()));
    }

    /// Allows all that a browser checks when an element loads from `source`.
    pub fn allow_load(&mut self, directive: Directive, source: impl Into<Cow<'static, str>>) {
        let source = source.into();
        // Chromium shows an <object> or an <embed> in a frame.
        if directive == Directive::Object {
            self.allow(Directive::Frame, source.clone());
        }
        self.allow(directive, source);
    }

    /// Allows the origin of an address on another site.
    pub fn allow_url(&mut self, directive: Directive, address: &str, config: &Config) {
        let whole = if address.starts_with("//") {
            format!("https:{address}")
        } else {
            address.to_owned()
        };
        let Ok(url) = url::Url::parse(&whole) else {
            return;
        };
        let source = if url.origin().is_tuple() {
            url.origin().ascii_serialization()
        } else {
            format!("{}:", url.scheme())
        };
        if url.origin().is_tuple() && MAY_REDIRECT.contains(&directive) && !is_own(&source, config)
        {
            self.allow(directive, ANY_SECURE_SITE);
        }
        if Directive::accepts(&source) {
            self.allow_load(directive, source);
        }
    }

    pub fn allow_script(&mut self, code: &str) {
        self.allow(Directive::Script, hash(code));
    }

    pub fn allow_style_attribute(&mut self, style: &str) {
        self.allow(Directive::Style, "'unsafe-hashes'");
        self.allow(Directive::Style, hash(style));
    }

    /// Allows what has no URL: exactly the page's inline scripts and styles, by their hashes, and a
    /// form that submits to its own page.
    pub fn allow_inline(&mut self, scan: &Scan) {
        for script in &scan.scripts {
            self.allow_script(script);
        }
        if scan.has_form_to_self {
            self.allow(Directive::Form, "'self'");
        }
        for Reference { value, syntax, .. } in &scan.references {
            match syntax {
                Syntax::StyleAttribute => self.allow_style_attribute(value),
                Syntax::StyleElement => self.allow(Directive::Style, hash(value)),
                _ => {}
            }
        }
    }

    /// Allows the site's own scripts if `html` has an e-mail address. Cloudflare hides each address
    /// in a page, and restores it with a script that it serves from the site's own host.
    pub fn allow_email_decoder(&mut self, html: &str) {
        let mut finder = LinkFinder::new();
        if html.contains('@')
            && finder
                .kinds(&[LinkKind::Email])
                .links(html)
                .next()
                .is_some()
        {
            self.allow(Directive::Script, "'self'");
        }
    }

    /// Allows what every page may need, and the owner's `[csp]` settings.
    pub fn allow_settings(&mut self, config: &Config) {
        // What stylesheets and scripts ask for is not in the HTML. Tools that run in a page, such
        // as Lighthouse, also need to fetch robots.txt.
        for directive in [Directive::Image, Directive::Font, Directive::Connect] {
            self.allow(directive, "'self'");
        }
        self.allow(Directive::Image, "data:");
        self.0.extend(
            config
                .csp
                .iter()
                .map(|(directive, source)| (*directive, source.clone().into())),
        );
    }

    /// Allows Google Analytics.
    pub fn allow_counting(&mut self) {
        for (directive, source) in GOOGLE {
            self.allow(directive, source);
        }
    }

    pub fn allow_relay(&mut self, config: &Config) {
        if let Some(origin) = config.relay.as_ref().and_then(relay::origin) {
            self.allow(Directive::Connect, origin);
        }
    }

    pub fn include(&mut self, other: &Self) {
        self.0.extend(other.0.iter().cloned());
    }

    /// Returns a policy that `fits` accepts, by replacing long lists of sources with broader
    /// sources. It widens as little as it can, and scripts last.
    pub fn widened_until(&self, fits: impl Fn(&Self) -> bool) -> Self {
        let group = |(directive, source): &AllowedSource| (*directive, is_hash(source));
        let widened = |exact: &[(Directive, bool)]| {
            let widen = |allowed: &AllowedSource| match exact.contains(&group(allowed)) {
                true => allowed.clone(),
                false => (allowed.0, broad_source(&allowed.1)),
            };
            Self(self.0.iter().map(widen).collect())
        };
        let mut exact = Vec::new();
        for candidate in self.0.iter().map(group).collect::<BTreeSet<_>>() {
            exact.push(candidate);
            if !fits(&widened(&exact)) {
                exact.pop();
            }
        }
        widened(&exact)
    }

    pub fn meta_tag(&self) -> String {
        let content = html::escape(&self.to_string()).replace("&#39;", "'");
        format!("\n<meta http-equiv=\"Content-Security-Policy\" content=\"{content}\">")
    }

    pub fn other_sites(&self, config: &Config) -> OtherSites {
        let is_for_redirects = |(directive, source): &AllowedSource| {
            source == ANY_SECURE_SITE && !config.csp.contains(&(*directive, source.to_string()))
        };
        let relay = config.relay.as_ref().and_then(relay::origin);
        let is_remote = |allowed: &&AllowedSource| {
            let (directive, source) = (allowed.0, allowed.1.as_ref());
            let counts_visits = config.google.is_some() && GOOGLE.contains(&(directive, source));
            let is_described = counts_visits || relay.as_deref() == Some(source);
            let is_local =
                source.starts_with('\'') || matches!(source, "data:" | "blob:" | "about:");
            !(is_local || is_described || is_own(source, config) || is_for_redirects(allowed))
        };
        let hosts_under = |directives: &[Directive]| {
            let remote = self.0.iter().filter(is_remote);
            let wanted = remote.filter(|(directive, _)| directives.contains(directive));
            let hosts = wanted.map(|(_, source)| match source.split_once("://") {
                Some((_, host)) => OtherSite::Named(host.to_owned()),
                None if source == "*" || source.ends_with(':') => OtherSite::Any,
                None => OtherSite::Named(source.to_string()),
            });
            hosts.collect::<BTreeSet<_>>().into_iter().collect()
        };
        OtherSites {
            all: hosts_under(&Directive::ALL),
            with_scripts: hosts_under(&[Directive::Script, Directive::Connect]),
            may_redirect: self.0.iter().any(is_for_redirects),
        }
    }
}

fn is_own(origin: &str, config: &Config) -> bool {
    config
        .base_url
        .as_ref()
        .is_some_and(|url| url.origin() == origin)
}

fn hash(code: &str) -> String {
    format!(
        "'sha256-{}'",
        base64::prelude::BASE64_STANDARD.encode(Sha256::digest(code))
    )
}

fn is_hash(source: &str) -> bool {
    source.starts_with("'sha")
}

/// Returns a broader source that allows `source` and all others like it.
fn broad_source(source: &str) -> Cow<'static, str> {
    match source.split_once("://") {
        _ if is_hash(source) => "'unsafe-inline'".into(),
        Some((scheme, _)) => format!("{scheme}:").into(),
        None if source.starts_with('\'') || source.ends_with(':') => source.to_owned().into(),
        None => "*".into(),
    }
}

impl fmt::Display for Policy {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("default-src 'none'; base-uri 'none'")?;
        // Browsers ignore 'unsafe-inline' beside a hash, so an owner who asks for it gets no
        // hashes.
        let is_redundant = |directive, source: &str| {
            is_hash(source) && self.0.contains(&(directive, "'unsafe-inline'".into()))
        };
        let mut last = None;
        for (directive, source) in self
            .0
            .iter()
            .filter(|(directive, source)| !is_redundant(*directive, source))
        {
            if last.replace(*directive) != Some(*directive) {
                write!(f, "; {}", directive.name())?;
            }
            write!(f, " {source}")?;
        }
        // `form-action` sorts last, and is the only directive here that `default-src` does not
        // cover.
        if last == Some(Directive::Form) {
            Ok(())
        } else {
            f.write_str("; form-action 'none'")
        }
    }
}
