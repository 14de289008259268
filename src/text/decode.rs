//! Byte-order marks, UTF-16 and line ends, undone as the bytes arrive.

use encoding_rs::{Encoding, UTF_8};

/// Turns a stream of bytes into UTF-8 with `\n` line ends. Bytes that are not UTF-8 pass
/// through, because a comment may hold them.
pub(super) struct Decoder {
    stage: DecoderState,
    /// A CR ends its line at once, so an LF that follows must be dropped when it comes.
    after_cr: bool,
}

enum DecoderState {
    /// The first bytes, held only while they could still become a byte-order mark. Waiting for
    /// three bytes regardless would hang on the answer `5⏎`.
    Start(Vec<u8>),
    Utf8,
    Utf16(encoding_rs::Decoder),
}

impl Decoder {
    pub(super) fn new() -> Self {
        Self {
            stage: DecoderState::Start(Vec::new()),
            after_cr: false,
        }
    }

    /// Appends the decoded form of `bytes` to `text`. No bytes means the end of the stream.
    pub(super) fn feed(&mut self, bytes: &[u8], text: &mut Vec<u8>) {
        self.decode(bytes, bytes.is_empty(), text);
    }

    fn decode(&mut self, bytes: &[u8], last: bool, text: &mut Vec<u8>) {
        match &mut self.stage {
            DecoderState::Start(held) => {
                held.extend_from_slice(bytes);
                if !last && matches!(held[..], [0xEF | 0xFE | 0xFF] | [0xEF, 0xBB]) {
                    return;
                }
                let held = std::mem::take(held);
                let (encoding, mark) = Encoding::for_bom(&held).unwrap_or((UTF_8, 0));
                self.stage = if encoding == UTF_8 {
                    DecoderState::Utf8
                } else {
                    DecoderState::Utf16(encoding.new_decoder_without_bom_handling())
                };
                self.decode(&held[mark..], last, text);
            }
            DecoderState::Utf8 => self.unify_line_ends(bytes, text),
            DecoderState::Utf16(decoder) => {
                let room = decoder
                    .max_utf8_buffer_length(bytes.len())
                    .unwrap_or_default();
                let mut utf8 = String::with_capacity(room);
                // With that much room the decoder takes every byte.
                let _ = decoder.decode_to_string(bytes, &mut utf8, last);
                self.unify_line_ends(utf8.as_bytes(), text);
            }
        }
    }

    fn unify_line_ends(&mut self, mut bytes: &[u8], text: &mut Vec<u8>) {
        while let Some(&first) = bytes.first() {
            if std::mem::take(&mut self.after_cr) && first == b'\n' {
                bytes = &bytes[1..];
            }
            let Some(cr) = memchr::memchr(b'\r', bytes) else {
                return text.extend_from_slice(bytes);
            };
            text.extend_from_slice(&bytes[..cr]);
            text.push(b'\n');
            self.after_cr = true;
            bytes = &bytes[cr + 1..];
        }
    }
}

#[cfg(test)]
mod tests {
    use super::Decoder;

    #[test]
    fn every_form_decodes_alike_however_it_is_cut_up() {
        let saved = "é♞😀\r\n\r\nb\rc\n";
        let marked = format!("\u{feff}{saved}");
        let utf16 = |order: fn(u16) -> [u8; 2]| marked.encode_utf16().flat_map(order).collect();
        let forms: [Vec<u8>; 4] = [
            saved.into(),
            marked.clone().into(),
            utf16(u16::to_le_bytes),
            utf16(u16::to_be_bytes),
        ];
        for form in forms {
            for piece_size in 1..=form.len() {
                let mut decoder = Decoder::new();
                let mut text = Vec::new();
                for piece in form.chunks(piece_size).chain([&[][..]]) {
                    decoder.feed(piece, &mut text);
                }
                assert_eq!(
                    text,
                    "é♞😀\n\nb\nc\n".as_bytes(),
                    "{form:?} by {piece_size}"
                );
            }
        }
    }

    #[test]
    fn a_short_answer_is_not_held_back() {
        let mut text = Vec::new();
        Decoder::new().feed(b"5\r", &mut text);
        assert_eq!(text, b"5\n");
    }
}
