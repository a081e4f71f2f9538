//! The desktop's icon is drawn from the same pixel grid as the window's.

use std::fs;
use std::path::Path;

use groundfall::art::palette::CLEAR;
use groundfall::art::{self, Picture};

use crate::support::in_repository;

fn svg(picture: &Picture) -> String {
    let [width, height] = picture.size.to_array();
    let mut svg = format!(
        "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 {width} {height}' shape-rendering='crispEdges'>\n"
    );
    for (y, row) in picture.pixels.chunks(width as usize).enumerate() {
        let mut x = 0;
        for run in row.chunk_by(PartialEq::eq) {
            let (length, [red, green, blue, _]) = (run.len(), run[0]);
            if run[0] != CLEAR {
                svg += &format!(
                    "<path d='M{x} {y}h{length}v1H{x}' fill='#{red:02x}{green:02x}{blue:02x}'/>"
                );
            }
            x += length;
        }
        svg.push('\n');
    }
    svg + "</svg>\n"
}

#[test]
fn the_packaged_icon_is_the_sprite() {
    let drawn = svg(&art::sprites()["app_icon"].frames[0]);
    let fresh = Path::new(env!("CARGO_TARGET_TMPDIR")).join("groundfall.svg");
    fs::write(&fresh, &drawn).unwrap();
    let packaged =
        fs::read_to_string(in_repository("packaging/groundfall.svg")).unwrap_or_default();
    assert!(packaged.lines().eq(drawn.lines()), "copy {} to packaging/", fresh.display());
}
