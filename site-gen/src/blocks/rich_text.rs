//! Reads the texts of a block that may hold formulas: captions, notes, prompts and explanations.

use game::site::{RichNode, RichText};

use super::Blocks;
use crate::formula::text::{has_lost_command, to_rich_text};
use crate::source::Fields;

impl Blocks<'_> {
    /// Reads the text of `key`.
    pub(super) fn rich_text(
        &mut self,
        fields: &mut Fields<'_>,
        key: &'static str,
    ) -> Option<RichText> {
        let text = fields.text(key)?;
        check_quotes(fields, key);
        Some(self.convert_formulas(&text, fields, key))
    }

    /// Converts the formulas in `text`, which is the value of `key` or a part of it.
    pub(super) fn convert_formulas(
        &mut self,
        text: &str,
        fields: &mut Fields<'_>,
        key: &str,
    ) -> RichText {
        let rich = to_rich_text(text).unwrap_or_else(|diagnostic| {
            fields.report(diagnostic, fields.span(key));
            RichText::default()
        });
        self.needs.formulas |= !rich.nodes.is_empty();
        collect_styles(&rich.nodes, &mut self.needs.formula_styles);
        rich
    }
}

fn collect_styles(nodes: &[RichNode], styles: &mut Vec<String>) {
    for node in nodes {
        if let RichNode::Element(_, attributes, children) = node {
            let own = attributes.iter().filter(|(name, _)| name == "style");
            styles.extend(own.map(|(_, style)| style.clone()));
            collect_styles(children, styles);
        }
    }
}

/// Reports a formula in the value of `key` that double quotes have changed.
pub(super) fn check_quotes(fields: &mut Fields<'_>, key: &str) {
    if fields.written_values(key).into_iter().any(has_lost_command) {
        fields.reject(
            key,
            "in double quotes, this formula loses its backslashes",
            "put the text in single quotes, as '$2 \\times 3$'",
        );
    }
}
