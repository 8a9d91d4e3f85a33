use alternation::internal::{Material, Rgb, paint};

const MATERIALS: [Material; 7] = [
    Material::Felt,
    Material::Wood,
    Material::Slate,
    Material::Linen,
    Material::Marble,
    Material::NightSky,
    Material::Leather,
];
const BASE: Rgb = Rgb([60, 110, 160]);
const ACCENT: Rgb = Rgb([90, 135, 130]);
const PREVIEW: [u32; 2] = [240, 150];

#[test]
fn every_size_is_filled_with_opaque_pixels() {
    let sizes = [[0, 0], [0, 5], [5, 0], [1, 1], [2, 3], [8192, 1], [1, 8192], [37, 541]];
    for material in MATERIALS {
        for size @ [width, height] in sizes {
            let rgba = paint(material, BASE, ACCENT, size);
            assert_eq!(rgba.len(), (4 * width * height) as usize, "{material:?} at {size:?}");
            assert!(rgba.chunks(4).all(|pixel| pixel[3] == 255), "{material:?} at {size:?}");
        }
    }
}

#[test]
fn the_average_colour_is_near_the_base() {
    for material in MATERIALS {
        let rgba = paint(material, BASE, ACCENT, PREVIEW);
        for (channel, base) in BASE.0.into_iter().enumerate() {
            let sum: usize = rgba.chunks(4).map(|pixel| usize::from(pixel[channel])).sum();
            let mean = sum / (rgba.len() / 4);
            assert!(mean.abs_diff(base.into()) <= 5, "{material:?}: {mean} for {base}");
        }
    }
}

#[test]
fn painting_again_gives_the_same_picture() {
    for material in MATERIALS {
        let picture = || paint(material, BASE, ACCENT, PREVIEW);
        assert!(picture() == picture(), "{material:?}");
    }
}
