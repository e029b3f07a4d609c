export const LIST_FORMATS = ["text", "json", "ndjson", "moves"] as const;
export const FIND_FORMATS = ["text", "json", "moves", "svg", "png"] as const;
export const REPORT_FORMATS = ["text", "json"] as const;
export const GRADE_FORMATS = ["text", "json", "csv", "junit", "gradescope"] as const;
export const PUZZLE_FORMATS = ["text", "json", "svg", "png"] as const;
export const VERIFY_FORMATS = ["text", "json", "svg", "png"] as const;
