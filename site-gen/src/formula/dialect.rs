//! Adds the common LaTeX that KaTeX and MathJax accept, and that the converter lacks.

use std::borrow::Cow;
use std::sync::LazyLock;

use math_core::{LatexToMathML, MathCoreConfig};

const MACROS: [(&str, &str); 5] = [
    ("boxed", r"\begin{array}{|c|}\hline #1 \\ \hline\end{array}"),
    ("LaTeX", r"\text{LaTeX}"),
    ("substack", r"\begin{subarray}{c}#1\end{subarray}"),
    ("TeX", r"\text{TeX}"),
    ("textcolor", r"{\color{#1}#2}"),
];
const NUMBERED: [&str; 5] = ["{align}", "{align*}", "{equation", "{gather}", "{multline"];

pub(super) static CONVERTER: LazyLock<LatexToMathML> = LazyLock::new(|| {
    let macros = MACROS.map(|(name, body)| (name.to_owned(), body.to_owned()));
    let config = MathCoreConfig {
        macros: macros.into(),
        ..MathCoreConfig::default()
    };
    LatexToMathML::new(config).expect("the built-in macros are valid")
});

/// Rewrites what a macro cannot stand for.
pub(super) fn rewrite(latex: &str) -> Cow<'_, str> {
    let mut latex = match latex.contains('%') {
        true => Cow::from(escape_percentages(latex)),
        false => Cow::from(latex),
    };
    if latex.contains(r"\mbox") {
        latex = latex.replace(r"\mbox", r"\text").into();
    }
    if latex.contains(r"\begin{split}") {
        latex = latex.replace("{split}", "{aligned}").into();
    }
    if latex.contains(r"\tag") && !NUMBERED.iter().any(|name| latex.contains(name)) {
        latex = format!(r"\begin{{equation}}{latex}\end{{equation}}").into();
    }
    latex
}

/// In LaTeX, `%` hides the rest of its line. After a number, or on the line that closes the
/// formula, nobody means that.
fn escape_percentages(latex: &str) -> String {
    let mut escaped = String::new();
    for (at, letter) in latex.char_indices() {
        if letter == '%' && !escaped.ends_with('\\') {
            let follows_number = (escaped.trim_end_matches([' ', '~', ',', '\\']))
                .ends_with(|c: char| c.is_ascii_digit());
            if follows_number || !latex[at..].contains('\n') {
                escaped.push('\\');
            }
        }
        escaped.push(letter);
    }
    escaped
}
