//! `site-gen update`: brings a site's starter pages and theme files up to this release.

use std::path::PathBuf;

use similar::{ChangeTag, TextDiff};

use crate::blocks::Proofs;
use crate::config::Config;
use crate::diagnostic::Diagnostics;
use crate::english::count;
use crate::starter::File;
use crate::starter::update::Plan;
use crate::{output, site, terminal};

#[derive(clap::Args)]
pub struct Update {
    /// The site's folder, which holds site.toml and content/
    #[arg(long, value_name = "DIR", default_value = ".")]
    root: PathBuf,
    /// Say what would change, and write nothing
    #[arg(long)]
    dry_run: bool,
    /// Show line by line how the files that you have changed differ from this release's
    #[arg(long)]
    diff: bool,
}

impl Update {
    pub fn run(self) -> Result<(), Diagnostics> {
        // This fails only if the folder is not a site.
        Config::read(&self.root, &mut Diagnostics::new())?;
        let plan = Plan::for_site(&self.root)?;
        if !self.dry_run {
            let files = plan.replaced.iter().chain(&plan.added);
            // The record goes last, so that an interrupted update can simply be run again.
            for (name, bytes) in files.chain([&plan.record.to_file()]) {
                output::replace(&self.root.join(name), bytes)?;
            }
        }
        terminal::print(&self.report(&plan))?;
        if !self.dry_run && plan.replaced.len() + plan.added.len() > 0 {
            // A new page may link to one that the owner has changed or deleted.
            site::build(&site::Options::for_root(self.root), &Proofs::new(), None)?;
        }
        Ok(())
    }

    fn report(&self, plan: &Plan) -> String {
        let mut lines = Vec::new();
        let (replace, add) = if self.dry_run {
            ("Would replace", "Would add")
        } else {
            ("Replaced", "Added")
        };
        for (verb, files) in [(replace, &plan.replaced), (add, &plan.added)] {
            lines.extend(files.iter().map(|(name, _)| format!("{verb} {name}")));
        }
        lines.extend(
            plan.kept
                .iter()
                .map(|(file, own)| self.difference(file, own)),
        );
        if !plan.kept.is_empty() && !self.diff {
            lines.push("To see those lines, run this again with --diff.".to_owned());
        }
        if lines.is_empty() {
            lines.push("The site is up to date.".to_owned());
        }
        lines.join("\n")
    }

    fn difference(&self, (name, newest): &File, own: &[u8]) -> String {
        let text = |bytes| Some(str::from_utf8(bytes).ok()?.replace("\r\n", "\n"));
        let Some((own, newest)) = text(own).zip(text(newest)) else {
            return format!("Kept your {name}, which differs from this release's.");
        };
        let diff = TextDiff::from_lines(&own, &newest);
        let lines = |tag| {
            let changes = diff.iter_all_changes().filter(|change| change.tag() == tag);
            count(changes.count(), "line", "lines")
        };
        let (only_own, only_newest) = (lines(ChangeTag::Delete), lines(ChangeTag::Insert));
        let summary = format!(
            "Kept your {name}. This release's would remove {only_own} and add {only_newest}."
        );
        match self.diff {
            true => format!(
                "{summary}\n{}",
                diff.unified_diff().header("yours", "this release's")
            ),
            false => summary,
        }
    }
}
