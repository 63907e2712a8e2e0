//! Reads `language` and `[languages.*]` in `site.toml`.

use super::Tag;
use crate::source::Fields;

/// One `[languages.*]` table.
pub struct LanguageConfig {
    pub tag: Tag,
    /// The name that the language switcher shows.
    pub name: Option<String>,
    pub title: Option<String>,
    pub description: Option<String>,
}

pub fn main_tag(fields: &mut Fields<'_>) -> Option<Tag> {
    let tag = fields.text("language")?.parse();
    tag.map_err(|message| fields.reject("language", message, Tag::HOW_TO_WRITE))
        .ok()
}

pub fn translations(fields: &mut Fields<'_>) -> Vec<LanguageConfig> {
    let mut all: Vec<LanguageConfig> = Vec::new();
    fields.each_table(|written, table| {
        let (name, title) = (table.text("name"), table.title());
        let description = table.text("description");
        let tag: Tag = written.parse().map_err(|why| (why, Tag::HOW_TO_WRITE))?;
        if all.iter().any(|earlier| earlier.tag == tag) {
            return Err((format!("`{written}` is given twice"), "remove one"));
        }
        all.push(LanguageConfig {
            tag,
            name,
            title,
            description,
        });
        Ok(())
    });
    all
}
