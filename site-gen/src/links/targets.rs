//! Every file that the site will have, so that no two share a URL and every link finds its own.

use std::collections::hash_map::Entry;
use std::collections::{HashMap, HashSet};

use super::Broken;
use crate::fault::{Fault, Faults, Suggestions, nearest};
use crate::route;

struct Target {
    output: String,
    /// What it is made from, as errors show it.
    origin: String,
}

#[derive(Default)]
pub struct Targets {
    /// By output in lower case, since some hosts and disks ignore case.
    files: HashMap<String, Target>,
    asset_names: HashSet<String>,
    suggestions: Suggestions,
}

impl Targets {
    /// Returns whether the URL was free.
    pub fn claim(&mut self, output: &str, origin: String, faults: &mut Faults) -> bool {
        match self.files.entry(output.to_lowercase()) {
            Entry::Vacant(free) => drop(free.insert(Target { output: output.to_owned(), origin })),
            Entry::Occupied(taken) => {
                let first = taken.get();
                let case = if first.output == output { "" } else { ", on hosts that ignore case" };
                let message =
                    format!("{} and {origin} have one URL, /{}{case}", first.origin, route::url(output));
                faults.push(Fault::new(message, "rename or remove one of them").in_file(&origin));
                return false;
            }
        }
        true
    }

    /// Reports each file that stands where another needs a folder.
    pub fn check_folders(&self, faults: &mut Faults) {
        for (key, inner) in &self.files {
            if let Some(file) = key.match_indices('/').find_map(|(slash, _)| self.files.get(&key[..slash])) {
                let message = format!(
                    "{} is a file where {} needs a folder, /{}",
                    file.origin, inner.origin, file.output
                );
                faults.push(Fault::new(message, "rename one of them").in_file(&file.origin));
            }
        }
    }

    pub fn has(&self, output: &str) -> bool {
        self.get(output).is_some()
    }

    fn get(&self, output: &str) -> Option<&Target> {
        self.files.get(&output.to_lowercase()).filter(|target| target.output == output)
    }

    /// The output file for a path from the site's root, which may name a Markdown file.
    pub fn find(&self, path: &str) -> Option<&str> {
        let target = match route::markdown_stem(path) {
            Some(_) => self.get(&route::output_of(path)).or_else(|| self.get(&route::candidates(path)[1])),
            None => route::candidates(path).iter().find_map(|candidate| self.get(candidate)),
        };
        target.map(|target| target.output.as_str())
    }

    pub fn claim_asset(&mut self, name: &str, output: &str, faults: &mut Faults) {
        self.asset_names.insert(name.to_owned());
        self.claim(output, format!("the theme's {name}"), faults);
    }

    pub(super) fn explain_missing(&self, written: &str, path: &str, source: &str) -> Broken {
        let meant = route::follow(route::folder(source), path)
            .or_else(|| route::follow("", path.trim_start_matches("../")));
        let suggestion = self.suggestions.search(|| {
            let meant = meant?;
            let paths = self
                .files
                .values()
                .map(|target| target.output.trim_end_matches(route::INDEX).trim_end_matches('/'));
            self.find(nearest(route::markdown_stem(&meant).unwrap_or(&meant), paths)?)
        });
        let fix = match suggestion {
            Some(output) => format!("did you mean /{}?", route::url(output)),
            None if path.starts_with("www.") => format!("a link to another site starts with https://{path}"),
            None if is_like_email(path) => {
                format!("a link to an email address starts with mailto:{path}")
            }
            None if self.asset_names.contains(path) => {
                format!("a template names a file in templates/ as {{{{ assets[\"{path}\"] }}}}")
            }
            None => "add that file to content/, or correct the link".to_owned(),
        };
        Broken::new(written, format!("broken link: the site has no `{path}`"), fix)
    }
}

/// As `me@example.org` is, and `logo@2x.png` is not.
fn is_like_email(path: &str) -> bool {
    path.split_once('@').is_some_and(|(_, host)| host.starts_with(char::is_alphabetic) && !host.contains('/'))
}
