//! Makes our own stylesheets smaller to fetch. It counts on how Prettier lays them out, so an
//! owner's are published as they are.

pub fn stylesheet(css: &str) -> String {
    let mut compact = String::new();
    for line in without_comments(css).lines().map(str::trim) {
        let continues_a_value = !compact.is_empty() && !compact.ends_with(['{', '}', ';', ',']);
        if continues_a_value && !line.is_empty() {
            compact.push(' ');
        }
        compact += &line.replacen(": ", ":", 1).replace(" {", "{");
    }
    compact.replace(";}", "}") + "\n"
}

fn without_comments(css: &str) -> String {
    let mut pieces = css.split("/*");
    let before_first = pieces.next().unwrap_or_default();
    let after_each = pieces.filter_map(|piece| Some(piece.split_once("*/")?.1));
    [before_first].into_iter().chain(after_each).collect()
}

#[cfg(test)]
mod tests {
    #[test]
    fn only_comments_and_layout_go() {
        let css = "/* A note\n   of two lines */\n\na :hover,\nb {\n  grid: \"x y\" /\n    calc(1px + 2%);\n  content: \": \";\n}\n";
        assert_eq!(
            super::stylesheet(css),
            "a :hover,b{grid:\"x y\" / calc(1px + 2%);content:\": \"}\n"
        );
    }
}
