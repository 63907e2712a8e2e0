//! A key-value cache on disk, in the user's cache folder. An entry that is missing, damaged or
//! cannot be written is not an error: the caller computes the value again.

use std::path::PathBuf;
use std::{env, fs};

use sha2::{Digest, Sha256};

pub struct Cache {
    folder: PathBuf,
}

impl Cache {
    pub fn at(folder: PathBuf) -> Self {
        Self { folder }
    }

    /// Returns the user's cache called `name`, or `None` if the user has no cache folder.
    pub fn of_user(name: &str) -> Option<Self> {
        let chosen = env::var_os("XDG_CACHE_HOME")
            .map(PathBuf::from)
            .filter(|path| path.is_absolute());
        let top = chosen.or_else(|| Some(env::home_dir()?.join(".cache")))?;
        Some(Self::at(top.join("dots-and-boxes").join(name)))
    }

    pub fn get(&self, key: &str) -> Option<String> {
        let path = Some(self.path(key)).filter(|path| path.is_file())?;
        let text = fs::read_to_string(path).ok()?;
        let (checksum, value) = text.split_once('\n')?;
        (checksum == hash(&[key, value])).then(|| value.to_owned())
    }

    pub fn put(&self, key: &str, value: &str) {
        let path = self.path(key);
        let _ = fs::remove_file(&path);
        let text = format!("{}\n{value}", hash(&[key, value]));
        let _ = fs::create_dir_all(&self.folder).and_then(|()| fs::write(path, text));
    }

    fn path(&self, key: &str) -> PathBuf {
        self.folder.join(hash(&[key]))
    }
}

fn hash(lines: &[&str]) -> String {
    format!("{:x}", Sha256::digest(lines.join("\n")))
}
