//! Times `shaderport run` from a saved shader to new pixels on the screen, then measures its memory over many reloads
//! and its CPU at rest. Run it on Linux with `cargo bench --bench reload -- [SAMPLE]...`; `SHADERPORT` names another
//! binary to measure.

#[cfg(target_os = "linux")]
#[path = "../../tests/cli/desktop.rs"]
mod desktop;
#[cfg(target_os = "linux")]
mod measure;

fn main() {
    #[cfg(target_os = "linux")]
    measure::main();
}
