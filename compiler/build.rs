//! `include_dir!` cannot tell Cargo that a file has been added to a folder.

fn main() {
    println!("cargo::rerun-if-changed=library");
    println!("cargo::rerun-if-changed=shaders");
}
