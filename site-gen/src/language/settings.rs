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
    pub lists_untranslated: bool,
}

/// Reads the `language` key, from the top of `site.toml`.
pub fn read_main_language(fields: &mut Fields<'_>) -> Option<Tag> {
    let tag = fields.text("language")?.parse();
    tag.map_err(|message| fields.reject("language", message, Tag::HOW_TO_WRITE))
        .ok()
}

/// Reads each table under `[languages]`. One of them may be for the main language.
pub fn read_language_tables(fields: &mut Fields<'_>) -> Vec<LanguageConfig> {
    let mut all: Vec<LanguageConfig> = Vec::new();
    fields.each_table(|tag_text, table| {
        let (name, title) = (table.text("name"), table.title());
        let description = table.text("description");
        let lists_untranslated = table.get_with_example("list_untranslated", "false");
        let tag: Tag = tag_text.parse().map_err(|why| (why, Tag::HOW_TO_WRITE))?;
        if all.iter().any(|earlier| earlier.tag == tag) {
            return Err((format!("`{tag_text}` is given twice"), "remove one"));
        }
        all.push(LanguageConfig {
            tag,
            name,
            title,
            description,
            lists_untranslated: lists_untranslated.unwrap_or(true),
        });
        Ok(())
    });
    all
}
