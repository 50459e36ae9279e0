use super::*;
use crate::{Art, Cel, ColourTables, Palette};

const SHIFTS: usize = 16 + 4 * 68;
const COLOURS: usize = SHIFTS + 4 * 8;
const REMAP: usize = COLOURS + 0x804;
const PIXELS: usize = REMAP + 16;

/// An odd-sized archive with a wrong size field and the console's flags. Cels 0 and 1 share their pixels, cel 2 is a
/// span mask of fewer bytes than its area, and cel 3 has a remap table with other data behind it.
fn archive() -> Vec<u8> {
    let mut words = vec![(4, 12345), (8, 4), (12, SHIFTS as u32), (SHIFTS, 1), (SHIFTS + 4, 40)];
    let cels = [
        [0x7fe6_4420, PIXELS, COLOURS, 0, 2, 2],
        [0x7fe6_4400, PIXELS, COLOURS, 0, 3, 1],
        [0x7fe6_4400, PIXELS + 5, COLOURS, 13, 16, 3],
        [0x7fe6_4400, PIXELS + 1, REMAP, 17, 2, 2],
    ];
    for (index, cel) in cels.iter().enumerate() {
        let offsets = [0, 8, 0x0c, 0x34, 0x3c, 0x40].map(|field| 16 + index * 68 + field);
        words.extend(offsets.into_iter().zip(cel.map(|value| value as u32)));
    }
    words.extend([(16 + 0x18, 0x10_0000), (16 + 0x24, 0x1_0000), (16 + 0x30, 0x1f00_1f00)]);
    words.extend([(COLOURS + 2 * 4, 0x00b5_8557), (COLOURS + 0x404 + 12 * 4, 0x0457_85b5)]);
    let span_mask = hex("00 00 06 00 09 00 00 ff 00 20 40 c0 e0 00");
    [header(b"CCBA", REMAP, &words), (100..116).collect(), vec![1, 2, 3, 4, 9], span_mask].concat()
}

fn runs(cel: Cel, row: usize) -> Vec<(u8, u8)> {
    cel.span_mask().unwrap().row(row).collect()
}

#[test]
fn an_archive_with_the_retail_oddities_loads() {
    assert_eq!(archive().len() % 2, 1);
    let art = Art::parse(archive()).unwrap();
    let cels: Vec<Cel> = art.cels().collect();
    assert!(cels.iter().all(Cel::is_whole) && cels.len() == 4 && art.cel(4).is_none());
    assert_eq!((cels[0].is_opaque(), cels[1].is_opaque()), (true, false));
    assert_eq!((cels[0].geometry, cels[0].shifts), (Cel::NEUTRAL_GEOMETRY, [1, 0]));
    assert_eq!((cels[0].pixels().unwrap(), cels[1].pixels().unwrap()), (&[1, 2, 3, 4][..], &[1, 2, 3][..]));
    assert_eq!((cels[0].table.len(), cels[2].pixels()), (256, None));
    assert_eq!(cels[3].table[15..18], [115, 1, 2]);
}

#[test]
fn pixels_index_the_second_palette_with_the_system_colours_filled_in() {
    let palette = Art::parse(archive()).unwrap().palette;
    let expected = [[181, 133, 87], [0; 3], [128, 0, 0], [166, 202, 240], [255, 251, 240], [255; 3]];
    assert_eq!([12, 2 + 20, 1, 9, 246, 255].map(|slot| palette[slot]), expected);
}

#[test]
fn a_span_mask_gives_the_runs_of_each_row() {
    let art = Art::parse(archive()).unwrap();
    let columns = |row| runs(art.cel(2).unwrap(), row).iter().map(|(a, b)| (a / 16, b / 16)).collect::<Vec<_>>();
    assert_eq!([0, 1, 2, 3].map(columns), [vec![], vec![(0, 15)], vec![(2, 4), (12, 14)], vec![]]);
}

#[test]
fn a_span_row_ends_with_the_file() {
    let mut file = archive();
    file.truncate(file.len() - 2);
    assert_eq!(runs(Art::parse(file).unwrap().cel(2).unwrap(), 2), [(0x20, 0x40)]);
}

#[test]
fn a_cel_outside_the_file_costs_only_itself() {
    let art = Art::parse(with_words(archive(), &[(16 + 68 + 8, u32::MAX), (12, u32::MAX)])).unwrap();
    assert_eq!(art.cels().map(|cel| cel.is_whole()).collect::<Vec<_>>(), [true, false, true, true]);
    assert_eq!(art.cel(0).unwrap().shifts, [0, 0]);
}

#[test]
fn a_broken_archive_is_refused_with_its_cause() {
    let refused = |offset, word| refusal(Art::parse(with_words(archive(), &[(offset, word)])));
    assert_eq!(refused(0, 0), "it is not a cel archive");
    assert_eq!(refused(8, 0), "its number of cels is 0, but must be from 1 to 65535");
    assert_eq!(refused(8, 100), "it is cut off in its cel records");
    assert_eq!(refused(16 + 0x0c, REMAP as u32), "it is cut off in its palette");
}

fn stepped_palette() -> Palette {
    let colour = |slot: usize| [37, 91, 173].map(|step| ((slot + 246) * step) as u8);
    Palette(std::array::from_fn(colour)).with_system_colours()
}

#[test]
fn computed_colour_tables_match_the_known_ones() {
    let tables = ColourTables::compute(&stepped_palette());
    assert_eq!([tables.blend(20, 200), tables.blend(0, 0), tables.blend(255, 255)], [110, 10, 223]);
    assert_eq!([tables.dark(4)[100], tables.light(10)[100]], [156, 38]);
    assert_eq!(tables.dark(31), &[10; 256]);
    assert_eq!(crc32fast::hash(&tables.to_file()), 0xcd0d_26d3);
}

#[test]
fn stored_colour_tables_are_used_as_they_stand() {
    let file = header(&[1], 81_924, &[(4 + 256 * 7 + 9, 255), (0x10004 + 256 * 4, 3), (0x12004 + 256, 250)]);
    let tables = ColourTables::parse(&file).unwrap();
    assert_eq!([tables.blend(7, 9), tables.blend(9, 7), tables.dark(4)[0], tables.light(1)[0]], [255, 0, 3, 250]);
    assert_eq!(refusal(ColourTables::parse(&file[1..])), "its size is 81923, but must be 81924");
    assert_eq!(refusal(ColourTables::parse(&with_words(file, &[(0, 2)]))), "its first byte is 2, but must be 1");
}

#[test]
fn the_nearest_colour_is_the_lowest_game_slot() {
    let mut palette = Palette::default().with_system_colours();
    palette.0[40..42].fill([248, 8, 16]);
    assert_eq!([palette.nearest([0; 3]), palette.nearest([255, 0, 0]), palette.nearest_to_word(0x7c22)], [10, 40, 40]);
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn damaged_colour_tables_are_refused_or_kept_whole(file in damaged(header(&[1], 81_924, &[(4, 1), (81_916, 1)]))) {
        match ColourTables::parse(&file) {
            Ok(tables) => prop_assert!(tables.to_file()[4..] == file[4..]),
            Err(_) => prop_assert!(file.len() != ColourTables::FILE_SIZE || file[0] != 1),
        }
    }

    #[test]
    fn a_damaged_archive_gives_only_whole_pixels(file in damaged(archive())) {
        let size = file.len();
        for cel in Art::parse(file).iter().flat_map(Art::cels) {
            let area = u64::from(cel.width) * u64::from(cel.height);
            prop_assert!(cel.pixels().is_none_or(|pixels| pixels.len() as u64 == area));
            prop_assert!(cel.span_mask().is_none_or(|mask| (0..4).all(|row| mask.row(row).count() <= size)));
        }
    }
}
