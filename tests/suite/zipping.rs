//! Writing zip files, for the tests and the benchmark.

use std::io::{self, Write};

use flate2::write::DeflateEncoder;
use rawzip::path::EntryPath;
use rawzip::{CompressionMethod, ZipArchiveWriter};

/// The mode of an ordinary file.
pub(crate) const FILE: u32 = 0o100644;

/// Each entry is a name, which is written just as it is, a Unix mode, and the contents.
pub(crate) fn zip<N: AsRef<[u8]>, C: AsRef<[u8]>>(
    entries: impl IntoIterator<Item = (N, u32, C)>,
) -> Result<Vec<u8>, rawzip::Error> {
    let mut archive = ZipArchiveWriter::new(io::Cursor::new(Vec::new()));
    for (name, mode, contents) in entries {
        let (mut entry, config) = archive
            .new_file(EntryPath::verbatim(name.as_ref()))
            .compression_method(CompressionMethod::DEFLATE)
            .unix_permissions(mode)
            .start()?;
        let mut writer = config.wrap(DeflateEncoder::new(&mut entry, Default::default()));
        writer.write_all(contents.as_ref())?;
        let (encoder, descriptor) = writer.finish()?;
        encoder.finish()?;
        entry.finish(descriptor)?;
    }
    Ok(archive.finish()?.into_inner())
}
