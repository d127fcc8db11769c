//! Brings a picture of high dynamic range (BT.2100) to sRGB, with its reference white as white.

/// In nits, by BT.2408.
const WHITE: f32 = 203.0;
/// Brighter light is squeezed into what is left above this, so that highlights keep their shape.
const KNEE: f32 = 0.85;
const FROM_BT2020: [[f32; 3]; 3] =
    [[1.6605, -0.5876, -0.0728], [-0.1246, 1.1329, -0.0083], [-0.0182, -0.1006, 1.1187]];
const FROM_P3: [[f32; 3]; 3] =
    [[1.2249, -0.2249, 0.0], [-0.0421, 1.0421, 0.0], [-0.0196, -0.0786, 1.0983]];
const FROM_SRGB: [[f32; 3]; 3] = [[1.0, 0.0, 0.0], [0.0, 1.0, 0.0], [0.0, 0.0, 1.0]];
/// Of the table that encodes light.
const STEPS: u16 = 8191;

pub(crate) struct Hdr {
    /// For each value that a sample can have.
    light: Vec<f32>,
    is_hlg: bool,
    matrix: [[f32; 3]; 3],
    encoded: Vec<u8>,
}

impl Hdr {
    /// By the codes of ITU-T H.273. `None` for an ordinary picture.
    pub fn new(primaries: u8, transfer: u8, largest: u16) -> Option<Self> {
        let curve = match transfer {
            16 => perceptual,
            18 => hybrid,
            _ => return None,
        };
        let encode = |light: f32| {
            if light < 0.003_130_8 { 12.92 * light } else { 1.055 * light.powf(1.0 / 2.4) - 0.055 }
        };
        Some(Self {
            light: (0..=largest)
                .map(|sample| curve(f32::from(sample) / f32::from(largest)))
                .collect(),
            is_hlg: transfer == 18,
            matrix: match primaries {
                1 => FROM_SRGB,
                11 | 12 => FROM_P3,
                _ => FROM_BT2020,
            },
            encoded: (0..=STEPS)
                .map(|step| (encode(f32::from(step) / f32::from(STEPS)) * 255.0).round() as u8)
                .collect(),
        })
    }

    pub fn to_srgb(&self, samples: [u16; 3]) -> [u8; 3] {
        let light = samples.map(|sample| self.light[usize::from(sample).min(self.light.len() - 1)]);
        let weighed = |weights: [f32; 3]| {
            weights.iter().zip(light).map(|(weight, light)| weight * light).sum::<f32>()
        };
        // HLG holds the scene's light, which a display of 1,000 nits shows with more contrast.
        let nits = if self.is_hlg {
            1000.0 * weighed([0.2627, 0.678, 0.0593]).powf(0.2)
        } else {
            10_000.0
        };
        let colour = self.matrix.map(|row| weighed(row) * nits / WHITE);
        let peak = colour.into_iter().fold(KNEE, f32::max);
        let squeezed = 1.0 - (1.0 - KNEE) * ((KNEE - peak) / (1.0 - KNEE)).exp();
        colour.map(|light| {
            self.encoded
                [((light * squeezed / peak).clamp(0.0, 1.0) * f32::from(STEPS)).round() as usize]
        })
    }
}

/// SMPTE ST 2084, as a share of 10,000 nits.
fn perceptual(signal: f32) -> f32 {
    let root = signal.powf(32.0 / 2523.0);
    ((root - 107.0 / 128.0).max(0.0) / (2413.0 / 128.0 - 2392.0 / 128.0 * root))
        .powf(8192.0 / 1305.0)
}

/// ARIB STD-B67.
fn hybrid(signal: f32) -> f32 {
    if signal <= 0.5 {
        signal * signal / 3.0
    } else {
        (((signal - 0.559_910_7) / 0.178_832_77).exp() + 0.284_668_92) / 12.0
    }
}

#[test]
fn the_grey_card_and_the_white_of_bt_2408_come_out_as_such() {
    for (transfer, grey, white) in [(16, 380, 580), (18, 380, 750)] {
        let hdr = Hdr::new(9, transfer, 1000).unwrap();
        let [black, grey, white, peak] =
            [0, grey, white, 1000].map(|sample| hdr.to_srgb([sample; 3])[1]);
        // The card shows 26 nits, which is 100 in sRGB.
        assert!(
            black == 0 && grey.abs_diff(100) < 3 && (245..255).contains(&white) && peak == 255,
            "{grey} {white}"
        );
    }
}
