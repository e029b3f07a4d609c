export const JSON_TYPE = "application/json";
export const TEXT_TYPE = "text/plain";
export const NDJSON_TYPE = "application/x-ndjson";
export const SVG_TYPE = "image/svg+xml";
