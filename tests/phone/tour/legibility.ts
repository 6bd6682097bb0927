/** What makes a screen hard to read or to use, above all with large text. */
import type { Phone } from "../harness/phone";

/** Runs in the page, on the top sheet if one is open. */
function inspect(names: string[]): string[] {
  const [SLACK, MIN_BOARD] = [2, 180];
  const root = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
  const faults = new Set<string>();
  const ancestors = (element: Element | null): Element[] =>
    element ? [element, ...ancestors(element.parentElement)] : [];

  /** The part of a box that shows, and whether the rest is cut off rather than scrolled away. */
  function shown(box: DOMRect, parent: Element) {
    // A line's box is taller than its letters.
    const margin = box.height / 4;
    let [left, right, top, bottom] = [box.left, box.right, box.top + margin, box.bottom - margin];
    let [isCut, scrollsX, scrollsY] = [false, false, false];
    for (const element of ancestors(parent)) {
      const { overflowX, overflowY, textOverflow } = getComputedStyle(element);
      const frame = element.getBoundingClientRect();
      // Only a name, a screen's title or the tail of an engine's line may give way to an ellipsis.
      const mayShorten =
        element.closest("header, .engine-line") ||
        names.some((name) => element.textContent!.includes(name));
      scrollsX ||= overflowX === "auto" || (textOverflow === "ellipsis" && !!mayShorten);
      scrollsY ||= overflowY === "auto";
      if (overflowX !== "visible") {
        isCut ||= !scrollsX && (left < frame.left - SLACK || right > frame.right + SLACK);
        [left, right] = [Math.max(left, frame.left), Math.min(right, frame.right)];
      }
      if (overflowY !== "visible") {
        isCut ||= !scrollsY && (top < frame.top - SLACK || bottom > frame.bottom + SLACK);
        [top, bottom] = [Math.max(top, frame.top), Math.min(bottom, frame.bottom)];
      }
      if (element === root) break;
    }
    return { left, right, top, bottom, isCut };
  }

  const words = [];
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const node = walker.currentNode;
    const parent = node.parentElement!;
    if (parent.closest(".spoken, svg, option, [role=grid]")) continue;
    if (!parent.checkVisibility({ visibilityProperty: true, opacityProperty: true })) continue;
    for (const { 0: text, index } of node.textContent!.matchAll(/[\p{L}\d]+/gu)) {
      const range = new Range();
      range.setStart(node, index);
      range.setEnd(node, index + text.length);
      const boxes = [...range.getClientRects()].filter(({ width }) => width > 0);
      if (boxes.length === 0) continue;
      if (boxes.at(-1)!.top - boxes[0]!.top > SLACK) faults.add(`"${text}" is split`);
      const word = { text, node, ...shown(boxes[0]!, parent) };
      if (word.isCut) faults.add(`"${text}" is cut`);
      // The letters of a drawing, such as a tile and its value, share their space by design.
      if (!parent.closest("[aria-hidden], [role=img]")) words.push(word);
    }
  }
  for (const [index, a] of words.entries()) {
    for (const b of words.slice(index + 1)) {
      const across = Math.min(a.right, b.right) - Math.max(a.left, b.left);
      const down = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
      if (across > SLACK && down > SLACK) faults.add(`"${a.text}" overlaps "${b.text}"`);
    }
  }

  for (const button of root.querySelectorAll<HTMLElement>("button.primary")) {
    if (!button.checkVisibility({ visibilityProperty: true })) continue;
    button.scrollIntoView({ block: "nearest" });
    const { left, top, width, height } = button.getBoundingClientRect();
    // The shield against a second tap, which is empty and soon goes, does not count.
    const under = document.elementsFromPoint(left + width / 2, top + height / 2);
    if (!button.contains(under.find((element) => element.hasChildNodes()) ?? null))
      faults.add(`"${button.innerText}" is out of reach`);
  }
  const board = root.querySelector("[role=grid]")?.getBoundingClientRect();
  if (board && board.width < MIN_BOARD) faults.add(`the board is ${board.width} px wide`);
  return [...faults];
}

export async function illegible(phone: Phone) {
  const players: { name: string }[] = await phone.call("players");
  return phone.page.evaluate(
    inspect,
    players.map(({ name }) => name),
  );
}
