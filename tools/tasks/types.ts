export { types as default } from "../checks.ts";
