//! Converts pictures with other spacing, as books and other programs draw them, to the spacing that
//! `picture` parses.

/// The number of characters from one dot to the next in the standard spacing.
const PITCH: usize = 4;

/// Returns the same picture with the standard spacing, or `None` if it has that already. Characters
/// that do not belong are kept, so that the parser can report them.
pub fn respaced(text: &str) -> Option<String> {
    let rows: Vec<Vec<char>> = text
        .lines()
        .skip_while(|row| !row.contains('+'))
        .map(|row| {
            row.chars()
                .map(|c| if c.is_whitespace() { ' ' } else { c })
                .collect()
        })
        .collect();
    let first = rows.first()?;
    let columns: Vec<_> = (0..first.len()).filter(|&x| first[x] == '+').collect();
    let rows_of_dots: Vec<_> = (0..rows.len())
        .filter(|&y| rows[y].get(columns[0]) == Some(&'+'))
        .collect();
    let has_pitch =
        |places: &[usize], pitch| places.windows(2).all(|pair| pair[1] - pair[0] == pitch);
    if has_pitch(&columns, PITCH) && has_pitch(&rows_of_dots, 2) {
        return None;
    }
    let mut picture = respaced_row(&rows[..1], &columns);
    for pair in rows_of_dots.windows(2) {
        picture += &respaced_row(&rows[pair[0] + 1..pair[1]], &columns);
        picture += &respaced_row(&rows[pair[1]..=pair[1]], &columns);
    }
    for row in &rows[rows_of_dots.last()? + 1..] {
        picture.extend(row.iter().chain(&['\n']));
    }
    Some(picture)
}

/// Merges `rows` into one row of standard spacing. `columns` holds the offsets of the dots.
fn respaced_row(rows: &[Vec<char>], columns: &[usize]) -> String {
    let marks = |from: usize, to: usize| -> String {
        let stretches = rows.iter().flat_map(|row| row.iter().take(to).skip(from));
        stretches.filter(|&&c| c != ' ').collect()
    };
    let mut respaced = String::new();
    for (index, &x) in columns.iter().enumerate() {
        respaced.push(marks(x, x + 1).chars().next().unwrap_or(' '));
        let between = marks(x + 1, columns.get(index + 1).copied().unwrap_or(usize::MAX));
        let is_line = !between.is_empty() && between.chars().all(|c| c == '-');
        let shown = if is_line {
            "---".to_owned()
        } else {
            between.replace('-', "")
        };
        respaced.extend(shown.chars().chain(std::iter::repeat(' ')).take(PITCH - 1));
    }
    respaced + "\n"
}
