//! Room for a picture that starts on a cache line, so that no vector of its pixels lies across two.

use std::marker::PhantomData;
use std::ops::{Deref, DerefMut};

use bytemuck::{Pod, Zeroable};

#[derive(Clone, Copy, PartialEq, Eq, Pod, Zeroable)]
#[repr(C, align(64))]
struct CacheLine([u8; 64]);

#[derive(Clone, Default, PartialEq, Eq)]
pub struct Aligned<T> {
    lines: Vec<CacheLine>,
    length: usize,
    pixel: PhantomData<T>,
}

impl<T: Pod> Aligned<T> {
    /// Cuts off the end, or adds pixels that are yet to be written.
    pub fn resize(&mut self, length: usize) {
        self.lines.resize((length * size_of::<T>()).div_ceil(size_of::<CacheLine>()), CacheLine::zeroed());
        self.length = length;
    }
}

impl<T: Pod> Deref for Aligned<T> {
    type Target = [T];

    fn deref(&self) -> &[T] {
        &bytemuck::cast_slice(&self.lines)[..self.length]
    }
}

impl<T: Pod> DerefMut for Aligned<T> {
    fn deref_mut(&mut self) -> &mut [T] {
        &mut bytemuck::cast_slice_mut(&mut self.lines)[..self.length]
    }
}
