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
        String::from_utf8(self.get_bytes(key)?).ok()
    }

    pub fn put(&self, key: &str, value: &str) {
        self.put_bytes(key, value.as_bytes());
    }

    pub fn get_bytes(&self, key: &str) -> Option<Vec<u8>> {
        let path = Some(self.path(key)).filter(|path| path.is_file())?;
        let mut heading = fs::read(path).ok()?;
        let value = heading.split_off(heading.iter().position(|&byte| byte == b'\n')? + 1);
        (heading == checksum(key, &value)).then_some(value)
    }

    pub fn put_bytes(&self, key: &str, value: &[u8]) {
        let path = self.path(key);
        let _ = fs::remove_file(&path);
        let entry = [&checksum(key, value), value].concat();
        let _ = fs::create_dir_all(&self.folder).and_then(|()| fs::write(path, entry));
    }

    fn path(&self, key: &str) -> PathBuf {
        self.folder.join(format!("{:x}", Sha256::digest(key)))
    }
}

/// Returns an entry's first line.
fn checksum(key: &str, value: &[u8]) -> Vec<u8> {
    let hash = Sha256::new_with_prefix(key).chain_update("\n");
    format!("{:x}\n", hash.chain_update(value).finalize()).into_bytes()
}
