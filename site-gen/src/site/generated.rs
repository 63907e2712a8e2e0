//! Adds the pages that have no file: one for each tag, an index of the tags, the later parts of
//! long lists, and a list of what the menu has no room for. None of them takes an address that the owner uses.

use std::collections::HashMap;
use std::sync::Arc;

use game::site::messages;
use rayon::prelude::*;

use super::menu;
use crate::blocks;
use crate::config::Config;
use crate::html::escape;
use crate::language::{Language, Languages};
use crate::page::tags::Tags;
use crate::page::{Catalog, ListPart, ListQuery, Page, SplitList};
use crate::source::ListedFile;
use crate::{markdown, route};

const CONTENTS_FOLDER: &str = "all-pages/";
const TAGS_FOLDER: &str = "tags/";

pub fn add(catalog: &mut Catalog, config: &Config, languages: &Languages, copied: &[&ListedFile]) {
    let of_pages = catalog.pages().iter().flat_map(|page| {
        let aliases = page.settings.aliases.iter().map(|alias| &alias.output);
        aliases.chain([&page.output]).chain(&page.former_outputs)
    });
    let outputs = of_pages.chain(copied.iter().map(|file| &file.name));
    let taken = outputs
        .map(|output| (output.to_lowercase(), output.clone()))
        .collect();
    let mut generator = Generator { catalog, taken };
    let queries_of = |page: &Page| match page.is_listed() {
        true => blocks::queries(page, markdown::blocks(&page.source, page.body_start)),
        false => Vec::new(),
    };
    let queries: Vec<_> = generator
        .catalog
        .pages()
        .par_iter()
        .map(queries_of)
        .collect();
    for (index, queries) in queries.into_iter().enumerate() {
        // A page's address can be continued in only one way, so only one list is split.
        let mut lists = queries
            .into_iter()
            .filter_map(|query| generator.plan(query, index));
        if let Some(list) = lists.find(|list| list.outputs.len() > 1) {
            generator.add_parts(list, index);
        }
    }
    for language in languages.shared() {
        language.with_locale(|| generator.add_contents(language));
    }
    for language in languages.shared().filter(|_| config.tag_pages) {
        language.with_locale(|| generator.add_tags(language));
    }
}

struct Generator<'a> {
    catalog: &'a mut Catalog,
    /// Every output so far, by its name in lower case, because some hosts ignore case.
    taken: HashMap<String, String>,
}

impl Generator<'_> {
    /// Returns the output that answers at the address of `folder`, if there is one.
    fn page_at(&self, folder: &str) -> Option<&String> {
        let beside = format!("{}.html", folder.trim_end_matches('/'));
        [format!("{folder}{}", route::INDEX), beside]
            .iter()
            .find_map(|output| self.taken.get(&output.to_lowercase()))
    }

    /// Returns the output for a new page in `folder`, unless a page or a file is in its way.
    fn free_output(&self, folder: &str) -> Option<String> {
        let mut above = folder.match_indices('/').map(|(slash, _)| &folder[..slash]);
        let is_free = self.page_at(folder).is_none()
            && !above.any(|name| self.taken.contains_key(&name.to_lowercase()));
        is_free.then(|| format!("{folder}{}", route::INDEX))
    }

    fn add(&mut self, page: Page, parent: Option<usize>) -> usize {
        self.taken
            .insert(page.output.to_lowercase(), page.output.clone());
        self.catalog.add_generated(page, parent)
    }

    /// Divides the list that `query` makes on the page at `index`. It stays whole if one of the
    /// addresses that it needs is taken.
    fn plan(&self, query: ListQuery, index: usize) -> Option<SplitList> {
        let (pages, items) = (self.catalog.pages(), self.catalog.select(&query, index)?);
        let per_page = query.per_page(
            items
                .iter()
                .any(|&item| pages[item].settings.date.is_some()),
        );
        let first = &pages[index].output;
        let folder = match route::file_name(first) {
            route::INDEX => route::folder(first).to_owned(),
            _ => format!("{}/", first.rsplit_once('.')?.0),
        };
        let later = (2..=items.len().div_ceil(per_page))
            .map(|number| self.free_output(&format!("{folder}page/{number}/")));
        let (per_page, later) = match later.collect::<Option<Vec<_>>>() {
            Some(later) => (per_page, later),
            None => (usize::MAX, Vec::new()),
        };
        let outputs = [vec![first.clone()], later].concat();
        Some(SplitList {
            query,
            items,
            per_page,
            outputs,
        })
    }

    /// Gives the first part of `list` to the page at `index`, and adds a page for each other part.
    fn add_parts(&mut self, list: SplitList, index: usize) {
        let list = Arc::new(list);
        let part = |number| ListPart {
            list: Arc::clone(&list),
            number,
        };
        self.catalog.set_list_part(index, part(0));
        for (number, output) in list.outputs.iter().enumerate().skip(1) {
            let first = &self.catalog.pages()[index];
            let title = messages::ListTitle {
                title: &first.title,
                number: &(number + 1),
            };
            let title = first.language.with_locale(|| title.text());
            let mut page = Page::generated(
                Arc::clone(&first.language),
                output.clone(),
                title,
                String::new(),
            );
            page.list_part = Some(part(number));
            page.unpublished_reason = first.unpublished_reason;
            page.settings
                .description
                .clone_from(&first.settings.description);
            page.settings.template.clone_from(&first.settings.template);
            page.settings.extra.clone_from(&first.settings.extra);
            self.add(page, Some(index));
        }
    }

    fn add_contents(&mut self, language: &Arc<Language>) {
        let free = self.free_output(&format!("{}{CONTENTS_FOLDER}", language.root));
        if let Some(output) = free.filter(|_| menu::overflows(self.catalog, language)) {
            let title = messages::AllPages.text();
            let page = Page::generated(Arc::clone(language), output, title, String::new());
            let index = self.add(page, None);
            self.catalog.contents_pages.insert(language.number, index);
            if let Some(list) = self.plan(ListQuery::default(), index) {
                self.add_parts(list, index);
            }
        }
    }

    fn add_tags(&mut self, language: &Arc<Language>) {
        let Some(mut tags) = self.catalog.tags.remove(&language.number) else {
            return;
        };
        let top = format!("{}{TAGS_FOLDER}", language.root);
        let mut wanted = Vec::new();
        for tag in tags.values_mut() {
            let folder = format!("{top}{}/", tag.slug);
            let free = self.free_output(&folder);
            wanted.extend(free.clone().map(|output| (tag.name.clone(), output)));
            tag.output = free.or_else(|| self.page_at(&folder).cloned());
        }
        let parent = match self.free_output(&top) {
            Some(output) => {
                let title = game::site::theme_messages()
                    .remove("tags")
                    .unwrap_or_default();
                let page = Page::generated(Arc::clone(language), output, title, index_of(&tags));
                Some(self.add(page, None))
            }
            None => self
                .catalog
                .pages()
                .iter()
                .position(|page| Some(&page.output) == self.page_at(&top)),
        };
        self.catalog.tags.insert(language.number, tags);
        for (name, output) in wanted {
            let title = messages::TagTitle { tag: &name }.text();
            let index = self.add(
                Page::generated(Arc::clone(language), output, title, String::new()),
                parent,
            );
            if let Some(list) = self.plan(ListQuery::of_tag(&name), index) {
                self.add_parts(list, index);
            }
        }
    }
}

/// Returns the list of all tags as HTML. It is one line, so that Markdown leaves all of it alone.
fn index_of(tags: &Tags) -> String {
    let items = tags.values().filter_map(|tag| {
        let url = route::url_from_root(tag.output.as_ref()?);
        let name = escape(&tag.name.replace(char::is_control, " "));
        Some(format!(
            "<li><a href=\"{url}\"><bdi>{name}</bdi></a> {}</li>",
            tag.pages.len()
        ))
    });
    format!("<ul class=\"tags\">{}</ul>\n", items.collect::<String>())
}
