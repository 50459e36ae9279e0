//! Turns the font's strokes into anti-aliased coverage, once for each letter and size.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use openrf_text::{Language, Text};

use super::glyphs::strokes;

/// Rows above a capital's top that an accent may take.
const HEADROOM: i32 = 3;
const ROWS: i32 = HEADROOM + 10;
/// Positions and distances are in this fraction of a pixel.
const FINE: i64 = 256;

type Point = (i32, i32);

/// One letter at one size.
pub struct Glyph {
    /// The top left of `opacities`, in pixels from the top left of a capital.
    pub origin: Point,
    pub width: usize,
    pub height: usize,
    /// Of the rows that have any ink, in the form that [`super::tint_each`] takes.
    pub opacities: Vec<[u16; 2]>,
}

#[derive(Default)]
pub struct Font {
    glyphs: BTreeMap<(char, i32), Glyph>,
    /// Both are those of the latest [`Font::prepare`].
    pub language: Language,
    prepared_zoom: i32,
}

impl Font {
    /// Makes the letters of every text in advance, so that a hint that comes up in a battle allocates nothing.
    pub fn prepare(&mut self, language: Language, zoom: i32) {
        if (self.language, self.prepared_zoom) != (language, zoom) {
            (self.language, self.prepared_zoom) = (language, zoom);
            let painted = Text::ALL.iter().filter(|key| key.is_painted());
            let letters = painted.flat_map(|&key| language.texts().get(key).chars()).chain(' '..='~');
            letters.for_each(|letter| _ = self.glyph(letter, zoom));
        }
    }

    /// `character` with each cell of its grid `zoom` pixels wide.
    pub fn glyph(&mut self, character: char, zoom: i32) -> &Glyph {
        self.glyphs.entry((character, zoom)).or_insert_with(|| rasterise(character, zoom))
    }
}

/// `text` with each letter that the font lacks spelt in ones that it has, so that names in other scripts do not all
/// become rows of boxes.
pub fn displayable(text: &str) -> String {
    let missing = strokes(char::REPLACEMENT_CHARACTER);
    let mut spelt = String::new();
    for character in text.chars() {
        match deunicode::deunicode_char(character).filter(|_| character != ' ' && strokes(character) == missing) {
            Some(letters) => spelt.push_str(letters),
            None => spelt.push(character),
        }
    }
    spelt.trim().into()
}

/// The cells from the start of `character` to the start of the next.
pub fn advance(character: char) -> i32 {
    // A page measures thousands of letters, and nearly all are these.
    static LATIN_1: LazyLock<[u8; 256]> =
        LazyLock::new(|| std::array::from_fn(|code| measure((code as u8).into()) as u8));
    LATIN_1.get(character as usize).map_or_else(|| measure(character), |&cells| cells.into())
}

fn measure(character: char) -> i32 {
    match character {
        ' ' => 3,
        // Digits line up in columns.
        '0'..='9' => 6,
        _ => strokes(character).0.split(' ').flat_map(points).map(|(x, _)| x).max().unwrap_or(0) + 2,
    }
}

fn points(stroke: &str) -> impl Iterator<Item = Point> + Clone {
    stroke.as_bytes().chunks_exact(2).map(|pair| (i32::from(pair[0] - b'0'), i32::from(pair[1] - b'0')))
}

/// The straight pieces of `strokes`, moved down by `drop`. A lone point is a piece of no length.
fn segments(strokes: &str, drop: i32) -> impl Iterator<Item = [Point; 2]> {
    strokes.split(' ').flat_map(move |stroke| {
        let points = points(stroke).map(move |(x, y)| (x, y + drop));
        points.clone().take(1).chain(points.clone()).zip(points).map(|(from, to)| [from, to])
    })
}

fn rasterise(character: char, zoom: i32) -> Glyph {
    let (letter, accent) = strokes(character);
    let accent_drop = if character.is_uppercase() { -HEADROOM } else { -1 };
    let centre = |cell: i32| i64::from((2 * cell + 1) * zoom) * FINE / 2;
    let pieces: Vec<_> = segments(letter, 0)
        .chain(segments(accent, accent_drop))
        .map(|piece| piece.map(|(x, y)| (centre(x), centre(y))))
        .collect();

    let origin = (0, -HEADROOM * zoom);
    // An accent can be wider than its letter. Rows are painted four pixels at a time.
    let cells = if accent.is_empty() { advance(character) - 1 } else { advance(character).max(4) };
    let width = (cells * zoom + 3) & !3;
    let pen_radius = i64::from(zoom) * FINE / 2;
    let coverage = (0..ROWS * zoom * width).map(|index| {
        let pixel = [index % width + origin.0, index / width + origin.1].map(|at| i64::from(at) * FINE + FINE / 2);
        let nearest = pieces.iter().map(|&piece| squared_distance(pixel, piece)).min();
        nearest.map_or(0, |squared| (pen_radius + FINE / 2 - squared.isqrt()).clamp(0, 255) as u8)
    });
    let all: Vec<_> = coverage.map(|coverage| [u16::from(coverage) + u16::from(coverage > 0); 2]).collect();
    let rows = || all.chunks_exact(width as usize).map(|row| row.iter().any(|&opacity| opacity != [0; 2]));
    let (first, end) = (
        rows().position(|has_ink| has_ink).unwrap_or(0),
        rows().rposition(|has_ink| has_ink).map_or(0, |last| last + 1),
    );
    let opacities = all[first * width as usize..end * width as usize].into();
    Glyph { origin: (origin.0, origin.1 + first as i32), width: width as usize, height: end - first, opacities }
}

fn squared_distance([x, y]: [i64; 2], [from, to]: [(i64, i64); 2]) -> i64 {
    let (along, offset) = ((to.0 - from.0, to.1 - from.1), (x - from.0, y - from.1));
    let length = (along.0 * along.0 + along.1 * along.1).max(1);
    let share = (offset.0 * along.0 + offset.1 * along.1).clamp(0, length);
    (offset.0 - along.0 * share / length).pow(2) + (offset.1 - along.1 * share / length).pow(2)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_ascii_character_has_well_formed_strokes_of_its_own() {
        let missing = strokes('\u{fffd}');
        for character in '!'..='~' {
            assert_ne!(strokes(character), missing, "{character}");
            assert!(strokes(character).0.split(' ').all(|stroke| stroke.len() % 2 == 0), "{character}");
        }
    }

    #[test]
    fn straight_strokes_are_crisp_at_the_smallest_size() {
        let glyph = rasterise('L', 1);
        let rows: Vec<_> =
            glyph.opacities.chunks(glyph.width).map(|row| Vec::from_iter(row.iter().map(|it| it[0]))).collect();
        assert_eq!((glyph.origin, rows.len()), ((0, 0), 7));
        assert_eq!(rows[3], [256, 0, 0, 0, 0, 0, 0, 0]);
        assert_eq!(rows[6], [256, 256, 256, 256, 256, 0, 0, 0]);
    }

    #[test]
    fn an_accent_adds_to_its_letter() {
        let ink = |character| rasterise(character, 2).opacities.iter().filter(|it| it[0] > 0).count();
        assert!(ink('É') > ink('E'));
    }
}
