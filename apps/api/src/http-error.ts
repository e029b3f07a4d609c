// Errors as RFC 9457 problem details.
import { STATUS_CODES } from "node:http";
import type { KtErrorCode } from "@kt/core";
import type { ErrorRequestHandler } from "express";
import type { Logger } from "pino";

export const STATUS_BY_CODE = {
  "invalid-size": 400,
  "invalid-square": 400,
  "invalid-board": 400,
  "invalid-order": 400,
  "invalid-option": 400,
  "invalid-cursor": 400,
  "unreadable-tour": 400,
  "ambiguous-tour": 400,
  "invalid-request": 400,
  "not-found": 404,
  "method-not-allowed": 405,
  "not-acceptable": 406,
  "precondition-failed": 412,
  "body-too-large": 413,
  "unsupported-media-type": 415,
  "range-not-satisfiable": 416,
  "too-large": 422,
  "time-limit": 422,
  "memory-limit": 422,
  internal: 500,
  cancelled: 503,
  busy: 503,
  "worker-failed": 503,
} as const satisfies Record<RefusalCode, number> & Record<string, number>;

/** The server gives no count a work folder, so those errors cannot arise. */
export type RefusalCode = Exclude<KtErrorCode, "invalid-work-folder" | "disk-full">;

export type HttpErrorCode = keyof typeof STATUS_BY_CODE;

export class HttpError extends Error {
  constructor(
    readonly code: HttpErrorCode,
    detail: string,
  ) {
    super(detail);
  }

  toJSON(): { type: string; title: string | undefined; status: number; code: HttpErrorCode; detail: string } {
    const status = STATUS_BY_CODE[this.code];
    return { type: "about:blank", title: STATUS_CODES[status], status, code: this.code, detail: this.message };
  }
}

export function preconditionFailed(): HttpError {
  return new HttpError("precondition-failed", "The answer is not the one that the request's conditions ask for.");
}

/** Express and its body parsers mark the client's mistakes with a status. */
function toHttpError(error: Error & { status?: number; limit?: number; type?: string }): HttpError {
  if (error instanceof HttpError) return error;
  if (error.status === 412) return preconditionFailed();
  if (error.status === 416) return new HttpError("range-not-satisfiable", "The range lies outside the file.");
  if (error.status === 413)
    return new HttpError("body-too-large", `The body is past the limit of ${error.limit} bytes.`);
  if (error.status === 415) return new HttpError("unsupported-media-type", `Cannot read the body: ${error.message}.`);
  if (error.type === "entity.parse.failed")
    return new HttpError("invalid-request", "The body is not a well-formed JSON object.");
  if (error.status !== undefined && error.status < 500)
    return new HttpError("invalid-request", `Cannot read the request: ${error.message}.`);
  return new HttpError("internal", "The server failed. Its log has the details.");
}

export function sendErrors(logger: Logger): ErrorRequestHandler {
  return (error, _request, response, _next) => {
    const failure = toHttpError(error).toJSON();
    if (failure.code === "internal") logger.error({ err: error }, "request failed");
    if (response.headersSent) {
      response.destroy();
      return;
    }
    // These describe a file that is not being sent after all.
    for (const name of ["ETag", "Last-Modified", "Content-Length"]) response.removeHeader(name);
    if (failure.status === 503) response.set("Retry-After", "1");
    response.status(failure.status).set({ "Content-Type": "application/problem+json", "Cache-Control": "no-store" });
    response.end(`${JSON.stringify(failure)}\n`);
  };
}
