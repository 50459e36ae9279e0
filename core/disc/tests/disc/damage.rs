//! The checksums of raw sectors and of zip members.

use openrf_disc::Disc;

use crate::sample::*;

/// Each layout that has room for a code: the size of its header, and of a whole sector.
const LAYOUTS: [(usize, usize); 5] = [(16, 2352), (24, 2352), (8, 2336), (16, 2448), (24, 2448)];

/// The sample with a code in each sector, worked out a bit at a time as ECMA-130 defines it.
fn with_codes(header: usize, stride: usize) -> Vec<u8> {
    let mut image = raw(&ISO, header, stride);
    for sector in image.chunks_mut(stride) {
        let first = if header == 16 { 0 } else { header - 8 };
        if header != 16 {
            sector[first..header].copy_from_slice(&[0, 0, 8, 0, 0, 0, 8, 0]);
        }
        let shift = |crc: u32, _| (crc >> 1) ^ ((crc & 1) * 0xd801_8001);
        let code = sector[first..header + 2048].iter().fold(0, |crc, &byte| (0..8).fold(crc ^ u32::from(byte), shift));
        sector[header + 2048..][..4].copy_from_slice(&code.to_le_bytes());
    }
    image
}

fn first_sector(name: &str) -> usize {
    u32::from_le_bytes(*ISO[record_offset(&ISO, name) + 2..].first_chunk().unwrap()) as usize
}

fn all_damage(name: &str, bytes: &[u8]) -> Vec<String> {
    let disc = open(&[(name, bytes)]).unwrap();
    disc.verify().unwrap();
    disc.damaged_paths()
}

#[test]
fn a_changed_bit_in_a_raw_sector_names_its_file_once_that_is_read_and_the_bytes_still_come() {
    for (header, stride) in LAYOUTS {
        let mut image = with_codes(header, stride);
        assert_eq!(all_damage("a.bin", &image), [""; 0], "{header}/{stride}");
        image[(first_sector("SCORE.WAV;1") + 5) * stride + header + 2047] ^= 1;
        let disc = Disc::from_image(image).unwrap();
        let score = disc.file(SCORE).unwrap();
        score.read_at(0, &mut [0; 5 * 2048]).unwrap();
        assert_eq!(disc.damaged_paths(), [""; 0]);
        assert_eq!(score.read_at(5 * 2048 + 7, &mut [0]).unwrap(), 1);
        assert_eq!(disc.damaged_paths(), [SCORE], "{header}/{stride}");
    }
}

#[test]
fn a_sector_that_was_dumped_as_zeros_is_damaged_and_so_can_a_directory_be() {
    let mut image = with_codes(16, 2352);
    image[first_sector("ART.CAR;1") * 2352..][..2352].fill(0);
    image[first_sector("SOUND") * 2352 + 2000] ^= 1;
    image[16 * 2352 + 2000] ^= 1;
    assert_eq!(all_damage("a.bin", &image), ["/", "SOUND/", "ART/ART.CAR"]);
    assert_eq!(all_damage("a.chd", &chd(&sheet("a.bin", "MODE1/2352"), &image)), ["/", "SOUND/", "ART/ART.CAR"]);
}

#[test]
fn a_dump_without_codes_is_not_damaged() {
    for (header, stride) in LAYOUTS {
        let mut image = raw(&ISO, header, stride);
        assert_eq!(all_damage("a.bin", &image), [""; 0], "filler");
        image.chunks_mut(stride).for_each(|sector| sector[header + 2048..].fill(0));
        assert_eq!(all_damage("a.bin", &image), [""; 0], "zeros");
    }
}

#[test]
fn a_zip_member_that_fails_its_checksum_is_named() {
    let workshop = Workshop::new().with("c.iso", &*ISO);
    for (arguments, member) in [
        ("-0 c.iso", "c.iso"),
        ("c.iso", "c.iso"),
        ("-0 disc", "disc/SOUND/SCORE.WAV"),
        ("disc", "disc/SOUND/SCORE.WAV"),
    ] {
        let mut zip = workshop.make(&format!("zip -r a.zip {arguments} && mv a.zip out"));
        assert_eq!(all_damage("a.zip", &zip), [""; 0], "{arguments}");
        let middle = zip.len() / 2;
        zip[middle] ^= 1;
        assert!(all_damage("a.zip", &zip).iter().any(|path| path == member), "{arguments}");
    }
}
