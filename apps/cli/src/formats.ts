export const LIST_FORMATS = ["text", "json", "ndjson", "moves"] as const;
