// What the scripts here use of the bindings that the build generates from game/src/web.

export default function init(options: { module_or_path: WebAssembly.Module }): Promise<unknown>;
export function start(sitePath: string): void;
