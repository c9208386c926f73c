// The script that Emscripten writes for main.cpp.
export interface Engine {
  HEAPU8: Uint8Array;
  _pathcount_reserve(part: number, size: number): number;
  _pathcount_address(part: number): number;
  _pathcount_size(part: number): number;
  _pathcount_answer(): number;
}

export default function createEngine(options: {
  instantiateWasm(imports: WebAssembly.Imports, done: (instance: WebAssembly.Instance) => void): unknown;
}): Promise<Engine>;
