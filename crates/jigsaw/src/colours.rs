//! Names a colour as a person would, for sorting and for screen readers.

use api::jigsaw::Hue;
use image::Rgb;

/// With its lightness. In whole numbers, so that it is the same on every computer.
pub(crate) fn named(Rgb(channels): Rgb<u8>) -> (Hue, u8) {
    let [red, green, blue] = channels.map(i32::from);
    let (most, least) = (red.max(green).max(blue), red.min(green).min(blue));
    let (chroma, lightness) = (most - least, most.midpoint(least));
    let degrees = || {
        let (base, towards) = match most {
            _ if most == red => (0, green - blue),
            _ if most == green => (120, blue - red),
            _ => (240, red - green),
        };
        (base + 60 * towards / chroma).rem_euclid(360)
    };
    let hue = match lightness {
        _ if most < 45 => Hue::Black,
        210.. if chroma < 22 => Hue::White,
        _ if chroma < 22 => Hue::Grey,
        _ => match degrees() {
            0..15 | 345.. if lightness > 175 => Hue::Pink,
            0..15 | 345.. => Hue::Red,
            15..45 if most < 175 => Hue::Brown,
            15..40 => Hue::Orange,
            40..68 => Hue::Yellow,
            68..160 => Hue::Green,
            160..192 => Hue::Turquoise,
            192..255 => Hue::Blue,
            255..305 => Hue::Purple,
            _ => Hue::Pink,
        },
    };
    (hue, lightness as u8)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_web_s_named_colours_get_their_names() {
        for (colour, hue) in [
            ([255, 192, 203], Hue::Pink),
            ([255, 0, 0], Hue::Red),
            ([139, 69, 19], Hue::Brown),
            ([255, 140, 0], Hue::Orange),
            ([255, 215, 0], Hue::Yellow),
            ([34, 139, 34], Hue::Green),
            ([64, 224, 208], Hue::Turquoise),
            ([135, 206, 235], Hue::Blue),
            ([128, 0, 128], Hue::Purple),
            ([0, 0, 0], Hue::Black),
            ([128, 128, 128], Hue::Grey),
            ([255, 250, 250], Hue::White),
        ] {
            assert_eq!(named(Rgb(colour)).0, hue, "{colour:?}");
        }
    }
}
