//! Copies text.

use arboard::Clipboard;
use bevy::prelude::*;

use crate::notice::Notice;
use crate::session::CopyText;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, copy.run_if(on_message::<CopyText>));
}

/// On X11 the text lasts only as long as the clipboard that it was given to.
fn copy(
    mut wishes: MessageReader<CopyText>,
    mut kept: Local<Option<Clipboard>>,
    mut notices: MessageWriter<Notice>,
) {
    for CopyText(text) in wishes.read() {
        let copied = Clipboard::new().and_then(|clipboard| kept.insert(clipboard).set_text(text));
        notices.write(
            copied.map_or_else(|error| Notice::CannotCopy(error.to_string()), |()| Notice::Copied),
        );
    }
}
