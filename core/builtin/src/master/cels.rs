//! Writes ART.CAR and TRANS.TBL.

use super::bytes::PutFields;
use crate::art::{Cel, Mode};
use openrf_data::{Cel as StoredCel, ColourTables, Palette};
use std::collections::BTreeMap;

const HEADER_SIZE: usize = 16;
const RECORD_SIZE: usize = 68;

/// ART.CAR. Cels with the same data share it.
pub fn art_file<'a>(palette: &Palette, cels: impl ExactSizeIterator<Item = &'a Cel>) -> Vec<u8> {
    let count = cels.len();
    let shifts_at = HEADER_SIZE + count * RECORD_SIZE;
    let palettes_at = shifts_at + count * 8;
    let mut file = vec![0; palettes_at];
    append_palettes(&mut file, palette);

    let mut stored = BTreeMap::new();
    for (index, cel) in cels.enumerate() {
        assert_eq!(cel.pixels.len(), cel.width * cel.height, "cel {index} has a byte for each pixel");
        let mut store = |data: Vec<u8>| {
            *stored.entry(data).or_insert_with_key(|data| {
                file.extend(data);
                file.len() - data.len()
            })
        };
        let table_at = if let Mode::Remap(remap) = cel.mode { store(remap.into()) } else { palettes_at };
        assert!(index > 0 || table_at == palettes_at, "the table of cel 0 locates the palette");
        let data_at = store(if cel.mode == Mode::SpanShadow { span_mask(cel) } else { cel.pixels.clone() });

        let record = &mut file[HEADER_SIZE + index * RECORD_SIZE..];
        record.put_u32(0x00, if cel.mode == Mode::Opaque { StoredCel::OPAQUE as usize } else { 0 });
        record.put_u32(0x08, data_at);
        record.put_u32(0x0c, table_at);
        record.put(0x10, StoredCel::NEUTRAL_GEOMETRY.map(i32::to_le_bytes).as_flattened());
        record.put_u32(0x34, mode_number(cel.mode));
        for (axis, size) in [cel.width, cel.height].into_iter().enumerate() {
            let shift = if size.is_power_of_two() { size.ilog2() as usize } else { 0 };
            file.put_u32(HEADER_SIZE + index * RECORD_SIZE + 0x3c + axis * 4, size);
            file.put_u32(shifts_at + index * 8 + axis * 4, shift);
        }
    }
    file.put(0, b"CCBA");
    for (offset, value) in [(4, file.len()), (8, count), (12, shifts_at)] {
        file.put_u32(offset, value);
    }
    file
}

/// TRANS.TBL.
pub fn colour_tables_file(palette: &Palette) -> Vec<u8> {
    ColourTables::compute(&palette.clone().with_system_colours()).to_file()
}

/// The game's colours twice: from index 0 as in a bitmap, then in their slots as a Windows logical palette.
fn append_palettes(file: &mut Vec<u8>, palette: &Palette) {
    const RESERVED: [u8; 4] = [0, 0, 0, 1];
    let colours = || Palette::GAME_SLOTS.map(|slot| palette[slot]);
    file.extend(colours().flat_map(|[r, g, b]| [b, g, r, 0]));
    file.extend([0; 20 * 4]);
    file.extend([0x300, 256].map(u16::to_le_bytes).as_flattened());
    file.extend([RESERVED; 10].as_flattened());
    file.extend(colours().flat_map(|[r, g, b]| [r, g, b, 4]));
    file.extend([RESERVED; 10].as_flattened());
}

fn mode_number(mode: Mode) -> usize {
    match mode {
        Mode::Plain | Mode::Opaque => 0,
        Mode::Shadow => 1,
        Mode::LightShadow => 2,
        Mode::Blend => 3,
        Mode::Light => 5,
        Mode::SpanShadow => 13,
        Mode::Remap(_) => 17,
    }
}

fn span_mask(cel: &Cel) -> Vec<u8> {
    assert!((1..=256).contains(&cel.width), "a span's ends are bytes");
    let position = |column: usize| (column * 256).div_ceil(cel.width);
    let mut data = vec![0; cel.height * 2];
    for (y, row) in cel.pixels.chunks(cel.width).enumerate().filter(|(_, row)| row.iter().any(|&pixel| pixel != 0)) {
        let offset = i16::try_from(data.len()).expect("a span mask is under 32 KiB");
        data.put(y * 2, &offset.to_le_bytes());
        let mut x = 0;
        for run in row.chunk_by(|&a, &b| (a == 0) == (b == 0)) {
            if run[0] != 0 {
                data.extend([position(x) as u8, (position(x + run.len()) - 1) as u8]);
            }
            x += run.len();
        }
        data.push(0);
    }
    data
}
