export { openClass } from "./node/class";
export { type GraderOptions, gradeAll } from "./node/grader";
export { findSubmission, type Submission } from "./node/submission";
export { formatGrades, type ReportFormat } from "./report/formats";
export { Gradebook } from "./report/gradebook";
