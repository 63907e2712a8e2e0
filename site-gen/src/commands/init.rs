//! `site-gen init`: writes a new site, or adds the theme or a workflow to an existing one.

use std::collections::HashSet;
use std::env;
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
    /// The site's languages, with the main one first, such as es or en,es [default: en,de]
    #[arg(long, value_name = "TAGS", value_parser = parse_tag, value_delimiter = ',')]
    language: Vec<Tag>,
    /// Also write the built-in theme to templates/, for editing
    #[arg(long)]
    theme: bool,
    /// Also write a workflow that publishes the site to GitHub Pages
    #[arg(long)]
    github_pages: bool,
}

impl Init {
    pub fn run(mut self) -> Result<(), Diagnostics> {
        let mut seen = HashSet::new();
        (self.language).retain(|tag| seen.insert(tag.as_str().to_lowercase()));
        let has_extras = self.theme || self.github_pages;
        let only_adds =
            has_extras && self.language.is_empty() && self.dir.join(config::FILE).is_file();
        let mut files = Vec::new();
        if !only_adds {
            files = starter::files(&self.language);
            // The theme is recorded even if it is not written, since `init --theme` may add it later.
            let recorded = [files.clone(), starter::theme_files()].concat();
            let tags: Vec<_> = self.language.iter().map(Tag::as_str).collect();
            let language = Some(tags.join(",")).filter(|tags| !tags.is_empty());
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
            // As it was typed, since a program that was only unpacked needs its `./`.
            let program = env::args_os().next().unwrap_or_default();
            let program = program.display();
            format!(
                "Your site is ready, with {files}. To see it, run: {program} serve --open --root \"{dir}\""
            )
        })?;
        let lacking = self.language.iter();
        for tag in lacking.filter(|tag| !starter::has_pages_in(tag)) {
            let tag = tag.as_str();
            terminal::print(&format!(
                "Its `{tag}` pages are in English, for you to translate."
            ))?;
        }
        if self.github_pages {
            terminal::print(&format!(
                "Before you push, make the settings named at the top of {WORKFLOW}."
            ))?;
        }
        Ok(())
    }
}
