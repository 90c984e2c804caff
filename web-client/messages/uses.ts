import { generateMessageId } from "@lingui/message-utils/generateMessageId";
import { type ESTree, parseSync, Visitor } from "vite";

/** One call of `t` or `rich`. */
export interface Use {
  readonly id: string;
  readonly message: string;
  readonly context?: string;
  readonly comment?: string;
  readonly call: ESTree.CallExpression;
  /** The call's first argument. */
  readonly source: ESTree.Span;
}

export const isMessageCall = (node: ESTree.Node) =>
  node.type === "CallExpression" &&
  node.callee.type === "Identifier" &&
  ["t", "rich"].includes(node.callee.name);

export const placeOf = (file: string, code: string, { start }: ESTree.Span) =>
  `${file}:${code.slice(0, start).split("\n").length}`;

export function findUses(file: string, code: string): Use[] {
  const uses: Use[] = [];
  new Visitor({
    CallExpression(call) {
      if (!isMessageCall(call)) return;
      const [source] = call.arguments;
      const fields = propertiesOf(source);
      const message = textOf(fields?.message ?? source);
      const context = textOf(fields?.context);
      const comment = textOf(fields?.comment);
      if (!source || !message)
        throw new Error(
          `${placeOf(file, code, call)}: write the message out, as one plain string.`,
        );
      uses.push({
        id: generateMessageId(message, context),
        message,
        context,
        comment,
        call,
        source,
      });
    },
  }).visit(parseSync(file, code).program);
  return uses;
}

/** Undefined unless the node is an object with all of its keys written out. */
export function propertiesOf(node?: ESTree.Node): Record<string, ESTree.Node> | undefined {
  if (node?.type !== "ObjectExpression") return undefined;
  const entries = node.properties.flatMap((each) =>
    each.type === "Property" && each.key.type === "Identifier" ? [[each.key.name, each.value]] : [],
  );
  return entries.length === node.properties.length ? Object.fromEntries(entries) : undefined;
}

const textOf = (node?: ESTree.Node) =>
  node?.type === "Literal" && typeof node.value === "string" ? node.value : undefined;
