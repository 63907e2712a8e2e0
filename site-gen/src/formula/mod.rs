//! Converts formulas from LaTeX to MathML.
//!
//! `delimiters` finds the formulas in some text. `tree` reads the MathML back as elements, which
//! `one_line` writes as plain text. `text` uses all three for text that is not Markdown, such as a
//! caption or a title. `dialect` adds commands to the converter.

pub mod delimiters;
mod dialect;
mod one_line;
pub mod text;
mod tree;

use std::ops::Range;
use std::thread;

use math_core::MathDisplay;

use crate::diagnostic::Diagnostic;

const MAX_BYTES: usize = 5000;
/// The converter recurses once for each level of nesting, and has no limit of its own. This much
/// stack holds the deepest formula of [`MAX_BYTES`]. Only the part that is used takes memory.
const STACK_BYTES: usize = 256 << 20;
/// Browsers do not wrap a formula, and one with more characters than this may not fit a phone.
const MAX_CHARS_THAT_FIT: usize = 24;

pub struct Formula {
    pub html: String,
    /// The formula as plain text, such as `(a + b)/2`.
    pub one_line: String,
}

/// What is wrong with a formula, and the span of its LaTeX that is at fault.
pub type Mistake = (Box<Diagnostic>, Range<usize>);

/// Converts each piece of LaTeX, which comes with whether it is displayed on a line of its own.
/// The formulas share their equation numbers and labels.
pub fn convert_all(formulas: &[(&str, bool)]) -> Vec<Result<Formula, Mistake>> {
    let convert = || {
        let rewritten = formulas.iter().map(|&(latex, is_display)| {
            let latex = dialect::rewrite(if latex.len() > MAX_BYTES { "" } else { latex });
            match is_display {
                true => (latex, MathDisplay::Block),
                false => (latex, MathDisplay::Inline),
            }
        });
        let rewritten: Vec<_> = rewritten.collect();
        let inputs: Vec<_> = rewritten
            .iter()
            .map(|(latex, display)| (&**latex, *display))
            .collect();
        let results = inputs.iter().zip(dialect::CONVERTER.convert_all(&inputs));
        let finished =
            formulas
                .iter()
                .zip(results)
                .map(|(&(latex, is_display), (input, result))| {
                    check_length(latex)?;
                    // An offset in rewritten LaTeX does not fit what the author wrote.
                    let place = |span: Range<usize>| if input.0 == latex { span } else { 0..0 };
                    let converted =
                        result.map_err(|error| (explain(&error).into(), place(error.0)))?;
                    finish(converted.mathml, is_display)
                });
        finished.collect()
    };
    thread::scope(|scope| {
        let builder = thread::Builder::new().stack_size(STACK_BYTES);
        match builder.spawn_scoped(scope, convert) {
            Ok(thread) => thread
                .join()
                .unwrap_or_else(|panic| std::panic::resume_unwind(panic)),
            Err(_) => convert(),
        }
    })
}

fn convert(latex: &str, is_display: bool) -> Result<Formula, Mistake> {
    convert_all(&[(latex, is_display)]).remove(0)
}

/// Returns a formula as plain text. A bad formula, which is reported elsewhere, stays as written.
pub fn to_one_line(latex: &str) -> String {
    convert(latex, true).map_or_else(|_| latex.to_owned(), |formula| formula.one_line)
}

/// Returns a `<math>` element as plain text, or nothing if it cannot be read.
pub fn mathml_to_one_line(mathml: &str) -> String {
    tree::parse(mathml)
        .map(|nodes| one_line::write(&nodes))
        .unwrap_or_default()
}

fn check_length(latex: &str) -> Result<(), Mistake> {
    let diagnostic = if latex.trim().is_empty() {
        let fix = "write the formula between its two marks, with no blank line in it";
        Diagnostic::new("this formula is empty, or is not closed", fix)
    } else if latex.len() > MAX_BYTES {
        let message = format!("this formula is longer than {MAX_BYTES} bytes");
        Diagnostic::new(message, "split it into several")
    } else {
        return Ok(());
    };
    Err((diagnostic.into(), 0..0))
}

fn explain(error: &math_core::LatexError) -> Diagnostic {
    let reason = error.error_message();
    let mut letters = reason.trim_end_matches('.').chars();
    let first = letters.next().unwrap_or_default().to_ascii_lowercase();
    let message = format!("this formula cannot be read: {first}{}", letters.as_str());
    let fix = "correct the LaTeX; if this is not a formula, write `\\$` for a dollar sign, and no backslash before a bracket";
    Diagnostic::new(message, fix)
}

/// Puts a formula that may be too wide in a box that scrolls. The box is focusable, so that the
/// keyboard can scroll it.
fn finish(mathml: String, is_display: bool) -> Result<Formula, Mistake> {
    let Some(nodes) = tree::parse(&mathml) else {
        let message = format!("this formula is nested more than {} deep", tree::MAX_DEPTH);
        return Err((
            Diagnostic::new(message, "split it into several").into(),
            0..0,
        ));
    };
    let one_line = one_line::write(&nodes);
    let html = if is_display {
        format!("<span class=\"formula-display\" tabindex=\"0\">{mathml}</span>")
    } else if one_line.chars().count() > MAX_CHARS_THAT_FIT {
        format!("<span class=\"formula-long\" tabindex=\"0\">{mathml}</span>")
    } else {
        mathml
    };
    Ok(Formula { html, one_line })
}
