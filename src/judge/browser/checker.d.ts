// Emscripten writes checker.js.
export default function createChecker(calls: object): Promise<any>;
