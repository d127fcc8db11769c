#![cfg(test)]

mod formats;
mod frames;
#[cfg(all(feature = "heic", target_os = "linux"))]
mod heif;
mod likeness;
mod packs;
mod photos;

use std::path::Path;

use api::PhotoError;
use custom_puzzle_picture::{Square, encode, read};
use image::{Rgb, RgbImage, imageops};

fn open(path: &Path) -> Result<Square, PhotoError> {
    Square::from_jpeg(&read(path)?)
}

fn square_of(paint: impl FnMut(u32, u32) -> Rgb<u8>) -> Square {
    Square::from_jpeg(&encode(&RgbImage::from_fn(1200, 1200, paint))).unwrap()
}

/// No two parts alike, so a wrong crop or turn shows.
fn scene(width: u32, height: u32) -> RgbImage {
    RgbImage::from_fn(width, height, |x, y| {
        let stripe = if (x * 8 / width).is_multiple_of(2) { 30 } else { 220 };
        Rgb([(x * 255 / width) as u8, (y * 255 / height) as u8, stripe])
    })
}

/// The mean difference of two pictures, each averaged down to 24 × 24.
fn difference(a: &RgbImage, b: &RgbImage) -> f64 {
    let [a, b] = [a, b].map(|image| imageops::thumbnail(image, 24, 24));
    a.iter().zip(b.iter()).map(|(a, b)| f64::from(a.abs_diff(*b))).sum::<f64>() / a.len() as f64
}

fn with_segment(jpeg: &[u8], marker: u8, payload: &[u8]) -> Vec<u8> {
    let length = (payload.len() as u16 + 2).to_be_bytes();
    [&jpeg[..2], &[0xff, marker], &length, payload, &jpeg[2..]].concat()
}
