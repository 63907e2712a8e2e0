//! Writes `_headers`, for Netlify and Cloudflare Pages. Of two rules for one path, Cloudflare keeps
//! only the last, so the generated rules and the owner's are merged.

use std::collections::HashMap;

use super::framing::Framing;
use crate::assets;
use crate::diagnostic::{Diagnostic, Diagnostics};
use crate::policy::Policy;
use crate::source::Source;

pub const FILE: &str = "_headers";
/// Cloudflare ignores a longer line.
const MAX_LINE_BYTES: usize = 2000;
/// Cloudflare ignores any rules after this many.
const MAX_RULES: usize = 100;
const EVERY_PATH: &str = "/*";
const POLICY: &str = "Content-Security-Policy";

/// The header lines under each path, with the paths in the order that they were added.
#[derive(Default)]
struct Rules {
    paths: Vec<String>,
    lines: HashMap<String, Vec<String>>,
}

impl Rules {
    fn lines_for(&mut self, path: &str) -> &mut Vec<String> {
        if !self.lines.contains_key(path) {
            self.paths.push(path.to_owned());
        }
        self.lines.entry(path.to_owned()).or_default()
    }

    fn read(&mut self, own: &Source, diagnostics: &mut Diagnostics) {
        let (mut path, mut end) = (None, 0);
        for whole_line in own.text.split_inclusive('\n') {
            end += whole_line.len();
            let (line, span) = (whole_line.trim(), end - whole_line.trim_start().len()..end);
            let mut warn = |message: &str, fix: &str| {
                diagnostics.push(own.error_at(span.clone(), message, fix).warning());
            };
            if line.is_empty() || line.starts_with('#') {
                continue;
            }
            let is_other_pattern =
                !whole_line.starts_with(char::is_whitespace) && as_header(line).is_none();
            if is_other_pattern
                || ["/", "https://", "http://"]
                    .iter()
                    .any(|start| line.starts_with(start))
            {
                path = Some(line);
                continue;
            }
            let (Some(path), Some(header)) = (path, as_header(line)) else {
                warn(
                    "this is neither a path nor a header under one, so it is left out",
                    "write a path such as /*, then `Name: value` lines",
                );
                continue;
            };
            if header.len() > MAX_LINE_BYTES {
                warn(
                    &format!("Cloudflare ignores a line of over {MAX_LINE_BYTES} characters"),
                    "shorten it",
                );
            }
            self.lines_for(path).push(header);
        }
    }

    /// Removes the owner's policies for `path`, and returns them as one.
    fn take_policy(&mut self, path: &str) -> String {
        let lines = self.lines_for(path).extract_if(.., |line| {
            name_in(line).eq_ignore_ascii_case(POLICY) && line.contains(':')
        });
        let policies: Vec<String> = lines
            .map(|line| line[POLICY.len() + 1..].to_owned())
            .collect();
        policies.join(";")
    }

    /// Adds a generated header, unless the owner has set or removed it for that path.
    fn set_default(&mut self, path: &str, name: &str, value: &str) {
        let lines = self.lines_for(path);
        if !lines
            .iter()
            .any(|line| name_in(line).eq_ignore_ascii_case(name))
        {
            lines.push(format!("{name}: {value}"));
        }
    }
}

/// Parses `Name: value`, or Cloudflare's `! Name`, which removes a header.
fn as_header(line: &str) -> Option<String> {
    match line.split_once(':') {
        Some((name, value)) => Some(format!("{}: {}", name.trim(), value.trim())),
        None => line.starts_with('!').then(|| line.to_owned()),
    }
}

fn name_in(line: &str) -> &str {
    line.split(':')
        .next()
        .unwrap_or_default()
        .trim_start_matches('!')
        .trim()
}

/// Returns the file's text. `immutable_path` matches the files that can be cached for ever, and
/// `own` is the owner's `_headers`.
pub fn write(
    policy: &Policy,
    immutable_path: Option<String>,
    framing: Option<&Framing>,
    own: &Source,
    diagnostics: &mut Diagnostics,
) -> String {
    let mut rules = Rules::default();
    rules.lines_for(EVERY_PATH);
    rules.read(own, diagnostics);
    let own_policy = rules.take_policy(EVERY_PATH);
    // A page must satisfy the policy of every rule that covers it, so with `frame-ancestors` here,
    // no other rule could allow a frame. A site with embedded pages uses `X-Frame-Options` instead,
    // which those pages' own policy overrides.
    let ancestors = if framing.is_some() {
        ""
    } else {
        "; frame-ancestors 'self'"
    };
    let header = |policy: &Policy| merge(&format!("{policy}{ancestors}"), &own_policy);
    let fitted = policy
        .widened_until(|policy| format!("  {POLICY}: {}", header(policy)).len() < MAX_LINE_BYTES);
    rules.set_default(EVERY_PATH, POLICY, &header(&fitted));
    rules.set_default(EVERY_PATH, "X-Content-Type-Options", "nosniff");
    rules.set_default(
        EVERY_PATH,
        "Referrer-Policy",
        "strict-origin-when-cross-origin",
    );
    if let Some(path) = immutable_path {
        rules.set_default(&path, "Cache-Control", assets::CACHE_IMMUTABLE);
    }
    if let Some(framing) = framing {
        rules.set_default(EVERY_PATH, "X-Frame-Options", "SAMEORIGIN");
        let has_room = rules.paths.len() + framing.paths.len() <= MAX_RULES;
        for path in if has_room {
            &framing.paths
        } else {
            &framing.patterns
        } {
            let merged = merge(&framing.policy, &rules.take_policy(path));
            rules.set_default(path, POLICY, &merged);
        }
        if own_policy.to_lowercase().contains("frame-ancestors") {
            let message = "your `frame-ancestors` for /* also holds for the embedded pages";
            let diagnostic = Diagnostic::new(
                message,
                "remove it: other pages stay unframeable without it",
            );
            diagnostics.push(diagnostic.warning().in_file(&own.name));
        }
    }
    if let Some(first_ignored) = rules.paths.get(MAX_RULES) {
        let message = format!(
            "{FILE} has {} rules, and Cloudflare ignores all but {MAX_RULES}, from {first_ignored} on",
            rules.paths.len()
        );
        let fix = "put embedded pages in a folder of their own, and join your own rules with `*`";
        diagnostics.push(Diagnostic::new(message, fix).warning());
    }
    rules
        .paths
        .iter()
        .map(|path| format!("{path}\n  {}\n\n", rules.lines[path].join("\n  ")))
        .collect()
}

/// Merges two policies. Each directive in `theirs`, the owner's, replaces the same one in `ours`.
fn merge(ours: &str, theirs: &str) -> String {
    fn directives(policy: &str) -> impl Iterator<Item = &str> {
        policy
            .split(';')
            .map(str::trim)
            .filter(|directive| !directive.is_empty())
    }
    let name = |directive: &str| directive.split_whitespace().next().map(str::to_lowercase);
    let kept =
        directives(ours).filter(|our| !directives(theirs).any(|their| name(their) == name(our)));
    kept.chain(directives(theirs))
        .collect::<Vec<_>>()
        .join("; ")
}
