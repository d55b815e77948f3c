/** Where each small part starts and ends in `small_parts.wasm`. The xtask adds this to the script. */
declare const SMALL_PARTS: Record<string, [start: number, end: number]>;
