//! Draws pictures and compares their pixels with values worked out from Unity's formulas.

mod assets;
mod bad_input;
mod builtin;
mod crowd;
mod fixed_function;
mod host;
mod lights;
mod materials;
mod samples;
mod screen;
mod shadows;
mod state;
mod steady;
mod studio;
mod universal;
