export { eslint as default } from "../checks.ts";
