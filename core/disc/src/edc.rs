//! The error detection code (EDC) of a raw sector, which is a CRC that follows the payload (ECMA-130).

use crc::{CRC_32_CD_ROM_EDC, Crc, Table};

use crate::track::{SECTOR_SIZE, SECTOR_SYNC};

pub const EDC_SIZE: usize = 4;

static EDC: Crc<u32, Table<16>> = Crc::<u32, Table<16>>::new(&CRC_32_CD_ROM_EDC);
const MODE_1_HEADER_SIZE: usize = 16;
const MODE_2_SUBHEADER_SIZE: usize = 8;
const SUBMODE_AT: usize = 2;
/// In the submode: the sector has a longer payload, and need not have a code. No file of the game is stored so.
const FORM_2_FLAG: u8 = 0x20;

/// `sector` runs from the start of a stored sector to the end of its code, and its payload starts at `header_size`.
pub fn is_intact(sector: &[u8], header_size: usize) -> bool {
    // A dumping tool writes zeros for a sector that it cannot read, and the code of zeros is zero.
    if header_size >= MODE_1_HEADER_SIZE && !sector.starts_with(&SECTOR_SYNC) {
        return false;
    }
    let (covered, code) = sector.split_at(header_size + SECTOR_SIZE);
    if header_size == MODE_1_HEADER_SIZE {
        return EDC.checksum(covered).to_le_bytes() == code;
    }
    let covered = &covered[header_size - MODE_2_SUBHEADER_SIZE..];
    covered[SUBMODE_AT] & FORM_2_FLAG != 0 || EDC.checksum(covered).to_le_bytes() == code
}

/// Whether this sector proves that its dump kept the codes. Some tools leave zeros or filler in their place.
pub fn is_present(sector: &[u8], header_size: usize) -> bool {
    let is_mode_1 = header_size == MODE_1_HEADER_SIZE;
    let is_form_1 = is_mode_1 || sector[header_size - MODE_2_SUBHEADER_SIZE + SUBMODE_AT] & FORM_2_FLAG == 0;
    is_form_1 && !sector.ends_with(&[0; EDC_SIZE]) && is_intact(sector, header_size)
}
