//! Draws a link as a QR code.

use fast_qr::{ECL, QRBuilder};

use crate::view::{Element, el};

/// Scanners need this many light modules around a code.
const MARGIN: usize = 4;

/// Returns `None` if `url` is too long for a QR code.
pub fn qr_code(url: &str, label: String) -> Option<Element> {
    // A screen is not smudged or torn, so the least correction gives the code that scans best.
    let code = QRBuilder::new(url).ecl(ECL::L).build().ok()?;
    let mut path = String::new();
    for row in 0..code.size {
        for column in (0..code.size).filter(|&column| code[row][column].value()) {
            path += &format!("M{} {}h1v1h-1z", column + MARGIN, row + MARGIN);
        }
    }
    let side = code.size + 2 * MARGIN;
    let picture = el("svg", "dab-qr")
        .attr("viewBox", format!("0 0 {side} {side}"))
        .attr("role", "img")
        .attr("aria-label", label);
    Some(picture.child(el("path", "").attr("d", path)))
}
