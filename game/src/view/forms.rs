//! Labelled controls, and panels that fold away.

use super::{Element, ElementRef, Field, Node, el};

pub fn fold<A>(title: String, content: impl Into<Node<A>>) -> Element<A> {
    el("details", "dab-fold")
        .child(el("summary", "").child(title))
        .child(content)
}

pub fn labelled<A>(label: String, control: Element<A>) -> Element<A> {
    el("label", "dab-field")
        .child(el("span", "").child(label))
        .child(control)
}

/// Returns a `<select>`. Each of `options` is a value and its label.
pub fn select<A>(
    field: Field,
    chosen: &str,
    options: impl IntoIterator<Item = (String, String)>,
) -> Element<A> {
    let option = |(value, label): (String, String)| {
        el("option", "")
            .attr_if(value == chosen, "selected", "")
            .attr("value", value)
            .child(label)
    };
    el("select", "")
        .is(ElementRef::Field(field))
        .children(options.into_iter().map(option))
}

/// Returns a read-only field of text to copy, for when the clipboard cannot be used.
pub fn output<A>(text: &str) -> Element<A> {
    el("textarea", "")
        .is(ElementRef::Field(Field::Output))
        .attr("readonly", "")
        .attr("rows", 2)
        .attr("value", text)
}

pub fn link<A>(label: String, href: &str) -> Element<A> {
    el("a", "").attr("href", href).child(label)
}
