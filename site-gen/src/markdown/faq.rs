//! Builds FAQPage JSON-LD from a page's Markdown. Each heading that ends in `?` is a question.

use pulldown_cmark::{Event, Tag, TagEnd};
use serde_json::json;

use super::{parse, plain_text};
use crate::source::Source;

/// Returns JSON that is safe inside a `<script>`, or `None` if the page has no questions.
pub fn json_ld(source: &Source, body_start: usize) -> Option<String> {
    let mut in_code = false;
    let prose = parse(source, body_start)
        .map(|(event, _)| event)
        .filter(|event| {
            in_code = matches!(event, Event::Start(Tag::CodeBlock(_)))
                || in_code && *event != Event::End(TagEnd::CodeBlock);
            !in_code
        });
    let events: Vec<_> = prose.collect();
    let sections = events
        .split(|event| matches!(event, Event::Start(Tag::Heading { .. })))
        .skip(1);
    let questions = sections.filter_map(|section| {
        let (heading, text) = section.split_at(section.iter().position(|event| matches!(event, Event::End(TagEnd::Heading(_))))?);
        let (question, answer) = (plain_text(heading.iter()), plain_text(text.iter()));
        (question.ends_with(['?', '？', '؟']) && !answer.is_empty())
            .then(|| json!({ "@type": "Question", "name": question, "acceptedAnswer": { "@type": "Answer", "text": answer } }))
    });
    let questions: Vec<_> = questions.collect();
    let page = (!questions.is_empty()).then(
        || json!({ "@context": "https://schema.org", "@type": "FAQPage", "mainEntity": questions }),
    )?;
    Some(
        page.to_string()
            .replace('<', "\\u003c")
            .replace('>', "\\u003e")
            .replace('&', "\\u0026"),
    )
}
