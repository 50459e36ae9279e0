use super::*;
use crate::Picture;

/// Three pixels by two, with `colours` palette entries of which the last is set.
fn bitmap(colours: usize) -> Vec<u8> {
    let pixels_at = 54 + 4 * colours;
    let words = [(10, pixels_at as u32), (14, 40), (18, 3), (22, 2), (28, 8), (46, colours as u32 % 256)];
    let file = with_words(header(b"BM", pixels_at, &words), &[(pixels_at - 4, 0x0011_2233)]);
    [file, vec![4, 5, 6, 99, 1, 2, 3, 99]].concat()
}

#[test]
fn rows_are_padded_and_stored_either_way_up() {
    let picture = Picture::parse(&bitmap(256)).unwrap();
    assert_eq!(picture.rows().collect::<Vec<_>>(), [[1, 2, 3], [4, 5, 6]]);
    assert_eq!(picture.palette[255], [0x11, 0x22, 0x33]);
    let top_first = with_words(bitmap(256), &[(22, -2i32 as u32)]);
    assert_eq!(Picture::parse(&top_first).unwrap().pixels, [4, 5, 6, 1, 2, 3]);
}

#[test]
fn a_picture_with_224_colours_that_ends_early_loads() {
    let file = bitmap(224);
    let picture = Picture::parse(&file[..file.len() - 3]).unwrap();
    assert_eq!(picture.pixels, [1, 0, 0, 4, 5, 6]);
    assert_eq!([picture.palette[223], picture.palette[224]], [[0x11, 0x22, 0x33], [0; 3]]);
}

#[test]
fn other_bitmaps_are_refused_with_their_cause() {
    let refused = |offset, word| refusal(Picture::parse(&with_words(bitmap(256), &[(offset, word)])));
    assert_eq!(refused(28, 4), "its number of bits per pixel is 4, but must be 8");
    assert_eq!(refused(30, 1), "its compression is 1, but must be 0");
    assert_eq!(refused(18, 2049), "its width is 2049, but must be from 1 to 2048");
    assert_eq!(refused(22, 0), "its height is 0, but must be from 1 to 2048");
    assert_eq!(refused(0, 0), "it is not a Windows bitmap");
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn a_damaged_picture_is_refused_or_complete(file in damaged(bitmap(4))) {
        if let Ok(picture) = Picture::parse(&file) {
            prop_assert_eq!(picture.pixels.len(), picture.width * picture.height);
        }
    }
}
