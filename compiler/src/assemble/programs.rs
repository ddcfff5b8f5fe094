//! The modules of one shader. Identical ones are kept once.

use std::hash::BuildHasher;

use rustc_hash::{FxBuildHasher, FxHashMap};
use shaderport_manifest::{Block, EngineBlocks, Program, engine};

use crate::program::Compiled;

pub struct Programs {
    pub programs: Vec<Program>,
    pub wgsl: Vec<String>,
    pub naga: Vec<naga::Module>,
    /// The members that any of them reads.
    pub engine: EngineBlocks,
    by_hash: FxHashMap<u64, Vec<usize>>,
}

impl Default for Programs {
    fn default() -> Self {
        let block = |entries| Block { size: engine::size(entries), members: Vec::new() };
        let engine =
            EngineBlocks { frame: block(engine::FRAME), light: block(engine::LIGHT), object: block(engine::OBJECT) };
        Self { programs: Vec::new(), wgsl: Vec::new(), naga: Vec::new(), engine, by_hash: FxHashMap::default() }
    }
}

impl Programs {
    /// Gives the program's index. A new one is written to `file`.
    pub fn add(&mut self, compiled: Compiled, file: String) -> usize {
        let Compiled { wgsl, mut program, engine, module } = compiled;
        let alike = self.by_hash.entry(FxBuildHasher.hash_one(&wgsl)).or_default();
        for &index in alike.iter() {
            program.file.clone_from(&self.programs[index].file);
            if self.wgsl[index] == wgsl && self.programs[index] == program {
                self.add_engine_members(engine);
                return index;
            }
        }
        alike.push(self.programs.len());
        self.add_engine_members(engine);
        self.programs.push(Program { file, ..program });
        self.wgsl.push(wgsl);
        self.naga.push(module);
        self.programs.len() - 1
    }

    fn add_engine_members(&mut self, read: EngineBlocks) {
        let EngineBlocks { frame, light, object } = &mut self.engine;
        for (block, read) in [(frame, read.frame), (light, read.light), (object, read.object)] {
            block.members.extend(read.members);
            block.members.sort_by_key(|member| member.offset);
            block.members.dedup_by_key(|member| member.offset);
        }
    }
}
