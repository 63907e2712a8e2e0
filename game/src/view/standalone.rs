//! Renders a board as an SVG document that needs no stylesheet. The theme's styles for each class
//! are written on the shapes as attributes.

use engine::rules::Record;

use super::geometry::{HALF, extent};
use super::{BoardView, Element, Node, Purpose, el};
use crate::session::{Lineup, Pen};

const PAPER: &str = "#fffefb";
const INK: &str = "#211d2b";
const SOFT_INK: &str = "#5d5669";
/// Each pen's CSS class, colour and tint.
const PENS: [(&str, &str, &str); 4] = [
    ("purple", "#6d28d9", "#e9ddfb"),
    ("teal", "#0f766e", "#d3f1ec"),
    ("amber", "#7a5e00", "#fdeab0"),
    ("crimson", "#770d26", "#f9c9c9"),
];

/// Returns the SVG document for `record`. `starts` is the first seat's colour.
pub fn standalone_svg(record: &Record, starts: Pen) -> String {
    let lineup = Lineup::of_friends(record.state(), starts);
    let view = BoardView {
        purpose: Purpose::Diagram,
        ..BoardView::coloured_from_move(record, lineup.into(), 0)
    };
    let (width, height) = extent(record.state().size());
    // Without a background of its own, the dark lines would be invisible on a dark page.
    let paper = el("rect", "")
        .attr("x", -HALF)
        .attr("y", -HALF)
        .attr("width", width)
        .attr("height", height)
        .attr("fill", PAPER);
    let mut svg = inline_styles(view.picture(), SOFT_INK, "none");
    svg.children.insert(0, paper.into());
    let svg = svg
        .attr("xmlns", "http://www.w3.org/2000/svg")
        .attr("width", width / 2)
        .attr("height", height / 2)
        .attr("fill", "none")
        .attr("stroke-linecap", "round")
        .attr("font-family", "sans-serif")
        .attr("text-anchor", "middle");
    svg.to_string()
}

/// Replaces the classes of `element` and its descendants with presentation attributes. `pen` and
/// `tint` are the colours inherited from the enclosing group.
fn inline_styles(mut element: Element, pen: &str, tint: &str) -> Element {
    let classes = element.get("class").unwrap_or_default().to_owned();
    let has = |class| classes.split(' ').any(|own| own == class);
    let own_pen = PENS.into_iter().find(|(class, ..)| has(*class));
    let (pen, tint) = own_pen.map_or((pen, tint), |(_, pen, tint)| (pen, tint));
    element.attributes.retain(|(name, _)| *name != "class");
    for child in std::mem::take(&mut element.children) {
        element = match child {
            Node::Element(inner) => element.child(inline_styles(inner, pen, tint)),
            text => element.child(text),
        };
    }
    let stroked = |element: Element, colour, width| {
        element.attr("stroke", colour).attr("stroke-width", width)
    };
    match element.tag {
        _ if has("dab-stroke") => stroked(element, pen, 10),
        _ if has("dab-outline") => stroked(element, tint, 28),
        _ if has("dab-dots") => stroked(element, INK, 19),
        _ if has("dab-box") => element.attr("font-size", 27).attr("font-weight", "bold"),
        "rect" => element.attr("fill", tint),
        "text" => element.attr("fill", pen).attr("dy", "0.35em"),
        _ => element,
    }
}
