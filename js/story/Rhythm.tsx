import type { Story } from "../protocol";
import { useRoom } from "../room";
import { CardFace } from "../ui/CardFace";
import { SCALES } from "../view";

/** Shot scale along a sequence: the closer the shot, the higher it stands. Nothing where the deck does not say. */
export function Rhythm({ story, folded }: { story: Story; folded?: boolean }) {
  const room = useRoom();
  const shots = story.panels.flatMap(({ key, card }) => {
    const scale = room.faces.get(card)?.scale;
    return scale ? [{ key, card, scale, row: SCALES.length - SCALES.indexOf(scale) }] : [];
  });
  if (shots.length < 2) return null;
  const line = shots.map(({ row }, index) => `${index + 0.5},${row - 0.5}`).join(" ");
  const label = `${room.t("story.rhythm")}. ${shots.map(({ scale }) => room.t(`scale.${scale}`)).join(", ")}`;
  return (
    <details class="cs-rhythm" data-rhythm open={!folded}>
      <summary>{room.t("story.rhythm")}</summary>
      <div role="img" aria-label={label} style={{ "--shots": shots.length }}>
        {SCALES.map((scale, index) => (
          <small key={scale} style={{ gridRow: SCALES.length - index }}>
            {room.t(`scale.${scale}`)}
          </small>
        ))}
        <svg viewBox={`0 0 ${shots.length} ${SCALES.length}`} preserveAspectRatio="none" aria-hidden="true">
          <polyline points={line} />
        </svg>
        {shots.map(({ key, card, row }, index) => (
          <span key={key} style={{ gridRow: row, gridColumn: index + 2 }}>
            <CardFace card={card} bare />
          </span>
        ))}
      </div>
    </details>
  );
}
