//! Keeps a spreadsheet from taking a user's text for a formula, a number or a date.

use crate::glyphs;

pub const MONTHS: &str = "jan feb mar apr may jun jul aug sep oct nov dec";
const CURRENCIES: &str = "$€£¥¢₹₽₴₺₩";
const VALUES: &str = "true false #n/a #name? #null! #num! #ref! #value! #div/0!";

/// Puts an apostrophe before text that a spreadsheet would take for something else.
pub fn guard(text: &str) -> String {
    let text = glyphs::printable(text);
    if needs_guard(&text) { format!("'{text}") } else { text }
}

pub fn unguard(cell: &str) -> &str {
    cell.strip_prefix('\'').filter(|text| needs_guard(text)).unwrap_or(cell)
}

/// Formulas, numbers, sums of money, dates and other values. `'tis` needs none, but `'=1` does.
fn needs_guard(text: &str) -> bool {
    let text = text.trim_start_matches(['\'', ' ']).to_lowercase();
    let letters = text.chars().filter(|c| c.is_alphabetic()).count();
    // Such as (5), .5e3 and R$ 5.
    let is_number = (letters <= 1 && !text.starts_with(char::is_alphabetic))
        || (letters <= 2 && text.contains(|c| CURRENCIES.contains(c)));
    let is_date = MONTHS.split(' ').any(|month| text.starts_with(month));
    text.starts_with(|c: char| "=+-@".contains(c) || c.is_ascii_digit())
        || (text.contains(char::is_numeric) && (is_number || is_date))
        || VALUES.split(' ').any(|value| text == value)
}
