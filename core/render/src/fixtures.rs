//! Art for tests.

use openrf_data::math::Random;
use openrf_data::{Art, Cel, ColourTables};

/// An archive of these cels, whose palette is a ramp of greys.
pub fn art(cels: &[Cel]) -> Art {
    let palette_at = 16 + 68 * cels.len() as u32;
    let mut words = vec![u32::from_le_bytes(*b"CCBA"), 0, cels.len() as u32, u32::MAX];
    let mut data: Vec<u8> = [0; 0x404].into_iter().chain((0..=255).flat_map(|grey| [grey; 4])).collect();
    for cel in cels {
        words.extend([cel.flags, 0, palette_at + data.len() as u32, palette_at]);
        words.extend(cel.geometry.map(|word| word as u32));
        words.extend([0, cel.mode, cel.parameter as u32, cel.width, cel.height]);
        data.extend(cel.data);
    }
    Art::parse(words.into_iter().flat_map(u32::to_le_bytes).chain(data).collect()).unwrap()
}

/// Tables in which a wrong look-up is unlikely to give the right index.
pub fn scrambled_tables() -> ColourTables {
    let mut random = Random(1);
    let entries = std::iter::repeat_with(|| random.draw() as u8);
    ColourTables::parse(&[1].into_iter().chain(entries).take(ColourTables::FILE_SIZE).collect::<Vec<u8>>()).unwrap()
}
