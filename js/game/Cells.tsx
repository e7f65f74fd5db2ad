// The free cells: plain, lit for the chosen card, or marked by the kernel's advice.
import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import type { Cell } from "../protocol";
import { Icon } from "../ui/Icon";
import { keyOf, near, place } from "./grid";
import { everyCard, type Play, usePlay } from "./play";
import type { Lit } from "./turn";

/** How far from a card the free cells can be clicked. A drag reaches any cell, and each card laid widens the field. */
const REACH = 3;

export function Cells() {
  const play = usePlay();
  const { client, view, turn } = play;
  // A full table has hundreds of plain cells. Preact passes over an element that it is given again.
  const plain = useMemo(() => new Map<string, VNode>(), [view.language]);
  if (view.turn === null) return null;
  const cards = everyCard(play, turn.lays.value);
  const lit = turn.lit.value;
  const advice = turn.lastAdvice.value;
  const advised = advice && advice.verdict !== "mistake" ? advice.cells : [];
  const special = [...lit.map(({ cell }) => cell), ...advised, ...(cards.length ? [] : [[0, 0] as Cell])];
  const cells = near(cards, REACH);
  for (const cell of special) cells.set(keyOf(cell), cell);
  for (const cell of cards) cells.delete(keyOf(cell));
  const [specials, marks] = [new Set(special.map(keyOf)), new Set(advised.map(keyOf))];

  const draw = ([key, cell]: [string, Cell]) => {
    if (specials.has(key)) {
      const lights = lit.filter((light) => keyOf(light.cell) === key);
      const mark = marks.has(key) ? advice?.verdict : undefined;
      return freeCell(play, cell, lights, mark, !cards.length && client.t("board.start"));
    }
    if (!plain.has(key)) plain.set(key, freeCell(play, cell, []));
    return plain.get(key);
  };
  return (
    <>
      {[...cells].map(draw)}
      <Hover />
    </>
  );
}

function freeCell(play: Play, cell: Cell, lights: Lit[], mark?: string, invitation?: string | false): VNode {
  const { client, turn } = play;
  const key = keyOf(cell);
  const glow = lights.length ? (lights.every(({ far }) => far) ? "far" : "near") : undefined;
  const where = client.t("board.cell", { row: cell[0], col: cell[1] });
  const unlit = invitation ? `${invitation} ${where}` : where;
  const choose = () => turn.selected.value && turn.lay(turn.selected.value, cell);
  return (
    <button
      key={key}
      type="button"
      class="cs-cell"
      style={place(cell)}
      data-cell={key}
      data-at={key}
      data-lit={glow}
      data-mark={mark ?? (invitation && !glow ? "start" : undefined)}
      tabIndex={glow === "near" ? 0 : -1}
      aria-label={glow ? `${where}. ${client.t("board.fits")} ${neighbourhood(play, cell)}` : unlit}
      onClick={choose}
    >
      {lights.map(({ direction }) => (
        <Icon key={direction} name={direction ?? "plus"} />
      ))}
      {!glow && (mark === "blocks" ? <Icon name="blocked" /> : invitation && <span>{invitation}</span>)}
    </button>
  );
}

/** For those who cannot see the table: the card that a cell follows or leads to. */
function neighbourhood({ client, view, turn }: Play, [row, col]: Cell): string {
  const laid = [...view.tiles, ...turn.lays.value.map((lay) => [lay.card, lay.row, lay.col] as const)];
  const neighbour = laid.find(([, r, c]) => Math.abs(r - row) + Math.abs(c - col) === 1);
  const caption = neighbour && client.faces.get(neighbour[0])?.caption;
  return caption ? client.t(neighbour[1] + neighbour[2] < row + col ? "board.after" : "board.before", { caption }) : "";
}

function Hover() {
  const cell = usePlay().turn.hovered.value;
  return cell && <div class="cs-hover" style={place(cell)} />;
}
