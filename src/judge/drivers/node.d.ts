// The parts of Node.js that the drivers use, for the type check. Debian has no package of the rest.
declare module "fs" {
  function readFileSync(path: string | number, encoding: string): string;
  function writeFileSync(path: string, text: string): void;
  function readSync(fd: number, into: Uint8Array, at: number, most: number, from: null): number;
  function writeSync(fd: number, text: string): number;
}
declare module "path" {
  function dirname(path: string): string;
}
declare module "url" {
  function pathToFileURL(path: string): { href: string };
}
declare module "util" {
  function format(...values: unknown[]): string;
  function inspect(value: unknown): string;
}
declare module "vm" {
  function compileFunction(code: string, names: string[], options: { filename: string }): Function;
}
declare module "lodash";
declare const Buffer: { alloc(size: number): Uint8Array };
declare const process: { argv: string[]; stdout: object; stderr: object; exit(code: number): never };
declare function require(name: string): any;
