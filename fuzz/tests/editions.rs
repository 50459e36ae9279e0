//! Imports stand-ins for the retail programs, whose tables and hooks lie at other addresses.

use std::sync::LazyLock;

use openrf_data::import::{Imported, import};
use openrf_data::math::Random;
use openrf_data::program::Program;
use openrf_fuzz::readers;
use openrf_fuzz::stand_in::{BLOCKS, Layout};

static EUROPEAN: LazyLock<Program> = LazyLock::new(|| tables(&import(&Layout::european().program()).unwrap()));

/// The importer keeps a few sprites past each explosion's count, as one retail explosion shows such a sprite. Here
/// none is shown, and they hold whatever record comes next, with its addresses.
fn tables(imported: &Imported) -> Program {
    let mut program = imported.program.clone();
    program.effects.explosions.iter_mut().for_each(|explosion| explosion.sprites.truncate(explosion.sprite_count));
    program
}

fn assert_imports_like_the_european(name: &str, layout: &Layout) {
    let imported = import(&layout.program()).unwrap_or_else(|error| panic!("{name}: {error}"));
    assert!(tables(&imported) == *EUROPEAN, "{name} has other tables");
    assert_eq!(imported.warnings, [""; 0], "{name}");
    // Doubts about every program would let the test of insertions pass for nothing.
    assert!(!BLOCKS.iter().any(|block| warns_of(&imported, block.name)), "{name}: {:?}", imported.search.doubts);
}

#[test]
fn the_editions_import_to_the_same_tables() {
    let editions = [(Layout::european(), 431_616), (Layout::installed(), 401_920), (Layout::us(), 432_128)];
    assert!(EUROPEAN.terrain.broken_decks.iter().all(Option::is_some));
    for (layout, size) in editions {
        assert_eq!(layout.program().len(), size);
        for relocations in [false, true] {
            assert_imports_like_the_european(&format!("size {size}"), &layout.clone().with_relocations(relocations));
        }
    }
}

#[test]
fn blocks_and_hooks_in_any_order_among_decoys_import_to_the_same_tables() {
    for seed in 0..200 {
        let layout = Layout::shuffled(seed).with_relocations(seed % 2 == 0);
        assert_imports_like_the_european(&format!("seed {seed}"), &layout);
    }
}

/// Whether the text blames this block. A refusal also lists the blocks that were found, so the bare name is not enough.
fn names(text: &str, block: &str) -> bool {
    text.contains(&format!("{block} block")) || text.contains(&format!("{block}: FAILED"))
}

fn warns_of(imported: &Imported, block: &str) -> bool {
    imported.warnings.iter().chain(&imported.search.doubts).any(|warning| names(warning, block))
}

#[test]
fn a_block_that_has_grown_inside_is_never_misread_in_silence() {
    let random = &mut Random::default();
    let mut faults = Vec::new();
    for block in &BLOCKS {
        for at in block.seams() {
            for relocations in [false, true] {
                let seed = random.draw();
                let length = [4, 8, 16, 0x48, 0x200][random.pick(5) as usize];
                let bytes = if seed.is_multiple_of(2) { vec![0; length] } else { noise(random, length) };
                let layout = match random.pick(4) {
                    0 if block.installed_shift.is_some() => Layout::installed(),
                    1 => Layout::european(),
                    _ => Layout::shuffled(seed),
                };
                let file = layout.with_relocations(relocations).with_insertion(block.name, at, &bytes).program();
                let fault = match import(&file) {
                    Ok(imported) if tables(&imported) == *EUROPEAN => continue,
                    Ok(imported) if warns_of(&imported, block.name) => continue,
                    Err(error) if names(&error.to_string(), block.name) => continue,
                    Ok(imported) => format!("misread, with the doubts {:?}", imported.search.doubts),
                    Err(error) => format!("refused: {}", error.to_string().lines().next().unwrap()),
                };
                let (name, address, size) = (block.name, block.european.start + at, file.len());
                faults.push(format!(
                    "{name}, {length} bytes at {address:#x}, size {size}, seed {seed}, relocations {relocations}: {fault}"
                ));
            }
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

fn noise(random: &mut Random, length: usize) -> Vec<u8> {
    (0..length).map(|_| random.range(256) as u8).collect()
}

/// Where the data section starts in a stand-in's file.
fn data_offset(file: &[u8]) -> usize {
    let header = file.windows(5).position(|name| name == b".data").unwrap();
    u32::from_le_bytes(*file[header + 20..].first_chunk().unwrap()) as usize
}

#[test]
fn junk_behind_true_headers_is_refused() {
    let random = &mut Random::default();
    for seed in 0..24 {
        let mut file = [Layout::installed(), Layout::shuffled(seed)][seed as usize % 2].program();
        let start = data_offset(&file);
        let true_words = file[start..].as_chunks::<4>().0.to_vec();
        // A short pattern over and over gives the search the most candidates, and true words look the most promising.
        let period = [1, 2, 7, 0x4000][random.pick(4) as usize];
        let pattern = match seed % 3 {
            0 => noise(random, 4 * period),
            1 => (0..period).flat_map(|_| (0x43_e000 + 4 * random.pick(0xa000)).to_le_bytes()).collect(),
            _ => (0..period).flat_map(|_| true_words[random.pick(true_words.len() as u32) as usize]).collect(),
        };
        file[start..].iter_mut().zip(pattern.iter().cycle()).for_each(|(byte, junk)| *byte = *junk);
        assert!(import(&file).is_err(), "seed {seed}");
    }
}

#[test]
fn a_damaged_program_is_refused_or_keeps_the_importers_promises() {
    let random = &mut Random::default();
    let mut outcomes = [0; 2];
    for seed in 0..120 {
        let layout = if seed % 3 == 0 { Layout::installed() } else { Layout::shuffled(seed) };
        let mut file = layout.with_relocations(seed % 2 == 0).program();
        // The headers, the tables, or the end of the file, where the relocations are.
        let areas = [0..0x200, data_offset(&file)..file.len(), file.len() - 0x2000..file.len()];
        let area = areas[[0, 1, 1, 1, 2][random.pick(5) as usize]].clone();
        let words = file[area].as_chunks_mut::<4>().0;
        for _ in 0..1 << random.pick(10) {
            let [place, other] = [(); 2].map(|()| random.pick(words.len() as u32) as usize);
            let old = u32::from_le_bytes(words[place]);
            let new = [0, u32::MAX, 1 << 31, u32::MAX >> 1, old.wrapping_add(4), u32::from_le_bytes(words[other])];
            words[place] = new[random.pick(6) as usize].to_le_bytes();
        }
        if seed % 20 == 19 {
            file.truncate(random.pick(file.len() as u32) as usize);
        }
        outcomes[usize::from(readers::program(&file).is_some())] += 1;
    }
    assert!(outcomes.iter().all(|&count| count >= 10), "the damage is too light or too heavy: {outcomes:?}");
}
