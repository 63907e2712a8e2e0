//! Refuses templates that Tera would follow until its stack overflowed, or for ever.

use std::collections::{BTreeMap, HashMap};
use std::ops::Range;

use super::{PREFIX, tags};
use crate::fault::{Fault, Faults};
use crate::source::Source;

const MOST_ELIFS: usize = 1000;
/// Of templates that include or extend one another.
const LONGEST_CHAIN: usize = 100;
/// A few templates that each include the next one twice can pass this.
const MOST_INCLUDES: usize = 100_000;

pub fn check(templates: &BTreeMap<String, Source>) -> Faults {
    let mut faults: Faults = templates.values().filter_map(too_many_elifs).collect();
    let mut walk = Walk {
        templates,
        reach: HashMap::new(),
    };
    faults.extend(
        templates
            .keys()
            .find_map(|name| walk.measure(name, 0).err()),
    );
    faults
}

fn too_many_elifs(template: &Source) -> Option<Fault> {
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
        if depth > MOST_ELIFS {
            let message = format!("this is past the limit of {MOST_ELIFS} `elif`s in a row");
            return Some(template.fault(
                keyword.span.clone(),
                message,
                "look the value up in a map instead",
            ));
        }
    }
    None
}

/// How far the includes of one template go.
#[derive(Clone, Copy, Default)]
struct Reach {
    chain: usize,
    includes: usize,
}

struct Walk<'a> {
    templates: &'a BTreeMap<String, Source>,
    reach: HashMap<&'a str, Reach>,
}

impl<'a> Walk<'a> {
    /// `above` counts the templates that led here.
    fn measure(&mut self, name: &'a str, above: usize) -> Result<Reach, Fault> {
        if let Some(&known) = self.reach.get(name) {
            return Ok(known);
        }
        // Ends a circle, which Tera reports itself.
        self.reach.insert(name, Reach::default());
        let (template, mut reach) = (&self.templates[name], Reach::default());
        for (other, span) in self.named_in(template) {
            let refuse =
                |message| Err(template.fault(span, message, "merge some of the templates"));
            let inner = if above < LONGEST_CHAIN {
                self.measure(other, above + 1)?
            } else {
                Reach::default()
            };
            reach.chain = reach.chain.max(inner.chain + 1);
            reach.includes += inner.includes + 1;
            if above + reach.chain > LONGEST_CHAIN {
                return refuse(format!(
                    "templates include or extend each other more than {LONGEST_CHAIN} deep"
                ));
            }
            if reach.includes > MOST_INCLUDES {
                return refuse(format!(
                    "this is past the limit of {MOST_INCLUDES} includes in one template"
                ));
            }
        }
        self.reach.insert(name, reach);
        Ok(reach)
    }

    fn named_in(&self, template: &Source) -> Vec<(&'a str, Range<usize>)> {
        let named = tags::read(&template.text).into_iter().filter_map(|tag| {
            let [keyword, quoted, ..] = &tag[..] else {
                return None;
            };
            let name = matches!(keyword.text, "include" | "extends")
                .then(|| quoted.text.trim_matches(['"', '\'', '`']))?;
            let find = |name: &str| self.templates.get_key_value(name);
            let (known, _) = find(name).or_else(|| find(&format!("{PREFIX}{name}")))?;
            Some((known.as_str(), quoted.span.clone()))
        });
        named.collect()
    }
}
