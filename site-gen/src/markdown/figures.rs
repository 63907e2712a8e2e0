//! Turns a picture that has a title, and is alone in its paragraph, into a figure with a caption.

use pulldown_cmark::{Event, Tag, TagEnd};

use super::SpannedEvent;
use crate::{formula, html};

/// Returns whether there was any such picture.
pub(super) fn add_captions(events: &mut [SpannedEvent<'_>]) -> bool {
    let mut has_any = false;
    for start in 0..events.len() {
        let [
            (Event::Start(Tag::Paragraph), _),
            (Event::Start(Tag::Image { title, .. }), _),
            rest @ ..,
        ] = &mut events[start..]
        else {
            continue;
        };
        let image_end = rest
            .iter()
            .position(|(event, _)| *event == Event::End(TagEnd::Image));
        if let Some((after @ Event::End(TagEnd::Paragraph), _)) =
            image_end.and_then(|end| rest.get_mut(end + 1))
            && !title.trim().is_empty()
        {
            let mut caption = std::mem::replace(title, "".into()).into_string();
            formula::text::flatten(&mut caption);
            let caption = html::prose(&caption);
            *after = Event::Html(format!("<figcaption>{caption}</figcaption></figure>\n").into());
            events[start].0 = Event::Html("<figure class=\"picture\">".into());
            has_any = true;
        }
    }
    has_any
}
