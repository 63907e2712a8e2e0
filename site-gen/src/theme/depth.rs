//! Rejects templates that are nested so deeply that Tera would overflow its stack, or never finish.

use std::collections::{BTreeMap, HashMap};
use std::ops::Range;

use super::{BUILT_IN_PREFIX, tags};
use crate::diagnostic::{Diagnostic, Diagnostics};
use crate::source::Source;

const MAX_ELIFS: usize = 1000;
/// The longest allowed chain of templates that include or extend one another.
const MAX_INCLUDE_DEPTH: usize = 100;
/// The limit on one template's total includes. A few templates that each include the next one twice
/// can exceed it.
const MAX_INCLUDES: usize = 100_000;

pub fn check(templates: &BTreeMap<String, Source>) -> Diagnostics {
    let mut diagnostics: Diagnostics = templates.values().filter_map(too_many_elifs).collect();
    let mut walk = Walk {
        templates,
        stats: HashMap::new(),
    };
    diagnostics.extend(
        templates
            .keys()
            .find_map(|name| walk.measure(name, 0).err()),
    );
    diagnostics
}

fn too_many_elifs(template: &Source) -> Option<Diagnostic> {
    // Each `elif` is a level deeper for the parser, until its `endif`.
    let (mut depth, mut outer_depths) = (0, Vec::new());
    for keyword in tags::read(&template.text)
        .iter()
        .filter_map(|tag| tag.first())
    {
        match keyword.text {
            "if" => outer_depths.push(depth),
            "elif" => depth += 1,
            "endif" => depth = outer_depths.pop().unwrap_or_default(),
            _ => {}
        }
        if depth > MAX_ELIFS {
            let message = format!("this is past the limit of {MAX_ELIFS} `elif`s in a row");
            return Some(template.error_at(
                keyword.span.clone(),
                message,
                "look the value up in a map instead",
            ));
        }
    }
    None
}

/// The depth of one template's includes, and their total number.
#[derive(Clone, Copy, Default)]
struct IncludeStats {
    chain: usize,
    includes: usize,
}

struct Walk<'a> {
    templates: &'a BTreeMap<String, Source>,
    stats: HashMap<&'a str, IncludeStats>,
}

impl<'a> Walk<'a> {
    /// Measures the includes of the template `name`. `above` counts the templates that led to it.
    fn measure(&mut self, name: &'a str, above: usize) -> Result<IncludeStats, Diagnostic> {
        if let Some(&known) = self.stats.get(name) {
            return Ok(known);
        }
        // This placeholder stops a cycle of includes, which Tera reports itself.
        self.stats.insert(name, IncludeStats::default());
        let (template, mut stats) = (&self.templates[name], IncludeStats::default());
        for (other, span) in self.references_in(template) {
            let reject =
                |message| Err(template.error_at(span, message, "merge some of the templates"));
            let inner = if above < MAX_INCLUDE_DEPTH {
                self.measure(other, above + 1)?
            } else {
                IncludeStats::default()
            };
            stats.chain = stats.chain.max(inner.chain + 1);
            stats.includes += inner.includes + 1;
            if above + stats.chain > MAX_INCLUDE_DEPTH {
                return reject(format!(
                    "templates include or extend each other more than {MAX_INCLUDE_DEPTH} deep"
                ));
            }
            if stats.includes > MAX_INCLUDES {
                return reject(format!(
                    "this is past the limit of {MAX_INCLUDES} includes in one template"
                ));
            }
        }
        self.stats.insert(name, stats);
        Ok(stats)
    }

    fn references_in(&self, template: &Source) -> Vec<(&'a str, Range<usize>)> {
        let named = tags::read(&template.text).into_iter().filter_map(|tag| {
            let [keyword, quoted, ..] = &tag[..] else {
                return None;
            };
            let name = matches!(keyword.text, "include" | "extends")
                .then(|| quoted.text.trim_matches(['"', '\'', '`']))?;
            let find = |name: &str| self.templates.get_key_value(name);
            let (known, _) = find(name).or_else(|| find(&format!("{BUILT_IN_PREFIX}{name}")))?;
            Some((known.as_str(), quoted.span.clone()))
        });
        named.collect()
    }
}
