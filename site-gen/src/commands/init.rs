//! `site-gen init`: writes a new site, or adds the theme or a workflow to an existing one.

use std::path::PathBuf;

use super::locale_args::parse_tag;
use crate::diagnostic::Diagnostics;
use crate::english::count;
use crate::language::Tag;
use crate::starter::record::Record;
use crate::{config, output, starter, terminal};

const WORKFLOW: &str = ".github/workflows/pages.yml";

#[derive(clap::Args)]
pub struct Init {
    /// The new site's folder, or a site to add an option's files to. Nothing is ever overwritten
    dir: PathBuf,
    /// Write the site in this one language, such as en or de [default: English, with German beside it]
    #[arg(long, value_name = "TAG", value_parser = parse_tag)]
    language: Option<Tag>,
    /// Also write the built-in theme to templates/, for editing
    #[arg(long)]
    theme: bool,
    /// Also write a workflow that publishes the site to GitHub Pages
    #[arg(long)]
    github_pages: bool,
}

impl Init {
    pub fn run(self) -> Result<(), Diagnostics> {
        let has_extras = self.theme || self.github_pages;
        let only_adds =
            has_extras && self.language.is_none() && self.dir.join(config::FILE).is_file();
        let mut files = Vec::new();
        if !only_adds {
            files = starter::files(self.language.as_ref());
            // The theme is recorded even if it is not written, since `init --theme` may add it later.
            let recorded = [files.clone(), starter::theme_files()].concat();
            let language = self.language.as_ref().map(|tag| tag.as_str().to_owned());
            files.push(Record::of(language, &recorded).to_file());
            if !self.dir.join(".gitignore").exists() {
                files.push((".gitignore".to_owned(), b"/public/\n".into()));
            }
        }
        if self.theme {
            files.extend(starter::theme_files());
        }
        if self.github_pages {
            let workflow = include_bytes!("../../github-pages.yml");
            files.push((WORKFLOW.to_owned(), workflow.into()));
        }
        output::create_all(&self.dir, &files)?;
        let (dir, files) = (self.dir.display(), count(files.len(), "file", "files"));
        terminal::print(&if only_adds {
            format!("Added {files} to the site.")
        } else {
            format!(
                "Started a site of {files}. See it with: site-gen serve --open --root \"{dir}\""
            )
        })?;
        if self
            .language
            .is_some_and(|tag| !starter::has_pages_in(&tag))
        {
            terminal::print("Its pages are in English, for you to translate.")?;
        }
        if self.github_pages {
            terminal::print(&format!(
                "Before you push, make the settings named at the top of {WORKFLOW}."
            ))?;
        }
        Ok(())
    }
}
