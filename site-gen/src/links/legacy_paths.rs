//! Maps the addresses that other generators give pages to this generator's outputs, so that links
//! written for Jekyll, Hugo or Zola still work.

use std::collections::HashMap;

use crate::page::{Date, Page, address};
use crate::route;

/// The output for each path that another generator would have used. It is `None` for a path that
/// two files could have had.
pub struct LegacyPaths(HashMap<String, Option<String>>);

impl LegacyPaths {
    /// Builds the map. `files` are all of the site's outputs.
    pub fn new<'a>(pages: &[Page], files: impl Iterator<Item = &'a str>) -> Self {
        let of_pages = pages.iter().flat_map(|page| {
            paths_of(page)
                .into_iter()
                .map(|path| (path, page.output.as_str()))
        });
        // Jekyll drops the underscore of a collection's folder, and Hugo and Zola drop `static/`.
        let moved_files = files
            .filter(|file| route::file_name(file) != route::INDEX)
            .filter_map(|file| {
                let path = file
                    .strip_prefix('_')
                    .filter(|path| path.contains('/'))
                    .or(file.strip_prefix("static/"))?;
                Some((path.trim_end_matches(".html").to_owned(), file))
            });
        let mut outputs = HashMap::new();
        let mut add = |(path, output): (String, &str)| {
            let known = outputs
                .entry(path)
                .or_insert_with(|| Some(output.to_owned()));
            known.take_if(|first| first != output);
        };
        of_pages.for_each(&mut add);
        moved_files.for_each(add);
        Self(outputs)
    }

    pub fn find(&self, path: &str) -> Option<&str> {
        let path = path
            .strip_suffix("/index.html")
            .or(path.strip_suffix(".html"))
            .unwrap_or(path);
        // Jekyll puts a post's categories before its date.
        let from_year = path
            .rmatch_indices('/')
            .nth(3)
            .map(|(slash, _)| &path[slash + 1..]);
        let from_year = from_year.filter(|rest| rest.starts_with(|c: char| c.is_ascii_digit()));
        [Some(path), from_year]
            .into_iter()
            .flatten()
            .find_map(|path| self.0.get(path)?.as_deref())
    }
}

fn paths_of(page: &Page) -> Vec<String> {
    let name = page.name();
    let by_name = if address::is_index(name) {
        route::folder(name).trim_end_matches('/')
    } else {
        route::markdown_stem(name).unwrap_or(name)
    };
    let (folder, last) = (route::folder(by_name), route::file_name(by_name));
    let undated = Date::from_name(last).map_or(last, |(_, rest)| rest);
    let as_collection: Vec<_> = by_name
        .split('/')
        .map(|part| part.trim_start_matches('_'))
        .collect();
    let as_post = page
        .settings
        .date
        .map(|date| format!("{}/{undated}", date.in_digits().replace('-', "/")));
    let as_post_url_has_it = name.contains("_posts/").then(|| format!("_posts/{last}"));
    let as_hugo_has_it = by_name.to_lowercase().replace(' ', "-");
    let as_zola_has_it = format!("{folder}{undated}");
    let by_output = page
        .output
        .trim_end_matches("/index.html")
        .trim_end_matches(".html");
    let paths = [
        by_name.to_owned(),
        by_output.to_owned(),
        as_collection.join("/"),
        as_hugo_has_it,
        as_zola_has_it,
    ];
    paths
        .into_iter()
        .chain(as_post)
        .chain(as_post_url_has_it)
        .collect()
}
