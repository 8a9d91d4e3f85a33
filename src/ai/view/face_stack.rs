//! Piles that are small enough to copy at every step of a search.

use std::ops::Deref;

use crate::ai::cards::Face;

/// A column holds at most 19 cards. Fingerprints read eight at a time.
pub(in crate::ai) type ColumnPile = FaceStack<24>;
/// The stock and the waste hold at most 55 cards.
pub(in crate::ai) type LongPile = FaceStack<55>;

/// An odd number with no pattern in its bits: 2⁶⁴ over the golden ratio.
const MIXER: u128 = 0x9E37_79B9_7F4A_7C15;

/// At most `N` cards, the top one last. Unused room is always blank, so equal piles compare equal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(in crate::ai) struct FaceStack<const N: usize> {
    faces: [Face; N],
    len: u8,
}

impl<const N: usize> FaceStack<N> {
    pub fn push(&mut self, face: Face) {
        self.faces[usize::from(self.len)] = face;
        self.len += 1;
    }

    pub fn pop(&mut self) -> Option<Face> {
        self.len = self.len.checked_sub(1)?;
        Some(std::mem::replace(&mut self.faces[usize::from(self.len)], Face::BLANK))
    }

    /// A hash that is the same on every platform.
    pub fn fingerprint(&self) -> u64 {
        self.faces.as_chunks::<8>().0.iter().fold(0, |hash, faces| {
            let mixed = u128::from(hash ^ u64::from_le_bytes(faces.map(Face::byte))) * MIXER;
            mixed as u64 ^ (mixed >> u64::BITS) as u64
        })
    }
}

impl<const N: usize> Default for FaceStack<N> {
    fn default() -> Self {
        Self { faces: [Face::BLANK; N], len: 0 }
    }
}

impl<const N: usize> Deref for FaceStack<N> {
    type Target = [Face];

    fn deref(&self) -> &[Face] {
        &self.faces[..usize::from(self.len)]
    }
}

impl<const N: usize> FromIterator<Face> for FaceStack<N> {
    fn from_iter<I: IntoIterator<Item = Face>>(faces: I) -> Self {
        let mut pile = Self::default();
        for face in faces {
            pile.push(face);
        }
        pile
    }
}
