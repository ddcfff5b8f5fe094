//! On Linux, links the command at a fixed address. The window's libraries bring some 30,000 pointers, and relocating
//! them at each start takes longer than compiling a shader.

fn main() {
    let is = |key: &str, value: &str| std::env::var(key).is_ok_and(|own| own == value);
    if is("CARGO_CFG_TARGET_OS", "linux") && is("CARGO_CFG_TARGET_ENV", "gnu") {
        println!("cargo::rustc-link-arg-bins=-no-pie");
    }
    // They are embedded, and Cargo would not notice a new one.
    println!("cargo::rerun-if-changed=samples");
}
