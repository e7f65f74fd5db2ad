// The free cells: plain, lit for the chosen card, or marked by the kernel's advice.
import { Icon } from "../ui/Icon";
import type { Cell } from "../view";
import { keyOf, near, place } from "./grid";
import { usePlay } from "./play";

/** How far from a card the free cells can be clicked. A drag reaches any cell, and each card laid widens the field. */
const REACH = 3;

export function Cells() {
  const { room, view, turn } = usePlay();
  const { t } = room;
  if (view.turn === null) return null;
  const cards = [
    ...view.tiles.map(([, row, col]): Cell => [row, col]),
    ...turn.lays.value.map(({ row, col }): Cell => [row, col]),
  ];
  const taken = new Set(cards.map(keyOf));
  const lit = turn.lit.value;
  const advice = turn.lastAdvice.value;
  const advised = advice && advice.verdict !== "mistake" ? advice.cells : [];
  const offered = cards.length ? near(cards, REACH) : [[0, 0] as Cell];
  const cells = new Map([...offered, ...advised, ...lit.map(({ cell }) => cell)].map((cell) => [keyOf(cell), cell]));
  const marks = new Set(advised.map(keyOf));
  const choose = (cell: Cell) => {
    const card = turn.selected.value;
    if (card) turn.lay(card, cell);
  };
  return (
    <>
      {[...cells].map(([key, cell]) => {
        if (taken.has(key)) return null;
        const here = lit.filter((light) => light.cell[0] === cell[0] && light.cell[1] === cell[1]);
        const glow = here.length ? (here.every(({ far }) => far) ? "far" : "near") : undefined;
        const mark = marks.has(key) ? advice?.verdict : undefined;
        const where = t("board.cell", { row: cell[0], col: cell[1] });
        return (
          <button
            key={key}
            type="button"
            class="cs-cell"
            style={place(cell)}
            data-cell={key}
            data-at={key}
            data-lit={glow}
            data-mark={mark}
            tabIndex={glow === "near" ? 0 : -1}
            aria-label={glow ? `${where}. ${t("board.fits")} ${context(cell)}` : where}
            onClick={() => choose(cell)}
          >
            {here.map(({ direction }) => (
              <Icon key={direction} name={direction ?? "plus"} />
            ))}
            {mark === "blocks" && !glow && <Icon name="blocked" />}
            {!cards.length && !glow && <span>{t("board.start")}</span>}
          </button>
        );
      })}
      <Hover />
    </>
  );

  /** For those who cannot see the table: the card that this cell follows or leads to. */
  function context([row, col]: Cell): string {
    const laid = [...view.tiles, ...turn.lays.value.map((lay) => [lay.card, lay.row, lay.col] as const)];
    const neighbour = laid.find(([, r, c]) => Math.abs(r - row) + Math.abs(c - col) === 1);
    const caption = neighbour && room.faces.get(neighbour[0])?.caption;
    return caption ? t(neighbour[1] + neighbour[2] < row + col ? "board.after" : "board.before", { caption }) : "";
  }
}

function Hover() {
  const cell = usePlay().turn.hovered.value;
  return cell && <div class="cs-hover" style={place(cell)} />;
}
