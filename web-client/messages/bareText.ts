import { type ESTree, parseSync, Visitor } from "vite";
import { isMessageCall } from "./uses.ts";

/** Attributes and properties whose value is shown or read out, by the browser or by a component. */
const SPOKEN =
  /^(aria-(label|description|roledescription|valuetext)|alt|placeholder|title|label|hint|note|summary|heading|empty)$/;

/** Reads the same in every language. */
const UNTRANSLATED = /Fifteen Race/g;

const WORD = /\p{L}\p{Ll}|\p{Lu}{2}/u;

/** Outside JSX a string may be a key or a class, so only what starts like a sentence counts. */
const SENTENCE = /^\p{Lu}[\p{Ll}’]*([,:]? \p{Ll}|[.…!?]( |$))/u;

/** Words for the player that are in no message. */
export function findBareText(file: string, code: string): ESTree.Span[] {
  const found = new Set<ESTree.Span>();
  const exempt: ESTree.Span[] = [];

  function report(node: ESTree.Span, text: unknown, pattern: RegExp): void {
    const isExempt = exempt.some(({ start, end }) => start <= node.start && node.end <= end);
    if (!isExempt && typeof text === "string" && pattern.test(text.replace(UNTRANSLATED, "")))
      found.add(node);
  }

  const quasisOf = ({ quasis }: ESTree.TemplateLiteral) => quasis.map(({ value }) => value.raw);

  function checkShown(node: ESTree.Node | null): void {
    if (node?.type === "Literal" || node?.type === "JSXText") report(node, node.value, WORD);
    if (node?.type === "TemplateLiteral") report(node, quasisOf(node).join(" "), WORD);
    if (node?.type === "JSXExpressionContainer") checkShown(node.expression);
    if (node?.type === "ConditionalExpression")
      [node.consequent, node.alternate].forEach(checkShown);
    if (node?.type === "LogicalExpression") checkShown(node.right);
  }

  new Visitor({
    CallExpression(call) {
      if (isMessageCall(call)) exempt.push(...call.arguments.slice(0, 1));
    },
    NewExpression(node) {
      // These are for programmers. An error for the player has a class of its own.
      if (node.callee.type === "Identifier" && /^(Range|Type)?Error$/.test(node.callee.name))
        exempt.push(node);
    },
    JSXElement: ({ children }) => children.forEach(checkShown),
    JSXFragment: ({ children }) => children.forEach(checkShown),
    JSXAttribute({ name, value }) {
      if (name.type === "JSXIdentifier" && SPOKEN.test(name.name)) checkShown(value);
    },
    Property({ key, value }) {
      if (key.type === "Identifier" && SPOKEN.test(key.name)) checkShown(value);
    },
    Literal: (node) => report(node, node.value, SENTENCE),
    TemplateLiteral: (node) => report(node, quasisOf(node).join("0"), SENTENCE),
  }).visit(parseSync(file, code).program);
  return [...found];
}
