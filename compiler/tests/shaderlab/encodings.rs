//! Files as people really save them.

use super::*;

/// `@` marks a comment's text.
fn source() -> String {
    let head = "// @\n#define RESULT \\\n 0.25 /* @*/";
    shader("S", &format!("// @\nSubShader {{ {} }}", pass("Cull Off // @\nZWrite Off", head)))
}

fn compile_saved(bytes: Vec<u8>) -> Compilation {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, bytes).unwrap();
    shaderport_compiler::compile_file(&file, &Options::default())
}

#[track_caller]
fn same_as_clean(bytes: impl Into<Vec<u8>>) {
    let build = |bytes: Vec<u8>| built(compile_saved(bytes));
    assert_eq!(build(bytes.into()), build(source().into()));
}

#[test]
fn byte_order_marks_and_line_ends_change_nothing() {
    same_as_clean(format!("\u{FEFF}\u{FEFF}{}", source()));
    same_as_clean(source().replace('\n', "\r\n"));
    same_as_clean(source().replace('\n', "\r"));
    for order in [u16::to_le_bytes, u16::to_be_bytes] {
        same_as_clean(format!("\u{FEFF}{}", source()).encode_utf16().flat_map(order).collect::<Vec<_>>());
    }
}

#[test]
fn spaces_from_a_web_page_change_nothing() {
    for space in ["\u{A0}", "\u{3000}", " \u{200B}"] {
        same_as_clean(source().replace(' ', space));
    }
}

#[test]
fn comments_in_other_encodings_neither_join_nor_swallow_lines() {
    // The first two end in the byte of a backslash.
    for (encoding, comment) in
        [(encoding_rs::SHIFT_JIS, "機能"), (encoding_rs::GBK, "纹理乗"), (encoding_rs::EUC_KR, "색상")]
    {
        same_as_clean(encoding.encode(&source().replace('@', comment)).0);
    }
}

#[test]
fn utf16_without_a_mark_gets_a_message_that_names_it() {
    let bytes: Vec<_> = source().encode_utf16().flat_map(u16::to_le_bytes).collect();
    let compilation = compile_saved(bytes);
    assert!(compilation.diagnostics.render(false).contains("save the file as UTF-8"));
}
