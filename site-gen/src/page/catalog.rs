//! The catalog of all published pages: which folder lists each page, in what order, and which pages
//! are translations of one another.

use std::cmp::{Ordering, Reverse};
use std::collections::{BTreeMap, HashMap, HashSet};

use jiff::Timestamp;

use super::tags::{self, Tag, Tags};
use super::{ListPart, ListQuery, Page, address};
use crate::language::{Language, Languages};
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
    /// The main language's pages that another language lists for want of a translation, by that
    /// language's number.
    untranslated: BTreeMap<usize, Vec<usize>>,
    /// The generated page that lists the top folder, by the number of each language that has one.
    pub contents_pages: BTreeMap<usize, usize>,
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

/// A page's place in the folders of one language.
struct Entry {
    index: usize,
    /// The page's name as if it were in that language, such as `de/faq.md`.
    name: String,
    root_length: usize,
    /// Whether the page is in another language. Its relations then come from its own entry.
    is_untranslated: bool,
}

/// An entry, with the folder that it is a member of.
type Member<'a> = (&'a str, &'a Entry);

impl Catalog {
    /// Builds the catalog. The folders of the `unpublished` files are included, so that a `pages`
    /// block can name a folder that has only drafts.
    pub fn new(pages: Vec<Page>, unpublished: &[&str], languages: &Languages) -> Self {
        let versions = versions(&pages);
        let untranslated = untranslated(&pages, &versions, languages);
        let entries = entries(&pages, &untranslated, languages);
        let mut catalog = Self {
            relations: vec![Relations::default(); pages.len()],
            folders: folders(&entries, unpublished),
            tags: tags_by_language(&pages),
            contents_pages: BTreeMap::new(),
            versions,
            untranslated,
            pages,
        };
        let mut members = catalog.assign_folders(&entries);
        members.sort_by(|one, other| {
            let page = |(_, entry): &Member<'_>| &catalog.pages[entry.index];
            (catalog.time_of(other).cmp(&catalog.time_of(one)))
                .then_with(|| alphanumeric_sort::compare_str(one.0, other.0))
                .then_with(|| by_weight(page(one), page(other)))
        });
        catalog.list(&members);
        // The sort is stable, so each folder keeps the order from above.
        members.sort_by_key(|(folder, _)| *folder);
        catalog.join_neighbours(&members);
        catalog
    }

    /// Returns the time that a member is ordered by. A lesson keeps its place, whatever its date.
    fn time_of(&self, (folder, entry): &Member<'_>) -> Option<Timestamp> {
        let date = self.pages[entry.index].settings.date?;
        let is_course = |index: usize| self.pages[index].settings.is_course;
        (!self.own_page(folder).is_some_and(is_course)).then_some(date.instant)
    }

    /// Finds each folder's index page, and returns the entries that are listed.
    fn assign_folders<'a>(&mut self, entries: &'a [Entry]) -> Vec<Member<'a>> {
        let mut members = Vec::new();
        for entry in entries {
            let (page, name) = (&self.pages[entry.index], entry.name.as_str());
            let (mut folder, mut member_of) = (route::folder(name), Some(route::folder(name)));
            let same_name_folder = same_name_folder(name);
            let is_index = page.is_fallback_index || address::is_index(name);
            let stands_for = if is_index { folder } else { &same_name_folder };
            if let Some(Folder {
                own_page: own_page @ None,
                ..
            }) = self.folders.get_mut(stands_for)
            {
                *own_page = Some(entry.index);
                member_of = ancestors(route::folder(name)).nth(usize::from(is_index));
                folder = stands_for;
            }
            if !entry.is_untranslated {
                self.relations[entry.index].folder = folder.to_owned();
            }
            let is_listed = |folder: &&str| page.is_listed() && folder.len() >= entry.root_length;
            members.extend(member_of.filter(is_listed).map(|folder| (folder, entry)));
        }
        members
    }

    /// Lists each member in its folder, and in the folders above, up to the first that has an index
    /// page.
    fn list(&mut self, members: &[Member<'_>]) {
        for &(member_of, entry) in members {
            for name in ancestors(member_of).take_while(|name| name.len() >= entry.root_length) {
                let Some(folder) = self.folders.get_mut(name) else {
                    continue;
                };
                if !entry.is_untranslated {
                    let relations = &mut self.relations[entry.index];
                    let position = folder.listed.len();
                    (relations.membership).get_or_insert_with(|| (name.to_owned(), position));
                    relations.parent = folder.own_page;
                }
                folder.listed.push(entry.index);
                if folder.own_page.is_some() {
                    break;
                }
            }
        }
    }

    fn join_neighbours(&mut self, members: &[Member<'_>]) {
        for pair @ [(one_folder, one), (other_folder, other)] in members.array_windows() {
            let is_dated = pair.map(|member| self.time_of(&member).is_some());
            // Dated pages are listed newest first, but follow each other in time.
            let (first, second) = match is_dated {
                [true, true] if one_folder == other_folder => (other, one),
                [false, false] if one_folder == other_folder => (one, other),
                _ => continue,
            };
            if !first.is_untranslated {
                self.relations[first.index].next = Some(second.index);
            }
            if !second.is_untranslated {
                self.relations[second.index].previous = Some(first.index);
            }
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

    pub fn contents_page(&self, language: &Language) -> Option<&Page> {
        Some(&self.pages[*self.contents_pages.get(&language.number)?])
    }

    /// Returns the tag that is spelt `name` among the pages of `language`.
    pub fn tag(&self, name: &str, language: &Language) -> Option<&Tag> {
        self.tags.get(&language.number)?.get(&tags::key(name))
    }

    /// Returns the indices of the pages that `query` lists on the page at `index`, or `None` if it
    /// names a folder that does not exist.
    pub fn select(&self, query: &ListQuery, index: usize) -> Option<Vec<usize>> {
        let language = &self.pages[index].language;
        if let Some(names) = &query.only {
            return Some(
                names
                    .iter()
                    .filter_map(|name| self.find(name, language))
                    .collect(),
            );
        }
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

    /// Returns the index of the page whose file is `name`, or of its translation into `language`.
    pub fn find(&self, name: &str, language: &Language) -> Option<usize> {
        let name = name.trim_start_matches('/');
        let with_name = |root: &str| {
            let name = format!("{root}{name}");
            self.pages.iter().position(|page| page.name() == name)
        };
        with_name(&language.root).or_else(|| with_name(""))
    }

    pub fn pages(&self) -> &[Page] {
        &self.pages
    }

    /// Returns the pages that `language` lists for want of a translation.
    pub fn untranslated(&self, language: &Language) -> impl Iterator<Item = &Page> + use<'_> {
        let indices = self.untranslated.get(&language.number).into_iter();
        indices.flatten().map(|&index| &self.pages[index])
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

fn untranslated(
    pages: &[Page],
    versions: &HashMap<String, Vec<usize>>,
    languages: &Languages,
) -> BTreeMap<usize, Vec<usize>> {
    let lacking = |number: usize| {
        let is_in_it = |&index: &usize| pages[index].language.number == number;
        let lacks_it = |&index: &usize| {
            let page = &pages[index];
            page.language.is_main()
                && page.is_listed()
                && !versions[&page.identity()].iter().any(is_in_it)
        };
        let is_used = (0..pages.len()).any(|index| is_in_it(&index));
        is_used.then(|| (number, (0..pages.len()).filter(lacks_it).collect()))
    };
    let others = languages.iter().filter(|language| !language.is_main());
    others
        .filter(|language| language.lists_untranslated)
        .filter_map(|language| lacking(language.number))
        .collect()
}

/// Returns the entries of all languages, in the order of their names, with `2` before `10`.
fn entries(
    pages: &[Page],
    untranslated: &BTreeMap<usize, Vec<usize>>,
    languages: &Languages,
) -> Vec<Entry> {
    let entry = |index: usize, language: &Language| Entry {
        index,
        name: format!("{}{}", language.root, pages[index].name_without_language()),
        root_length: language.root.len(),
        is_untranslated: pages[index].language.number != language.number,
    };
    let own = (0..pages.len()).map(|index| entry(index, &pages[index].language));
    let mut entries: Vec<_> = own.collect();
    for language in languages.iter() {
        let indices = untranslated.get(&language.number).into_iter().flatten();
        entries.extend(indices.map(|&index| entry(index, language)));
    }
    entries.sort_by(|one, other| alphanumeric_sort::compare_str(&one.name, &other.name));
    entries
}

/// Returns every folder that holds one of these files, with nothing listed yet.
fn folders(entries: &[Entry], unpublished: &[&str]) -> BTreeMap<String, Folder> {
    let names = entries.iter().map(|entry| entry.name.as_str());
    let direct: HashSet<_> = (names.chain(unpublished.iter().copied()))
        .map(route::folder)
        .collect();
    let mut folders: BTreeMap<_, _> = direct
        .into_iter()
        .flat_map(ancestors)
        .map(|folder| (folder.to_owned(), Folder::default()))
        .collect();
    // `news.de.md` is the index of the news folder even before any page in it is translated.
    for entry in entries.iter().filter(|entry| entry.root_length > 0) {
        let same_name_folder = same_name_folder(&entry.name);
        if folders.contains_key(&same_name_folder[entry.root_length..]) {
            folders.entry(same_name_folder).or_default();
        }
    }
    folders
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
