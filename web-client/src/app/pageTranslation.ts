/**
 * Keeps text live under a browser's own page translation. That swaps each text node for a <font>
 * element, and Preact would go on writing to the node that is gone. So the node is put back, empty,
 * and its translation goes as soon as Preact rewrites or removes it.
 */
export function keepTextLive(root: Element): void {
  const translationOf = new WeakMap<Node, Element>();
  const originalOf = new WeakMap<Node, { text: Text; data: string }>();

  const rewrites = new MutationObserver((records) => {
    for (const { target } of records) if (target.nodeValue) dropTranslation(target);
  });

  function dropTranslation(text: Node): void {
    translationOf.get(text)?.remove();
    translationOf.delete(text);
  }

  function putBack(text: Text, translation: Element): void {
    translationOf.set(text, translation);
    originalOf.set(translation, { text, data: text.data });
    translation.before(text);
    text.data = "";
    rewrites.observe(text, { characterData: true });
  }

  new MutationObserver((records) => {
    const fonts = records
      .flatMap(({ addedNodes }) => [...addedNodes])
      .filter((node) => node instanceof HTMLFontElement);
    for (const { addedNodes, removedNodes, previousSibling, nextSibling } of records) {
      const near = [addedNodes[0], previousSibling, nextSibling];
      const translation = fonts.find((font) => near.includes(font) && !originalOf.has(font));
      for (const node of removedNodes) {
        const original = originalOf.get(node);
        // The player asked for the original words again.
        if (original && translationOf.get(original.text) === node)
          original.text.data ||= original.data;
        else if (translationOf.has(node)) dropTranslation(node);
        else if (translation && node instanceof Text) putBack(node, translation);
      }
    }
  }).observe(root, { childList: true, subtree: true });
}
