// What the scripts here use of the bindings that the build generates from game/src/web.

export default function init(options: { module_or_path: WebAssembly.Module }): Promise<unknown>;
export function start(sitePath: string, spawnWorker: (onReply: (reply: string | null) => void) => Worker, soon: () => void): void;
export function stored(): void;
export function needs_book(request: string): boolean;
export function load_book(file: Uint8Array): void;
export function answer(request: string): string;
