// `If-Match` and `If-None-Match`, as RFC 9110 has them in section 13.1. Express's own check will not do, because it
// never answers 304 to the `Cache-Control: no-cache` that `fetch` adds to a conditional request.
import type { Request } from "express";
import { preconditionFailed } from "../http-error";

/** Whether the client has this answer already. Throws if it insists on another. */
export function isKnownTo({ method, headers }: Request, etag?: string): boolean {
  if (method === "POST") return false;
  const names = (header: string, allowsWeak: boolean): boolean =>
    header.trim() === "*" ||
    [...header.matchAll(/(W\/)?("[^"]*")/g)].some(([, weak, tag]) => tag === etag && (allowsWeak || !weak));
  if (headers["if-match"] !== undefined && !names(headers["if-match"], false)) throw preconditionFailed();
  return headers["if-none-match"] !== undefined && names(headers["if-none-match"], true);
}
