//! Writes a formula as plain text, such as `(a + b)/2` or `x²`, for titles, summaries and speech.
//! It uses only signs, so it suits every language.

use game::site::RichNode;
use unicode_normalization::UnicodeNormalization;

/// The characters that have a raised or a lowered form, and those forms.
const RAISED: (&str, &str) = ("0123456789+−n′″∘", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻ⁿ′″°");
const LOWERED: (&str, &str) = ("0123456789+−ijkn", "₀₁₂₃₄₅₆₇₈₉₊₋ᵢⱼₖₙ");
const RELATIONS: &str = "=≠<>≤≥≈≡→⇒⇔↦∈∉⊂⊆";
const OPERATORS: &str = "+−±×·⋅÷∪∩⊕";

pub(super) fn write(nodes: &[RichNode]) -> String {
    let text = row(nodes);
    let text = text.split_whitespace().collect::<Vec<_>>().join(" ");
    text.replace("( ", "(").replace(" )", ")")
}

fn row(nodes: &[RichNode]) -> String {
    let mut text = String::new();
    for (index, node) in nodes.iter().enumerate() {
        let part = one(node);
        let follows_operand = text.ends_with(|c: char| !"([{ ".contains(c));
        let tag = match node {
            RichNode::Element(tag, ..) => tag.as_str(),
            RichNode::Text(_) => "",
        };
        text += &match tag {
            "mo" if RELATIONS.contains(&part) || follows_operand && OPERATORS.contains(&part) => {
                format!(" {part} ")
            }
            "mo" if part == ","
                && !matches!(nodes.get(index + 1), Some(RichNode::Element(tag, ..)) if tag == "mn") =>
            {
                ", ".to_owned()
            }
            // Without the spaces, one and a half would read as eleven halves.
            "mfrac" if follows_operand => format!(" {part} "),
            "mfrac" | "msqrt" | "mroot" | "munder" | "munderover" if index + 1 < nodes.len() => {
                part + " "
            }
            _ => part,
        };
    }
    text
}

fn one(node: &RichNode) -> String {
    let (tag, attributes, children) = match node {
        RichNode::Text(text) => return text.chars().map(plain_letter).collect(),
        RichNode::Element(tag, attributes, children) => (tag.as_str(), attributes, children),
    };
    let has = |wanted: &str| attributes.iter().any(|(name, _)| name == wanted);
    let joined = |separator| {
        let parts: Vec<_> = children.iter().map(one).collect();
        let parts = parts
            .iter()
            .map(|part| part.trim())
            .filter(|part| !part.is_empty());
        parts.collect::<Vec<_>>().join(separator)
    };
    match (tag, &children[..]) {
        // A binomial coefficient has the mark that UnicodeMath gives it. A comma would make it a point.
        ("mfrac", [_, _]) if has("linethickness") => joined(" ¦ "),
        ("mfrac", [top, bottom]) => format!("{}/{}", grouped(&one(top)), grouped(&one(bottom))),
        ("msqrt", _) => format!("√{}", grouped(&row(children))),
        ("mroot", [base, index]) => {
            format!("{}√{}", script(index, '^', RAISED), grouped(&one(base)))
        }
        // The converter draws \overline with a low line, which in text would underline.
        ("mover", [base, line]) if one(line) == "\u{332}" => one(base)
            .chars()
            .flat_map(|letter| [letter, '\u{305}'])
            .collect(),
        ("mover", _) if has("accent") => joined(""),
        ("msup" | "mover", [base, above]) => one(base) + &script(above, '^', RAISED),
        ("msub" | "munder", [base, below]) => one(base) + &script(below, '_', LOWERED),
        ("msubsup" | "munderover", [base, below, above]) => {
            one(base) + &script(below, '_', LOWERED) + &script(above, '^', RAISED)
        }
        ("mtable", _) => joined("; "),
        ("mtr", _) => joined(" "),
        ("mspace", _) if has("width") => " ".to_owned(),
        ("mphantom", _) => String::new(),
        // The name of a function, such as "sin", is set apart from its argument.
        ("mi" | "mo", [RichNode::Text(name)])
            if name.len() > 1 && name.bytes().all(|c| c.is_ascii_alphabetic()) =>
        {
            format!(" {name} ")
        }
        _ => row(children),
    }
}

/// Replaces a bold or an italic letter, which screen readers spell out or skip, with a plain one.
fn plain_letter(letter: char) -> char {
    match letter {
        '\u{1d400}'..='\u{1d7ff}' => letter.nfkc().next().unwrap_or(letter),
        // These are the invisible operators.
        '\u{2061}'..='\u{2064}' => ' ',
        _ => letter,
    }
}

/// Writes a power or an index in small characters if Unicode has them, and otherwise after `mark`.
fn script(node: &RichNode, mark: char, (usual, small): (&str, &str)) -> String {
    let text = one(node).replace(' ', "");
    let shrink = |c| {
        small
            .chars()
            .nth(usual.chars().position(|known| known == c)?)
    };
    let shrunk: Option<String> = text.chars().map(shrink).collect();
    shrunk.unwrap_or_else(|| format!("{mark}{}", grouped(&text)))
}

/// Puts brackets around anything but a number or a single letter.
fn grouped(text: &str) -> String {
    let text = text.trim();
    let bare = text.trim_end_matches(|c| RAISED.1.contains(c) || LOWERED.1.contains(c));
    match bare.chars().count() <= 1 || bare.chars().all(|c| c.is_ascii_digit() || c == '.') {
        true => text.to_owned(),
        false => format!("({text})"),
    }
}
