//! Damages a shader: its bytes, its words and its lines, also with pieces of another.

use fastrand::Rng;

/// Put in at random, between white space.
const WORDS: &str = r#"( ) { } [ ] ; , . : :: ? = += <<= ++ - ! ~ < > / % && # ## \ " ' /* */ // ... “ ； é
    0 1 -1 0.0 1e38 1e39 1e-45 1.#INF 2147483648 4294967295u 0xFFFFFFFFFFFFFFFF 32767 09 true
    void bool int uint half float float1 float2 float3 float4 int3 uint2 bool4 float1x1 float2x3 float4x4 int2x2 matrix
    sampler sampler2D samplerCUBE SamplerState Texture2D Texture3D<uint> StructuredBuffer<float3> RWBuffer<int>
    struct typedef namespace cbuffer static const uniform in out inout nointerpolation this
    if else for while do switch case default break continue return discard [unroll(2)] [0] [3] [] .x .xxxx ._m00
    POSITION SV_Position SV_Target1 SV_Depth TEXCOORD9 COLOR VFACE SV_VertexID SV_Coverage INTERNAL_DATA
    #define #undef #if #ifdef #elif #else #endif #include #pragma defined __VA_ARGS__
    CGPROGRAM CGINCLUDE ENDCG Pass SubShader"#;

/// Most inputs get one change, so that many still reach the later stages.
pub fn mutate(text: &[u8], donor: &[u8], rng: &mut Rng) -> Vec<u8> {
    let mut text = text.to_vec();
    for _ in 0..[1, 1, 1, 2, 3, 8][rng.usize(..6)] {
        text = match rng.u8(..10) {
            0 => change(&text.chunks(1).collect::<Vec<_>>(), &[&[rng.u8(..)]], rng),
            1 => change(&lines(&text), &lines(&text), rng),
            2 => change(&lines(&text), &lines(donor), rng),
            3 => change(&tokens(&text), &tokens(donor), rng),
            4 | 5 => {
                let word = rng.choice(WORDS.split_whitespace().collect::<Vec<_>>()).unwrap_or_default();
                let space = if word.starts_with('#') { '\n' } else { ' ' };
                change(&tokens(&text), &[format!("{space}{word} ").as_bytes()], rng)
            }
            6 => copy_neighbour(&tokens(&text), rng),
            _ => swap_alike(&tokens(&text), rng),
        };
    }
    text
}

fn lines(text: &[u8]) -> Vec<&[u8]> {
    text.split_inclusive(|&byte| byte == b'\n').collect()
}

/// Words, numbers and single marks, each with the white space after it.
fn tokens(text: &[u8]) -> Vec<&[u8]> {
    let is_in_word = |byte: &u8| byte.is_ascii_alphanumeric() || *byte == b'_';
    text.chunk_by(|left, right| right.is_ascii_whitespace() || (is_in_word(left) && is_in_word(right))).collect()
}

/// Replaces up to two pieces with up to two of the donor's.
fn change(pieces: &[&[u8]], donor: &[&[u8]], rng: &mut Rng) -> Vec<u8> {
    let mut run = |length: usize| {
        let start = rng.usize(..length.max(1));
        start..length.min(start + [0, 1, 1, 2][rng.usize(..4)])
    };
    let (old, new) = (run(pieces.len()), run(donor.len()));
    [&pieces[..old.start], &donor[new], &pieces[old.end..]].concat().concat()
}

/// Replaces a name with one that stands just before it, so that things come to mention themselves.
fn copy_neighbour(tokens: &[&[u8]], rng: &mut Rng) -> Vec<u8> {
    let names: Vec<_> =
        (0..tokens.len()).filter(|&at| tokens[at][0].is_ascii_alphabetic() || tokens[at][0] == b'_').collect();
    let mut changed = tokens.to_vec();
    if let Some(at) = rng.choice(1..names.len()) {
        changed[names[at]] = tokens[names[at.saturating_sub(rng.usize(1..6))]];
    }
    changed.concat()
}

/// Replaces a token with another that stands after the same token, which tends to keep the syntax whole.
fn swap_alike(tokens: &[&[u8]], rng: &mut Rng) -> Vec<u8> {
    let mut changed = tokens.to_vec();
    if let Some(at) = rng.choice(1..tokens.len()) {
        let alike = tokens.windows(2).filter(|pair| pair[0].trim_ascii() == tokens[at - 1].trim_ascii());
        let others: Vec<_> = alike.map(|pair| pair[1]).filter(|&other| other != tokens[at]).collect();
        changed[at] = rng.choice(others).unwrap_or(tokens[at]);
    }
    changed.concat()
}
