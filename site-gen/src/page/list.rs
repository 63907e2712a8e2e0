//! Describes a list of pages, and the part of a long list that one page shows.

use std::sync::Arc;

use crate::source::Fields;

/// News is read a little at a time, but a table of contents is best seen whole.
const DATED_PER_PAGE: usize = 20;
const UNDATED_PER_PAGE: usize = 100;

pub const ONLY_EXAMPLE: &str = "[\"about.md\", \"news/index.md\"]";

/// What a `pages` block asks for.
#[derive(Clone, Default, PartialEq, Eq)]
pub struct ListQuery {
    pub folder: Option<String>,
    pub tag: Option<String>,
    /// The files of the pages to list, in order, in place of a folder's.
    pub only: Option<Vec<String>>,
    limit: Option<usize>,
    per_page: Option<usize>,
}

impl ListQuery {
    pub fn read(fields: &mut Fields<'_>) -> Self {
        Self {
            folder: fields.text("folder"),
            tag: fields.text("tag"),
            only: fields.get_with_example("only", ONLY_EXAMPLE),
            limit: fields.get_with_example("limit", "5"),
            per_page: fields.get_with_example("per_page", "10"),
        }
    }

    pub fn of_tag(tag: &str) -> Self {
        Self {
            tag: Some(tag.to_owned()),
            ..Self::default()
        }
    }

    pub fn limit(&self) -> usize {
        self.limit.unwrap_or(usize::MAX)
    }

    /// Returns the most items that one page shows.
    pub fn per_page(&self, is_dated: bool) -> usize {
        match (self.per_page, self.limit) {
            (Some(0), _) | (None, Some(_)) => usize::MAX,
            (Some(chosen), _) => chosen,
            (None, None) if is_dated => DATED_PER_PAGE,
            (None, None) => UNDATED_PER_PAGE,
        }
    }
}

/// A list that is spread over one or more pages.
pub struct SplitList {
    pub query: ListQuery,
    /// The catalog's indices of all the listed pages.
    pub items: Vec<usize>,
    pub per_page: usize,
    /// The output of the page that shows each part.
    pub outputs: Vec<String>,
}

pub struct ListPart {
    pub list: Arc<SplitList>,
    /// The part's index in the list's `outputs`.
    pub number: usize,
}
