//! All pages, in their folders and in order.

use std::cmp::{Ordering, Reverse};
use std::collections::{BTreeMap, HashMap, HashSet};

use super::{Page, address};
use crate::language::Language;
use crate::route;

pub struct Catalog {
    pages: Vec<Page>,
    /// By path inside `content/`, which ends in `/` unless it is empty.
    folders: BTreeMap<String, Folder>,
    /// For each page.
    relations: Vec<Relations>,
    /// The pages that have each identity. Empty on a site of one language.
    versions: HashMap<String, Vec<usize>>,
}

/// Pages are given by their index.
#[derive(Default)]
struct Folder {
    own_page: Option<usize>,
    /// Its pages, its subfolders' own pages, and the pages of the subfolders that have none.
    listed: Vec<usize>,
}

#[derive(Clone, Default)]
struct Relations {
    /// The folder that the page stands for, or else the one that it is in.
    folder: String,
    parent: Option<usize>,
    previous: Option<usize>,
    next: Option<usize>,
}

impl Catalog {
    /// The folders of the files `held_back` are known too, so that one with only drafts can be
    /// listed.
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
        // `news.de.md` stands for the news even before any of it is translated.
        for page in pages.iter().filter(|page| !page.language.is_main()) {
            let same_name_folder = same_name_folder(page.name());
            if folders.contains_key(&same_name_folder[page.language.root.len()..]) {
                folders.entry(same_name_folder).or_default();
            }
        }
        let mut catalog = Self {
            relations: vec![Relations::default(); pages.len()],
            versions: versions(&pages),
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
        // Stable, so that each folder keeps that order.
        members.sort_by(|(one, _), (other, _)| one.cmp(other));
        catalog.join_neighbours(&members);
        catalog
    }

    /// Returns each listed page with the folder that it is a member of.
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

    fn list(&mut self, members: &[(String, usize)]) {
        for (member_of, index) in members {
            let root = &self.pages[*index].language.root;
            for name in ancestors(member_of).take_while(|name| name.starts_with(root)) {
                let Some(folder) = self.folders.get_mut(name) else {
                    continue;
                };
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

    pub fn pages(&self) -> &[Page] {
        &self.pages
    }

    /// The languages of the pages that stand untranslated among another language's.
    pub fn untranslated_languages(&self) -> Vec<&Language> {
        let all = self.pages.iter().map(|page| &*page.language);
        let mut untranslated: Vec<_> = all.filter(|language| language.is_untranslated).collect();
        untranslated.sort_by_key(|language| language.key());
        untranslated.dedup_by_key(|language| language.key());
        untranslated
    }

    /// The folder whose pages the page at `index` lists.
    pub fn folder_of(&self, index: usize) -> &str {
        &self.relations[index].folder
    }

    /// The previous page, the next, and the one that lists it.
    pub fn neighbours(&self, index: usize) -> [Option<&Page>; 3] {
        let Relations {
            previous,
            next,
            parent,
            ..
        } = self.relations[index];
        [previous, next, parent].map(|other| other.map(|other| &self.pages[other]))
    }

    /// The page and its translations, if the site has several languages.
    pub fn versions_of(&self, page: &Page) -> impl Iterator<Item = &Page> + use<'_> {
        let indices = self.versions.get(&page.identity()).into_iter().flatten();
        indices.map(|&index| &self.pages[index])
    }

    /// The pages of a folder, named from the top of `content/`: those in `language`, if it has
    /// any. `None` if there is no such folder.
    pub fn listed_in(
        &self,
        folder: &str,
        language: &Language,
    ) -> Option<impl Iterator<Item = &Page> + use<'_>> {
        let path = route::resolve("", folder)?;
        let path = if path.is_empty() { path } else { path + "/" };
        let plain = path.strip_prefix(&language.root).unwrap_or(&path);
        let translated = self.folders.get(&format!("{}{plain}", language.root));
        let folder = translated
            .filter(|folder| !folder.listed.is_empty())
            .or_else(|| self.folders.get(plain))
            .or(translated)?;
        Some(folder.listed.iter().map(|&index| &self.pages[index]))
    }

    pub fn folder_names(&self) -> impl Iterator<Item = &str> {
        self.folders
            .keys()
            .map(|folder| folder.trim_end_matches('/'))
    }

    /// Newest first.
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

fn versions(pages: &[Page]) -> HashMap<String, Vec<usize>> {
    let mut versions: HashMap<_, Vec<_>> = HashMap::new();
    if pages.iter().any(|page| !page.language.is_main()) {
        for (index, page) in pages.iter().enumerate() {
            versions.entry(page.identity()).or_default().push(index);
        }
    }
    versions
}

/// `news.md` stands for `news/` just as `news/index.md` does.
fn same_name_folder(name: &str) -> String {
    format!("{}/", route::markdown_stem(name).unwrap_or(name))
}

/// `a/b/`, `a/`, and the top.
fn ancestors(folder: &str) -> impl Iterator<Item = &str> {
    std::iter::successors(Some(folder), |folder| {
        (!folder.is_empty()).then(|| route::parent(folder))
    })
}

/// Newest first, and undated last.
fn by_date(one: &Page, other: &Page) -> Ordering {
    let age = |page: &Page| Reverse(page.settings.date.map(|date| date.instant));
    age(one).cmp(&age(other))
}

/// Lightest first, and those with no weight last. Ties keep the order of the files' names.
fn by_weight(one: &Page, other: &Page) -> Ordering {
    let weight = |page: &Page| page.settings.weight.unwrap_or(f64::INFINITY);
    weight(one).total_cmp(&weight(other))
}
