export {
  countShare,
  countStages,
  countTours,
  type SplitCountOptions,
  type ThreadedCountOptions,
} from "./count/machine/count-tours";
export type { Share } from "./count/run/share";
