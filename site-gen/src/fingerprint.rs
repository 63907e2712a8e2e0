//! Computes short hashes of content. Visitors' saved games and progress are stored under these
//! hashes, so the way that they are computed must never change.

use std::io::{self, Read};

use sha2::{Digest, Sha256};

pub fn fingerprint(bytes: &[u8]) -> String {
    short_hex(&Sha256::digest(bytes))
}

pub fn fingerprint_of_stream(mut stream: impl Read) -> io::Result<String> {
    let mut hash = Sha256::new();
    io::copy(&mut stream, &mut hash)?;
    Ok(short_hex(&hash.finalize()))
}

fn short_hex(hash: &[u8]) -> String {
    hash[..6].iter().map(|byte| format!("{byte:02x}")).collect()
}
