//! Helpers that make a site in a temporary folder, run the binary on it, and check the result.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use tempfile::TempDir;

/// Declares tests that write a site. They are ignored without the wasm target, since the binary
/// then refuses to write one.
macro_rules! building_test {
    ($(fn $name:ident() $body:block)*) => {$(
        #[test]
        #[cfg_attr(no_widget, ignore = "needs the wasm target")]
        fn $name() $body
    )*};
}
pub(crate) use building_test;

pub fn site_gen() -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_site-gen"));
    command.env("XDG_CACHE_HOME", env!("CARGO_TARGET_TMPDIR"));
    command
}

pub fn utf16(text: &str, bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(bytes).collect()
}

/// The exit status and the output of one run of the binary.
pub struct Run {
    pub code: Option<i32>,
    pub out: String,
    pub err: String,
}

impl Run {
    #[track_caller]
    pub fn succeeds(self) -> Self {
        assert_eq!(self.code, Some(0), "{}", self.err);
        self
    }

    /// Asserts that the run failed, and that each of `parts` is in its diagnostics, in this order.
    #[track_caller]
    pub fn fails_with(self, parts: &[&str]) -> Self {
        assert_eq!(self.code, Some(1), "{}{}", self.out, self.err);
        self.reports(parts)
    }

    /// Asserts that each of `parts` is in the errors, warnings and notes, in this order.
    #[track_caller]
    pub fn reports(self, parts: &[&str]) -> Self {
        let mut rest = self.err.as_str();
        for part in parts {
            rest = rest
                .split_once(part)
                .unwrap_or_else(|| panic!("no {part:?}, in order, in:\n{}", self.err))
                .1;
        }
        self
    }
}

/// A site in a temporary folder.
pub struct Site(TempDir);

impl Site {
    pub fn empty() -> Self {
        Self(TempDir::new().unwrap())
    }

    /// Creates a site with only a title and a home page.
    pub fn new() -> Self {
        Self::empty()
            .with("site.toml", "title = \"Test\"\n")
            .page("index.md", "# Home\n")
    }

    /// Turns the search off, since it gives every page a script.
    pub fn without_search(self) -> Self {
        self.with("site.toml", "title = \"Test\"\nsearch = false\n")
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn with(self, name: &str, content: impl AsRef<[u8]>) -> Self {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), content).unwrap();
        self
    }

    pub fn page(self, name: &str, content: impl AsRef<[u8]>) -> Self {
        self.with(&format!("content/{name}"), content)
    }

    pub fn without(self, name: &str) -> Self {
        fs::remove_file(self.path(name)).unwrap();
        self
    }

    #[cfg(unix)]
    pub fn link(self, name: &str, target: &str) -> Self {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        std::os::unix::fs::symlink(target, self.path(name)).unwrap();
        self
    }

    pub fn run(&self, arguments: &[&str]) -> Run {
        // The clock is fixed at 1 January 2027.
        self.run_at("1798761600", arguments)
    }

    /// Runs the binary with the clock at `now`, in seconds since 1970.
    pub fn run_at(&self, now: &str, arguments: &[&str]) -> Run {
        let output = site_gen()
            .env("SOURCE_DATE_EPOCH", now)
            .args(arguments)
            .current_dir(self.0.path())
            .output()
            .unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Run {
            code: output.status.code(),
            out: text(output.stdout),
            err: text(output.stderr),
        }
    }

    pub fn check(&self) -> Run {
        self.run(&["check"])
    }

    #[track_caller]
    pub fn build(self) -> Self {
        self.run(&["build"]).succeeds();
        self
    }

    pub fn output(&self, name: &str) -> String {
        fs::read_to_string(self.path("public").join(name)).unwrap()
    }

    /// Asserts that the built file `name` contains each of `parts`.
    #[track_caller]
    pub fn expect(self, name: &str, parts: &[&str]) -> Self {
        let text = self.output(name);
        for part in parts {
            assert!(text.contains(part), "no {part:?} in {name}:\n{text}");
        }
        self
    }

    /// Asserts that none of `names` was published.
    #[track_caller]
    pub fn lacks(self, names: &[&str]) -> Self {
        for name in names {
            assert!(
                !self.path("public").join(name).exists(),
                "{name} was published"
            );
        }
        self
    }

    /// Returns the content of every file under `folder`.
    pub fn snapshot(&self, folder: &str) -> BTreeMap<PathBuf, Vec<u8>> {
        let top = self.path(folder);
        let files = walkdir::WalkDir::new(&top)
            .into_iter()
            .flatten()
            .filter(|entry| entry.file_type().is_file());
        let read = |path: &Path| {
            (
                path.strip_prefix(&top).unwrap().to_owned(),
                fs::read(path).unwrap(),
            )
        };
        files.map(|entry| read(entry.path())).collect()
    }
}
