//! Numbers that always take five bytes of CBOR.
//!
//! In its shortest form a number that changes its length would move all that follows it in a savestate, and rewind
//! would have to store all of that. Any CBOR reader takes the longer form too.

use minicbor::Encoder;
use minicbor::encode::{Error, Write};

/// For `#[cbor(encode_with)]`, on a number that changes from frame to frame.
#[inline(always)]
pub fn fixed_width<C, W: Write>(
    number: &(impl Copy + Into<i64>),
    encoder: &mut Encoder<W>,
    _: &mut C,
) -> Result<(), Error<W::Error>> {
    const UNSIGNED_32: u8 = 0x1a;
    const NEGATIVE: u8 = 0x20;
    let number: i64 = (*number).into();
    // A negative number is stored as its complement.
    let sign = number >> 63;
    let [a, b, c, d] = ((number ^ sign) as u32).to_be_bytes();
    encoder.writer_mut().write_all(&[UNSIGNED_32 | (sign as u8 & NEGATIVE), a, b, c, d]).map_err(Error::write)
}

#[cfg(test)]
mod tests {
    use crate::math::Fix;

    #[test]
    fn every_number_has_the_same_length_and_reads_back() {
        for number in [0, 23, 24, -1, -25, 0x1_0000, i32::MAX, i32::MIN] {
            let bytes = minicbor::to_vec(Fix(number)).unwrap();
            assert_eq!((bytes.len(), minicbor::decode(&bytes).ok()), (5, Some(number)));
        }
    }
}
