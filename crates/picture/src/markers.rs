//! Walks a JPEG's markers without decoding it, to learn its size and whether it is all there.

use api::PhotoError;

const START_OF_SCAN: u8 = 0xda;
const END_OF_IMAGE: u8 = 0xd9;

#[derive(Debug, Default)]
pub(crate) struct Outline {
    /// Where the picture ends; videos and gain maps may follow.
    pub end: usize,
    pub has_end_marker: bool,
    pub size: (u32, u32),
    /// Where the two bytes of the picture's height are.
    height_at: usize,
    components: Vec<Component>,
    pub progressive: bool,
    arithmetic: bool,
    scans: u32,
}

/// Bit `n` stands for coefficient `n`.
#[derive(Debug)]
struct Component {
    id: u8,
    /// How many of its blocks go with one block of the most coarsely sampled.
    blocks: u8,
    begun: u64,
    finished: u64,
}

impl Outline {
    pub fn of(bytes: &[u8]) -> Result<Self, PhotoError> {
        let mut outline = Self { end: bytes.len(), ..Self::default() };
        let mut at = 2;
        while let Some((marker, after)) = next_marker(bytes, at) {
            if marker == END_OF_IMAGE {
                return Ok(Self { end: after, has_end_marker: true, ..outline });
            }
            let segment = bytes.get(after..).and_then(|rest| {
                let length = u16::from_be_bytes(*rest.first_chunk()?);
                rest.get(2..usize::from(length).max(2))
            });
            let Some(segment) = segment else { break };
            match marker {
                0xc4 | 0xc8 | 0xcc => {}
                0xc0..=0xcf => {
                    outline.height_at = after + 3;
                    outline.frame(marker, segment)?;
                }
                START_OF_SCAN => outline.scan(segment),
                _ => {}
            }
            at = after + 2 + segment.len();
        }
        Ok(outline)
    }

    /// Whether the scans that the picture needs are there. A file that ends properly may leave out the finest.
    pub fn has_its_scans(&self) -> bool {
        let has_detail = self.components.iter().any(|component| component.begun > 1);
        let is_there = |component: &Component| {
            if self.has_end_marker { component.begun != 0 } else { component.finished == u64::MAX }
        };
        has_detail && self.components.iter().all(is_there)
    }

    pub fn pixels(&self) -> f64 {
        f64::from(self.size.0) * f64::from(self.size.1)
    }

    /// The bytes that decoding holds for each pixel, however small a result is asked for.
    pub fn held_per_pixel(&self) -> f64 {
        let blocks = self.components.iter().map(|component| f64::from(component.blocks));
        let samples = blocks.clone().sum::<f64>() / blocks.fold(1.0, f64::max);
        let coefficients = if self.progressive { 2.0 * samples + 0.5 } else { 0.0 };
        // Inks are joined here, and a file that may be cut short is compared with itself.
        let is_checked = !self.has_end_marker && (self.scans > 1 || self.arithmetic);
        let planes = if self.components.len() == 4 || is_checked { samples + 0.5 } else { 0.0 };
        coefficients + planes
    }

    /// A copy that claims to have only the first `rows`, so that a decoder stops there.
    pub fn shortened(&self, bytes: &[u8], rows: u16) -> Vec<u8> {
        let mut copy = bytes.to_vec();
        if let Some(height) = copy.get_mut(self.height_at..).and_then(<[u8]>::first_chunk_mut) {
            *height = rows.min(u16::from_be_bytes(*height)).to_be_bytes();
        }
        copy
    }

    fn frame(&mut self, marker: u8, segment: &[u8]) -> Result<(), PhotoError> {
        let [_, h1, h0, w1, w0, _, components @ ..] = segment else { return Ok(()) };
        self.size = (u16::from_be_bytes([*w1, *w0]).into(), u16::from_be_bytes([*h1, *h0]).into());
        crate::check_pixels(self.size.0, self.size.1)?;
        self.arithmetic = marker & 8 != 0;
        self.progressive = marker & 3 == 2;
        self.components = components
            .as_chunks()
            .0
            .iter()
            .map(|&[id, sampling, _]| Component {
                id,
                blocks: (sampling >> 4) * (sampling & 15),
                begun: 0,
                finished: 0,
            })
            .collect();
        Ok(())
    }

    fn scan(&mut self, segment: &[u8]) {
        let [_, components @ .., first, last, precision] = segment else { return };
        self.scans = self.scans.saturating_add(1);
        let band = if self.progressive {
            (*first..=*last.min(&63)).fold(0, |bits, index| bits | 1 << index)
        } else {
            u64::MAX
        };
        for component in self
            .components
            .iter_mut()
            .filter(|known| components.chunks(2).any(|listed| listed[0] == known.id))
        {
            component.begun |= band;
            if !self.progressive || precision & 0xf == 0 {
                component.finished |= band;
            }
        }
    }
}

/// The next marker that has a meaning of its own, and the offset after it.
fn next_marker(bytes: &[u8], mut at: usize) -> Option<(u8, usize)> {
    loop {
        at += memchr::memchr(0xff, bytes.get(at..)?)? + 1;
        match *bytes.get(at)? {
            // Stuffed data bytes, restarts and padding.
            0x00 | 0x01 | 0xd0..=0xd8 | 0xff => {}
            marker => return Some((marker, at + 1)),
        }
    }
}
