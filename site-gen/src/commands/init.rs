//! `site-gen init`.

use std::path::PathBuf;

use crate::english::count;
use crate::fault::Faults;
use crate::{config, output, source, terminal, theme};

const STARTER: &[(&str, &[u8])] = include!(concat!(env!("OUT_DIR"), "/starter.rs"));
const WORKFLOW: &str = ".github/workflows/pages.yml";

#[derive(clap::Args)]
pub struct Init {
    /// The new site's folder, or a site to add an option's files to. Nothing is ever overwritten
    dir: PathBuf,
    /// Also write the built-in theme to templates/, for editing
    #[arg(long)]
    theme: bool,
    /// Also write a workflow that publishes the site to GitHub Pages
    #[arg(long)]
    github_pages: bool,
}

impl Init {
    pub fn run(self) -> Result<(), Faults> {
        let only_adds = (self.theme || self.github_pages) && self.dir.join(config::FILE).is_file();
        let mut files: Vec<(String, &[u8])> = Vec::new();
        if !only_adds {
            files.extend(
                STARTER
                    .iter()
                    .map(|&(name, bytes)| (name.to_owned(), bytes)),
            );
            if !self.dir.join(".gitignore").exists() {
                files.push((".gitignore".to_owned(), b"/public/\n"));
            }
        }
        if self.theme {
            files.extend(
                theme::BUILT_IN
                    .iter()
                    .map(|&(name, bytes)| (format!("{}/{name}", source::TEMPLATES), bytes)),
            );
        }
        if self.github_pages {
            files.push((
                WORKFLOW.to_owned(),
                include_bytes!("../../github-pages.yml"),
            ));
        }
        output::create_all(&self.dir, &files)?;
        let (dir, files) = (self.dir.display(), count(files.len(), "file", "files"));
        terminal::say(&if only_adds {
            format!("Added {files} to the site.")
        } else {
            format!(
                "Started a site of {files}. See it with: site-gen serve --open --root \"{dir}\""
            )
        })?;
        if self.github_pages {
            terminal::say(&format!(
                "Before you push, make the settings named at the top of {WORKFLOW}."
            ))?;
        }
        Ok(())
    }
}
