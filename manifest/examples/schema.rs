//! Prints the JSON Schema of `shader.json`, which `shader.schema.json` holds.

use schemars::generate::SchemaSettings;
use shaderport_manifest::Manifest;

fn main() {
    let schema = SchemaSettings::draft07().into_generator().into_root_schema_for::<Manifest>();
    println!("{}", serde_json::to_string_pretty(&schema).expect("a schema is JSON"));
}
