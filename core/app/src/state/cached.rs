//! A part of the state that seldom changes, kept beside its encoding so that saving and loading it cost a copy.

use std::ops::Deref;

use minicbor::Encode;

pub fn encoded(value: &impl Encode<()>) -> Vec<u8> {
    minicbor::to_vec(value).expect("writing to a vector cannot fail")
}

#[derive(Clone, Debug, PartialEq)]
pub struct Cached<T> {
    value: T,
    bytes: Vec<u8>,
}

impl<T: Encode<()>> Cached<T> {
    pub fn new(value: T) -> Self {
        Self { bytes: encoded(&value), value }
    }

    pub fn bytes(&self) -> &[u8] {
        &self.bytes
    }

    pub fn edit<R>(&mut self, edit: impl FnOnce(&mut T) -> R) -> R {
        let result = edit(&mut self.value);
        self.bytes = encoded(&self.value);
        result
    }
}

impl<T> Deref for Cached<T> {
    type Target = T;
    fn deref(&self) -> &T {
        &self.value
    }
}
