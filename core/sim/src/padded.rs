//! Keeps what follows a list in its place in a savestate.
//!
//! Rewind stores the bytes that differ between two states. A list that grows would move everything after it.

use minicbor::encode::{Error, Write};
use minicbor::{Encode, Encoder};

/// A padded struct's size is a multiple of this.
const STEP: usize = 1024;
/// A byte string whose length follows in two bytes.
const BYTES_16: u8 = 0x59;

/// For `#[cbor(encode_with)]`, on a struct of fewer than 23 fields. It gets one more, of zeros, which a reader skips as
/// it does any field that it does not know.
pub fn padded<C, W: Write>(
    value: &impl Encode<C>,
    encoder: &mut Encoder<W>,
    context: &mut C,
) -> Result<(), Error<W::Error>> {
    let mut counted = Encoder::new(OneMoreField { writer: encoder.writer_mut(), size: 0 });
    value.encode(&mut counted, context)?;
    let size = counted.writer().size + 3;
    let zeros = size.next_multiple_of(STEP) - size;
    let ([high, low], writer) = ((zeros as u16).to_be_bytes(), encoder.writer_mut());
    writer.write_all(&[BYTES_16, high, low]).and_then(|()| writer.write_all(&[0; STEP][..zeros])).map_err(Error::write)
}

/// Counts the bytes, and raises the first, which holds the number of fields.
struct OneMoreField<'a, W> {
    writer: &'a mut W,
    size: usize,
}

impl<W: Write> Write for OneMoreField<'_, W> {
    type Error = W::Error;

    #[inline(always)]
    fn write_all(&mut self, bytes: &[u8]) -> Result<(), W::Error> {
        let is_first = self.size == 0;
        self.size += bytes.len();
        match *bytes {
            [fields] => self.writer.write_all(&[fields + u8::from(is_first)]),
            _ => self.writer.write_all(bytes),
        }
    }
}

#[cfg(test)]
mod tests {
    use minicbor::Decode;

    use super::*;

    #[derive(Debug, PartialEq, Encode, Decode)]
    struct List(#[n(0)] Vec<u8>, #[n(1)] u8);

    #[derive(Debug, PartialEq, Encode, Decode)]
    struct Outer(#[cbor(n(0), encode_with = "padded")] List, #[n(1)] u8);

    #[test]
    fn what_follows_stays_in_its_place_and_all_reads_back() {
        for (length, size) in [(0, 1026), (900, 1026), (1016, 1026), (1017, 2050)] {
            let outer = Outer(List(vec![1; length], 2), 3);
            let bytes = minicbor::to_vec(&outer).unwrap();
            assert_eq!((bytes.len(), minicbor::decode(&bytes).ok()), (size, Some(outer)));
        }
    }
}
