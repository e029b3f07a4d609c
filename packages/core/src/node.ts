export { countTours, type ThreadedCountOptions } from "./count/threads/count-tours";
