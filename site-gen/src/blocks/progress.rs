//! Renders the `progress` block, which shows how many of this page's puzzles, or of a folder's
//! lessons, the visitor has finished.

use game::site::{Milestone, ProgressOptions, WidgetSpec};

use super::{Blocks, Kind, SiteContext, card_board, pages, puzzle};
use crate::page::Page;
use crate::source::Fields;

pub(super) fn render(
    blocks: &mut Blocks<'_>,
    number: usize,
    fields: &mut Fields<'_>,
) -> Option<String> {
    let (site, folder) = (blocks.site, fields.text("folder"));
    let next_course = fields.spanned_text("next").and_then(|name| {
        let course = &site.catalog.pages()[pages::find(blocks, &name, fields)?];
        Some((pages::title(course, blocks.page()), course.url()))
    });
    let milestones: Vec<_> = match &folder {
        Some(folder) => {
            let Some(lessons) = pages::others_in(blocks, folder) else {
                pages::reject_folder(blocks, folder, fields);
                return None;
            };
            lessons
                .map(|page| lesson(site, page, blocks.page()))
                .collect()
        }
        None => puzzles(site, blocks.page()),
    };
    if milestones.iter().all(|one| one.puzzles.is_empty()) {
        let fix = "add `puzzle` blocks to this page, or name a `folder` whose pages have some";
        fields.reject("folder", "there are no puzzles to count", fix);
        return None;
    }
    let options = ProgressOptions {
        are_pages: folder.is_some(),
        milestones,
        next_course,
    };
    Some(blocks.widget(WidgetSpec::Progress(options), format!("_progress-{number}")))
}

fn lesson(site: &SiteContext<'_>, page: &Page, listed_on: &Page) -> Milestone {
    Milestone {
        title: pages::title(page, listed_on),
        description: page.settings.description.clone(),
        url: page.url(),
        board: card_board::of(site, page).map(Into::into),
        puzzles: ids(site, page).collect(),
    }
}

fn puzzles(site: &SiteContext<'_>, page: &Page) -> Vec<Milestone> {
    let milestone = |(id, number)| Milestone {
        url: format!("#{}", puzzle::anchor(number)),
        puzzles: vec![id],
        ..Milestone::default()
    };
    ids(site, page).zip(1..).map(milestone).collect()
}

/// Returns the ids of the page's puzzles. An invalid puzzle is skipped here, and is reported when
/// its own page is rendered.
fn ids(site: &SiteContext<'_>, page: &Page) -> impl Iterator<Item = String> {
    (site.fields_of(page).into_iter())
        .filter(|(kind, _)| *kind == Kind::Puzzle)
        .filter_map(|(_, mut fields)| puzzle::id(site.proofs, &mut fields))
}
