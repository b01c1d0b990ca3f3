// The package gives its sources as its types, and they do not pass our stricter checks.
export function compress(data: Uint8Array, effort: number): Uint8Array<ArrayBuffer>;
export function decompress(data: Uint8Array): Uint8Array<ArrayBuffer>;
