//! Blanks XMP, a kind of metadata that is stored as XML text in both pictures and drawings.

use memchr::memmem;

/// Overwrites the content of each XMP packet with spaces.
pub(super) fn blank(bytes: &mut [u8]) {
    let mut from = 0;
    while let Some(opening) = memmem::find(&bytes[from..], b"<x:xmpmeta") {
        let packet = &mut bytes[from + opening..];
        let start = memchr::memchr(b'>', packet).map_or(packet.len(), |end| end + 1);
        let Some(length) = memmem::find(&packet[start..], b"</x:xmpmeta>") else {
            return;
        };
        packet[start..start + length].fill(b' ');
        from += opening + start + length;
    }
}
