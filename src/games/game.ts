import type { JsonObject } from '../notation/json.js';

export type GameSpec = JsonObject & { readonly type: string };
