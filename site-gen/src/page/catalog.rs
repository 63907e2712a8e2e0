//! The catalog of all published pages: which folder lists each page, in what order, and which pages
//! are translations of one another.

use std::cmp::{Ordering, Reverse};
use std::collections::{BTreeMap, HashMap, HashSet};

use super::tags::{self, Tag, Tags};
use super::{ListPart, ListQuery, Page, address};
use crate::language::Language;
use crate::route;

pub struct Catalog {
    pages: Vec<Page>,
    /// The folders, by path inside `content/`. A path ends in `/` unless it is empty.
    folders: BTreeMap<String, Folder>,
    /// Each page's relations, in the same order as `pages`.
    relations: Vec<Relations>,
    /// For each [`Page::identity`], the page and its translations. It is empty on a site of one
    /// language.
    versions: HashMap<String, Vec<usize>>,
    /// The tags of each language that has any, by the language's number.
    pub tags: BTreeMap<usize, Tags>,
}

/// A folder of pages. Each page is given by its index in the catalog.
#[derive(Default)]
struct Folder {
    own_page: Option<usize>,
    /// The folder's pages, its subfolders' index pages, and the pages of subfolders that have no
    /// index page.
    listed: Vec<usize>,
}

#[derive(Clone, Default)]
struct Relations {
    /// The folder that the page is the index of, or else the folder that it is in.
    folder: String,
    /// The folder that the page is a member of, and its position in that folder's list.
    membership: Option<(String, usize)>,
    parent: Option<usize>,
    previous: Option<usize>,
    next: Option<usize>,
}

impl Catalog {
    /// Builds the catalog. The folders of the `unpublished` files are included, so that a `pages`
    /// block can name a folder that has only drafts.
    pub fn new(pages: Vec<Page>, unpublished: &[&str]) -> Self {
        let names = pages
            .iter()
            .map(Page::name)
            .chain(unpublished.iter().copied());
        let direct: HashSet<&str> = names.map(route::folder).collect();
        let mut folders: BTreeMap<_, _> = direct
            .into_iter()
            .flat_map(ancestors)
            .map(|folder| (folder.to_owned(), Folder::default()))
            .collect();
        // `news.de.md` is the index of the news folder even before any page in it is translated.
        for page in pages.iter().filter(|page| !page.language.is_main()) {
            let same_name_folder = same_name_folder(page.name());
            if folders.contains_key(&same_name_folder[page.language.root.len()..]) {
                folders.entry(same_name_folder).or_default();
            }
        }
        let mut catalog = Self {
            relations: vec![Relations::default(); pages.len()],
            versions: versions(&pages),
            tags: tags_by_language(&pages),
            pages,
            folders,
        };
        let mut members = catalog.assign_folders();
        members.sort_by(|(one_folder, one), (other_folder, other)| {
            let (one, other) = (&catalog.pages[*one], &catalog.pages[*other]);
            by_date(one, other)
                .then(one_folder.cmp(other_folder))
                .then_with(|| by_weight(one, other))
        });
        catalog.list(&members);
        // The sort is stable, so each folder keeps the order from above.
        members.sort_by(|(one, _), (other, _)| one.cmp(other));
        catalog.join_neighbours(&members);
        catalog
    }

    /// Finds each folder's index page. Returns each listed page with the folder that it is a member
    /// of.
    fn assign_folders(&mut self) -> Vec<(String, usize)> {
        let mut members = Vec::new();
        for (index, page) in self.pages.iter().enumerate() {
            let (name, mut member_of) = (page.name(), Some(route::folder(page.name())));
            let same_name_folder = same_name_folder(name);
            let is_index = page.is_fallback_index || address::is_index(name);
            let stands_for = if is_index {
                route::folder(name)
            } else {
                &same_name_folder
            };
            self.relations[index].folder = route::folder(name).to_owned();
            if let Some(Folder {
                own_page: own_page @ None,
                ..
            }) = self.folders.get_mut(stands_for)
            {
                *own_page = Some(index);
                self.relations[index].folder = stands_for.to_owned();
                member_of = ancestors(stands_for).nth(1);
            }
            members.extend(
                member_of
                    .filter(|folder| page.is_listed() && folder.starts_with(&page.language.root))
                    .map(|folder| (folder.to_owned(), index)),
            );
        }
        members
    }

    /// Lists each member in its folder, and in the folders above, up to the first that has an index
    /// page.
    fn list(&mut self, members: &[(String, usize)]) {
        for (member_of, index) in members {
            let root = &self.pages[*index].language.root;
            for name in ancestors(member_of).take_while(|name| name.starts_with(root)) {
                let Some(folder) = self.folders.get_mut(name) else {
                    continue;
                };
                let membership = &mut self.relations[*index].membership;
                membership.get_or_insert_with(|| (name.to_owned(), folder.listed.len()));
                folder.listed.push(*index);
                if folder.own_page.is_some() {
                    self.relations[*index].parent = folder.own_page;
                    break;
                }
            }
        }
    }

    fn join_neighbours(&mut self, members: &[(String, usize)]) {
        for [(one_folder, one), (other_folder, other)] in members.array_windows() {
            let is_dated = [one, other].map(|&index| self.pages[index].settings.date.is_some());
            // Dated pages are listed newest first, but follow each other in time.
            let (first, second) = match is_dated {
                [true, true] if one_folder == other_folder => (*other, *one),
                [false, false] if one_folder == other_folder => (*one, *other),
                _ => continue,
            };
            self.relations[first].next = Some(second);
            self.relations[second].previous = Some(first);
        }
    }

    /// Adds a generated page, and returns its index. No folder lists it.
    pub fn add_generated(&mut self, page: Page, parent: Option<usize>) -> usize {
        let index = self.pages.len();
        if !self.versions.is_empty() {
            self.versions
                .entry(page.identity())
                .or_default()
                .push(index);
        }
        let folder = parent.map_or(page.language.root.as_str(), |parent| self.folder_of(parent));
        self.relations.push(Relations {
            folder: folder.to_owned(),
            parent,
            ..Relations::default()
        });
        self.pages.push(page);
        index
    }

    pub fn set_list_part(&mut self, index: usize, part: ListPart) {
        self.pages[index].list_part = Some(part);
    }

    /// Returns the tag that is spelt `name` among the pages of `language`.
    pub fn tag(&self, name: &str, language: &Language) -> Option<&Tag> {
        self.tags.get(&language.number)?.get(&tags::key(name))
    }

    /// Returns the indices of the pages that `query` lists on the page at `index`, or `None` if it
    /// names a folder that does not exist.
    pub fn select(&self, query: &ListQuery, index: usize) -> Option<Vec<usize>> {
        let language = &self.pages[index].language;
        let folder = query.folder.as_deref().unwrap_or(self.folder_of(index));
        let mut items = match &query.tag {
            None => self.indices_in(folder, language)?.to_vec(),
            Some(name) => self
                .tag(name, language)
                .map(|tag| tag.pages.clone())
                .unwrap_or_default(),
        };
        if query.tag.is_some() && query.folder.is_some() {
            let in_folder: HashSet<_> = self.indices_in(folder, language)?.iter().collect();
            items.retain(|item| in_folder.contains(item));
        }
        items.retain(|&item| item != index);
        items.truncate(query.limit());
        Some(items)
    }

    pub fn pages(&self) -> &[Page] {
        &self.pages
    }

    /// Returns the languages of the untranslated pages that are published among another language's.
    pub fn untranslated_languages(&self) -> Vec<&Language> {
        let all = self.pages.iter().map(|page| &*page.language);
        let mut untranslated: Vec<_> = all.filter(|language| language.is_untranslated).collect();
        untranslated.sort_by_key(|language| language.key());
        untranslated.dedup_by_key(|language| language.key());
        untranslated
    }

    /// Returns the folder whose pages the page at `index` lists.
    pub fn folder_of(&self, index: usize) -> &str {
        &self.relations[index].folder
    }

    /// Returns the previous page, the next page and the parent of the page at `index`.
    pub fn neighbours(&self, index: usize) -> [Option<&Page>; 3] {
        let Relations {
            previous,
            next,
            parent,
            ..
        } = self.relations[index];
        [previous, next, parent].map(|other| other.map(|other| &self.pages[other]))
    }

    /// Returns the folder that the page at `index` is a member of, and its position in that folder's
    /// list. A folder's own page is a member of the folder above.
    pub fn membership(&self, index: usize) -> Option<(&str, usize)> {
        let (folder, position) = self.relations[index].membership.as_ref()?;
        Some((folder, *position))
    }

    /// Returns the index of the page that lists the page at `index`.
    pub fn parent(&self, index: usize) -> Option<usize> {
        self.relations[index].parent
    }

    /// Returns the index of the folder's own page, if it has one.
    pub fn own_page(&self, folder: &str) -> Option<usize> {
        self.folders.get(folder)?.own_page
    }

    /// Returns the indices of the pages that `folder` lists, in order.
    pub fn listed(&self, folder: &str) -> &[usize] {
        self.folders
            .get(folder)
            .map_or(&[], |folder| &folder.listed)
    }

    /// Returns the page and its translations. On a site of one language, it returns nothing.
    pub fn versions_of(&self, page: &Page) -> impl Iterator<Item = &Page> + use<'_> {
        let indices = self.versions.get(&page.identity()).into_iter().flatten();
        indices.map(|&index| &self.pages[index])
    }

    /// Returns the pages of a folder, which is named from the top of `content/`, or `None` if there
    /// is no such folder. The pages in `language` are used, if the folder has any.
    pub fn listed_in(
        &self,
        folder: &str,
        language: &Language,
    ) -> Option<impl Iterator<Item = &Page> + use<'_>> {
        let indices = self.indices_in(folder, language)?;
        Some(indices.iter().map(|&index| &self.pages[index]))
    }

    fn indices_in(&self, folder: &str, language: &Language) -> Option<&[usize]> {
        let path = route::resolve("", folder)?;
        let path = if path.is_empty() { path } else { path + "/" };
        let plain = path.strip_prefix(&language.root).unwrap_or(&path);
        let translated = self.folders.get(&format!("{}{plain}", language.root));
        let folder = translated
            .filter(|folder| !folder.listed.is_empty())
            .or_else(|| self.folders.get(plain))
            .or(translated)?;
        Some(&folder.listed)
    }

    pub fn folder_names(&self) -> impl Iterator<Item = &str> {
        self.folders
            .keys()
            .map(|folder| folder.trim_end_matches('/'))
    }

    /// Returns the listed pages that have a date, newest first.
    pub fn dated(&self) -> Vec<&Page> {
        let mut dated: Vec<_> = self
            .pages
            .iter()
            .filter(|page| page.settings.date.is_some() && page.is_listed())
            .collect();
        dated.sort_by(|one, other| by_date(one, other));
        dated
    }
}

fn tags_by_language(pages: &[Page]) -> BTreeMap<usize, Tags> {
    let mut tagged: Vec<_> = pages
        .iter()
        .enumerate()
        .filter(|(_, page)| page.is_listed() && !page.settings.tags.is_empty())
        .collect();
    tagged.sort_by(|(_, one), (_, other)| {
        let by_language = one.language.number.cmp(&other.language.number);
        by_language
            .then_with(|| by_date(one, other))
            .then_with(|| by_weight(one, other))
    });
    let languages =
        tagged.chunk_by(|(_, one), (_, other)| one.language.number == other.language.number);
    languages
        .map(|pages| {
            (
                pages[0].1.language.number,
                tags::group(pages.iter().copied()),
            )
        })
        .collect()
}

fn versions(pages: &[Page]) -> HashMap<String, Vec<usize>> {
    let mut versions: HashMap<_, Vec<_>> = HashMap::new();
    if pages.iter().any(|page| !page.language.is_main()) {
        for (index, page) in pages.iter().enumerate() {
            versions.entry(page.identity()).or_default().push(index);
        }
    }
    versions
}

/// Returns `news/` for `news.md`, which is that folder's index just as `news/index.md` would be.
fn same_name_folder(name: &str) -> String {
    format!("{}/", route::markdown_stem(name).unwrap_or(name))
}

/// Returns a folder and those above it: `a/b/`, `a/`, and the empty path.
fn ancestors(folder: &str) -> impl Iterator<Item = &str> {
    std::iter::successors(Some(folder), |folder| {
        (!folder.is_empty()).then(|| route::parent(folder))
    })
}

/// Orders pages newest first, with the undated ones last.
fn by_date(one: &Page, other: &Page) -> Ordering {
    let age = |page: &Page| Reverse(page.settings.date.map(|date| date.instant));
    age(one).cmp(&age(other))
}

/// Orders pages by ascending weight, with the unweighted ones last. Ties keep the order of the
/// files' names.
fn by_weight(one: &Page, other: &Page) -> Ordering {
    let weight = |page: &Page| page.settings.weight.unwrap_or(f64::INFINITY);
    weight(one).total_cmp(&weight(other))
}
