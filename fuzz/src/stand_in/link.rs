//! Writes a stand-in as a linker would: code, then the blocks and the heap, then the relocation table.

use std::sync::LazyLock;

use openrf_builtin::master::executable::{Contents, FILE_ALIGNMENT, IMAGE_BASE, PAGE, Section, executable};
use openrf_builtin::master::program::Layout as Fields;
use openrf_data::math::Random;

use super::layout::{Layout, Piece};
use super::memory::{DATA_START, HEAP_START};
use super::published::{EUROPEAN, MEMORY};

pub const CODE_START: u32 = IMAGE_BASE + PAGE;

/// Noise, in place of the routines.
static FILLER: LazyLock<Vec<u8>> = LazyLock::new(|| {
    let mut random = Random::default();
    (CODE_START..DATA_START).map(|_| random.range(256) as u8).collect()
});

pub fn link(layout: &Layout) -> Vec<u8> {
    let mut marks = Vec::new();
    let mut code = code(layout, &mut marks);
    let data = data(layout, &mut marks);
    let address = data.address + data.size;
    let mut sections = vec![data];
    if layout.relocations {
        let bytes = relocation_table(marks);
        sections.push(Section { contents: Contents::Relocations, address, size: bytes.len() as u32, bytes });
    }
    // Editions are told apart by size, so the code takes no more than the room that is left, and zeros fill the rest.
    let room = layout.file_size - FILE_ALIGNMENT - sections.iter().map(Section::stored_size).sum::<usize>();
    code.extend(&FILLER[code.len()..room.min(FILLER.len())]);
    let size = DATA_START - CODE_START;
    sections.insert(0, Section { contents: Contents::Code, address: CODE_START, size, bytes: code });
    let mut file = executable(&sections);
    file.resize(layout.file_size, 0);
    file
}

/// An instruction for each root, which names it.
fn code(layout: &Layout, marks: &mut Vec<u32>) -> Vec<u8> {
    const PUSH: u8 = 0x68;
    let mut code = Vec::new();
    for address in EUROPEAN.roots().filter_map(|(_, address)| layout.address(address)) {
        code.push(PUSH);
        marks.push(CODE_START + code.len() as u32);
        address.append_to(&mut code);
    }
    code
}

fn data(layout: &Layout, marks: &mut Vec<u32>) -> Section {
    let pieces = layout.blocks.iter().chain(&layout.decoys);
    let top = pieces.clone().map(Piece::end).max().expect("a layout has blocks");
    let heap = Piece { european: HEAP_START..MEMORY.end(), address: top.next_multiple_of(PAGE) };
    let mut bytes = vec![0; (heap.end() - DATA_START) as usize];
    let mut write = |at: u32, run: &[u8]| bytes[(at - DATA_START) as usize..][..run.len()].copy_from_slice(run);
    for piece in pieces.chain([&heap]) {
        write(piece.address, MEMORY.bytes(piece.european.clone()));
        for mark in MEMORY.marks(piece.european.clone()) {
            let target = match MEMORY.word(mark) {
                stored @ HEAP_START.. => heap.address + (stored - HEAP_START),
                other => layout.address(other).expect("pointers lead into blocks"),
            };
            let place = piece.address + (mark - piece.european.start);
            write(place, &target.to_le_bytes());
            marks.push(place);
        }
    }
    for (address, inserted) in &layout.insertions {
        write(*address, inserted);
    }
    Section { contents: Contents::Data, address: DATA_START, size: (bytes.len() as u32).next_multiple_of(PAGE), bytes }
}

/// A group of entries for each page that holds an address.
fn relocation_table(mut marks: Vec<u32>) -> Vec<u8> {
    const WHOLE_WORD: u16 = 3 << 12;
    marks.sort_unstable();
    let mut table = Vec::new();
    for group in marks.chunk_by(|a, b| a / PAGE == b / PAGE) {
        let mut entries: Vec<_> = group.iter().map(|mark| WHOLE_WORD | (mark % PAGE) as u16).collect();
        // An entry of 0 means nothing, and keeps the next group aligned.
        entries.resize(entries.len().next_multiple_of(2), 0);
        [group[0] / PAGE * PAGE - IMAGE_BASE, 8 + 2 * entries.len() as u32].append_to(&mut table);
        entries.append_to(&mut table);
    }
    table
}
