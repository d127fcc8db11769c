use std::{fs::File, io};

/// What macOS answers on volumes without `F_FULLFSYNC`, such as network shares.
const MACOS_ENOTSUP: i32 = 45;

/// Makes what was written survive a power cut, as far as the volume can promise that.
pub fn flush(file: &File) -> io::Result<()> {
    file.sync_data().or_else(|error| match is_unsupported(std::env::consts::OS, &error) {
        true => Ok(()),
        false => Err(error),
    })
}

fn is_unsupported(os: &str, error: &io::Error) -> bool {
    error.kind() == io::ErrorKind::Unsupported
        || (os == "macos" && error.raw_os_error() == Some(MACOS_ENOTSUP))
}

#[test]
fn a_volume_that_cannot_flush_is_no_fault_but_a_full_one_is() {
    assert!(is_unsupported("macos", &io::Error::from_raw_os_error(MACOS_ENOTSUP)));
    assert!(is_unsupported("linux", &io::ErrorKind::Unsupported.into()));
    assert!(!is_unsupported("macos", &io::ErrorKind::StorageFull.into()));
}
