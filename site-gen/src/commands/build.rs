//! `site-gen build`, which writes a site to a folder, and `site-gen check`, which does the same
//! work but writes nothing.

use std::path::PathBuf;
use std::time::Instant;

use crate::blocks::Proofs;
use crate::diagnostic::Diagnostics;
use crate::english::{self, count};
use crate::output::Plan;
use crate::site::{self, MissingTranslations, Site};
use crate::{assets, terminal};

#[derive(clap::Args)]
pub struct Build {
    #[command(flatten)]
    site: site::Options,
    /// Where the site goes [default: public/ in the site's folder]
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
}

impl Build {
    pub fn write(self) -> Result<(), Diagnostics> {
        let (started, out) = (Instant::now(), self.out());
        let site = self.build()?;
        let plan = Plan::new(&site, &self.site.root, &out)?;
        assets::require_wasm()?;
        plan.execute()?;
        terminal::print(&format!(
            "Built {} into {} in {:.2} s.{}",
            describe_contents(&site),
            out.display(),
            started.elapsed().as_secs_f64(),
            describe_drafts(&site)
        ))?;
        Ok(())
    }

    pub fn check(self) -> Result<(), Diagnostics> {
        let site = self.build()?;
        Plan::new(&site, &self.site.root, &self.out())?;
        terminal::print(&format!(
            "Checked {}: no errors.{}",
            describe_contents(&site),
            describe_drafts(&site)
        ))?;
        for MissingTranslations { tag, files } in &site.missing_translations {
            let pages = count(files.len(), "page has", "pages have");
            let files = files.join("\n  ");
            terminal::print(&format!("{pages} no `{tag}` translation yet:\n  {files}"))?;
        }
        Ok(())
    }

    fn build(&self) -> Result<Site, Diagnostics> {
        site::build(&self.site, &Proofs::new(), None)
            .inspect(|site| terminal::report(&site.warnings))
    }

    fn out(&self) -> PathBuf {
        let default = self.site.root.join("public");
        self.out
            .clone()
            .unwrap_or_else(|| default.strip_prefix(".").unwrap_or(&default).to_owned())
    }
}

fn describe_contents(site: &Site) -> String {
    format!(
        "{} and {} other files",
        count(site.pages, "page", "pages"),
        site.files.len() - site.pages
    )
}

fn describe_drafts(site: &Site) -> String {
    let counts = [
        (site.drafts, "draft", "drafts"),
        (site.draft_files, "other file", "other files"),
    ];
    let unpublished = counts.into_iter().filter(|(number, ..)| *number > 0);
    match english::list(unpublished.map(|(number, one, many)| count(number, one, many))) {
        none if none.is_empty() => none,
        unpublished => format!(" Held back {unpublished}."),
    }
}
