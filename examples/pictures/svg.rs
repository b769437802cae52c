//! A terminal's screen as SVG. Blocks and lines are shapes, so that they meet in any font.

use std::collections::BTreeMap;
use std::ops::Range;

use vt100::{Color, Screen};

/// Rows and columns, from 0.
pub type Area = (Range<u16>, Range<u16>);

const WIDTH: u16 = 10;
const HEIGHT: u16 = 20;

/// The rectangles of a glyph, as left, top, width and height within its cell.
fn rectangles(glyph: &str) -> Option<&'static [[u16; 4]]> {
    Some(match glyph {
        "█" | "▓" | "▒" | "░" => &[[0, 0, 10, 20]],
        "▀" => &[[0, 0, 10, 10]],
        "▄" => &[[0, 10, 10, 10]],
        "▌" => &[[0, 0, 5, 20]],
        "▐" => &[[5, 0, 5, 20]],
        "■" => &[[1, 6, 8, 8]],
        "─" => &[[0, 10, 10, 1]],
        "│" => &[[5, 0, 1, 20]],
        "┌" => &[[5, 10, 5, 1], [5, 10, 1, 10]],
        "┐" => &[[0, 10, 6, 1], [5, 10, 1, 10]],
        "└" => &[[5, 10, 5, 1], [5, 0, 1, 10]],
        "┘" => &[[0, 10, 6, 1], [5, 0, 1, 10]],
        "┤" => &[[0, 10, 5, 1], [5, 0, 1, 20]],
        "═" => &[[0, 8, 10, 1], [0, 12, 10, 1]],
        "║" => &[[3, 0, 1, 20], [7, 0, 1, 20]],
        "╔" => &[[3, 8, 7, 1], [3, 8, 1, 12], [7, 12, 3, 1], [7, 12, 1, 8]],
        "╗" => &[[0, 8, 8, 1], [7, 8, 1, 12], [0, 12, 4, 1], [3, 12, 1, 8]],
        "╚" => &[[3, 12, 7, 1], [3, 0, 1, 12], [7, 8, 3, 1], [7, 0, 1, 8]],
        "╝" => &[[0, 12, 8, 1], [7, 0, 1, 12], [0, 8, 4, 1], [3, 0, 1, 8]],
        "╟" => &[[3, 0, 1, 20], [7, 0, 1, 20], [7, 10, 3, 1]],
        "╢" => &[[3, 0, 1, 20], [7, 0, 1, 20], [0, 10, 3, 1]],
        _ => return None,
    })
}

fn hex(color: Color) -> String {
    let Color::Rgb(red, green, blue) = color else { panic!("the game was asked for true colour") };
    format!("#{red:02x}{green:02x}{blue:02x}")
}

pub fn draw(screen: &Screen, (rows, columns): &Area) -> String {
    // One path for each colour of each layer: paper, then ink.
    let mut paths = BTreeMap::<(bool, String), String>::new();
    let mut text = String::new();
    for (row, column) in
        rows.clone().flat_map(|row| columns.clone().map(move |column| (row, column)))
    {
        let cell = screen.cell(row, column).unwrap();
        let (x, y) = ((column - columns.start) * WIDTH, (row - rows.start) * HEIGHT);
        let mut fill = |is_ink, color, [left, top, width, height]: [u16; 4]| {
            let path = paths.entry((is_ink, hex(color))).or_default();
            path.push_str(&format!("M{} {}h{width}v{height}h-{width}z", x + left, y + top));
        };
        if cell.bgcolor() != Color::Rgb(0, 0, 0) {
            fill(false, cell.bgcolor(), [0, 0, WIDTH, HEIGHT]);
        }
        if let Some(rectangles) = rectangles(cell.contents()) {
            rectangles.iter().for_each(|&rectangle| fill(true, cell.fgcolor(), rectangle));
        } else if cell.contents() != " " {
            let glyph = cell.contents().replace('&', "&amp;").replace('<', "&lt;");
            text.push_str(&format!(
                "<text x='{}' y='{}' fill='{}'>{glyph}</text>\n",
                x + WIDTH / 2,
                y + 15,
                hex(cell.fgcolor())
            ));
        }
    }
    let shapes: String = paths
        .iter()
        .map(|((_, color), path)| format!("<path fill='{color}' d='{path}'/>\n"))
        .collect();
    let (width, height) = (columns.len() as u16 * WIDTH, rows.len() as u16 * HEIGHT);
    format!(
        "<svg xmlns='http://www.w3.org/2000/svg' width='{width}' height='{height}' viewBox='0 0 {width} {height}' \
         font-family='DejaVu Sans Mono,Menlo,Consolas,monospace' font-size='16' text-anchor='middle'>\n\
         <rect width='100%' height='100%'/>\n{shapes}{text}</svg>\n"
    )
}
