//! A list with a fixed cap, for savestates.

use std::ops::{Deref, DerefMut};

use arrayvec::ArrayVec;
use minicbor::{Decode, Decoder, Encode, Encoder, decode, encode};

/// A list of at most `N` items that never allocates. Decoding refuses a longer one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Bounded<T, const N: usize>(ArrayVec<T, N>);

impl<T, const N: usize> Default for Bounded<T, N> {
    fn default() -> Self {
        Bounded(ArrayVec::new())
    }
}

impl<T, const N: usize> Deref for Bounded<T, N> {
    type Target = ArrayVec<T, N>;
    fn deref(&self) -> &ArrayVec<T, N> {
        &self.0
    }
}

impl<T, const N: usize> DerefMut for Bounded<T, N> {
    fn deref_mut(&mut self) -> &mut ArrayVec<T, N> {
        &mut self.0
    }
}

impl<T, const N: usize> FromIterator<T> for Bounded<T, N> {
    /// Keeps the first `N` items.
    fn from_iter<I: IntoIterator<Item = T>>(items: I) -> Self {
        Bounded(items.into_iter().take(N).collect())
    }
}

impl<C, T: Encode<C>, const N: usize> Encode<C> for Bounded<T, N> {
    fn encode<W: encode::Write>(
        &self,
        encoder: &mut Encoder<W>,
        context: &mut C,
    ) -> Result<(), encode::Error<W::Error>> {
        self.0.as_slice().encode(encoder, context)
    }
}

impl<'b, C, T: Decode<'b, C>, const N: usize> Decode<'b, C> for Bounded<T, N> {
    fn decode(decoder: &mut Decoder<'b>, context: &mut C) -> Result<Self, decode::Error> {
        let mut list = Self::default();
        for item in decoder.array_iter_with(context)? {
            list.try_push(item?).map_err(|_| decode::Error::message("a list is longer than its limit"))?;
        }
        Ok(list)
    }
}

/// `#[cbor(with = "openrf_data::bounded::bytes")]` stores a list of bytes as one string, which is far quicker.
pub mod bytes {
    use minicbor::{Decoder, Encoder, decode::Error as DecodeError, encode::Error as EncodeError, encode::Write};

    use super::Bounded;

    pub fn encode<C, W: Write, const N: usize>(
        list: &Bounded<u8, N>,
        encoder: &mut Encoder<W>,
        _: &mut C,
    ) -> Result<(), EncodeError<W::Error>> {
        encoder.bytes(list)?.ok()
    }

    pub fn decode<C, const N: usize>(decoder: &mut Decoder<'_>, _: &mut C) -> Result<Bounded<u8, N>, DecodeError> {
        let list = decoder.bytes()?.try_into();
        list.map(Bounded).map_err(|_| DecodeError::message("a string is longer than its limit"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn decoding_holds_a_list_to_its_cap() {
        let bytes = minicbor::to_vec([1u16, 2, 3]).unwrap();
        assert_eq!(minicbor::decode::<Bounded<u16, 3>>(&bytes).unwrap()[..], [1, 2, 3]);
        assert!(minicbor::decode::<Bounded<u16, 2>>(&bytes).is_err());
    }
}
