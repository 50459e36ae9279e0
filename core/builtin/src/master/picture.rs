//! Writes pictures, which are 8-bit Windows bitmaps whether they are called .RFA or .BMP.

use super::bytes::PutFields;
use super::quantise::quantise;
use openrf_data::{Palette, Picture, Rgb};

const HEADER_SIZE: usize = 54;

/// A true-colour picture, top row first, in the 256 colours that suit it best.
pub fn fitted_picture(width: usize, colours: &[Rgb]) -> Picture {
    let vectors: Vec<_> = colours.iter().map(|&[r, g, b]| [r, g, b, 0, 0, 0].map(i32::from)).collect();
    let codebook = quantise(&vectors, 0);
    let mut palette = Palette([[0; 3]; 256]);
    for (colour, [r, g, b, ..]) in palette.0.iter_mut().zip(codebook.entries) {
        *colour = [r, g, b].map(|channel| channel as u8);
    }
    Picture { width, height: colours.len() / width, pixels: codebook.indices, palette }
}

pub fn picture_file(picture: &Picture) -> Vec<u8> {
    picture_file_with_colours(picture, 256)
}

/// Stores only the first `colours` entries of the palette.
pub(super) fn picture_file_with_colours(picture: &Picture, colours: usize) -> Vec<u8> {
    assert_eq!(picture.pixels.len(), picture.width * picture.height, "a picture has a byte for each pixel");
    let mut file = vec![0; HEADER_SIZE];
    file.extend(picture.palette.0[..colours].iter().flat_map(|&[r, g, b]| [b, g, r, 0]));
    let pixels_at = file.len();
    for row in picture.pixels.chunks(picture.width).rev() {
        file.extend(row);
        file.extend(&[0; 3][..row.len().next_multiple_of(4) - row.len()]);
    }
    file.put(0, b"BM");
    let fields = [(2, file.len()), (10, pixels_at), (14, 40), (18, picture.width), (22, picture.height), (46, colours)];
    for (offset, value) in fields {
        file.put_u32(offset, value);
    }
    file.put_u16(26, 1);
    file.put_u16(28, 8);
    file
}
