//! Steers round a crash in the software adapter of Mesa 22, which Debian 12 ships.
//!
//! It corrupts its own memory when a shader's flow or output depends on a stage's fourth uniform buffer. There, two of
//! the five blocks are bound as storage buffers, whose layout is the same.

use shaderport_manifest::BlockName;

const SPARE_BLOCKS: [BlockName; 2] = [BlockName::Globals, BlockName::Object];

/// The blocks that this device needs bound as storage.
pub(super) fn storage_blocks(device: &wgpu::Device) -> &'static [BlockName] {
    let info = device.adapter_info();
    let is_old = ["Mesa 22.", "Mesa 23."].iter().any(|version| info.driver_info.starts_with(version));
    if info.device_type == wgpu::DeviceType::Cpu && is_old { &SPARE_BLOCKS } else { &[] }
}

/// Declares those blocks as storage, in plain or minified WGSL.
pub(super) fn declare_as_storage(wgsl: String, blocks: &[BlockName]) -> String {
    let heads = blocks.iter().map(|block| block.place()).flat_map(|(group, binding)| {
        [" ", ""].map(|space| format!("@group({group}){space}@binding({binding}){space}var"))
    });
    heads.fold(wgsl, |wgsl, head| wgsl.replace(&format!("{head}<uniform>"), &format!("{head}<storage>")))
}
