//! Minifies the built-in stylesheets. The `minifier` crate is unsuitable, because it turns
//! `a ::marker` into `a::marker`.

use cssparser::Token;

use super::css;

/// Returns the stylesheet `text` without its comments and needless spaces.
pub fn stylesheet(text: &str) -> String {
    let mut minified = String::new();
    let mut follows_a_space = false;
    for (token, span) in css::tokens(text) {
        match token {
            Token::Comment(_) => continue,
            Token::WhiteSpace(_) => {
                follows_a_space = true;
                continue;
            }
            Token::CurlyBracketBlock => {}
            Token::CloseCurlyBracket if minified.ends_with(';') => {
                minified.pop();
            }
            _ if follows_a_space && !is_space_redundant(&minified) => minified.push(' '),
            _ => {}
        }
        follows_a_space = false;
        minified += &text[span];
    }
    minified + "\n"
}

/// Returns whether a space after `text` can be dropped without changing the meaning.
fn is_space_redundant(text: &str) -> bool {
    text.is_empty() || text.ends_with(['{', '}', ';', ',', ':', '('])
}

#[cfg(test)]
mod tests {
    #[test]
    fn only_comments_and_layout_are_removed() {
        let css = "/* A note\n   of two lines */\n\na :hover,\nb ::marker {\n  grid: \"x y\" /\n    calc(1px + 2%);\n  content: \": /* {;}\";\n}\n";
        assert_eq!(
            super::stylesheet(css),
            "a :hover,b ::marker{grid:\"x y\" / calc(1px + 2%);content:\": /* {;}\"}\n"
        );
    }
}
