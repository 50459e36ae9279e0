//! Writes a data track as a drive would read it raw (MODE1/2352, ECMA-130), and its cue sheet.

use openrf_disc::{SECTOR_SIZE, SECTOR_SYNC};

const RAW_SECTOR_SIZE: usize = 2352;
/// Sector 0 lies two seconds into the disc.
const LEAD_IN_SECTORS: usize = 150;
const HEADER_AT: usize = 12;
const PAYLOAD_AT: usize = 16;
const EDC_AT: usize = PAYLOAD_AT + SECTOR_SIZE;
const P_PARITY_AT: usize = 2076;
const Q_PARITY_AT: usize = 2248;

/// The sheet for an image from [`raw_image`] that is saved beside it as `image_name`.
pub fn cue_sheet(image_name: &str) -> String {
    format!("FILE \"{image_name}\" BINARY\r\n  TRACK 01 MODE1/2352\r\n    INDEX 01 00:00:00\r\n")
}

/// The sectors of `iso`, each with its sync pattern, address, checksum and error-correction codes.
pub fn raw_image(iso: &[u8]) -> Vec<u8> {
    let edc_table = std::array::from_fn::<u32, 256, _>(|byte| {
        (0..8).fold(byte as u32, |crc, _| crc >> 1 ^ if crc & 1 == 1 { 0xd801_8001 } else { 0 })
    });
    let mut thirds = [0; 256];
    (0..=255).for_each(|value| thirds[usize::from(double(value) ^ value)] = value);

    let mut image = vec![0; iso.len().div_ceil(SECTOR_SIZE) * RAW_SECTOR_SIZE];
    for (number, (sector, payload)) in image.chunks_mut(RAW_SECTOR_SIZE).zip(iso.chunks(SECTOR_SIZE)).enumerate() {
        let time = number + LEAD_IN_SECTORS;
        let [minute, second, frame] = [time / 75 / 60, time / 75 % 60, time % 75].map(|n| (n / 10 * 16 + n % 10) as u8);
        sector[..HEADER_AT].copy_from_slice(&SECTOR_SYNC);
        sector[HEADER_AT..PAYLOAD_AT].copy_from_slice(&[minute, second, frame, 1]);
        sector[PAYLOAD_AT..][..payload.len()].copy_from_slice(payload);
        let edc =
            sector[..EDC_AT].iter().fold(0, |crc: u32, &byte| crc >> 8 ^ edc_table[usize::from(crc as u8 ^ byte)]);
        sector[EDC_AT..][..4].copy_from_slice(&edc.to_le_bytes());
        // The sector is a matrix of 43 columns of 16-bit words. P covers its columns, and Q its diagonals.
        add_parity(sector, P_PARITY_AT, 86, 2, 86, &thirds);
        add_parity(sector, Q_PARITY_AT, 52, 86, 88, &thirds);
    }
    image
}

/// Multiplies by 2 in the field of the Reed-Solomon code.
fn double(value: u8) -> u8 {
    value << 1 ^ if value & 0x80 == 0 { 0 } else { 0x1d }
}

/// Writes two check bytes for each of `vectors` vectors, over everything between the sync pattern and `at`.
/// `thirds` divides by 3 in the field.
fn add_parity(sector: &mut [u8], at: usize, vectors: usize, vector_step: usize, byte_step: usize, thirds: &[u8; 256]) {
    let (covered, parity) = sector[HEADER_AT..].split_at_mut(at - HEADER_AT);
    for vector in 0..vectors {
        let mut index = vector / 2 * vector_step + vector % 2;
        let (mut weighted, mut sum) = (0, 0);
        for _ in 0..covered.len() / vectors {
            weighted = double(weighted ^ covered[index]);
            sum ^= covered[index];
            index += byte_step;
            if index >= covered.len() {
                index -= covered.len();
            }
        }
        parity[vector] = thirds[usize::from(double(weighted) ^ sum)];
        parity[vectors + vector] = parity[vector] ^ sum;
    }
}

#[cfg(test)]
mod tests {
    use std::{fs, process::Command};

    use super::*;

    #[test]
    fn an_empty_first_sector_has_the_checksum_of_every_pressed_disc() {
        let image = raw_image(&[0; 76 * SECTOR_SIZE]);
        assert_eq!(image[HEADER_AT..PAYLOAD_AT], [0x00, 0x02, 0x00, 1]);
        assert_eq!(image[EDC_AT..][..4], [0xc5, 0x13, 0x68, 0x2b]);
        assert_eq!(image[75 * RAW_SECTOR_SIZE + HEADER_AT..][..3], [0x00, 0x03, 0x00]);
    }

    /// chdman leaves out the 276 parity bytes of a sector only if they are what it would compute itself.
    #[test]
    fn chdman_agrees_with_the_parity() {
        const SECTORS: usize = 160;
        let next = |state: &u64| Some(state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1));
        let noise = std::iter::successors(Some(1), next).map(|state| (state >> 56) as u8);
        let iso: Vec<u8> = noise.take(SECTORS * SECTOR_SIZE).collect();
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join("a.bin"), raw_image(&iso)).unwrap();
        fs::write(folder.path().join("a.cue"), cue_sheet("a.bin")).unwrap();
        let mut chdman = Command::new("chdman");
        let output = chdman.args(["createcd", "-i", "a.cue", "-o", "a.chd"]).current_dir(&folder).output();
        assert!(output.expect("chdman runs").status.success());
        let bytes_per_sector = fs::metadata(folder.path().join("a.chd")).unwrap().len() as usize / SECTORS;
        assert!(bytes_per_sector < SECTOR_SIZE + 100, "{bytes_per_sector} bytes a sector");
    }
}
