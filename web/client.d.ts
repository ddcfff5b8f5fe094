// Types the shaders that the Vite plugin lets a project import.
declare module "*.shader" {
  const shader: import("shaderport/webgpu").Shader;
  export default shader;
}
