//! Groups one language's pages by tag, and gives each tag a name that is safe in a URL.

use std::collections::{BTreeMap, HashMap};

use unicode_normalization::UnicodeNormalization;

use super::{Page, permalink};
use crate::fingerprint::fingerprint;
use crate::route;

const MAX_SLUG_BYTES: usize = 100;
const HASH_CHARS: usize = 6;

pub struct Tag {
    /// The tag as its first page spells it.
    pub name: String,
    pub slug: String,
    /// The catalog's indices of its pages, in the order that they are listed.
    pub pages: Vec<usize>,
    /// The output of the tag's page, if it has one.
    pub output: Option<String>,
}

/// One language's tags, by [`key`].
pub type Tags = BTreeMap<String, Tag>;

/// Returns what all spellings of a tag share. They may differ in case, in a leading `#`, and in
/// whether spaces, hyphens or underscores stand between the words.
pub fn key(tag: &str) -> String {
    let tag: String = tag.trim().to_lowercase().nfc().collect();
    let tag = tag
        .strip_prefix('#')
        .filter(|rest| !rest.is_empty())
        .unwrap_or(&tag);
    tag.replace('_', "-")
        .split_whitespace()
        .collect::<Vec<_>>()
        .join("-")
}

/// Groups `pages`, which come with their indices, and in the order to list them in.
pub fn group<'a>(pages: impl Iterator<Item = (usize, &'a Page)>) -> Tags {
    let mut tags = Tags::new();
    for (index, page) in pages {
        for name in page
            .settings
            .tags
            .iter()
            .filter(|name| !name.trim().is_empty())
        {
            let tag = tags.entry(key(name)).or_insert_with_key(|key| Tag {
                name: name.trim().to_owned(),
                slug: plain_slug(key),
                pages: Vec::new(),
                output: None,
            });
            if tag.pages.last() != Some(&index) {
                tag.pages.push(index);
            }
        }
    }
    let mut uses: HashMap<String, usize> = HashMap::new();
    for tag in tags.values() {
        *uses.entry(tag.slug.clone()).or_default() += 1;
    }
    for (key, Tag { slug, .. }) in &mut tags {
        // Of `a` and `a*`, the tag that lost a sign gives way. A hash, unlike a counter, does not
        // change when more tags are added.
        let gives_way = uses[slug] > 1 && slug != key;
        if gives_way || slug.is_empty() || !route::is_valid_on_windows(slug) {
            let hash = &fingerprint(key.as_bytes())[..HASH_CHARS];
            *slug = format!("{slug}-{hash}").trim_start_matches('-').to_owned();
        }
    }
    tags
}

fn plain_slug(key: &str) -> String {
    let mut slug = permalink::slugify(&key.replace('+', "-plus-").replace('#', "-sharp-"), "");
    slug.truncate(slug.floor_char_boundary(MAX_SLUG_BYTES));
    slug
}
