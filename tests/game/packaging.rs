//! What the Linux archive holds, and how it installs.

use std::fs;
use std::path::Path;
use std::process::Command;

use groundfall::art::palette::CLEAR;
use groundfall::art::{self, Picture};

use crate::support::*;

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
fn the_packaged_icon_and_the_pages_logo_are_the_sprites() {
    for (sprite, file) in [("app_icon", "packaging/groundfall.svg"), ("logo", "web/logo.svg")] {
        let drawn = svg(&art::sprites()[sprite].frames[0]);
        let fresh = Path::new(env!("CARGO_TARGET_TMPDIR")).join(sprite);
        fs::write(&fresh, &drawn).unwrap();
        let packaged = fs::read_to_string(in_repository(file)).unwrap_or_default();
        assert!(packaged.lines().eq(drawn.lines()), "copy {} to {file}", fresh.display());
    }
}

#[cfg(unix)]
#[test]
fn installing_changes_nothing_that_was_there_and_the_entry_needs_no_path() {
    use std::os::unix::fs::{PermissionsExt, symlink};
    let folder = tempfile::tempdir().unwrap();
    let [archive, home] = ["archive", "my home"].map(|name| folder.path().join(name));
    let entry = "share/applications/groundfall.desktop";
    put(&archive.join("install"), fs::read(in_repository("packaging/install")).unwrap());
    put(&archive.join(entry), fs::read(in_repository("packaging/groundfall.desktop")).unwrap());
    put(&archive.join("share/icons/hicolor/scalable/apps/groundfall.svg"), "");
    put(&archive.join("share/doc/groundfall/playing.md"), "");
    put(&archive.join("bin/groundfall"), "#!/bin/sh");
    put(&home.join("tools/other"), "");
    put(&home.join(".local/share/private"), "");
    for path in [archive.join("bin/groundfall"), home.join(".local/share")] {
        fs::set_permissions(path, fs::Permissions::from_mode(0o700)).unwrap();
    }
    symlink(home.join("tools"), home.join(".local/bin")).unwrap();

    let ran = Command::new("sh").arg(archive.join("install")).env("HOME", &home).output().unwrap();
    assert!(ran.status.success(), "{ran:?}");
    assert!(home.join(".local/bin").is_symlink() && files_in(&home.join("tools")).len() == 2);
    assert_eq!(home.join(".local/share").metadata().unwrap().permissions().mode() & 0o777, 0o700);
    let exec = format!("Exec=\"{}/.local/bin/groundfall\"", home.display());
    assert!(
        fs::read_to_string(home.join(".local").join(entry))
            .unwrap()
            .lines()
            .any(|line| line == exec)
    );
}
