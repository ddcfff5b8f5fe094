//! Our Unity library and our built-in shaders: all of it compiles, and the manual lists it.

mod builds;
mod files;
mod manual;
