/** What loads only once the student turns from colouring to an argument, or asks for help. */
export { casesTool } from "./cases.tsx";
export { degreeTool } from "./degree.tsx";
export { Help } from "./help.tsx";
export { evidence, markingTool } from "./marking.tsx";
export { statement } from "./statements.ts";
export { untanglingTool } from "./untangling.tsx";
