//! Wraps sections in the headers of a 32-bit Windows program.

use super::program::record;

pub const IMAGE_BASE: u32 = 0x40_0000;
/// Sections start at multiples of this in memory.
pub const PAGE: u32 = 0x1000;
/// The headers take this many bytes of the file, and each section a multiple of it.
pub const FILE_ALIGNMENT: usize = 0x200;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Contents {
    Code,
    Data,
    Relocations,
}

pub struct Section {
    pub contents: Contents,
    pub address: u32,
    /// In memory, where zeros follow the bytes.
    pub size: u32,
    pub bytes: Vec<u8>,
}

impl Section {
    /// How many bytes of the file it takes.
    pub fn stored_size(&self) -> usize {
        self.bytes.len().next_multiple_of(FILE_ALIGNMENT)
    }

    fn header(&self, file_offset: usize) -> Vec<u8> {
        let (name, flags) = match self.contents {
            Contents::Code => (b".text\0\0\0", 0x6000_0020),
            Contents::Data => (b".data\0\0\0", 0x4000_0040),
            Contents::Relocations => (b".reloc\0\0", 0x4200_0040),
        };
        let stored = [self.stored_size() as u32, file_offset as u32];
        record![*name, [self.size, self.address - IMAGE_BASE], stored, [0, 0, 0, flags]]
    }
}

/// The whole file. The sections are in order of address, at most one of each kind.
pub fn executable(sections: &[Section]) -> Vec<u8> {
    let mut headers = headers(sections);
    let mut file = vec![0; FILE_ALIGNMENT];
    for section in sections {
        assert!(section.bytes.len() <= section.size as usize, "the section at {:#x} overflows", section.address);
        headers.extend(section.header(file.len()));
        file.extend(&section.bytes);
        file.resize(file.len().next_multiple_of(FILE_ALIGNMENT), 0);
    }
    file[..headers.len()].copy_from_slice(&headers);
    file
}

/// Everything before the table of sections.
fn headers(sections: &[Section]) -> Vec<u8> {
    const I386: u16 = 0x14c;
    const PE32: u16 = 0x10b;
    const EXECUTABLE_32_BIT: u16 = 0x102;
    const NO_RELOCATIONS: u16 = 1;
    const WINDOWS_GUI: u16 = 2;
    const RELOCATION_DIRECTORY: usize = 5;
    let find = |contents| sections.iter().find(|section| section.contents == contents);
    let [[code_start, code_size], [data_start, data_size]] = [Contents::Code, Contents::Data]
        .map(|contents| find(contents).map_or([0; 2], |it| [it.address - IMAGE_BASE, it.stored_size() as u32]));
    let end = sections.last().map_or(IMAGE_BASE, |last| (last.address + last.size).next_multiple_of(PAGE));
    let mut directories = [[0_u32; 2]; 16];
    let mut flags = EXECUTABLE_32_BIT;
    match find(Contents::Relocations) {
        Some(table) => directories[RELOCATION_DIRECTORY] = [table.address - IMAGE_BASE, table.size],
        None => flags |= NO_RELOCATIONS,
    }
    let optional = record![
        [PE32, 0],
        [code_size, data_size, 0, 0, code_start, data_start, IMAGE_BASE, PAGE, FILE_ALIGNMENT as u32],
        [4_u16, 0, 0, 0, 4, 0], // Windows 4.0
        [0, end - IMAGE_BASE, FILE_ALIGNMENT as u32, 0],
        [WINDOWS_GUI, 0],
        [0_u32; 5], // no stack, heap or loader flags
        directories.len() as u32,
        directories,
    ];
    record![
        *b"MZ",
        [0_u8; 0x3a],
        0x40_u32,
        *b"PE\0\0",
        [I386, sections.len() as u16],
        [0_u32; 3],
        [optional.len() as u16, flags],
        optional,
    ]
}
