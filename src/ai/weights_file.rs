//! The header of a weights file, which ties the weights to the network that they were made for.

const MAGIC: [u8; 4] = *b"ALTW";
const VERSION: u32 = 1;

/// A hash of a network's sizes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Architecture(u32);

impl Architecture {
    pub const EMPTY: Self = Self(0);

    pub const fn with(self, size: usize) -> Self {
        Self(self.0.wrapping_mul(31).wrapping_add(size as u32))
    }
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum WeightsError {
    #[error("it is not a weights file of version {VERSION}")]
    Format,
    #[error("it was trained for another network")]
    Architecture,
    #[error("it is damaged")]
    Checksum,
}

fn header(architecture: Architecture, weights: &[u8]) -> [[u8; 4]; 4] {
    let mut checksum = flate2::Crc::new();
    checksum.update(weights);
    [MAGIC, VERSION.to_le_bytes(), architecture.0.to_le_bytes(), checksum.sum().to_le_bytes()]
}

#[cfg(feature = "internal")]
pub fn wrap(architecture: Architecture, weights: &[u8]) -> Vec<u8> {
    [header(architecture, weights).as_flattened(), weights].concat()
}

/// The weights in a file, if they are whole and belong to `architecture`.
pub fn check(architecture: Architecture, file: &[u8]) -> Result<&[u8], WeightsError> {
    let (found, weights) = file.split_first_chunk::<16>().ok_or(WeightsError::Format)?;
    let expected = header(architecture, weights);
    match found.as_chunks().0.iter().zip(&expected).position(|(found, own)| found != own) {
        None => Ok(weights),
        Some(0 | 1) => Err(WeightsError::Format),
        Some(2) => Err(WeightsError::Architecture),
        Some(_) => Err(WeightsError::Checksum),
    }
}

#[test]
fn weights_of_another_network_or_with_damage_are_refused() {
    let [own, other] = [32, 64].map(|width| Architecture::EMPTY.with(width));
    let file = wrap(own, &[1, 2, 3]);
    assert_eq!(check(own, &file), Ok(&[1, 2, 3][..]));
    assert_eq!(check(other, &file), Err(WeightsError::Architecture));
    assert_eq!(check(own, &file[..file.len() - 1]), Err(WeightsError::Checksum));
    assert_eq!(check(own, &file[1..]), Err(WeightsError::Format));
}
