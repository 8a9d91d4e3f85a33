//! Settings with sound and a language must open whole in every later release.

use super::{copy_of_fixture, open, warnings};

#[test]
fn settings_of_version_3_open_whole() {
    let (_home, folder) = copy_of_fixture("version-3");
    let store = open(&folder);
    let settings = store.load_settings();
    assert_eq!((settings.sound, u8::from(settings.volume)), (false, 80));
    assert_eq!(settings.language.map(String::from).as_deref(), Some("pt-BR"));
    assert_eq!(warnings(&store), "");
}
