use proptest::prelude::*;

use super::*;

/// A tone in each channel, with this many low bits left at zero.
fn tones(frames: usize, spare_bits: u32) -> Vec<u8> {
    let sample = |at: usize, turn: f32| ((at as f32 * turn).sin() * 9000.0) as i16 >> spare_bits << spare_bits;
    (0..frames).flat_map(|at| [sample(at, 0.06), sample(at, 0.11)]).flat_map(i16::to_le_bytes).collect()
}

fn noise(len: usize) -> Vec<u8> {
    let next = |state: &u64| Some(state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1));
    std::iter::successors(Some(1), next).map(|state| (state >> 56) as u8).take(len).collect()
}

#[test]
fn sound_and_repeats_shrink_and_noise_hardly_grows() {
    assert!(pack(&tones(BLOCK, 6)).len() < 4 * BLOCK / 6);
    assert_eq!(pack(&noise(4 * BLOCK)).len(), 4 * (BLOCK + 1) + 5 * NUMBER);
    assert!(pack(&noise(1001).repeat(100)).len() < 10_000);
}

#[test]
fn the_widest_jumps_and_silence_come_back() {
    let mut spikes = vec![0; BLOCK];
    spikes[4000..4008].copy_from_slice(&[0x00, 0x80, 0xff, 0x7f, 0xff, 0x7f, 0x00, 0x80]);
    for block in [spikes, vec![0; BLOCK], vec![0xff; BLOCK], [0x00, 0x80].repeat(BLOCK / 2), noise(BLOCK)] {
        let mut unpacked = [0; BLOCK];
        sound::unpack(&sound::pack(block[..].try_into().unwrap()), &mut unpacked);
        assert!(unpacked[..] == block);
    }
    assert!(Packed(pack(&[])).to_vec().is_empty());
}

proptest! {
    #[test]
    fn any_read_gives_the_bytes_of_the_image(
        (before, frames, after) in (0..BLOCK, 0..BLOCK, 0..BLOCK),
        spare_bits in 0..16_u32,
        (offset, len) in (0..4 * BLOCK, 1..2 * BLOCK),
    ) {
        let image = [noise(before), tones(frames, spare_bits), noise(1001).repeat(after / 500)].concat();
        let (packed, mut buffer) = (Packed(pack(&image)), vec![0; len]);
        prop_assert!(packed.to_vec() == image);
        let read = packed.source().read_exact_at(offset as u64, &mut buffer).ok().map(|()| &buffer[..]);
        prop_assert!(read == image.get(offset..offset + len));
    }
}
